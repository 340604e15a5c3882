use super::*;

fn anywhere(rng: &mut Rng) -> Vec2 {
    vec2(rng.float(0.0..1000.0), rng.float(0.0..1000.0))
}

/// One press of any tool, and whatever drag follows it.
fn press(history: &mut History, rng: &mut Rng) {
    let stars = history.drawing().stars.len();
    match rng.below(12) {
        0..4 => history.draw(Stroke::chalk(vec![anywhere(rng), anywhere(rng)])),
        4..6 => (0..20).for_each(|_| _ = history.erase(anywhere(rng))),
        6 if stars > 0 => history.edit(Edit::TakeStar(rng.below(stars))),
        6..9 => history.edit(Edit::PutStar(stars, anywhere(rng))),
        9 => (0..5).for_each(|_| history.edit(Edit::MoveMoon(anywhere(rng)))),
        10 => history.edit(Edit::FlipGravity),
        _ => history.edit(Edit::Replace(Box::default())),
    }
    history.end_step();
}

#[test]
fn undo_and_redo_pass_through_every_drawing_that_there_has_been() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let mut history = History::of(Drawing::default());
        let (mut past, mut future) = (Vec::new(), Vec::new());
        for _ in 0..80 {
            let (before, steps) = (history.drawing().clone(), history.done.len());
            match rng.below(6) {
                0 if !past.is_empty() => {
                    history.undo();
                    assert_eq!(past.pop().as_ref(), Some(history.drawing()), "seed {seed}");
                    future.push(before);
                }
                1 if !future.is_empty() => {
                    history.redo();
                    assert_eq!(future.pop().as_ref(), Some(history.drawing()), "seed {seed}");
                    past.push(before);
                }
                _ => {
                    press(&mut history, rng);
                    if *history.drawing() != before || history.done.len() > steps {
                        past.push(before);
                        future.clear();
                    }
                }
            }
            assert_eq!(history.can_redo(), !future.is_empty(), "seed {seed}");
        }
        while let Some(earlier) = past.pop() {
            future.push(history.drawing().clone());
            history.undo();
            assert_eq!(*history.drawing(), earlier, "seed {seed}");
        }
        assert!(!history.can_undo());
        while let Some(later) = future.pop() {
            history.redo();
            assert_eq!(*history.drawing(), later, "seed {seed}");
        }
    }
}

#[test]
fn undo_leaves_alone_what_was_there_at_the_start() {
    let drawing = Drawing { strokes: vec![Stroke::chalk(vec![Vec2::ONE])], ..Drawing::default() };
    let mut history = History::of(drawing.clone());
    history.undo();
    assert_eq!(*history.drawing(), drawing);
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn a_step_takes_the_same_memory_in_a_small_level_and_a_vast_one() {
    let bytes = |strokes: usize, drag: u16| {
        let mut strokes = vec![Stroke::chalk(vec![Vec2::ONE; 60]); strokes];
        strokes.reserve(1);
        let mut history = History::of(Drawing { strokes, ..Drawing::default() });
        let steps = || {
            history.erase(Vec2::ONE);
            history.end_step();
            (0..drag).for_each(|x| history.edit(Edit::MoveMoon(vec2(x.into(), 0.0))));
            history.end_step();
            history.edit(Edit::Replace(Box::default()));
            (0..3).for_each(|_| history.undo());
            (0..3).for_each(|_| history.redo());
        };
        allocation_counter::measure(steps).bytes_total
    };
    assert_eq!(bytes(1_000, 500), bytes(2, 1));
}

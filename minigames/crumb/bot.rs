use super::journey;
use super::world::course::Course;
use super::world::paint::{blank, paint};
use super::world::run::Run;
use super::world::scenery::{OLD_TRAIL, STAGES, stage_course};
use super::world::solver::{HOLD_TICKS, plan};
use crate::common::*;
use promenade::testing::Player;
use std::rc::Rc;

/// Holds right, and jumps when the solver says.
pub async fn play(hand: &Hand<'_>) {
    let ms = |ticks: i32| ticks as u32 * 1000 / 60;
    hand.button_in(300, Button::Right, true).await;
    loop {
        let (course, run) = &*hand.view::<(Rc<Course>, Run)>();
        match plan(course, *run).filter(|_| run.end.is_none() && run.tick > 0) {
            Some(jump) => {
                hand.button_in(ms(jump.wait), Button::A, true).await;
                hand.button_in(ms(HOLD_TICKS), Button::A, false).await;
            }
            None => hand.think(100).await,
        }
    }
}

pub async fn travel(stage: &Stage, visit: &Visit<'_>) {
    if !matches!(visit.player, Player::Idle) {
        play(&Hand::new(stage, visit.player, visit.seed)).await;
    }
}

/// Reads the results, and goes back to the Arcade.
pub async fn leave(page: &Stage, visit: &Visit<'_>) {
    let hand = Hand::new(page, visit.player, visit.seed);
    if let Some(done) = hand.spot(".done").filter(|_| !matches!(visit.player, Player::Idle)) {
        hand.think(2_000).await;
        hand.pick(done).await;
    }
}

/// Makes the journey with a person's error and some blind jumps, and again from the log alone. Marks
/// the page with both results.
pub async fn compare_replays(screen: &Screen, visit: &Visit<'_>) {
    let mut log = Vec::new();
    for name in ["live", "replayed"] {
        let stage = super::BOSS.round.stage(screen, visit.kit);
        let (input, hand) = (stage.listen(Controls::Pad), Hand::new(&stage, Player::Human, 1));
        let player = async {
            if !log.is_empty() {
                return input.replay(&log).await;
            }
            hand.button_in(0, Button::Right, true).await;
            for press in 0..60 {
                hand.button_in(330, Button::A, press % 2 == 0).await;
            }
            play(&hand).await;
        };
        let tally = alongside(journey::travel(&stage, &input, visit, OLD_TRAIL), player).await;
        screen.mark(name, format!("{tally:?} after {} ms", input.elapsed()));
        log = input.log();
    }
}

/// Paints 1,000 frames of each stage between two marks on the page, for a test to time.
pub async fn paint_many(screen: &Screen, atlas: &[u8]) {
    let mut pixels = blank();
    // The page sees a mark only between callbacks, which takes a clock that has caught up.
    screen.real_clock().sleep(500).await;
    screen.mark("paint", "begun");
    screen.real_clock().sleep(20).await;
    for (number, scenery) in STAGES.iter().enumerate() {
        let course = stage_course(OLD_TRAIL, number);
        for step in 0..1_000 {
            let mut run = Run::new(&course);
            run.flag_x += step * course.home_x() / 1_000;
            paint(&mut pixels, atlas, scenery, &course, &run.retry(&course), true);
            std::hint::black_box(pixels.rgba());
        }
    }
    screen.mark("paint", "done");
}

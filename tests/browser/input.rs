//! The hub's rules, with scripted events. Real ones are sent by the game's own browser tests.

use crate::{drawn, script};
use futures::FutureExt;
use promenade::prelude::*;
use promenade::screen::run;
use wasm_bindgen_test::wasm_bindgen_test as test;

async fn point(screen: &Screen, kind: &str, finger: u32, x: u32) {
    let init = format!(
        "bubbles: true, pointerType: 'touch', pointerId: {finger}, buttons: 1, clientX: {x}"
    );
    script(&format!(
        "document.querySelector('.box').dispatchEvent(new PointerEvent('pointer{kind}', {{ {init} }}))"
    ));
    drawn(screen).await;
}

async fn key(screen: &Screen, kind: &str, code: &str) {
    script(&format!("dispatchEvent(new KeyboardEvent('key{kind}', {{ code: '{code}' }}))"));
    drawn(screen).await;
}

fn events(input: &Input) -> Vec<Event> {
    input.log().iter().map(|logged| logged.event).collect()
}

#[test]
async fn a_click_future_sees_only_what_comes_after_it_and_a_stream_buffers() {
    run(async |screen| {
        let stage = screen.square("test");
        let nodes = [stage.group("other").pickable("other"), stage.group("box").pickable("box")];
        let input = stage.listen(Controls::Pick);
        let mut picks = input.picks(nodes);
        for _ in 0..3 {
            point(screen, "down", 1, 0).await;
        }
        assert!(input.click(nodes[1]).now_or_never().is_none());
        assert_eq!([picks.next().await, picks.next().await], [1, 1]);
        nodes[1].retire();
        assert!(picks.next().now_or_never().is_none());
    })
    .await;
}

#[test]
async fn a_cancelled_drag_does_not_count_and_a_second_finger_does_not_move_it() {
    run(async |screen| {
        let stage = screen.square("test");
        stage.group("box");
        let input = stage.listen(Controls::Draw);
        let mut previews = Vec::new();
        let drag = input.drag(10.0, |drag| previews.push(drag.is_some()));
        let gestures = [
            ("down", 1, 0),
            ("cancel", 1, 0),
            ("down", 2, 100),
            ("down", 3, 0),
            ("move", 3, 9),
            ("up", 3, 9),
            ("up", 2, 200),
        ];
        for (kind, finger, x) in gestures {
            point(screen, kind, finger, x).await;
        }
        assert!(drag.await.offset().x > 0.0);
        assert_eq!(previews, [true, false, true]);
        assert!(matches!(
            events(&input)[..],
            [Event::Press(_), Event::Cancel, Event::Press(_), Event::Release(_)]
        ));
    })
    .await;
}

#[test]
async fn a_trace_picks_each_piece_once_as_the_finger_reaches_it() {
    run(async |screen| {
        let stage = screen.square("test");
        let nodes = [("box", 0), ("other", 100)].map(|(class, left)| {
            // The layer's own children are not scaled, so these are in CSS pixels.
            let node = stage.layer().group(class).pickable(class).sized((50, 50));
            node.style("position", "absolute").at((left, 0))
        });
        let input = stage.listen(Controls::Trace);
        let mut picks = input.picks(nodes);
        drawn(screen).await;
        for (kind, x) in [
            ("down", 9),
            ("move", 20),
            ("move", 75),
            ("move", 110),
            ("move", 120),
            ("up", 120),
            ("move", 9),
        ] {
            point(screen, kind, 1, x).await;
        }
        assert_eq!(events(&input).len(), 2);
        assert_eq!([picks.next().await, picks.next().await], [0, 1]);
    })
    .await;
}

#[test]
async fn a_press_belongs_to_the_scene_in_which_it_began() {
    run(async |screen| {
        let stage = screen.square("test");
        stage.group("box");
        let first = stage.listen(Controls::Hold);
        point(screen, "down", 1, 0).await;
        key(screen, "down", "Space").await;
        drop(first);
        let second = stage.listen(Controls::Hold);
        point(screen, "up", 1, 0).await;
        key(screen, "up", "Space").await;
        assert_eq!(events(&second), []);
    })
    .await;
}

#[test]
async fn directions_are_held_until_let_go_or_until_the_window_loses_focus() {
    run(async |screen| {
        let stage = screen.square("test");
        let input = stage.listen(Controls::Pad);
        let direction = input.direction();
        for code in ["Space", "KeyA", "ArrowUp"] {
            key(screen, "down", code).await;
        }
        assert_eq!((direction.await, input.axis()), (Button::Left, vec2(-1.0, -1.0)));
        key(screen, "up", "KeyA").await;
        assert_eq!(input.axis(), vec2(0.0, -1.0));
        script("dispatchEvent(new Event('blur'))");
        drawn(screen).await;
        assert_eq!((input.axis(), input.is_down(Button::A)), (Vec2::ZERO, false));
    })
    .await;
}

#[test]
async fn a_tap_of_the_action_key_holds_the_pen_down_until_the_next() {
    run(async |screen| {
        let stage = screen.square("test");
        let input = stage.listen(Controls::Draw);
        let drag = input.drag(10.0, |_| ());
        for (kind, code) in [("down", "Space"), ("up", "Space"), ("down", "ArrowRight")] {
            key(screen, kind, code).await;
        }
        stage.sleep(200).await;
        key(screen, "up", "ArrowRight").await;
        key(screen, "down", "Space").await;
        let drag = drag.await;
        assert!(drag.from == vec2(500.0, 500.0) && drag.to.x > 550.0 && drag.to.y == 500.0);
    })
    .await;
}

#[test]
async fn a_cover_shuts_out_even_a_stage_made_under_it_and_leaves_other_inert_ones_so() {
    run(async |screen| {
        let (stage, cover) = (screen.square("test"), screen.overlay("cover"));
        let input = stage.listen(Controls::Pad);
        cover.cover_others();
        let late = screen.page("late");
        let late_input = late.listen(Controls::Pad);
        key(screen, "down", "ArrowLeft").await;
        assert_eq!((events(&input), events(&late_input)), (vec![], vec![]));
        assert_eq!(script("document.querySelectorAll('[inert]').length"), 2);

        late.layer().attr("inert", "");
        drop((late_input, cover));
        drawn(screen).await;
        assert_eq!(events(&input), [Event::Down(Button::Left)]);
        assert_eq!(script("document.querySelector('[inert]').dataset.stage"), "late");
    })
    .await;
}

#[test]
async fn the_history_is_left_alone_unless_back_is_asked_for() {
    run(async |screen| {
        let stage = screen.square("test");
        let menu = Menu::new(&stage, ());
        let (before, went_back) = (script("history.length"), menu.next());
        key(screen, "down", "Space").await;
        script("dispatchEvent(new PopStateEvent('popstate'))");
        drawn(screen).await;
        assert!(went_back.now_or_never().is_none());
        assert!(script("history.length") == before && script("history.state").is_null());
    })
    .await;
}

use crate::{drawn, element, script};
use promenade::prelude::*;
use promenade::screen::run;
use promenade::testing::Census;
use wasm_bindgen_test::wasm_bindgen_test as test;

fn computed(selector: &str, property: &str) -> String {
    let style = web_sys::window().unwrap().get_computed_style(&element(selector)).unwrap().unwrap();
    style.get_property_value(property).unwrap()
}

/// The property, delay and duration of each transition that the browser is running.
fn running() -> String {
    let describe = "a => [a.transitionProperty, a.effect.getTiming().delay, a.effect.getTiming().duration].join(' ')";
    script(&format!("document.getAnimations().map({describe}).sort().join()")).as_string().unwrap()
}

/// Holds the clock at a time, so that what the browser was told can be read exactly.
async fn hold_at(screen: &Screen, time: u64) {
    screen.clock().stop_at(Some(time));
    screen.clock().sleep_until(time).await;
    drawn(screen).await;
}

#[test]
async fn an_await_ends_on_time_whatever_the_browser_makes_of_it() {
    run(async |screen| {
        let stage = screen.square("test");
        let node = stage.group("box").at((10, 10));
        let mut expected = stage.clock().now();
        let mut took = |ms| {
            expected += ms;
            assert_eq!(stage.clock().now(), expected);
        };
        node.move_to((10, 10), 50).await;
        took(50);
        node.animate("opactiy", "0", 50).await;
        took(50);
        node.move_to((20, 20), 0).await;
        took(0);
        let midway = async |act: &dyn Fn()| {
            stage.sleep(20).await;
            act();
        };
        join(node.scale(2.0, 50), midway(&|| node.scale(3.0, 500).detach())).await;
        took(50);
        join(node.rotate(9.0, 50), midway(&|| _ = node.style("display", "none"))).await;
        took(50);
        let early = node.fade_out(30);
        stage.sleep(50).await;
        early.await;
        took(50);
        join(node.move_to((0, 0), 50), midway(&|| node.remove())).await;
        took(50);
        node.pop_in(50).await;
        took(50);
    })
    .await;
}

#[test]
async fn a_move_on_a_new_node_is_a_real_transition_that_ends_where_the_model_says() {
    run(async |screen| {
        let stage = screen.square("test");
        let node = stage.group("box").at((0, 0));
        let moving = join(node.move_to((300, 40), 2_000), node.fade_in(2_000).after(100));
        hold_at(screen, 0).await;
        assert_eq!(running(), "opacity 100 2000,translate 0 2000");
        screen.clock().stop_at(None);
        moving.await;
        screen.real_clock().sleep(500).await;
        assert_eq!(computed(".box", "translate"), "300px 40px");
        assert_eq!((node.position(), running()), (vec2(300.0, 40.0), String::new()));
    })
    .await;
}

#[test]
async fn a_late_start_takes_a_negative_delay_and_the_rate_scales_it() {
    run(async |screen| {
        let stage = screen.square("test");
        screen.clock().set_rate(f64::INFINITY);
        stage.group("box").at((0, 0)).move_to((100, 0), 8_000).detach();
        hold_at(screen, 2_000).await;
        assert_eq!((running(), computed(".box", "translate")), (String::new(), "100px".to_owned()));
        screen.clock().set_rate(2.0);
        drawn(screen).await;
        assert_eq!(running(), "translate -1000 4000");
    })
    .await;
}

#[test]
async fn a_second_property_leaves_the_first_running_and_dropping_skips_to_the_end() {
    run(async |screen| {
        let stage = screen.square("test");
        let node = stage.group("box");
        let moving = node.move_to((100, 0), 9_000);
        hold_at(screen, 0).await;
        node.scale(2.0, 5_000).detach();
        drawn(screen).await;
        assert_eq!(running(), "scale 0 5000,translate 0 9000");
        drop(moving);
        drawn(screen).await;
        assert_eq!(
            (running(), computed(".box", "translate")),
            ("scale 0 5000".to_owned(), "100px".to_owned())
        );
    })
    .await;
}

#[test]
async fn a_pause_holds_the_picture_but_not_an_overlay() {
    run(async |screen| {
        let (stage, overlay) = (screen.square("test"), screen.overlay("menu"));
        stage.group("box").fade_in(9_000).detach();
        let paused = screen.pause();
        overlay.group("menu").fade_in(9_000).detach();
        let rates = || script("document.getAnimations().map(a => a.playbackRate).sort().join()");
        drawn(screen).await;
        assert_eq!(rates(), "0,1");
        drop(paused);
        screen.real_clock().sleep(300).await;
        assert_eq!(rates(), "1,1");
    })
    .await;
}

#[test]
async fn a_scene_that_loses_a_race_leaves_nothing_behind() {
    run(async |screen| {
        let before = Census::of(screen);
        let scene = async {
            let stage = screen.square("test");
            stage.wear(
                ".box { color: red }",
                r#"<svg><symbol id="dot" viewBox="0 0 9 9"><g/></symbol></svg>"#,
            );
            let nodes: Vec<Node> = (0..40).map(|_| stage.sprite("dot").pickable("dot")).collect();
            nodes[0].path("line", Path::through([(0, 0), (9, 9)])).canvas("paint", 4, 4).clear();
            let input = stage.listen(Controls::Pick);
            join(input.pick(&nodes), join_all(nodes.iter().map(|node| node.fade_in(9_000)))).await;
        };
        let during = async {
            screen.clock().sleep(50).await;
            Census::of(screen)
        };
        let Either::Right(during) = race(scene, during).await else { panic!("the scene ended") };
        assert_eq!((during.timers, during.listeners), (40, 1));
        assert_eq!(Census::of(screen), before);
    })
    .await;
}

#[test]
async fn text_stays_text_and_a_canvas_shows_its_pixels() {
    run(async |screen| {
        let stage = screen.page("test");
        stage.text("name", "<b>Al</b>");
        assert_eq!(element(".name").inner_html(), "&lt;b&gt;Al&lt;/b&gt;");
        let canvas = stage.canvas("paint", 2, 1);
        canvas.put_pixels(&[1, 2, 3, 255, 0, 0, 0, 0]);
        let pixel = |x| script(&format!("document.querySelector('.paint').getContext('2d').getImageData({x}, 0, 1, 1).data.join()"));
        assert_eq!(pixel(0), "1,2,3,255");
        canvas.stroke(&[vec2(0.0, 0.0), vec2(2.0, 0.0)], "#f00", 9.0);
        assert_eq!(pixel(1), "255,0,0,255");
    })
    .await;
}

use crate::script;
use promenade::prelude::*;
use promenade::screen::run;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use wasm_bindgen_test::wasm_bindgen_test as test;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
async fn a_steady_frame_allocates_nothing() {
    script("navigator.getGamepads = () => [null, { axes: [0, 0], buttons: [] }]");
    let counts = run(async |screen| {
        let stage = screen.square("test");
        let (node, canvas) = (stage.group("box").at((100, 100)), stage.canvas("canvas", 9, 9));
        let (_input, mut ticks) = (stage.listen(Controls::Pad), stage.clock().ticks());
        let steps = async {
            loop {
                node.glide((100.125 + ticks.next().await as f32, 100.125));
            }
        };
        let frames = async {
            let mut counts = [0; 40];
            for count in &mut counts {
                stage.frame().await;
                canvas.stroke(&[Vec2::ZERO, Vec2::ONE], "red", 1.0);
                *count = ALLOCATOR.stats().allocations + ALLOCATOR.stats().reallocations;
            }
            counts
        };
        // The sleep keeps a timeout pending beside the animation frames.
        alongside(alongside(frames, steps), screen.real_clock().sleep(60_000)).await
    })
    .await;
    script("delete navigator.getGamepads");
    assert_eq!(counts[20], counts[39], "{counts:?}");
}

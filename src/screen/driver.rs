//! The loop that every browser callback leads to.
//!
//! It moves the clocks up to the present one deadline at a time, delivers input one event at a
//! time, and lets the game run to a standstill after each. Only then does it write styles and ask
//! for the next callback. So what the game sees does not depend on when the browser calls.

use super::{Screen, alarm::Alarm, freeze::Freezer};
use crate::time::{Task, Wait};
use crate::{alongside, dom};
use futures::future::LocalBoxFuture;
use std::future::poll_fn;
use std::task::Poll;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Performance;

/// A fast-forward hands the thread back this often, so that the page stays alive.
const LONGEST_RUN_MS: f64 = 30.0;

pub(super) async fn drive(screen: &Screen, main: LocalBoxFuture<'_, ()>) {
    let mut driver = Driver {
        screen,
        task: Task::new(Box::pin(alongside(main, screen.hub().steer()))),
        performance: dom::window().performance().unwrap_throw(),
        alarm: Alarm::new(screen.0.bell.waker()),
        freezer: Freezer::default(),
        drawn_at_rate: 1.0,
    };
    poll_fn(|context| {
        driver.task.report_to(None);
        if driver.run() {
            return Poll::Ready(());
        }
        driver.task.report_to(Some(context.waker()));
        screen.0.bell.rings_for(context.waker());
        Poll::Pending
    })
    .await;
}

struct Driver<'a> {
    screen: &'a Screen,
    task: Task<'a>,
    performance: Performance,
    alarm: Alarm,
    freezer: Freezer,
    drawn_at_rate: f64,
}

impl Driver<'_> {
    /// Handles one browser callback, and says whether the game has ended.
    fn run(&mut self) -> bool {
        let (screen, wall) = (self.screen, self.performance.now());
        let (game, real) = (screen.clock().target(wall), screen.real_clock().target(wall));
        let leaping = game.time == u64::MAX;
        let hub = screen.hub();
        hub.poll_gamepads();
        loop {
            if self.task.settle() {
                return true;
            }
            // Devices speak of the present, so their events wait until the clocks have reached it.
            // The clock of a fast-forward has no present.
            let moved = hub.deliver()
                || hub.attend(screen)
                || screen.real_clock().step(real.time)
                || (leaping && hub.translate(screen))
                || (!(leaping && self.performance.now() - wall > LONGEST_RUN_MS)
                    && screen.clock().step(game.time))
                || hub.translate(screen);
            if !moved {
                break;
            }
        }
        screen.graph().painters.wake();
        if self.task.settle() {
            return true;
        }
        self.draw(game.stalled);
        screen.back().follow(screen);
        screen.0.wake_lock.follow(screen, &screen.0.bell.waker());
        self.rest(self.performance.now() - wall);
        false
    }

    fn draw(&mut self, stalled: bool) {
        let (clock, graph) = (self.screen.clock(), self.screen.graph());
        if std::mem::replace(&mut self.drawn_at_rate, clock.rate()) != clock.rate() || stalled {
            graph.resync();
        }
        let changed = graph.flush();
        self.freezer.follow(clock.is_still(), changed);
    }

    fn rest(&mut self, spent_ms: f64) {
        let screen = self.screen;
        let waits = [screen.clock().rest(), screen.real_clock().rest(), screen.0.mixer.conduct()];
        let soonest = waits.iter().filter_map(|wait| match wait {
            Wait::Ms(ms) => Some((ms - spent_ms).max(0.0)),
            _ => None,
        });
        let frame = waits.contains(&Wait::Frame) || screen.hub().has_gamepad();
        self.alarm.set(frame, soonest.reduce(f64::min));
    }
}

//! Keeping the display on while the system sees no sign of the player.

use super::Screen;
use crate::dom;
use futures::FutureExt;
use std::cell::Cell;
use std::task::{Context, Poll, Waker};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// The display stays on until this is dropped, except while the game is paused or out of sight.
#[must_use = "the display may sleep when this is dropped"]
pub struct Awake(Screen);

impl Screen {
    /// Keeps the display on for something that is watched and not touched, such as a replay. Play
    /// by gamepad does so without asking. Where the browser refuses, nothing happens.
    ///
    /// ```no_run
    /// # use promenade::prelude::*;
    /// # async fn scene(screen: &Screen) {
    /// let _awake = screen.keep_awake();
    /// screen.page("credits").sleep(90_000).await;
    /// # }
    /// ```
    pub fn keep_awake(&self) -> Awake {
        let watchers = &self.0.wake_lock.watchers;
        watchers.set(watchers.get() + 1);
        Awake(self.clone())
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        let watchers = &self.0.0.wake_lock.watchers;
        watchers.set(watchers.get() - 1);
    }
}

#[derive(Default)]
enum Lock {
    #[default]
    Free,
    Asked(JsFuture),
    Held {
        _sentinel: Sentinel,
    },
    /// Not asked for again until it has stopped being wanted.
    Refused,
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        dom::call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

#[derive(Default)]
pub(super) struct WakeLock {
    watchers: Cell<u32>,
    lock: Cell<Lock>,
}

impl WakeLock {
    /// Takes or lets go of the lock. `bell` is rung when the browser answers.
    pub fn follow(&self, screen: &Screen, bell: &Waker) {
        let is_wanted = (self.watchers.get() > 0 || screen.hub().is_played_by_pad())
            && !screen.0.is_paused.get()
            && !screen.is_hidden();
        let mut lock = self.lock.take();
        if is_wanted && matches!(lock, Lock::Free) {
            lock = request().map_or(Lock::Refused, Lock::Asked);
        }
        if let Lock::Asked(answer) = &mut lock
            && let Poll::Ready(answer) = answer.poll_unpin(&mut Context::from_waker(bell))
        {
            lock = answer
                .map_or(Lock::Refused, |sentinel| Lock::Held { _sentinel: Sentinel(sentinel) });
        }
        if is_wanted || matches!(lock, Lock::Asked(_)) {
            self.lock.set(lock);
        }
    }

    pub fn release(&self) {
        self.lock.take();
    }
}

fn request() -> Option<JsFuture> {
    let locks = dom::member(&dom::window().navigator(), "wakeLock")?;
    let answer: js_sys::Promise = dom::call(&locks, "request", &"screen".into())?.unchecked_into();
    Some(answer.into())
}

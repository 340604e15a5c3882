//! The browser page: its clocks, its stages, and the one task that runs them.

mod alarm;
mod awake;
mod back;
mod calendar;
mod crash;
mod driver;
mod files;
mod freeze;
mod page;
mod share;
mod storage;

pub use awake::Awake;
pub use crash::Crash;
pub use files::Unopened;
pub use share::Shared;
pub use storage::Refused;

use crate::audio::{Audio, Mixer};
use crate::input::{Hub, Signal};
use crate::round::{Live, Recording};
use crate::stage::{BASE_CSS, Fitter, Graph};
use crate::time::{Clock, Pause};
use crate::{Rng, dom};
use alarm::Bell;
use awake::WakeLock;
use back::Back;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

/// Starts a game: makes the [`Screen`] and runs `main` as the page's one task.
///
/// ```no_run
/// # use promenade::prelude::*;
/// promenade::launch(async |screen| {
///     let stage = screen.square("hello");
///     stage.text("words", "Hello").at((500, 500)).pop_in(300).await;
///     pending().await
/// });
/// ```
pub fn launch(main: impl AsyncFnOnce(&Screen) + 'static) {
    #[expect(clippy::disallowed_methods, reason = "this is the one root task")]
    wasm_bindgen_futures::spawn_local(run(main));
}

/// Like [`launch`], as a future that starts when polled and resolves with what `main` returns.
/// Dropping it ends the game and removes its listeners.
pub async fn run<T>(main: impl AsyncFnOnce(&Screen) -> T) -> T {
    let screen = Screen::new();
    let mut output = None;
    driver::drive(&screen, Box::pin(async { output = Some(main(&screen).await) })).await;
    output.expect("the driver returns once main has")
}

/// A handle to the page, from which scenes make their [stages](crate::Stage). Clones share it.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(screen: &Screen) {
/// screen.mark("scene", "credits");
/// screen.clock().set_rate(0.5);
/// screen.page("credits").text("names", "Thank you").fade_in(1_000).await;
/// # }
/// ```
#[derive(Clone)]
pub struct Screen(Rc<State>);

struct State {
    body: Element,
    base_style: Element,
    clock: Clock,
    real_clock: Clock,
    graph: Graph,
    hub: Hub,
    fitter: Fitter,
    /// The layers of the stages that cover others. The last is on top.
    covers: RefCell<Vec<Element>>,
    back: Back,
    wake_lock: WakeLock,
    is_paused: Cell<bool>,
    mixer: Rc<Mixer>,
    bell: Bell,
    entropy: RefCell<Rng>,
    /// The round being played, for a crash report.
    live: RefCell<Option<Live>>,
}

/// The game is paused and silent until this is dropped.
#[must_use = "the game resumes when this is dropped"]
pub struct Paused {
    screen: Screen,
    _clock: Pause,
}

impl Drop for Paused {
    fn drop(&mut self) {
        self.screen.0.is_paused.set(false);
        self.screen.0.mixer.set_paused(false);
        self.screen.unmark("paused");
    }
}

impl Screen {
    fn new() -> Self {
        // Stages go into the page's <main> if it has one, where a screen reader looks for them.
        let body = dom::find(&dom::root(), "main")
            .or_else(|| dom::find(&dom::root(), "body"))
            .unwrap_throw();
        let base_style = dom::create("style", "", &body);
        base_style.set_text_content(Some(BASE_CSS));
        let bell = Bell::default();
        let hub = Hub::new(bell.waker());
        Self(Rc::new(State {
            body,
            base_style,
            clock: Clock::default(),
            real_clock: Clock::default(),
            graph: Graph::default(),
            fitter: Fitter::new(hub.inbox.clone()),
            hub,
            covers: RefCell::default(),
            back: Back::default(),
            wake_lock: WakeLock::default(),
            is_paused: Cell::new(false),
            mixer: Rc::new(Mixer::new(bell.waker())),
            bell,
            entropy: RefCell::new(Rng::new((js_sys::Math::random() * f64::from(u32::MAX)) as u32)),
            live: RefCell::default(),
        }))
    }

    /// The game's clock, which pauses and changes speed.
    pub fn clock(&self) -> &Clock {
        &self.0.clock
    }

    /// A clock that keeps real time, for what goes on while the game is paused.
    pub fn real_clock(&self) -> &Clock {
        &self.0.real_clock
    }

    /// Music and volume.
    pub fn audio(&self) -> Audio {
        Audio(self.0.mixer.clone())
    }

    /// A seed that differs on every call and every visit.
    pub fn entropy(&self) -> u32 {
        self.0.entropy.borrow_mut().seed()
    }

    /// Stops the game's clock, its animations and its sound, and sets `data-paused`.
    pub fn pause(&self) -> Paused {
        self.0.is_paused.set(true);
        self.0.mixer.set_paused(true);
        self.mark("paused", "");
        Paused { screen: self.clone(), _clock: self.clock().pause() }
    }

    /// Resolves when one of the signals is given after this call, whoever is listening for input.
    pub fn signal(&self, wanted: &'static [Signal]) -> impl Future<Output = Signal> + use<> {
        let mut signals = self.0.hub.signals.follow();
        async move { signals.find(|signal| wanted.contains(&signal).then_some(signal)).await }
    }

    /// The round that is being played, with its inputs so far.
    pub fn recording(&self) -> Option<Recording> {
        self.0.live.borrow().as_ref().map(Live::recording)
    }

    pub(crate) fn body(&self) -> &Element {
        &self.0.body
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.0.graph
    }

    pub(crate) fn hub(&self) -> &Hub {
        &self.0.hub
    }

    pub(crate) fn fitter(&self) -> &Fitter {
        &self.0.fitter
    }

    pub(crate) fn covers(&self) -> &RefCell<Vec<Element>> {
        &self.0.covers
    }

    pub(crate) fn back(&self) -> &Back {
        &self.0.back
    }

    /// Does what browsers allow only when the player has just pressed something.
    pub(crate) fn note_gesture(&self) {
        self.0.mixer.unlock();
        self.0.back.note_gesture();
    }

    pub(crate) fn live(&self) -> &RefCell<Option<Live>> {
        &self.0.live
    }

    /// Has the driver look again, after a change made from outside its task.
    #[cfg(feature = "bots")]
    pub(crate) fn nudge(&self) {
        self.0.bell.waker().wake();
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.base_style.remove();
    }
}

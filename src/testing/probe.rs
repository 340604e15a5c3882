//! `window.probe`, through which a test outside the browser works the clock and the bots.

use super::Census;
use crate::input::Button;
use crate::{Screen, dom};
use async_channel::{Receiver, Sender, unbounded};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsValue, closure::Closure};

/// Installs `probe(command, argument)` on the window until it is dropped.
///
/// | Command | Does |
/// |---|---|
/// | `rate`, number | sets the clock's rate |
/// | `step`, ms | runs the clock that far and holds it; with no argument, frees it |
/// | `still` | says whether the clock is held |
/// | `now` | gives the game time |
/// | `census` | gives the [`Census`] as text |
/// | `log` | gives the round's inputs so far as text |
/// | `request` | gives what a bot wants done with a real device, if anything |
/// | `done` | tells the bot that it has been done |
///
/// A request is `tap X Y`, `down X Y`, `move X Y` or `up X Y` in CSS pixels, or `hold BUTTON` or
/// `lift BUTTON`. The clock stands still until it is done, so a busy machine changes nothing.
pub struct Probe {
    screen: Screen,
    request: Rc<RefCell<Option<String>>>,
    done: Receiver<()>,
    _handler: Closure<dyn Fn(String, Option<f64>) -> JsValue>,
}

impl Probe {
    /// Installs it.
    pub fn install(screen: &Screen) -> Self {
        let (request, (acknowledge, done)) = (Rc::new(RefCell::new(None)), unbounded());
        let (owner, asked) = (screen.clone(), request.clone());
        let handler = Closure::new(move |command: String, argument| {
            answer(&owner, &asked, &acknowledge, &command, argument)
        });
        let _ = js_sys::Reflect::set(&dom::window(), &"probe".into(), handler.as_ref());
        Self { screen: screen.clone(), request, done, _handler: handler }
    }

    pub(super) async fn ask(&self, request: &str) {
        // The round may end on this very input, and then nobody is left to hear that it was done.
        while self.done.try_recv().is_ok() {}
        let _held = self.screen.clock().pause();
        self.request.replace(Some(request.to_owned()));
        let _ = self.done.recv().await;
        // A gamepad's buttons are read only at the end of this callback.
        self.let_draw().await;
    }

    pub(super) async fn key(&self, button: Button, down: bool) {
        self.ask(&format!("{} {button:?}", if down { "hold" } else { "lift" })).await;
    }

    /// Holds the clock until styles have been written, so that layout can be read.
    pub(super) async fn let_draw(&self) {
        let _held = self.screen.clock().pause();
        self.screen.real_clock().sleep(1).await;
    }
}

fn answer(
    screen: &Screen,
    request: &RefCell<Option<String>>,
    acknowledge: &Sender<()>,
    command: &str,
    argument: Option<f64>,
) -> JsValue {
    let clock = screen.clock();
    match command {
        "still" => return clock.is_still().into(),
        "now" => return (clock.now() as f64).into(),
        "census" => return format!("{:?}", Census::of(screen)).into(),
        "log" => {
            let inputs = screen.live().borrow().as_ref().map(|live| live.log.all());
            return format!("{:?}", inputs.unwrap_or_default()).into();
        }
        "request" => return request.take().into(),
        "rate" => clock.set_rate(argument.unwrap_or(f64::INFINITY)),
        "step" => clock.stop_at(argument.map(|ms| clock.now() + ms as u64)),
        "done" => acknowledge.try_send(()).unwrap_or_default(),
        _ => wasm_bindgen::throw_str("the probe has no such command"),
    }
    screen.nudge();
    JsValue::NULL
}

use super::{Probe, Seen};
use crate::input::{Button, Controls, Event, Listener, Spot};
use crate::math::{Point, Vec2, vec2};
use crate::round::Minigame;
use crate::{Rng, Stage};
use futures::future::pending;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The least time between two picks.
const PICK_MS: u32 = 250;
/// How long a pointer takes to get somewhere.
const REACH_MS: u32 = 100;
/// A person's error, either way.
const ERROR_MS: f32 = 50.0;
const ERROR_UNITS: f32 = 20.0;
/// The smallest target that a finger can be asked to hit, in CSS pixels.
const LEAST_TARGET_PX: f32 = 44.0;

/// Who plays a round in a test.
#[derive(Clone, Copy)]
pub enum Player<'a> {
    /// The game's bot, through the input queue.
    Exact,
    /// The bot, off by up to 50 ms and 20 units.
    Human,
    /// Nobody.
    Idle,
    /// Random input, about eight times a second.
    Masher,
    /// The bot, through a real pointer that a test works at the probe's request.
    Pointer(&'a Probe),
    /// The bot, through real keys or a gamepad.
    Keys(&'a Probe),
}

/// What a bot sees and acts with. Acting waits for play to begin, and takes a human time.
///
/// ```no_run
/// # use promenade::prelude::*;
/// pub async fn play(hand: &Hand<'_>) {
///     hand.think(400).await;
///     for card in hand.see(".card").into_iter().filter(|card| card.text() == "1") {
///         hand.pick(card).await;
///     }
/// }
/// ```
pub struct Hand<'a> {
    pub(super) stage: &'a Stage,
    pub(super) player: Player<'a>,
    pub(super) rng: RefCell<Rng>,
    at: Cell<Vec2>,
    pub(super) pressed_at: Cell<Option<Vec2>>,
}

impl Player<'_> {
    /// Plays a round that is running on a stage. Resolves when it has nothing more to do.
    pub async fn play(self, game: &Minigame, stage: &Stage, seed: u32) {
        let hand = Hand::new(stage, self, seed);
        match (self, game.bot) {
            (Self::Idle, _) => {}
            (Self::Masher, _) => hand.mash().await,
            (_, Some(bot)) => bot(&hand).await,
            (_, None) => panic!("{} has no bot", game.id),
        }
    }
}

impl<'a> Hand<'a> {
    /// A hand for any stage that listens, such as a game at full length.
    pub fn new(stage: &'a Stage, player: Player<'a>, seed: u32) -> Self {
        let rng = RefCell::new(Rng::stream(seed, 2));
        Self { stage, player, rng, at: Cell::new(Vec2::splat(500.0)), pressed_at: Cell::new(None) }
    }

    /// Whether the game is taking input.
    pub fn is_playing(&self) -> bool {
        self.listening().is_some()
    }

    /// Milliseconds since play began.
    pub fn elapsed(&self) -> u32 {
        self.listening().map_or(0, |listener| listener.elapsed())
    }

    /// Resolves once the game takes input.
    pub async fn ready(&self) {
        self.until(|| self.is_playing()).await;
    }

    /// Lets time pass.
    pub async fn think(&self, ms: u32) {
        self.stage.sleep(ms).await;
    }

    /// Lets one frame pass.
    pub async fn glance(&self) {
        self.think(16).await;
    }

    /// Watches, a frame at a time, until something is so.
    pub async fn until(&self, mut is_so: impl FnMut() -> bool) {
        while !is_so() {
            self.glance().await;
        }
    }

    /// Picks a piece, which takes 250 ms, or longer by keys.
    ///
    /// # Panics
    /// With a real pointer, if the piece is under 44 CSS pixels across.
    pub async fn pick(&self, piece: Seen<'_>) {
        let listener = self.listener().await;
        if let Player::Keys(probe) = self.player {
            return self.pick_by_keys(probe, &listener, piece).await;
        }
        self.think(PICK_MS).await;
        if let Player::Pointer(probe) = self.player {
            probe.let_draw().await;
            let (centre, size) = piece.on_screen();
            assert!(size.min_element() >= LEAST_TARGET_PX - 0.5, "a target is only {size} px");
            probe.ask(&format!("tap {} {}", centre.x, centre.y)).await;
        } else if let Some(number) = piece.0.piece() {
            self.send(Event::Pick(number, Spot::near(piece.position()))).await;
        }
    }

    /// Moves the pointer, pressed or not. It takes 100 ms, or as long as the key cursor needs.
    pub async fn move_to(&self, point: impl Point) {
        let listener = self.listener().await;
        let error = || self.error(ERROR_UNITS);
        let point = point.vec2() + vec2(error(), error());
        self.at.set(point);
        if let Player::Keys(probe) = self.player {
            return self.move_by_keys(probe, &listener, point).await;
        }
        self.think(REACH_MS).await;
        if self.pressed_at.get().is_some() {
            self.point("move", Event::Move).await;
        } else if listener.controls == Controls::Steer {
            // A finger cannot hover.
            self.pressed_at.set(Some(point));
            self.point("down", Event::Press).await;
        }
    }

    /// Moves the pressed pointer to an offset from where it was pressed, as in aiming.
    pub async fn pull(&self, offset: Vec2) {
        self.move_to(self.pressed_at.get().expect("press before pulling") + offset).await;
    }

    /// Presses the pointer after `ms`. A person is up to 50 ms early or late, so plan that far ahead.
    pub async fn press_in(&self, ms: u32) {
        let listener = self.wait_about(ms).await;
        self.pressed_at.set(Some(self.at.get()));
        match self.player {
            // Any key but the action key shows the aim.
            Player::Keys(probe) if listener.controls == Controls::Aim => {
                self.tap_key(probe, Button::Up).await
            }
            Player::Keys(probe) => probe.key(Button::A, true).await,
            _ => self.point("down", Event::Press).await,
        }
    }

    /// Lets the pointer go after `ms`, with the same error as [`press_in`](Self::press_in).
    pub async fn release_in(&self, ms: u32) {
        let listener = self.wait_about(ms).await;
        self.pressed_at.set(None);
        match self.player {
            Player::Keys(probe) if listener.controls == Controls::Aim => {
                self.tap_key(probe, Button::A).await
            }
            Player::Keys(probe) => probe.key(Button::A, false).await,
            _ => self.point("up", Event::Release).await,
        }
    }

    /// Presses after `ms` and lets go 60 ms later.
    pub async fn tap_in(&self, ms: u32) {
        self.press_in(ms).await;
        self.release_in(60).await;
    }

    /// Pushes or lets go of a button after `ms`, with the same error as [`press_in`](Self::press_in).
    /// A real finger uses the stage's [touchpad](Stage::touchpad), and a mouse leaves it to the keys.
    pub async fn button_in(&self, ms: u32, button: Button, down: bool) {
        self.wait_about(ms).await;
        match self.player {
            Player::Keys(probe) | Player::Pointer(probe) => probe.key(button, down).await,
            _ => self.send(if down { Event::Down(button) } else { Event::Up(button) }).await,
        }
    }

    async fn wait_about(&self, ms: u32) -> Rc<Listener> {
        let listener = self.listener().await;
        self.think((ms as f32 + self.error(ERROR_MS)) as u32).await;
        listener
    }

    fn error(&self, most: f32) -> f32 {
        if matches!(self.player, Player::Human) {
            self.rng.borrow_mut().float(-most..most)
        } else {
            0.0
        }
    }

    async fn point(&self, verb: &str, event: fn(Spot) -> Event) {
        let (Player::Pointer(probe), Some(listener)) = (self.player, self.listening()) else {
            return self.send(event(Spot::near(self.at.get()))).await;
        };
        let (corner, unit) = listener.frame();
        let client = corner + self.at.get() * unit;
        probe.ask(&format!("{verb} {} {}", client.x, client.y)).await;
    }

    /// Queues an event and lets the game answer it. Once play is over, the hand rests for good.
    pub(super) async fn send(&self, event: Event) {
        let Some(listener) = self.listening() else { return pending().await };
        let mut delivered = listener.log.follow();
        self.stage.screen.hub().send(&listener, event);
        delivered.find(Some).await;
    }

    pub(super) async fn listener(&self) -> Rc<Listener> {
        self.ready().await;
        self.listening().expect("the game is ready")
    }

    fn listening(&self) -> Option<Rc<Listener>> {
        let layer = self.stage.element();
        self.stage.screen.hub().listeners().into_iter().rfind(|listener| listener.layer == layer)
    }
}

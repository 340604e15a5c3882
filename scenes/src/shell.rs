//! What every scene is handed: the screen, the save, and the little that one scene passes to the next.

use crate::address::Address;
use crate::kits::Kits;
use crate::run::{Mode, Run};
use crate::save::{self, OwnRun, Settings};
use async_channel::Receiver;
use futures::future::LocalBoxFuture;
use minigames::common::save::{Book, Moment, Pace, Store, Trouble};
use promenade::input::Signal;
use promenade::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const SWEEP_MS: u32 = 240;
/// The rate of the clock at the relaxed pace.
const RELAXED: f64 = 0.75;
const SWEEP: &Sound = &[Tone::noise(400.0, 280).to(2600.0).swell(140).gain(0.25)];

pub struct Shell {
    pub screen: Screen,
    pub kits: Kits,
    /// The player's save. What is played gets its own from [`book`](Self::book).
    pub store: Store,
    pub troubles: Receiver<Trouble>,
    terms: RefCell<Terms>,
    /// The scene's part in the clock's rate.
    speed: Cell<f64>,
    /// The last scene's stage, which stays in view until the next has covered it.
    outgoing: RefCell<Option<Stage>>,
    #[cfg(feature = "bots")]
    pub harness: crate::harness::Harness,
}

/// What the address has laid down for whatever is begun from it.
struct Terms {
    is_linked: bool,
    practice: Option<Store>,
    seeds: Rng,
    speed: f64,
}

impl Shell {
    pub fn new(screen: &Screen, address: &Address) -> Self {
        let (tell, troubles) = async_channel::unbounded();
        let store = save::open(Rc::new(screen.clone()), Rc::new(move |it| _ = tell.try_send(it)));
        let terms = Terms {
            is_linked: address.skips_title(),
            practice: address.is_practice().then(|| store.for_practice()),
            seeds: Rng::new(address.seed.unwrap_or_else(|| screen.entropy())),
            speed: address.speed.unwrap_or(1.0),
        };
        screen.clock().set_rate(terms.speed);
        Self {
            screen: screen.clone(),
            kits: Kits::new(screen),
            store,
            troubles,
            terms: terms.into(),
            speed: Cell::new(1.0),
            outgoing: RefCell::default(),
            #[cfg(feature = "bots")]
            harness: crate::harness::Harness::new(screen),
        }
    }

    /// The seed of the next run or lone round.
    pub fn seed(&self) -> u32 {
        #[cfg(feature = "bots")]
        if let Some(seed) = self.harness.first_seed.take() {
            return seed;
        }
        self.terms.borrow_mut().seeds.seed()
    }

    pub fn now(&self) -> Moment {
        Moment::now(&self.screen)
    }

    pub fn settings(&self) -> Rc<Settings> {
        self.store.read()
    }

    /// The terms for something that begins now, which then keeps them.
    pub fn book(&self) -> Book {
        let store = self.terms.borrow().practice.as_ref().unwrap_or(&self.store).clone();
        Book { store, pace: self.settings().pace.unwrap_or_default() }
    }

    pub fn new_run(&self, mode: Mode) -> OwnRun {
        self.begin(|pace| Run::new(mode, self.seed(), pace))
    }

    /// Begins the run that `plan` makes for the player's pace.
    pub fn begin(&self, plan: impl FnOnce(Pace) -> Run) -> OwnRun {
        let Book { store, pace } = self.book();
        OwnRun::begin(&store, plan(pace), self.now(), self.screen.entropy())
    }

    /// Runs the game at a multiple of a pace, with the music following, until the next menu.
    pub fn play_at(&self, pace: Pace, speed: f64) {
        let speed = if pace == Pace::Relaxed { speed * RELAXED } else { speed };
        let clock = self.screen.clock();
        clock.set_rate(clock.rate() / self.speed.replace(speed) * speed);
        self.screen.audio().set_tempo(speed.min(2.0) as f32);
    }

    /// Has a screen reader say something.
    pub fn announce(&self, words: &str) {
        self.screen.fill("#announcer", None, words);
    }

    /// Whether the address, and not the title, has chosen the first scene.
    pub fn is_linked(&self) -> bool {
        self.terms.borrow().is_linked
    }

    /// Puts the game back on its own terms and its plain address, if a link had set others.
    pub fn end_link(&self) {
        if self.is_linked() || self.terms.borrow().practice.is_some() {
            let seeds = Rng::new(self.screen.entropy());
            let old =
                self.terms.replace(Terms { is_linked: false, practice: None, seeds, speed: 1.0 });
            self.screen.clock().set_rate(self.screen.clock().rate() / old.speed);
            self.screen.clear_query();
        }
    }

    /// Runs a scene. In practice, Skip drops it and gives `None`.
    pub async fn skippable<T>(&self, book: &Book, scene: impl Future<Output = T>) -> Option<T> {
        let skip: &[Signal] = if book.is_practice() { &[Signal::Skip] } else { &[] };
        match race(scene, self.screen.signal(skip)).await {
            Either::Left(result) => Some(result),
            Either::Right(_) => None,
        }
    }

    /// Sets `data-scene`, and clears what only a round sets.
    pub fn enter(&self, scene: &str) {
        self.screen.mark("scene", scene);
        self.play_at(Pace::Full, 1.0);
        ["round", "game", "phase"].into_iter().for_each(|name| self.screen.unmark(name));
    }

    pub fn hand_over(&self, stage: Stage) {
        stage.layer().attr("inert", "");
        self.outgoing.replace(Some(stage));
    }

    pub fn drop_outgoing(&self) {
        self.outgoing.take();
    }

    /// Starts sweeping a stage in over the last one, and resolves when that is covered and gone.
    pub fn cover(&self, stage: &Stage) -> LocalBoxFuture<'_, ()> {
        stage.sound(SWEEP);
        let layer = stage.layer().class("sweeps").style("translate", "105% 0");
        layer.animate("translate", "0% 0", SWEEP_MS).ease(Ease::Out).detach();
        let swept = stage.sleep(SWEEP_MS);
        Box::pin(async {
            swept.await;
            self.drop_outgoing();
        })
    }

    /// Sweeps a stage away, and drops it.
    pub async fn uncover(&self, stage: Stage) {
        stage
            .layer()
            .class("sweeps")
            .animate("translate", "-105% 0", SWEEP_MS)
            .ease(Ease::In)
            .await;
    }
}

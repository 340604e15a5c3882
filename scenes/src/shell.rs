//! What every scene is handed: the screen, and the little that one scene passes to the next.

use crate::address::Address;
use crate::kits::Kits;
use crate::run::{Mode, Run};
use crate::save::{Save, Section};
use futures::future::LocalBoxFuture;
use promenade::input::Signal;
use promenade::prelude::*;
use std::cell::{Cell, RefCell};

const SWEEP_MS: u32 = 240;
/// The rate of the clock at the relaxed pace.
const RELAXED: f64 = 0.75;
const SWEEP: &Sound = &[Tone::noise(400.0, 280).to(2600.0).swell(140).gain(0.25)];

pub struct Shell {
    pub screen: Screen,
    pub kits: Kits,
    pub save: Save,
    /// Whether rounds are played, and records kept, at the relaxed pace.
    pub relaxed: Cell<bool>,
    practice: Cell<bool>,
    linked: Cell<bool>,
    /// The scene's part in the clock's rate. The rest is the address's.
    pace: Cell<f64>,
    seeds: RefCell<Rng>,
    /// The last scene's stage, which stays in view until the next has covered it.
    outgoing: RefCell<Option<Stage>>,
    #[cfg(feature = "bots")]
    pub harness: crate::harness::Harness,
}

impl Shell {
    pub fn new(screen: &Screen, address: &Address) -> Self {
        screen.clock().set_rate(address.speed.unwrap_or(1.0));
        Self {
            screen: screen.clone(),
            kits: Kits::new(screen),
            save: Save::new(screen),
            relaxed: Cell::new(false),
            pace: Cell::new(1.0),
            linked: Cell::new(false),
            practice: Cell::new(address.is_practice()),
            seeds: RefCell::new(Rng::new(address.seed.unwrap_or_else(|| screen.entropy()))),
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
        self.seeds.borrow_mut().seed()
    }

    pub fn new_run(&self, mode: Mode) -> Run {
        Run::new(mode, self.seed(), self.relaxed.get())
    }

    pub fn is_practice(&self) -> bool {
        self.practice.get()
    }

    /// One part of the save. In practice it sets no record.
    pub fn memory<'a>(&'a self, owner: &'a str) -> Section<'a> {
        self.save.section(owner, self.is_practice(), self.relaxed.get())
    }

    /// Like [`memory`](Self::memory), for a history that holds both paces.
    pub fn history<'a>(&'a self, owner: &'a str) -> Section<'a> {
        self.save.section(owner, self.is_practice(), false)
    }

    /// Runs the game at a multiple of the player's own pace, until the next menu.
    pub fn play_at(&self, speed: f64) {
        self.set_pace(if self.relaxed.get() { speed * RELAXED } else { speed });
    }

    /// Runs the game at a multiple of full pace, with the music following, until the next menu.
    pub fn set_pace(&self, pace: f64) {
        let clock = self.screen.clock();
        clock.set_rate(clock.rate() / self.pace.replace(pace) * pace);
        self.screen.audio().set_tempo(pace.min(2.0) as f32);
    }

    /// Has a screen reader say something.
    pub fn announce(&self, words: &str) {
        self.screen.fill("#announcer", None, words);
    }

    /// Notes that the address, and not the title, has chosen the first scene.
    pub fn follow_link(&self) {
        self.linked.set(true);
    }

    /// Puts the game back on its own terms, if a link had set others.
    pub fn end_link(&self) {
        if !self.linked.take() {
            return;
        }
        self.practice.set(false);
        self.screen.clock().set_rate(self.pace.get());
        self.seeds.replace(Rng::new(self.screen.entropy()));
        self.screen.clear_query();
    }

    /// Runs a scene. In practice, Skip drops it and gives the default result.
    pub async fn skippable<T: Default>(&self, scene: impl Future<Output = T>) -> T {
        let skipped = async {
            if !self.is_practice() {
                pending::<()>().await;
            }
            self.screen.signal(&[Signal::Skip]).await;
            T::default()
        };
        race(scene, skipped).await.into_inner()
    }

    /// Sets `data-scene`, and clears what only a round sets.
    pub fn enter(&self, scene: &str) {
        self.screen.mark("scene", scene);
        self.set_pace(1.0);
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

//! What every scene is handed: the screen, and the little that one scene passes to the next.

use crate::address::Address;
use crate::kits::Kits;
use crate::save::{Save, Section};
use minigames::common::Memory;
use promenade::input::Signal;
use promenade::prelude::*;
use std::cell::{Cell, RefCell};

const SWEEP_MS: u32 = 240;
const SWEEP: &Sound = &[Tone::noise(400.0, 280).to(2600.0).swell(140).gain(0.25)];

pub struct Shell {
    pub screen: Screen,
    pub kits: Kits,
    pub save: Save,
    practice: Cell<bool>,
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
            practice: Cell::new(address.is_practice()),
            seeds: RefCell::new(Rng::new(address.seed.unwrap_or_else(|| screen.entropy()))),
            outgoing: RefCell::default(),
            #[cfg(feature = "bots")]
            harness: crate::harness::Harness::new(screen),
        }
    }

    /// The seed of the next run or lone round.
    pub fn seed(&self) -> u32 {
        self.seeds.borrow_mut().seed()
    }

    pub fn is_practice(&self) -> bool {
        self.practice.get()
    }

    /// One part of the save. In practice it sets no record.
    pub fn memory<'a>(&'a self, owner: &'a str) -> Section<'a> {
        self.save.section(owner, self.is_practice())
    }

    /// Puts the game back on its own terms.
    pub fn end_practice(&self) {
        self.practice.set(false);
        self.screen.clock().set_rate(1.0);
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
        ["round", "game", "phase"].into_iter().for_each(|name| self.screen.unmark(name));
    }

    pub fn hand_over(&self, stage: Stage) {
        stage.layer().attr("inert", "");
        self.outgoing.replace(Some(stage));
    }

    pub fn drop_outgoing(&self) {
        self.outgoing.take();
    }

    /// Sweeps a stage in over the last one, which then goes.
    pub async fn cover(&self, stage: &Stage) {
        stage.sound(SWEEP);
        let layer = stage.layer().style("translate", "105% 0");
        layer.animate("translate", "0% 0", SWEEP_MS).ease(Ease::Out).await;
        self.drop_outgoing();
    }

    /// Sweeps a stage away, and drops it.
    pub async fn uncover(&self, stage: Stage) {
        stage.layer().animate("translate", "-105% 0", SWEEP_MS).ease(Ease::In).await;
    }

    pub async fn mute_on_request(&self) {
        let settings = self.memory("setting");
        let mut muted = settings.text("muted").as_deref() == Some("yes");
        loop {
            self.screen.audio().set_muted(muted);
            if muted {
                self.screen.mark("muted", "")
            } else {
                self.screen.unmark("muted")
            }
            self.screen.signal(&[Signal::Mute]).await;
            muted = !muted;
            settings.keep_text("muted", if muted { "yes" } else { "no" });
        }
    }
}

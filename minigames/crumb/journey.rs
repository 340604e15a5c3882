//! The stages of a journey, against one clock and with flags to start again from.

use super::hint;
use super::keeper::{Keeper, Stop};
use super::tally::{Tally, clock_face};
use super::view::{Pad, View, furnish};
use super::world::run::{Fate, Run};
use super::world::scenery::{STAGES, stage_course};
use crate::common::*;
use promenade::input::Signal;
use std::cell::Cell;

const ENTRANCE_MS: u32 = 400;
const TITLE_MS: u32 = 1_600;
const TITLE_FADE_MS: u32 = 300;
const FIRST_STAKE: &str = "No stage is finished yet, so this journey will be lost.";
const LATER_STAKE: &str =
    "This stage will start again, without its seeds. Its time stays on the clock.";

/// Plays from the stage that the keeper's journey has reached.
pub async fn travel(stage: &Stage, input: &Input, visit: &Visit<'_>, keeper: &Keeper) -> Stop {
    let (canvas, gauges, mut pad) = (furnish(stage), Gauges::new(stage), Pad::new(input));
    let stages = async {
        loop {
            if let Some(stop) = keeper.stop() {
                return stop;
            }
            let journey = keeper.journey();
            let number = usize::from(journey.stage);
            let (scenery, is_last) = (&STAGES[number], number + 1 == STAGES.len());
            let course = stage_course(journey.trail, number);
            let view = View::new(&canvas, visit.kit, scenery, course, is_last);
            let script = async {
                visit.at_stake.set(Some(if number == 0 { FIRST_STAKE } else { LATER_STAKE }));
                gauges.show(journey.tally, &view.run.get());
                gauges.heading.write(format!("{}/{} {}", number + 1, STAGES.len(), scenery.name));
                let title = stage.text("shout title", scenery.name).at((500, 200));
                title.fade_out(TITLE_FADE_MS).after(TITLE_MS).detach();
                stage.sound(sounds::WHOOSH);
                canvas.node.pop_in(ENTRANCE_MS).await;
                let is_through = cross(&view, &mut pad, keeper, &gauges).await;
                visit.at_stake.set(None);
                if is_through {
                    view.gag(Fate::Home).await;
                }
                title.remove();
            };
            alongside(script, view.project()).await;
        }
    };
    // A page that is closed or reloaded drops nothing, but it does give a signal.
    let interruptions = async {
        loop {
            stage.screen().signal(&[Signal::Pause, Signal::Away]).await;
            keeper.keep();
        }
    };
    alongside(stages, interruptions).await
}

/// Tries a stage until it is done and kept, or else the journey is overtaken. Says which.
async fn cross(view: &View<'_>, pad: &mut Pad<'_>, keeper: &Keeper, gauges: &Gauges<'_>) -> bool {
    let report = |run: &Run| {
        keeper.tick(run);
        gauges.show(keeper.journey().tally, run);
        keeper.stop().is_none()
    };
    loop {
        // A jump pressed while nothing could move is forgotten.
        pad.intent();
        match view.play(pad, &report).await {
            None => return false,
            Some(Fate::Home) => {
                keeper.finish_stage(&view.run.get());
                return keeper.stop() != Some(Stop::Overtaken);
            }
            Some(fate) => {
                keeper.tumble(&view.run.get());
                view.gag(fate).await;
                view.run.set(view.run.get().retry(&view.course));
            }
        }
    }
}

struct Gauges<'s> {
    seeds: Node<'s>,
    time: Node<'s>,
    heading: Node<'s>,
    hint: Node<'s>,
    shown: Cell<Option<(u32, u32)>>,
}

impl<'s> Gauges<'s> {
    fn new(stage: &'s Stage) -> Self {
        let status = stage.layer().group("status");
        Self {
            seeds: status.group("pill seeds"),
            time: status.group("pill time"),
            heading: stage.layer().group("shout heading"),
            hint: hint(stage),
            shown: Cell::new(None),
        }
    }

    fn show(&self, before: Tally, run: &Run) {
        let now = before.with(run);
        let (seeds, tenths) = (now.seeds, now.tenths());
        if self.shown.replace(Some((seeds, tenths))) != Some((seeds, tenths)) {
            self.seeds.write(seeds);
            self.time.write(clock_face(tenths));
            self.hint.toggle("gone", seeds > 0);
        }
    }
}

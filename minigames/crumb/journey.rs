//! The whole game: five stages against the clock, with flags to start again from.

use super::view::{Pad, View, furnish};
use super::world::run::{Fate, Run};
use super::world::scenery::{OLD_TRAIL, STAGES, stage_course};
use super::{BOSS, hint, music};
use crate::common::*;
use std::cell::Cell;

const FINISH_POINTS: u32 = 1_000;
const SEED_POINTS: u32 = 10;
/// Each tenth of a second under this earns a point.
const PAR_TENTHS: u32 = 3_000;
const TITLE_MS: u32 = 1_600;

#[derive(Clone, Copy, Default, Debug)]
pub struct Tally {
    ticks: u32,
    seeds: u32,
    all_seeds: u32,
    tumbles: u32,
}

impl Tally {
    fn with(self, run: &Run) -> Self {
        Self { ticks: self.ticks + run.tick as u32, seeds: self.seeds + run.seeds, ..self }
    }

    fn tenths(self) -> u32 {
        self.ticks / 6
    }

    fn points(self) -> u32 {
        FINISH_POINTS + SEED_POINTS * self.seeds + PAR_TENTHS.saturating_sub(self.tenths())
    }
}

fn clock_face(tenths: u32) -> String {
    format!("{}:{}{}.{}", tenths / 600, tenths / 100 % 6, tenths / 10 % 10, tenths % 10)
}

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    #[cfg(feature = "bots")]
    if visit.code == Some("paint") {
        return super::bot::paint_many(screen, &super::view::atlas(visit.kit)).await;
    }
    #[cfg(feature = "bots")]
    if visit.code == Some("replays") {
        return super::bot::compare_replays(screen, visit).await;
    }
    let (mut trail, mut trails) = (OLD_TRAIL, Rng::new(visit.seed));
    loop {
        screen.audio().play(&music::TROT);
        let stage = BOSS.round.stage(screen, visit.kit);
        // One listener for the whole way, so that a held button carries over.
        let input = stage.listen(Controls::Pad);
        let journey = travel(&stage, &input, visit, trail);
        #[cfg(feature = "bots")]
        let journey = alongside(journey, super::bot::travel(&stage, visit));
        let tally = journey.await;
        drop(input);
        match ending(screen, visit, tally, trail == OLD_TRAIL).await {
            0 => trail = OLD_TRAIL,
            1 => trail = trails.seed(),
            _ => return,
        }
    }
}

pub async fn travel(stage: &Stage, input: &Input, visit: &Visit<'_>, trail: u32) -> Tally {
    let canvas = furnish(stage);
    let status = stage.layer().group("status");
    let (seeds, time) = (status.group("pill seeds"), status.group("pill time"));
    let heading = stage.layer().group("shout heading");
    let hint = hint(stage);
    let (mut pad, mut tally) = (Pad::new(input), Tally::default());

    for (number, scenery) in STAGES.iter().enumerate() {
        let is_last = number + 1 == STAGES.len();
        let view = View::new(&canvas, visit.kit, scenery, stage_course(trail, number), is_last);
        let (before, shown) = (tally, Cell::new(None));
        let report = |run: &Run| {
            let now = before.with(run);
            if shown.replace(Some(now.tenths())) != Some(now.tenths()) {
                seeds.write(now.seeds);
                time.write(clock_face(now.tenths()));
                hint.toggle("gone", now.seeds > 0);
            }
        };
        let script = async {
            report(&view.run.get());
            heading.write(format!("{}/5 {}", number + 1, scenery.name));
            let title = stage.text("shout title", scenery.name).at((500, 200));
            title.fade_out(300).after(TITLE_MS).detach();
            stage.sound(sounds::WHOOSH);
            canvas.node.pop_in(400).await;
            loop {
                // A jump pressed while nothing could move is forgotten.
                pad.intent();
                let fate = view.play(&mut pad, &report).await;
                let after = tally.with(&view.run.get());
                view.gag(fate).await;
                if fate == Fate::Home {
                    tally = after;
                    break title.remove();
                }
                tally.tumbles += 1;
                view.run.set(view.run.get().retry(&view.course));
            }
        };
        alongside(script, view.project()).await;
        tally.all_seeds += view.course.seeds();
    }
    tally
}

/// Keeps the records and shows them. Resolves with the number of the button picked.
async fn ending(screen: &Screen, visit: &Visit<'_>, tally: Tally, is_timed: bool) -> usize {
    let page = screen.page("crumb");
    visit.kit.dress(&page);
    let card = page.layer().class("ending").group("results");
    card.text("shout", "Home at last!");
    let panel = card.group("panel");
    let row = |name: &str, value: String, is_record: bool| {
        panel.text("", name);
        panel.text("value", value).toggle("record", is_record);
    };
    let memory = visit.memory;
    row("Time", clock_face(tally.tenths()), is_timed && memory.lower("time", tally.tenths()));
    if let Some(best) = memory.least("time").filter(|_| is_timed) {
        row("Best time", clock_face(best), false);
    }
    let seeds = format!("{} of {}", tally.seeds, tally.all_seeds);
    row("Seeds", seeds, is_timed && memory.raise("seeds", tally.seeds));
    row("Tumbles", tally.tumbles.to_string(), false);
    row("Score", tally.points().to_string(), memory.score(tally.points()));

    let choices = card.group("ways");
    let buttons = [("mint", "Old trail"), ("sky", "New trail"), ("done", "Done")]
        .map(|(class, words)| choices.button("button small", words).class(class));
    // The last jump must not pick anything.
    card.pop_in(500).await;
    let input = page.listen(Controls::Menu);
    let picked = input.pick(&buttons);
    #[cfg(feature = "bots")]
    let picked = alongside(picked, super::bot::leave(&page, visit));
    picked.await
}

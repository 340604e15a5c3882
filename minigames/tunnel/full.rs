//! The whole game: a menu over the last run's replay, and a race through endless zones.

use super::rules::ship::{FAST, FIRE, LEFT, RIGHT};
use super::rules::{GRADES, World};
use super::tape::Tape;
use super::view::{View, held};
use super::{BOSS, GAG_TICKS, sound};
use crate::common::*;

/// The names of each grade's records: its best score, and the furthest zone reached.
const RECORDS: [(&str, &str); 3] =
    [("normal", "normal-zone"), ("hard", "hard-zone"), ("extreme", "extreme-zone")];
const LAST_RUN: &str = "last";

#[derive(Clone, Copy)]
struct Start {
    grade: u8,
    zone: u8,
}

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    #[cfg(feature = "bots")]
    if let Some(code) = visit.code {
        return super::bench::run(&BOSS.round.stage(screen, visit.kit), code).await;
    }
    let (mut start, mut seeds) = (Start { grade: 0, zone: 1 }, Rng::new(visit.seed));
    let mut last =
        Tape::read(&visit.memory.text(LAST_RUN).unwrap_or_default()).unwrap_or_else(demo);
    let mut result = None;
    screen.audio().play(&sound::DRIVE);
    while menu(screen, visit, &last, &mut start, result.take()).await {
        last = Tape::new(seeds.seed(), start.grade, start.zone);
        let stage = BOSS.round.stage(screen, visit.kit);
        let view = View::new(&stage, last.world(), true);
        let (input, mut has_begun) = (stage.listen(Controls::Pad), false);
        let (mut zone, zone_record) = (start.zone.into(), RECORDS[usize::from(start.grade)].1);
        let mut helm = |world: &World| {
            // At once, so that a run that is quit still unlocks what it reached.
            if std::mem::replace(&mut zone, world.zone) != world.zone {
                visit.memory.raise(zone_record, world.zone);
            }
            let intent = world.end.is_none().then(|| held(&input, &mut has_begun))?;
            last.record(intent);
            Some(intent)
        };
        let race = view.fly(&mut helm);
        #[cfg(feature = "bots")]
        let race = alongside(race, super::bot::race(&stage, visit));
        race.await;

        let score = view.world.borrow().score;
        visit.memory.keep_text(LAST_RUN, &last.text());
        visit.memory.score(score);
        result =
            Some((score, zone, visit.memory.raise(RECORDS[usize::from(start.grade)].0, score)));
        view.eject(false);
        view.coast(GAG_TICKS).await;
    }
}

/// A weaving flight, for the menu of someone who has not yet raced.
fn demo() -> Tape {
    let mut tape = Tape::new(1, 0, 1);
    for tick in 0..1_800 {
        tape.record(FAST | FIRE | [0, RIGHT, 0, 0, LEFT][tick / 25 % 5]);
    }
    tape
}

/// Lets the player change the start, and says whether they want to race. `result` is the score of a
/// run that has just ended, its zone, and whether it is a record.
async fn menu(
    screen: &Screen,
    visit: &Visit<'_>,
    last: &Tape,
    start: &mut Start,
    result: Option<(u32, u32, bool)>,
) -> bool {
    let page = screen.page("tunnel");
    visit.kit.dress(&page);
    let view = View::new(&page, last.world(), false);
    let layer = page.layer().markup(include_str!("menu.html"));
    if let Some((score, zone, is_record)) = result {
        layer.part("h1").write(if is_record { "New best!" } else { "Time up!" });
        layer.part(".result").class("ended").write(format!("{score} points, zone {zone}"));
    }
    let (grades, zones, ways) = (layer.part(".grades"), layer.part(".zones"), layer.part(".ways"));
    let go = ways.button("button mint go", "Race!").attr("data-first", "");
    let done = ways.button("button small done", "Done");
    let grade = |index: usize| {
        let button = grades.button("button small", GRADES[index]);
        button.text("best", visit.memory.most(RECORDS[index].0));
        button
    };
    let earlier = zones.button("button small", "-").label("Start a zone earlier");
    let zone = zones.group("pill");
    let later = zones.button("button small later", "+").label("Start a zone later");
    let buttons = [grade(0), grade(1), grade(2), earlier, later, go, done];

    let input = page.listen(Controls::Menu);
    let choose = async {
        loop {
            let reached = visit.memory.most(RECORDS[usize::from(start.grade)].1).clamp(1, 99) as u8;
            start.zone = start.zone.clamp(1, reached);
            zone.write(format!("Zone {} of {reached}", start.zone));
            for (index, button) in buttons[..GRADES.len()].iter().enumerate() {
                let is_chosen = index == usize::from(start.grade);
                button.attr("aria-pressed", if is_chosen { "true" } else { "false" });
            }
            let picked = input.pick(&buttons).await;
            page.sound(sounds::TAP);
            match picked {
                0..3 => start.grade = picked as u8,
                3 => start.zone -= 1,
                4 => start.zone += 1,
                _ => return picked == 5,
            }
        }
    };
    let replay = async {
        loop {
            let mut intents = last.intents();
            view.fly(&mut |_| intents.next()).await;
            view.world.replace(last.world());
        }
    };
    alongside(choose, replay).await
}

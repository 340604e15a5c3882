//! The choice of a grade and a zone, over a replay of the last race.

use super::grade::Grade;
use super::keeper::Summary;
use super::rules::ship::{FAST, FIRE, LEFT, RIGHT};
use super::saved::{LastRace, Records};
use super::tape::Tape;
use super::view::View;
use crate::common::*;

const LAST_START_ZONE: u32 = 99;
const DEMO_TICKS: usize = 1_800;
const WEAVE_TICKS: usize = 25;

#[derive(Clone, Copy)]
pub struct Start {
    pub grade: Grade,
    pub zone: u8,
}

#[derive(Clone, Copy)]
enum Action {
    Grade(Grade),
    Earlier,
    Later,
    Race,
    Done,
}

/// Resolves with where to race, or with none on Done. `result` is of a race that has just ended.
pub async fn choose(
    screen: &Screen,
    visit: &Visit<'_>,
    mut start: Start,
    result: Option<Summary>,
) -> Option<Start> {
    let (page, store) = (screen.page("tunnel"), &visit.book.store);
    visit.kit.dress(&page);
    let tape = store.read::<LastRace>().tape.as_deref().and_then(Tape::read).unwrap_or_else(demo);
    let view = View::new(&page, tape.world(), false);
    let layer = page.layer().markup(include_str!("menu.html"));
    if let Some(Summary { score, zone, is_best }) = result {
        layer.part("h1").write(if is_best { "New best!" } else { "Time up!" });
        layer.part(".result").class("ended").write(format!("{score} points, zone {zone}"));
    }

    let (menu, records) = (Menu::new(&page, Action::Done), store.read::<Records>());
    let grades = Grade::ALL.map(|grade| {
        let button = layer.part(".grades").button("button small", grade.words());
        button.text("best", format!("Best {}", records.scores.at(visit.book.pace)[grade]));
        (grade, menu.offer(button, grade.id(), Action::Grade(grade)))
    });
    menu.bind(layer, "earlier", Action::Earlier);
    menu.bind(layer, "later", Action::Later);
    menu.bind(layer, "race", Action::Race);
    menu.bind(layer, "done", Action::Done);

    let choice = async {
        loop {
            let reached = records.zones[start.grade].clamp(1, LAST_START_ZONE) as u8;
            start.zone = start.zone.clamp(1, reached);
            layer.part(".zones .pill").write(format!("Zone {} of {reached}", start.zone));
            for (grade, button) in grades {
                button.attr("aria-pressed", if grade == start.grade { "true" } else { "false" });
            }
            let action = menu.next().await;
            page.sound(sounds::TAP);
            match action {
                Action::Grade(grade) => start.grade = grade,
                Action::Earlier => start.zone -= 1,
                Action::Later => start.zone += 1,
                Action::Race => return Some(start),
                Action::Done => return None,
            }
        }
    };
    alongside(choice, replay(&view, &tape)).await
}

/// Never resolves.
async fn replay(view: &View<'_>, tape: &Tape) {
    loop {
        let mut intents = tape.intents();
        view.fly(&mut |_| intents.next()).await;
        view.world.replace(tape.world());
    }
}

/// A weaving flight, for someone who has not yet raced.
fn demo() -> Tape {
    let mut tape = Tape::new(1, Grade::Normal as u8, 1);
    let weave = [0, RIGHT, 0, 0, LEFT];
    for tick in 0..DEMO_TICKS {
        tape.record(FAST | FIRE | weave[tick / WEAVE_TICKS % weave.len()]);
    }
    tape
}

//! The cards before and after a journey.

use super::keeper::Summary;
use super::saved::{Journey, JourneyId, Saved};
use super::tally::clock_face;
use super::world::paint::SIDE;
use super::world::scenery::{OLD_TRAIL, STAGES, stage_course};
use crate::common::save::Pace;
use crate::common::*;
use promenade::stage::Canvas;

const RELAXED: &str = "It counts at the Relaxed pace.";

#[derive(Clone, Copy)]
pub enum Trail {
    Old,
    New,
}

#[derive(Clone, Copy)]
pub enum Start {
    Continue(JourneyId),
    /// Turns the title to one of the journeys that are waiting.
    Show(JourneyId),
    Begin(Trail),
    Done,
}

/// Shows the journey at `place`, if any is waiting. The canvas is for the stage that lies ahead.
pub fn title<'s>(
    stage: &'s Stage,
    visit: &Visit,
    journeys: &[(JourneyId, Journey)],
    place: usize,
    news: Option<&str>,
) -> (Menu<Start>, Canvas<'s>) {
    stage.backdrop();
    let (card, book) = (stage.layer().markup(include_str!("title.html")), visit.book);
    let records = book.store.read::<Saved>().records.at(book.pace);
    let or_dash = |record: u32| if record == 0 { "-".to_owned() } else { record.to_string() };
    card.part(".least-time").write(records.least_tenths.map_or("-".to_owned(), clock_face));
    card.part(".most-seeds").write(or_dash(records.most_seeds));
    card.part(".best-score").write(or_dash(visit.best()));

    let (menu, note) = (Menu::new(stage, Start::Done), card.part(".note"));
    let mut first = menu.bind(card, "old", Start::Begin(Trail::Old));
    menu.bind(card, "new", Start::Begin(Trail::New));
    menu.bind(card, "done", Start::Done);
    if let Some((id, journey)) = journeys.get(place) {
        describe(note.clear(), journey);
        let row = card.part(".onward");
        first = menu.offer(row.button("button sun", "Continue"), "continue", Start::Continue(*id));
        if journeys.len() > 1 {
            let words = format!("Other ({} of {})", place + 1, journeys.len());
            let next = Start::Show(journeys[(place + 1) % journeys.len()].0);
            menu.offer(row.button("button small", words), "other", next);
        }
    }
    first.attr("data-first", "");
    if let Some(news) = news.or(book.is_practice().then_some("This is practice: nothing is kept."))
    {
        note.text("aside", news).attr("role", "status");
    }
    (menu, card.part(".window").canvas("scene", SIDE as u32, SIDE as u32))
}

fn describe(note: Node, &Journey { trail, pace, stage, tally }: &Journey) {
    let (number, name) = (stage + 1, STAGES[usize::from(stage)].name);
    note.text("reached", format!("Stage {number} of {}: {name}", STAGES.len()));
    let (time, seeds) = (clock_face(tally.tenths()), tally.seeds);
    let so_far = if trail == OLD_TRAIL {
        format!("{time} and {seeds} seeds on the old trail")
    } else {
        format!("{time} and {seeds} seeds on a new trail")
    };
    note.text("", so_far);
    if pace == Pace::Relaxed {
        note.text("aside", RELAXED);
    }
}

/// Returns the card, whose buttons do nothing until it is given to [`again`].
pub fn results<'s>(page: &'s Stage, summary: Summary) -> Node<'s> {
    let Journey { trail, pace, tally, .. } = summary.journey;
    let card = page.layer().class("ending").group("results").markup(include_str!("results.html"));
    let panel = card.part(".panel");
    let row = |name: &str, value: String, is_record: bool| {
        panel.text("", name);
        panel.text("value", value).toggle("record", is_record);
    };
    row("Time", clock_face(tally.tenths()), summary.is_fastest);
    if let Some(best) = summary.records.and_then(|records| records.least_tenths) {
        row("Best time", clock_face(best), false);
    }
    let sown: u32 = (0..STAGES.len()).map(|number| stage_course(trail, number).seeds()).sum();
    row("Seeds", format!("{} of {sown}", tally.seeds), summary.has_most_seeds);
    row("Tumbles", tally.tumbles.to_string(), false);
    row("Score", tally.points().to_string(), summary.is_best);
    if pace == Pace::Relaxed {
        panel.text("aside", RELAXED);
    }
    card
}

pub fn again(results: Node) -> Menu<Option<Trail>> {
    let menu = Menu::new(results.stage(), None);
    menu.bind(results, "old", Some(Trail::Old));
    menu.bind(results, "new", Some(Trail::New));
    menu.bind(results, "done", None);
    menu
}

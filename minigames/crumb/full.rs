//! The whole game: a menu, a journey of five stages, and its results.

use super::journey::travel;
use super::keeper::{Keeper, Stop, Summary, waiting};
use super::menus::{self, Start, Trail};
use super::saved::{Journey, JourneyId, Saved};
use super::view::View;
use super::world::scenery::{OLD_TRAIL, STAGES, stage_course};
use super::{BOSS, music};
use crate::common::*;

const ELSEWHERE: &str = "That journey went on, or ended, in another tab.";
/// The last jump must not pick anything.
const RESULTS_MS: u32 = 500;

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let (mut trails, mut shown, mut news) = (Rng::new(visit.seed), None, None);
    let mut begin = |trail| {
        let seed = match trail {
            Trail::Old => OLD_TRAIL,
            Trail::New => trails.seed(),
        };
        Keeper::begin(visit.book, screen.entropy(), seed)
    };
    screen.audio().play(&music::TROT);
    loop {
        let mut next = match title(screen, visit, shown, news).await {
            Start::Continue(id) => Keeper::resume(visit.book, id),
            Start::Begin(trail) => Some(begin(trail)),
            Start::Show(id) => {
                (shown, news) = (Some(id), None);
                continue;
            }
            Start::Done => return,
        };
        while let Some(keeper) = next.take() {
            shown = Some(keeper.id());
            let stage = BOSS.round.stage(screen, visit.kit);
            if let Stop::Home(summary) = journey(&stage, visit, keeper).await {
                let Some(trail) = ending(screen, visit, summary).await else { return };
                next = Some(begin(trail));
            }
        }
        news = Some(ELSEWHERE);
    }
}

/// Before it gives [`Start::Begin`], it asks about the journey that it shows and ends that.
async fn title(
    screen: &Screen,
    visit: &Visit<'_>,
    shown: Option<JourneyId>,
    news: Option<&str>,
) -> Start {
    let stage = BOSS.round.stage(screen, visit.kit);
    let journeys = waiting(&visit.book.store);
    let place = journeys.iter().position(|(id, _)| Some(*id) == shown).unwrap_or(0);
    let (menu, canvas) = menus::title(&stage, visit, &journeys, place, news);
    let choice = menu.next();
    #[cfg(feature = "bots")]
    let choice = visit.have_bot_pick(choice, &stage, "[data-first]");

    let ahead = journeys.get(place).map(|(_, journey)| (journey.trail, journey.stage.into()));
    let (trail, number) = ahead.unwrap_or((OLD_TRAIL, 0));
    let view = View::new(&canvas, visit.kit, &STAGES[number], stage_course(trail, number), false);
    match (alongside(choice, alongside(view.idle(), view.project())).await, journeys.get(place)) {
        // A fresh menu ignores a second tap on the question's answer.
        (Start::Begin(_), Some(&old)) if !gives_up(screen, visit, old).await => Start::Show(old.0),
        (start, _) => start,
    }
}

async fn gives_up(screen: &Screen, visit: &Visit<'_>, (id, journey): (JourneyId, Journey)) -> bool {
    let stage = journey.stage + 1;
    let words = format!("Your journey is at stage {stage}, and starting over will end it.");
    let agrees = Question::new(&words, "Start over").ask(screen).await;
    if agrees {
        visit.book.store.change(|saved: &mut Saved| saved.end(id));
    }
    agrees
}

async fn journey(stage: &Stage, visit: &Visit<'_>, keeper: Keeper) -> Stop {
    // One listener for the whole way, so that a held button carries over.
    let input = stage.listen(Controls::Pad);
    let journey = travel(stage, &input, visit, &keeper);
    #[cfg(feature = "bots")]
    let journey = alongside(journey, super::bot::travel(stage, visit));
    journey.await
}

/// Resolves with the trail to run next, or with none on Done.
async fn ending(screen: &Screen, visit: &Visit<'_>, summary: Summary) -> Option<Trail> {
    let page = screen.page("crumb");
    visit.kit.dress(&page);
    let card = menus::results(&page, summary);
    card.pop_in(RESULTS_MS).await;
    let menu = menus::again(card);
    let choice = menu.next();
    #[cfg(feature = "bots")]
    let choice = visit.have_bot_pick(choice, &page, "[data-action=done]");
    choice.await
}

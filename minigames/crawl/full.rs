//! The whole game: five floors, kept in the save after every action.

use super::keeper::{Keeper, Stop, Summary, Waiting, waiting};
use super::menus::{self, Again, Start};
use super::saved::{Run, RunId};
use super::turns::Table;
use super::world::{End, Hero, World, data::FLOORS};
use super::{BOSS, music};
use crate::common::save::{Book, Pace};
use crate::common::*;

const ELSEWHERE: &str = "That run went on, or ended, in another tab.";

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let (book, mut shown) = open_book(visit);
    let (mut seeds, mut news) = (Rng::new(visit.seed), None);
    let mut fresh = || (Keeper::new(&book), World::floor(Hero::new(seeds.seed())));
    loop {
        let mut next = match title(screen, visit, &book, shown, news).await {
            Start::Continue(id) => Keeper::resume(&book, id),
            Start::New => Some(fresh()),
            Start::Show(id) => {
                (shown, news) = (Some(id), None);
                continue;
            }
            Start::Done => return,
        };
        while let Some((mut keeper, world)) = next.take() {
            let world = descend(screen, visit, &mut keeper, world).await;
            shown = keeper.id();
            if let Some(Stop::Ended(summary)) = keeper.stop {
                match ending(screen, visit, &book, &world, summary).await {
                    Again::New => next = Some(fresh()),
                    Again::Done => return,
                }
            }
        }
        news = Some(ELSEWHERE);
    }
}

/// A run from a link waits in a book that cannot write, so it leaves the player's own alone.
fn open_book(visit: &Visit) -> (Book, Option<RunId>) {
    let Some(code) = visit.code else { return (visit.book.clone(), None) };
    let book = Book { store: visit.book.store.for_practice(), pace: visit.book.pace };
    let mut keeper = Keeper::new(&Book { pace: Pace::Full, ..book.clone() });
    if let Some(world) = Run::from_text(code).and_then(|run| run.world()) {
        keeper.keep(&world);
    }
    (book, keeper.id())
}

/// Before it gives [`Start::New`], it asks about the run that it shows and ends that.
async fn title(
    screen: &Screen,
    visit: &Visit<'_>,
    book: &Book,
    shown: Option<RunId>,
    news: Option<&str>,
) -> Start {
    screen.audio().play(&music::DESCENDING);
    let page = BOSS.round.stage(screen, visit.kit);
    let runs = waiting(&book.store);
    let place = runs.iter().position(|run| Some(run.id) == shown).unwrap_or(0);
    let menu = menus::title(&page, book, &runs, place, news);
    let choice = menu.next();
    #[cfg(feature = "bots")]
    let choice = visit.have_bot_pick(choice, &page, "[data-first]");
    match (choice.await, runs.get(place)) {
        // A fresh menu ignores a second tap on the question's answer.
        (Start::New, Some(run)) if !gives_up(screen, book, run).await => Start::Show(run.id),
        (start, _) => start,
    }
}

async fn gives_up(screen: &Screen, book: &Book, run: &Waiting) -> bool {
    let floor = run.hero.depth + 1;
    let words = format!("Your run on floor {floor} will end. Its score so far still counts.");
    let agrees = Question::new(&words, "New run").ask(screen).await;
    if agrees {
        Keeper::give_up(book, run.id);
    }
    agrees
}

/// Plays floor after floor until the keeper has a reason to stop.
async fn descend(screen: &Screen, visit: &Visit<'_>, keeper: &mut Keeper, world: World) -> World {
    let mut world = floor(screen, visit, keeper, world).await;
    while keeper.stop.is_none() {
        world = floor(screen, visit, keeper, world.below()).await;
    }
    world
}

async fn floor(screen: &Screen, visit: &Visit<'_>, keeper: &mut Keeper, world: World) -> World {
    let (stage, floor) = (BOSS.round.stage(screen, visit.kit), &FLOORS[world.hero.depth]);
    if floor.boss.is_some() {
        screen.audio().play(&music::HALL);
    }
    let mut table = Table::new(&stage, world, floor.hue);
    if table.world.hero.turns == 0 {
        table.hud.say("Find the stairs. Walk into monsters to strike, and keep off the stripes.");
    }
    let turns = async {
        loop {
            table.play(&stage.listen(Controls::Pad), &mut |world| keeper.keep(world)).await;
            if table.world.end.is_some() || keeper.stop.is_some() {
                return;
            }
            let mode = menus::pack(&stage, &table.world).await;
            table.desk.begin(&table.world, mode);
        }
    };
    #[cfg(feature = "bots")]
    let turns = alongside(turns, super::bot::crawl(&stage, visit));
    turns.await;
    // A run can come out of a save already over, with no action left to take.
    if let Some(end) = table.world.end
        && keeper.keep(&table.world)
    {
        table.board.finish(!matches!(end, End::Slain(_)));
        stage.sleep(EXIT_MS).await;
    }
    table.world
}

async fn ending(
    screen: &Screen,
    visit: &Visit<'_>,
    book: &Book,
    world: &World,
    summary: Summary,
) -> Again {
    screen.audio().play(&music::DESCENDING);
    let page = BOSS.round.stage(screen, visit.kit);
    let menu = menus::ending(&page, book, world, summary);
    let choice = menu.next();
    #[cfg(feature = "bots")]
    let choice = visit.have_bot_pick(choice, &page, "[data-action=done]");
    choice.await
}

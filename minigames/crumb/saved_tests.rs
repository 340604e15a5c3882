//! The save, as several tabs and imports see it.

use super::keeper::{Keeper, Stop, Summary, waiting};
use super::saved::{Journey, Records, Saved};
use super::tally::Tally;
use super::world::paint::GAG_TICKS;
use super::world::run::Run;
use super::world::scenery::OLD_TRAIL;
use crate::common::save::{Book, InMemory, Merge, Names, Pace, Section, Store};
use crate::common::*;
use std::rc::Rc;

const ID: u32 = 9;

fn tab(storage: &Rc<InMemory>, pace: Pace) -> Book {
    Book { store: Store::plain(storage.clone()), pace }
}

/// Runs into a stage for some ticks, and picks up ten seeds.
fn run(keeper: &Keeper, ticks: i32) -> Run {
    let mut run = Run::default();
    run.seeds = 10;
    while run.tick < ticks {
        run.tick += 1;
        keeper.tick(&run);
    }
    run
}

fn cross(keeper: &Keeper, stages: usize, ticks: i32) {
    (0..stages).for_each(|_| keeper.finish_stage(&run(keeper, ticks)));
}

fn summary(keeper: &Keeper) -> Summary {
    let Some(Stop::Home(summary)) = keeper.stop() else { panic!("{:?}", keeper.stop()) };
    summary
}

fn kept(book: &Book) -> (u8, Tally) {
    let [(_, Journey { stage, tally, .. })] = waiting(&book.store)[..] else { panic!("not one") };
    (stage, tally)
}

#[test]
fn a_stage_is_kept_at_once_and_leaving_the_next_gives_no_time_back() {
    let storage = Rc::default();
    let (book, reloaded) = (tab(&storage, Pace::Full), tab(&storage, Pace::Full));
    let keeper = Keeper::begin(&book, ID, OLD_TRAIL);
    keeper.tumble(&run(&keeper, 200));
    assert!(waiting(&reloaded.store).is_empty());
    cross(&keeper, 1, 1_000);
    assert_eq!(kept(&reloaded), (1, Tally { ticks: 1_000, tumbles: 1, seeds: 10 }));

    run(&keeper, 130);
    assert_eq!(kept(&reloaded).1.ticks, 1_120);
    drop(keeper);
    assert_eq!(kept(&reloaded), (1, Tally { ticks: 1_130, tumbles: 1, seeds: 10 }));

    let keeper = Keeper::resume(&reloaded, ID).expect("a journey");
    keeper.tumble(&run(&keeper, 70));
    assert_eq!(kept(&book), (1, Tally { ticks: 1_200 + GAG_TICKS as u32, tumbles: 2, seeds: 10 }));
}

#[test]
fn the_tab_that_is_behind_stops_and_a_journey_gets_home_once() {
    let storage = Rc::default();
    let (one, other) = (tab(&storage, Pace::Full), tab(&storage, Pace::Full));
    let keeper = Keeper::begin(&one, ID, OLD_TRAIL);
    cross(&keeper, 4, 600);
    let older = Saved::read(&one.store);
    let quicker = [(); 2].map(|()| Keeper::resume(&other, ID).expect("a journey"));
    let last = run(&keeper, 900);
    cross(&quicker[0], 1, 30);
    keeper.finish_stage(&last);
    cross(&quicker[1], 1, 30);
    assert!(quicker.iter().all(|keeper| keeper.stop() == Some(Stop::Overtaken)));
    let Summary { is_fastest, has_most_seeds, is_best, .. } = summary(&keeper);
    assert!(is_fastest && has_most_seeds && is_best);

    drop((keeper, quicker));
    older.add_to(&other.store);
    let saved = Saved::read(&other.store);
    assert_eq!(saved.records.full, Records { least_tenths: Some(550), most_seeds: 50 });
    assert_eq!((saved.journeys.len(), other.record("crumb").best), (0, 1_000 + 500 + 2_450));
}

#[test]
fn a_stretch_at_relaxed_sends_the_records_to_the_relaxed_book() {
    let storage = Rc::default();
    let (full, relaxed) = (tab(&storage, Pace::Full), tab(&storage, Pace::Relaxed));
    cross(&Keeper::begin(&full, ID, OLD_TRAIL), 1, 600);
    drop(Keeper::resume(&relaxed, ID));
    assert_eq!(waiting(&full.store)[0].1.pace, Pace::Full, "a look is not a stretch");
    cross(&Keeper::resume(&relaxed, ID).expect("a journey"), 1, 600);
    cross(&Keeper::resume(&full, ID).expect("a journey"), 3, 600);
    let records = Saved::read(&full.store).records;
    assert_eq!((records.full, records.relaxed.least_tenths), (Records::default(), Some(500)));
    assert_eq!((full.record("crumb").best, relaxed.record("crumb").best), (0, 4_000));
}

#[test]
fn a_new_trail_sets_a_score_and_no_time() {
    let book = tab(&Rc::default(), Pace::Full);
    let keeper = Keeper::begin(&book, ID, OLD_TRAIL + 1);
    cross(&keeper, 5, 600);
    assert!(summary(&keeper).is_best && !summary(&keeper).is_fastest);
    assert_eq!(Saved::read(&book.store).records.full, Records::default());
}

/// The save of a device that began from some export, and played on at random.
fn played_on(export: &Saved, rng: &mut Rng) -> Saved {
    let book = tab(&Rc::default(), rng.pick(&[Pace::Full, Pace::Relaxed]));
    export.clone().add_to(&book.store);
    for _ in 0..3 {
        let id = rng.below(4) as u32;
        let keeper =
            Keeper::resume(&book, id).unwrap_or_else(|| Keeper::begin(&book, id, OLD_TRAIL));
        cross(&keeper, rng.below(6), rng.int(1..100));
        run(&keeper, rng.int(0..100));
    }
    Saved::read(&book.store)
}

#[test]
fn merging_loses_nothing_and_agrees_in_any_order_or_twice() {
    let merged = |mine: &Saved, theirs: &Saved| {
        let mut both = mine.clone();
        both.merge(theirs.clone());
        both
    };
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let older = played_on(&Saved::default(), rng);
        let (one, other) = (played_on(&older, rng), played_on(&older, rng));
        let both = merged(&one, &other);
        assert_eq!(merged(&other, &one), both, "seed {seed}");
        assert_eq!(merged(&both, &other), both, "seed {seed}");
        assert_eq!(merged(&one, &older), one, "seed {seed}");
        for (id, journey) in one.journeys.iter().chain(&other.journeys) {
            let goes_on = both.journeys.get(id).is_some_and(|kept| kept.stage >= journey.stage);
            assert!(goes_on != both.ended.contains(id), "seed {seed}");
        }
        let times = [&one, &other].map(|saved| saved.records.full.least_tenths);
        assert_eq!(both.records.full.least_tenths, times.into_iter().flatten().min());
    }
}

#[test]
fn version_1_opens_whole() {
    let most = vec![("crumb.seeds", 200u32), ("relaxed.crumb.seeds", 260)];
    let least = vec![("crumb.time", 1_400u32), ("relaxed.crumb.time", 1_350)];
    let text = code::encode(1, &(most, least, Vec::<(&str, &str)>::new()));
    let records = Saved::from_v1(&code::decode::<Names>(1, &text).expect("names")).records;
    assert_eq!(records.full, Records { least_tenths: Some(1_400), most_seeds: 200 });
    assert_eq!(records.relaxed, Records { least_tenths: Some(1_350), most_seeds: 260 });
}

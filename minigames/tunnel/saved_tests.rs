//! The save, as several tabs and imports see it.

use super::grade::Grade;
use super::keeper::Keeper;
use super::rules::World;
use super::saved::{ByGrade, LastRace, Records, Saved};
use super::tape::Tape;
use crate::common::save::{Book, Books, InMemory, Names, Pace, Section, Store};
use crate::common::*;
use std::cell::RefCell;
use std::rc::Rc;

const FIXTURE: &str = include_str!("../fixtures/tunnel-v1.txt");

fn tab(storage: &Rc<InMemory>, pace: Pace) -> Book {
    Book { store: Store::plain(storage.clone()), pace }
}

/// The stored race, and a blank tape with the same start.
fn tapes() -> (Tape, Tape) {
    let bytes: Vec<u8> = code::decode(1, FIXTURE.trim()).unwrap();
    let seed = u32::from_le_bytes(bytes[..4].try_into().unwrap());
    (Tape::read(FIXTURE.trim()).unwrap(), Tape::new(seed, 0, 1))
}

fn fly(keeper: &Keeper, world: &RefCell<World>, intents: impl Iterator<Item = u8>) {
    for intent in intents {
        keeper.record(&world.borrow(), intent);
        world.borrow_mut().step(intent);
    }
}

fn score_of_last_race(store: &Store) -> u32 {
    let tape = Tape::read(&LastRace::read(store).tape.unwrap()).unwrap();
    let mut world = tape.world();
    tape.intents().for_each(|intent| world.step(intent));
    world.score
}

#[test]
fn a_race_is_kept_when_it_is_paused_or_quit_and_is_still_a_new_best() {
    let (storage, (flown, blank)) = (Rc::default(), tapes());
    let (book, other) = (tab(&storage, Pace::Full), tab(&storage, Pace::Full));
    let (world, mut intents) = (RefCell::new(blank.world()), flown.intents());
    let expect_kept = || {
        let score = world.borrow().score;
        assert_eq!(Records::read(&other.store).scores.full, ByGrade([score, 0, 0]));
        assert_eq!((other.record("tunnel").best, score_of_last_race(&other.store)), (score, score));
    };
    let keeper = Keeper::new(&book, &world, blank);
    fly(&keeper, &world, intents.by_ref().take(300));
    keeper.keep();
    expect_kept();
    fly(&keeper, &world, intents.by_ref().take(300));
    assert!(keeper.finish().is_best);
    expect_kept();

    world.replace(flown.world());
    let keeper = Keeper::new(&book, &world, tapes().1);
    fly(&keeper, &world, flown.intents().take(700));
    drop(keeper);
    expect_kept();
}

#[test]
fn only_a_new_zone_allocates_and_it_is_open_at_either_pace() {
    let (storage, (flown, blank)) = (Rc::default(), tapes());
    let (relaxed, full) = (tab(&storage, Pace::Relaxed), tab(&storage, Pace::Full));
    let world = RefCell::new(blank.world());
    let keeper = Keeper::new(&relaxed, &world, blank);
    let allocates = |&intent: &u8| {
        allocation_counter::measure(|| fly(&keeper, &world, [intent].into_iter())).count_total > 0
    };
    let (writes, zone) =
        (flown.intents().take(6_000).filter(allocates).count(), world.borrow().zone);
    assert!(zone > 2 && writes as u32 == zone - 1, "{writes} writes up to zone {zone}");
    let records = Records::read(&full.store);
    assert_eq!((records.zones[Grade::Normal], records.scores.full), (zone, ByGrade::default()));
    assert!(records.scores.relaxed[Grade::Normal] > 0);
}

#[test]
fn closing_a_paused_tab_leaves_a_later_race_alone() {
    let (storage, (flown, _)) = (Rc::default(), tapes());
    let books = [(); 2].map(|()| tab(&storage, Pace::Full));
    let worlds = [(); 2].map(|()| RefCell::new(flown.world()));
    let [paused, later] = [0, 1].map(|index| Keeper::new(&books[index], &worlds[index], tapes().1));
    fly(&paused, &worlds[0], flown.intents().take(600));
    paused.keep();
    fly(&later, &worlds[1], flown.intents().take(300));
    let summary = later.finish();
    drop(paused);
    assert_eq!(score_of_last_race(&books[0].store), summary.score);
    assert_eq!(Records::read(&books[1].store).scores.full[Grade::Normal], worlds[0].borrow().score);
}

#[test]
fn an_import_lowers_no_record_and_replaces_no_tape() {
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        let [mine, theirs] = ["mine", "theirs"].map(|name| {
            let last = LastRace { tape: rng.chance(0.5).then(|| name.to_owned()) };
            let mut numbers = || ByGrade([(); 3].map(|()| rng.below(9) as u32));
            let scores = Books::from_fn(|_| numbers());
            Saved { records: Records { scores, zones: numbers() }, last }
        });
        let store = Store::plain(Rc::new(InMemory::default()));
        [&mine, &theirs, &theirs].into_iter().for_each(|saved| saved.clone().add_to(&store));
        let both = Saved::read(&store);
        let numbers = |Saved { records, .. }: &Saved| {
            [records.scores.full.0, records.scores.relaxed.0, records.zones.0].concat()
        };
        let most = numbers(&mine).into_iter().zip(numbers(&theirs)).map(|(a, b)| a.max(b));
        assert!(most.eq(numbers(&both)), "seed {seed}");
        assert_eq!(both.last.tape, mine.last.tape.or(theirs.last.tape));
    }
}

#[test]
fn version_1_opens_whole() {
    let most = vec![
        ("tunnel.normal", 900u32),
        ("tunnel.extreme", 70),
        ("relaxed.tunnel.hard", 800),
        ("tunnel.normal-zone", 4),
        ("relaxed.tunnel.normal-zone", 2),
        ("relaxed.tunnel.hard-zone", 6),
    ];
    let lists = (most, Vec::<(&str, u32)>::new(), vec![("tunnel.last", FIXTURE.trim())]);
    let saved = Saved::from_v1(&code::decode::<Names>(1, &code::encode(1, &lists)).unwrap());
    let scores = Books { full: ByGrade([900, 0, 70]), relaxed: ByGrade([0, 800, 0]) };
    assert_eq!(saved.records, Records { scores, zones: ByGrade([4, 6, 0]) });
    assert_eq!(saved.last.tape.as_deref(), Some(FIXTURE.trim()));
}

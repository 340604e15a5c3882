//! The save, as several tabs and imports see it.

use super::keeper::{Keeper, Stop, waiting};
use super::saved::{Ending, Records, Run, Saved};
use super::tactics::{Style, as_seen, decide};
use super::world::{Action, End, Hero, World};
use crate::common::save::{Book, InMemory, Names, Pace, Section, Store};
use crate::common::*;
use std::rc::Rc;

const LAST_FLOOR: &str = include_str!("../fixtures/crawl-v1.txt");

fn tab(storage: &Rc<InMemory>, pace: Pace) -> Book {
    Book { store: Store::plain(storage.clone()), pace }
}

fn last_floor() -> World {
    Run::from_text(LAST_FLOOR.trim()).and_then(|run| run.world()).expect("a run")
}

/// Takes one careful action as the page does: it is kept before any monster has moved.
fn act(keeper: &mut Keeper, world: &mut World) -> bool {
    *world = world.settled();
    let seen = as_seen(world);
    let to_stairs = || seen.map.route(seen.at, &|at| at == seen.map.stairs);
    let onward = || seen.explore().or_else(to_stairs).map(Action::Step);
    assert!(world.act(decide(&seen, Style::Careful).or_else(onward).unwrap_or(Action::Wait)));
    keeper.keep(world)
}

fn play(keeper: &mut Keeper, world: &mut World, actions: usize) {
    for _ in 0..actions {
        if keeper.stop.is_none() {
            act(keeper, world);
        }
    }
}

/// Leaves a run waiting, and returns its id.
fn leave(book: &Book, mut world: World, actions: usize) -> u32 {
    let mut keeper = Keeper::new(book);
    play(&mut keeper, &mut world, actions);
    keeper.id().expect("a home")
}

fn finish(book: &Book, id: u32) -> Option<Stop> {
    let (mut keeper, mut world) = Keeper::resume(book, id).expect("a run");
    play(&mut keeper, &mut world, 1_000);
    keeper.stop
}

fn wins(book: &Book) -> [u32; 2] {
    [Pace::Full, Pace::Relaxed].map(|pace| book.store.read::<Records>().wins(pace))
}

#[test]
fn a_death_is_on_record_before_the_blow_falls() {
    let (storage, mut world) = (Rc::default(), last_floor());
    let mut keeper = Keeper::new(&tab(&storage, Pace::Full));
    while keeper.stop.is_none() {
        world = world.settled();
        world
            .act(world.explore().filter(|_| !world.is_hunted()).map_or(Action::Wait, Action::Step));
        keeper.keep(&world);
    }
    assert_eq!(world.end, None);
    assert!(matches!(world.settled().end, Some(End::Slain(_))));

    let reloaded = tab(&storage, Pace::Full);
    let Saved { records, runs } = Saved::read(&reloaded.store);
    assert!(runs.is_empty() && records.ended.values().eq(&[Ending::Lost]));
    assert_eq!(records.feats.full.deepest_floor, 5);
    assert_eq!(reloaded.record("crawl").best, 4 * 500 + 15 * world.settled().hero.kills);
}

#[test]
fn of_two_tabs_on_one_run_the_one_behind_stops_and_a_win_counts_once() {
    let storage = Rc::default();
    let (one, other) = (tab(&storage, Pace::Full), tab(&storage, Pace::Full));
    let id = leave(&one, last_floor(), 1);
    let mut behind = [(); 2].map(|()| Keeper::resume(&other, id).expect("a run"));
    let (mut keeper, mut world) = Keeper::resume(&one, id).expect("a run");
    play(&mut keeper, &mut world, 2);
    let ahead = Saved::read(&one.store);
    assert!(!act(&mut behind[0].0, &mut behind[0].1));
    assert_eq!(Saved::read(&one.store), ahead);

    assert!(matches!(finish(&one, id), Some(Stop::Ended(summary)) if summary.is_best));
    assert!(!act(&mut behind[1].0, &mut behind[1].1));
    assert!(waiting(&other.store).is_empty());
    assert_eq!(wins(&other), [1, 1]);
}

#[test]
fn one_action_at_relaxed_sends_the_records_to_the_relaxed_book() {
    let storage = Rc::default();
    let (full, relaxed) = (tab(&storage, Pace::Full), tab(&storage, Pace::Relaxed));
    finish(&full, leave(&relaxed, last_floor(), 1));
    assert_eq!((wins(&full), full.record("crawl").best), ([0, 1], 0));
    assert!(relaxed.record("crawl").best > 4_200);
}

#[test]
fn a_run_that_is_given_up_scores_what_it_reached_and_spares_the_others() {
    let book = tab(&Rc::default(), Pace::Full);
    let ids = [(); 2].map(|()| leave(&book, last_floor(), 1));
    Keeper::give_up(&book, ids[0]);
    let left = waiting(&book.store);
    assert_eq!(left.iter().map(|run| run.id).collect::<Vec<_>>(), [ids[1]]);
    assert_eq!(book.record("crawl").best, 4 * 500 + 15 * left[0].hero.kills);
    assert_eq!(wins(&book), [0, 0]);
}

#[test]
fn an_older_export_neither_rewinds_a_run_nor_brings_it_back() {
    let book = tab(&Rc::default(), Pace::Full);
    let id = leave(&book, last_floor(), 1);
    let older = Saved::read(&book.store);
    let (mut keeper, mut world) = Keeper::resume(&book, id).expect("a run");
    for actions in [3, 1_000] {
        play(&mut keeper, &mut world, actions);
        let now = Saved::read(&book.store);
        assert_ne!(now, older);
        older.clone().add_to(&book.store);
        assert_eq!(Saved::read(&book.store), now);
    }
    assert_eq!(wins(&book), [1, 1]);
}

#[test]
fn a_step_writes_only_its_own_run() {
    let (storage, mut world) = (Rc::<InMemory>::default(), World::floor(Hero::new(2)));
    let mut keeper = Keeper::new(&tab(&storage, Pace::Full));
    act(&mut keeper, &mut world);
    let before = storage.texts.borrow().clone();
    act(&mut keeper, &mut world);
    let mut changed = storage.texts.borrow().clone();
    changed.retain(|key, text| before.get(key) != Some(text));
    assert_eq!(changed.into_keys().collect::<Vec<_>>(), ["only-one.crawl-run.2"]);
}

#[test]
fn devices_that_play_and_swap_saves_at_random_end_with_one_history() {
    let mut all_wins = 0;
    for seed in 0..8 {
        let mut rng = Rng::new(seed);
        let books = [Pace::Full, Pace::Relaxed].map(|pace| tab(&Rc::default(), pace));
        let mut exports = vec![Saved::default()];
        for turn in 0..20 {
            let book = &books[rng.below(2)];
            let (id, before) = (waiting(&book.store).pop().map(|run| run.id), wins(book));
            match (rng.below(6), id) {
                (0, Some(id)) => Keeper::give_up(book, id),
                (1, Some(id)) => drop(finish(book, id)),
                (2, _) => drop(leave(book, World::floor(Hero::new(turn)), 1 + rng.below(9))),
                (3, _) => drop(leave(book, last_floor(), 1 + rng.below(3))),
                _ => {
                    let (mine, theirs) =
                        (Saved::read(&book.store), &exports[rng.below(exports.len())]);
                    theirs.clone().add_to(&book.store);
                    let once = Saved::read(&book.store);
                    theirs.clone().add_to(&book.store);
                    assert_eq!(Saved::read(&book.store), once, "seed {seed}");
                    for id in mine.runs.keys().chain(theirs.runs.keys()) {
                        assert!(once.runs.contains_key(id) != once.records.ended.contains_key(id));
                    }
                }
            }
            assert!(wins(book)[0] >= before[0] && wins(book)[1] >= before[1], "seed {seed}");
            exports.push(Saved::read(&book.store));
        }
        let [one, other] = books.each_ref().map(|book| Saved::read(&book.store));
        other.add_to(&books[0].store);
        one.add_to(&books[1].store);
        assert_eq!(Saved::read(&books[0].store), Saved::read(&books[1].store), "seed {seed}");
        all_wins += wins(&books[0])[1];
    }
    assert!(all_wins > 0);
}

#[test]
fn version_1_opens_whole_and_its_run_can_be_won_once() {
    let most = [
        ("crawl.depth", 3u32),
        ("crawl.wins", 2),
        ("relaxed.crawl.depth", 5),
        ("relaxed.crawl.wins", 3),
    ];
    let lists = (&most[..], Vec::<(&str, u32)>::new(), vec![("crawl.run", LAST_FLOOR.trim())]);
    let old = Saved::from_v1(&code::decode::<Names>(1, &code::encode(1, &lists)).expect("names"));
    let feats = &old.records.feats;
    assert_eq!((feats.full.deepest_floor, feats.relaxed.deepest_floor), (3, 5));

    let book = tab(&Rc::default(), Pace::Full);
    old.clone().add_to(&book.store);
    assert_eq!((wins(&book), &waiting(&book.store)[0].hero), ([2, 3], &last_floor().hero));
    finish(&book, 7);
    old.add_to(&book.store);
    assert_eq!((wins(&book), waiting(&book.store).len()), ([3, 4], 0));
}

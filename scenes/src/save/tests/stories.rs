//! Particular histories, told in full.

use super::*;
use crate::run::{Difficulty, Kind, Mode, Run};
use minigames::common::save::{Moment, Pace};
use promenade::round::Verdict;

const NOW: Moment = Moment { seconds: 20_000 * ledger::DAY_SECONDS, zone_minutes: 0 };
const HARD: Mode = Mode::Marathon(Difficulty::Hard);

fn begin(store: &Store, mode: Mode) -> OwnRun {
    OwnRun::begin(store, Run::new(mode, 1, Pace::Full), NOW, 0)
}

fn resume(store: &Store) -> OwnRun {
    OwnRun::resume(store, &Waiting::all(store)[0], NOW)
}

fn show(own: &OwnRun) -> usize {
    let (index, ticket) = own.next().unwrap();
    assert!(own.show(index, &ticket));
    index
}

fn win(own: &OwnRun, rounds: usize, points: u32) {
    for _ in 0..rounds {
        own.judge(show(own), Verdict { won: true, points }, None);
    }
}

fn best(store: &Store, kind: Kind) -> u32 {
    store.read::<Bests>().of(kind, Pace::Full).unwrap().score
}

fn scores(store: &Store) -> Vec<u32> {
    recent(store).iter().map(|line| line.score).collect()
}

#[test]
fn a_daily_left_in_its_last_round_is_in_every_record() {
    let storage = Rc::default();
    let daily = begin(&tab(&storage), Mode::Daily(20_000));
    win(&daily, 19, 10);
    show(&daily);
    let store = tab(&storage);
    assert_eq!((best(&store, Kind::Daily), scores(&store)), (190, vec![190]));
    let kept = [Latest::find(&store, daily.id()), Best::of(&store, Kind::Daily, Pace::Full)];
    assert_eq!(kept.map(|run| run.unwrap().score()), [190; 2]);
}

#[test]
fn a_life_outlasts_a_reload_in_a_round_but_not_one_after_a_miss() {
    let storage = Rc::default();
    let life = begin(&tab(&storage), Mode::OneLife);
    win(&life, 3, 90);
    show(&life);
    let life = resume(&tab(&storage));
    assert_eq!((best(&tab(&storage), Kind::OneLife), show(&life)), (270, 4));
    life.judge(4, Verdict::default(), None);
    assert_eq!((resume(&tab(&storage)).next(), scores(&tab(&storage))), (None, vec![270]));
}

#[test]
fn a_run_that_another_tab_has_finished_is_over_here_too() {
    let storage = Rc::default();
    let first = begin(&tab(&storage), HARD);
    win(&first, 1, 50);
    show(&first);
    let second = resume(&tab(&storage));
    win(&second, 18, 50);
    let finished = second.close();
    first.judge(1, Verdict { won: true, points: 100 }, None);
    assert_eq!((first.next(), first.close()), (None, finished));
    assert_eq!((scores(&tab(&storage)), Waiting::all(&tab(&storage)).len()), (vec![950], 0));
}

#[test]
fn an_import_brings_a_half_played_daily_and_not_a_run_that_has_since_ended() {
    let (here, there) = (tab(&Rc::default()), tab(&Rc::default()));
    let (finished, dropped) = (begin(&here, HARD), begin(&here, Mode::Marathon(Difficulty::Easy)));
    win(&finished, 5, 10);
    let dropped = OwnRun::begin(&here, dropped.run().clone(), NOW, 0);
    win(&dropped, 1, 10);
    win(&begin(&here, Mode::Daily(20_000)), 2, 10);
    let older = file::export(&here);
    import(&there, &older);
    assert_eq!(begin(&there, Mode::Daily(20_000)).next().unwrap().0, 2);

    win(&finished, 15, 10);
    dropped.give_up();
    [finished, dropped].iter().for_each(|own| _ = own.close());
    import(&here, &older);
    import(&there, &file::export(&here));
    for store in [here, there] {
        let kinds: Vec<_> = Waiting::all(&store).iter().map(|it| it.run.mode.kind()).collect();
        assert_eq!((kinds, scores(&store)), (vec![Kind::Daily], vec![200]));
    }
}

#[test]
fn each_kind_of_run_has_a_best_of_its_own() {
    let store = tab(&Rc::default());
    let challenge = Run::new(HARD, 2, Pace::Full).answered_at(Pace::Full).mode;
    for (mode, points) in [(HARD, 10), (challenge, 20), (Mode::OneLife, 30)] {
        let own = begin(&store, mode);
        win(&own, 20, points);
        own.give_up();
        own.close();
    }
    let kept = |kind| Best::of(&store, kind, Pace::Full).unwrap().score();
    assert_eq!([Kind::Hard, Kind::Challenge, Kind::OneLife].map(kept), [200, 400, 600]);
    assert_eq!(best(&store, Kind::Hard), 200);
}

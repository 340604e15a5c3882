//! Every released version of the save opens whole.

use super::*;
use crate::run::{Kind, Mode, Run};
use minigames::common::save::{Moment, Pace, Record};

/// 1 March 2027, the last day on which the played fixtures were played.
const TODAY: u32 = 20_878;

fn from_storage(texts: &[(&str, &str)]) -> Store {
    let storage = Rc::new(InMemory::default());
    texts.iter().for_each(|(key, text)| storage.set(key, text.trim()).unwrap());
    tab(&storage);
    assert_eq!(storage.get("only-one").unwrap().as_deref().and_then(code::version), Some(VERSION));
    tab(&storage)
}

fn from_file(file: &str) -> Store {
    let store = tab(&Rc::default());
    import(&store, file);
    store
}

/// The figures are those that the release which wrote it showed.
fn expect_the_played_save(store: &Store) {
    let bests =
        |pace| Kind::SOLO.map(|kind| store.read::<Bests>().of(kind, pace).map(|top| top.score));
    assert_eq!(bests(Pace::Full), [Some(447), Some(244), Some(2304), Some(100), Some(2352), None]);
    assert_eq!(
        bests(Pace::Relaxed),
        [Some(448), Some(244), Some(2304), Some(100), Some(2360), None]
    );

    let recent: Vec<_> =
        recent(store).iter().map(|line| (line.score, line.kind, line.pace)).collect();
    let (full, relaxed) = (Pace::Full, Pace::Relaxed);
    assert_eq!(
        recent,
        [
            (2352, Kind::Daily, full),
            (2360, Kind::Daily, relaxed),
            (448, Kind::Easy, relaxed),
            (426, Kind::Daily, full),
            (447, Kind::Easy, full),
            (2304, Kind::Hard, full),
            (244, Kind::Medium, full),
            (407, Kind::Challenge, full),
            (100, Kind::OneLife, full),
        ]
    );
    let dailies = Dailies::read(store);
    let days: Vec<_> = dailies.0.iter().map(|(day, it)| (TODAY - day, it.score, it.pace)).collect();
    assert_eq!(days, [(3, 2352, full), (2, 2360, relaxed), (1, 426, full), (0, 192, full)]);
    assert_eq!(dailies.streak(TODAY, Moment::default()), 4);

    let waiting = Waiting::all(store);
    let waiting: Vec<_> =
        waiting.iter().map(|it| (it.run.mode.kind(), it.run.begun(), it.run.score())).collect();
    assert_eq!(waiting, [(Kind::Hard, 5, 378), (Kind::Daily, 3, 192)]);
    let is_whole = |run: &Run| run.turns.iter().all(|turn| turn.inputs().is_some());
    let last = &store.item::<Latest>(Latest::RUN).unwrap().run;
    let best = Best::of(store, Kind::Daily, full).unwrap();
    assert_eq!((&last.mode, last.score(), best.score()), (&Mode::OneLife, 100, 2352));
    assert!(is_whole(last) && is_whole(&best));
    assert_eq!(
        store.read::<Sent>().0.iter().map(|(_, sent)| sent.score()).collect::<Vec<_>>(),
        [244]
    );

    let scores = store.read::<Scores>();
    let best =
        ["duel", "odd", "crawl", "crumb", "moon", "tunnel"].map(|game| scores.of(game, full).best);
    assert_eq!(best, [95, 92, 5385, 4842, 500, 20389]);
    assert!(
        minigames::ALL.iter().filter(|game| scores.of(game.id, full).won_level.is_some()).count()
            >= 23
    );

    let Save { moon, crumb, crawl, tunnel, .. } = Save::read(store);
    assert_eq!([5, 6].map(|page| moon.progress.points(full, page)), [100, 0]);
    assert_eq!(moon.progress.total(full), 500);
    let draft = moon.shelf.iter().find(|level| level.is_yours()).unwrap().drawing();
    assert_eq!((draft.strokes.len(), draft.stars.len()), (2, 1));
    assert_eq!((crumb.records.full.least_tenths, crumb.records.full.most_seeds), (Some(1348), 219));
    assert_eq!((crawl.records.feats.full.deepest_floor, crawl.records.wins(full)), (5, 1));
    assert_eq!(crawl.runs.values().filter_map(|run| run.world()).count(), 1);
    assert_eq!((tunnel.records.scores.full.0, tunnel.records.zones.0), ([20389, 0, 0], [2, 0, 0]));
    assert!(tunnel.last.tape.is_some());

    let settings = Settings {
        is_muted: Some(true),
        music: Some(3),
        effects: Some(2),
        motion: Some(Motion::Less),
        pace: Some(full),
        delay_ms: Some(80),
        arcade_level: Some(75),
        name: None,
        guests: Some(["Zoë", "", "<b>Al"].map(str::to_owned).into()),
    };
    assert_eq!(*store.read::<Settings>(), settings);
}

#[test]
fn a_played_save_of_version_1_opens_whole_from_storage_and_from_its_file() {
    let file = include_str!("../../../fixtures/save-file-v1-played.txt");
    let stored =
        from_storage(&[("only-one", include_str!("../../../fixtures/save-v1-played.txt"))]);
    expect_the_played_save(&stored);
    assert_eq!(Save::read(&from_file(file)), Save::read(&stored));
    import(&stored, file);
    assert_eq!(Save::read(&from_file(file)), Save::read(&stored));
}

#[test]
fn a_small_save_of_version_1_keeps_the_record_of_a_game_that_is_not_here() {
    let stored = from_storage(&[("only-one", include_str!("../../../fixtures/save-v1.txt"))]);
    for store in [stored, from_file(include_str!("../../../fixtures/save-file-v1.txt"))] {
        assert_eq!(
            store.read::<Scores>().of("dogs", Pace::Full),
            Record { best: 93, won_level: None }
        );
        assert_eq!(store.read::<Bests>().of(Kind::Hard, Pace::Full).unwrap().score, 1865);
        assert_eq!(Save::read(&store).crumb.records.full.least_tenths, Some(81_500));
    }
}

#[test]
fn a_damaged_file_is_refused_and_changes_nothing() {
    let (storage, file) = (Rc::default(), include_str!("../../../fixtures/save-file-v1.txt"));
    for file in [file, &file::export(&from_file(file))] {
        let Ok(Brought::Save(code)) = Brought::read(file) else { panic!("no save in {file}") };
        links::tests::refuses_damage(&code, |text| {
            let store = if text == code { tab(&Rc::default()) } else { tab(&storage) };
            file::import(&store, text).is_err()
        });
    }
    assert_eq!(storage.used(), 0);
}

#[test]
fn a_played_save_of_version_2_opens_whole_from_storage_and_from_its_file() {
    let file = include_str!("../../../fixtures/save-file-v2.txt");
    let lines = include_str!("../../../fixtures/save-v2.txt").lines();
    let store = from_storage(&lines.filter_map(|line| line.split_once(' ')).collect::<Vec<_>>());
    assert_eq!([file::export(&store), file::export(&from_file(file))], [file; 2]);

    let waiting = Waiting::all(&store);
    let waiting: Vec<_> = waiting.iter().map(|it| (it.run.mode.kind(), it.run.begun())).collect();
    assert_eq!(
        waiting,
        [
            (Kind::OneLife, 3),
            (Kind::Party, 1),
            (Kind::Challenge, 3),
            (Kind::Hard, 5),
            (Kind::Daily, 3)
        ]
    );
    let best = |kind| store.read::<Bests>().of(kind, Pace::Full).unwrap().score;
    assert_eq!([Kind::Medium, Kind::OneLife, Kind::Daily].map(best), [2374, 200, 2359]);
    assert_eq!((recent(&store).len(), Dailies::read(&store).0.len()), (11, 5));
    let Save { settings, moon, crumb, crawl, .. } = Save::read(&store);
    assert_eq!(settings.name.as_deref(), Some("Zoë"));
    assert_eq!([moon.shelf.len(), moon.sketches.0.len()], [2, 1]);
    assert_eq!(
        [crumb.journeys.len(), crumb.ended.len(), crawl.runs.len(), crawl.records.ended.len()],
        [1; 4]
    );
}

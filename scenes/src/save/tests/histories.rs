//! Random histories of two devices with three tabs each, checked against the model after every step.

use super::model::{Figure, Model, View, fallen};
use super::*;
use crate::run::{Difficulty, Kind, Mode, Run};
use minigames::common::save::{Moment, Pace};
use promenade::Rng;
use promenade::round::Verdict;

const HISTORIES: u32 = 3_000;
const STEPS: usize = 60;
/// Runs are cut to this many rounds, so that a history sees many of them end.
const ROUNDS: usize = 3;
const DAY: u32 = ledger::DAY_SECONDS;

struct Tab {
    store: Store,
    /// The run that it is playing, and the round that it has shown and not judged.
    sitting: Option<(OwnRun, Option<usize>)>,
}

struct Device {
    storage: Rc<InMemory>,
    tabs: [Tab; 3],
    now: Moment,
    model: Model,
    /// Only reads, so that each text is decoded once.
    onlooker: Store,
    seen: View,
}

struct History {
    rng: Rng,
    files: Vec<(String, Model)>,
    /// The runs that have been finished or given up on any device.
    ended: std::collections::BTreeSet<u32>,
}

impl Device {
    fn new() -> Self {
        let storage = Rc::new(InMemory::default());
        Self {
            tabs: std::array::from_fn(|_| Tab { store: tab(&storage), sitting: None }),
            onlooker: Store::plain(storage.clone()).for_practice(),
            storage,
            now: Moment { seconds: 20_000 * DAY, zone_minutes: 0 },
            model: Model::default(),
            seen: View::default(),
        }
    }

    /// What a tab that was opened now would show.
    fn look(&self) -> View {
        Save::read(&self.onlooker);
        let fresh = self.onlooker.for_practice();
        Waiting::settle(&fresh);
        View::of(&fresh)
    }

    fn check(&mut self, history: &mut History) {
        history.ended.extend(&self.model.ended);
        let (now, model) = (self.look(), &self.model);
        let before = std::mem::replace(&mut self.seen, now.clone());
        assert_eq!(fallen(&before.figures, &now.figures), None, "a record fell");
        assert_eq!(fallen(&now.figures, &model.as_read()), None, "a record was never earned");
        assert!(now.results <= model.results.len(), "a run counts twice");
        for (seed, (reach, _)) in before.waiting {
            match now.waiting.get(&seed) {
                Some(&(further, _)) => assert!(further >= reach, "a run went back"),
                None => assert!(history.ended.contains(&seed), "a run vanished unasked"),
            }
        }
        if !model.is_loose {
            assert_eq!((&now.figures, now.results), (&model.as_read(), model.results.len()));
        }
    }
}

impl History {
    fn step(&mut self, device: &mut Device) {
        let which = self.rng.below(device.tabs.len());
        let Device { storage, tabs, now, model, .. } = device;
        let Tab { store, sitting } = &mut tabs[which];
        let action = self.rng.below(100);
        match action {
            0..6 => (*store, *sitting) = (tab(storage), None),
            6..10 => *sitting = None,
            10..13 => {
                let pace = Some(self.rng.pick(&[Pace::Full, Pace::Relaxed]));
                store.change(|settings: &mut Settings| settings.pace = pace);
            }
            13..17 => {
                now.seconds = now.seconds + self.rng.below(4 * DAY as usize) as u32 - 2 * DAY;
                now.zone_minutes = self.rng.pick(&[-480, 0, 660]);
            }
            17..20 => self.files.push((file::export(store), model.clone())),
            20..25 if !self.files.is_empty() => {
                let (file, theirs) = &self.files[self.rng.below(self.files.len())];
                import(store, file);
                model.take_in(theirs);
                let once = Save::read(store);
                import(store, file);
                assert_eq!(Save::read(store), once, "a second import changed something");
            }
            25..27 if storage.quota.get().is_none() && self.rng.chance(0.5) => {
                storage.quota.set(Some(storage.used() + self.rng.below(120)));
                model.is_loose = true;
            }
            25..29 => storage.quota.set(None),
            29..32 => self.practise(storage, store, *now),
            32..35 => {
                let Some((own, _)) = sitting.take() else { return };
                let was_open = own.next().is_some() && own.run().begun() > 0;
                own.give_up();
                if was_open {
                    model.follow(&own.run(), true);
                }
                own.close();
            }
            35 if self.rng.chance(0.2) => {
                store.erase();
                let is_playing = tabs.iter().any(|tab| tab.sitting.is_some());
                // A tab that is in a run goes on with it, and so saves it again.
                *model = Model { is_loose: true, shown: Default::default(), ..model.clone() };
                if !is_playing && storage.quota.get().is_none() {
                    *model = Model::default();
                }
                device.seen = View::default();
                assert_eq!(device.look(), View::default(), "something was not erased");
            }
            _ if sitting.is_none() => *sitting = Some((self.take_up(store, *now), None)),
            _ => {
                for _ in 0..=self.rng.below(3) {
                    self.play(sitting, model);
                }
            }
        }
    }

    /// Resumes a run, or begins one of any mode.
    fn take_up(&mut self, store: &Store, now: Moment) -> OwnRun {
        let waiting = Waiting::all(store);
        if !waiting.is_empty() && self.rng.chance(0.6) {
            return OwnRun::resume(store, &waiting[self.rng.below(waiting.len())], now);
        }
        let pace = store.read::<Settings>().pace.unwrap_or_default();
        let run = match self.rng.below(6) {
            0 => short(Mode::OneLife, self.rng.seed(), pace),
            1 => short(Mode::Party(vec!["A".to_owned(), "B".to_owned()]), self.rng.seed(), pace),
            2 => short(Mode::Marathon(Difficulty::Easy), self.rng.seed(), Pace::Full)
                .answered_at(pace),
            3 => short(Mode::Marathon(self.rng.pick(&Difficulty::ALL)), self.rng.seed(), pace),
            _ => short(Mode::Daily(now.day()), now.day(), pace),
        };
        OwnRun::begin(store, run, now, self.rng.seed())
    }

    /// Shows a round, judges it, or goes to the outro, whichever comes next.
    fn play(&mut self, sitting: &mut Option<(OwnRun, Option<usize>)>, model: &mut Model) {
        let Some((own, shown)) = sitting else { return };
        if let Some(index) = shown.take() {
            let verdict = Verdict { won: self.rng.chance(0.7), points: self.rng.below(101) as u32 };
            let was_closed = own.is_closed();
            own.judge(index, verdict, Some(Vec::new().into()));
            let (run, kind) = (own.run(), own.run().mode.kind());
            if let Some(game) = run.turns.get(index).and_then(|turn| turn.game())
                && !game.boss
                && !matches!(kind, Kind::Challenge | Kind::Party)
            {
                let figure = Figure::BestRound(game.id.to_owned(), run.pace == Pace::Relaxed);
                model.raise(figure, verdict.points);
            }
            if !was_closed {
                model.follow(&run, false);
            }
        } else if let Some((index, ticket)) = own.next() {
            assert!(own.show(index, &ticket));
            let is_new = model.shown.insert((own.run().seed, index));
            assert!(is_new || model.is_loose, "a round was dealt twice");
            *shown = Some(index);
            model.follow(&own.run(), false);
        } else {
            own.close();
            *sitting = None;
        }
    }

    fn practise(&mut self, storage: &InMemory, store: &Store, now: Moment) {
        let before = (Save::read(store), storage.texts.borrow().clone());
        let (practice, mut model) = (store.for_practice(), Model::default());
        let mut sitting = Some((self.take_up(&practice, now), None));
        for _ in 0..=2 * ROUNDS {
            self.play(&mut sitting, &mut model);
        }
        sitting.inspect(|(own, _)| own.give_up());
        assert_eq!(
            (Save::read(store), storage.texts.borrow().clone()),
            before,
            "practice was kept"
        );
    }
}

fn short(mode: Mode, seed: u32, pace: Pace) -> Run {
    let mut run = Run::new(mode, seed, pace);
    run.turns.truncate(ROUNDS);
    run
}

fn live(seeds: impl Iterator<Item = u32>) {
    let mut results = 0;
    for seed in seeds {
        println!("history {seed}");
        let mut history =
            History { rng: Rng::new(seed), files: Vec::new(), ended: Default::default() };
        let mut devices = [Device::new(), Device::new()];
        for _ in 0..STEPS {
            let device = &mut devices[usize::from(history.rng.chance(0.3))];
            history.step(device);
            device.check(&mut history);
        }
        results += devices.iter().map(|device| device.seen.results).sum::<usize>();
    }
    assert!(results > HISTORIES as usize, "too few runs ended to prove much: {results}");
}

#[test]
fn in_the_even_histories_nothing_is_lost_or_counted_twice() {
    live((0..HISTORIES).step_by(2));
}

#[test]
fn in_the_odd_histories_nothing_is_lost_or_counted_twice() {
    live((1..HISTORIES).step_by(2));
}

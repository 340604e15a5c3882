//! What a device's save should hold, worked out without the save's code, and what it does hold.

use super::*;
use crate::run::{Kind, Run};
use minigames::common::save::Pace;
use std::collections::{BTreeMap, BTreeSet};

/// A figure that may only rise. The flag says whether it is in the relaxed book.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Figure {
    BestRun(&'static str, bool),
    BestRound(String, bool),
    Calendar(u32),
}

pub type Figures = BTreeMap<Figure, u32>;

/// A run is known here by its seed, which no other run has.
#[derive(Clone, Default)]
pub struct Model {
    pub figures: Figures,
    /// The runs that have a result.
    pub results: BTreeSet<u32>,
    /// The runs that were finished or given up.
    pub ended: BTreeSet<u32>,
    /// Each round that has been dealt, by its run and index.
    pub shown: BTreeSet<(u32, usize)>,
    /// Storage has refused something, or was erased under a run, so the model is only an upper bound.
    pub is_loose: bool,
}

impl Model {
    pub fn raise(&mut self, figure: Figure, value: u32) {
        let best = self.figures.entry(figure).or_default();
        *best = value.max(*best);
    }

    /// Notes how a run stands after a step.
    pub fn follow(&mut self, run: &Run, is_given_up: bool) {
        let (kind, is_over) = (run.mode.kind(), run.is_over() || is_given_up);
        let counts = run.is_over() || matches!(kind, Kind::Daily | Kind::OneLife);
        if counts && !matches!(kind, Kind::Challenge | Kind::Party) {
            self.raise(Figure::BestRun(kind.id(), run.pace == Pace::Relaxed), run.score());
        }
        if let crate::run::Mode::Daily(day) = run.mode {
            self.raise(Figure::Calendar(day), run.score());
        }
        if is_over {
            self.ended.insert(run.seed);
        }
        if is_over && counts && kind != Kind::Party {
            self.results.insert(run.seed);
        }
    }

    pub fn take_in(&mut self, other: &Self) {
        other.figures.iter().for_each(|(figure, &value)| self.raise(figure.clone(), value));
        self.results.extend(&other.results);
        self.ended.extend(&other.ended);
        self.is_loose |= other.is_loose;
    }

    /// The figures as a player reads them: those of full pace stand in the relaxed book too.
    pub fn as_read(&self) -> Figures {
        let mut read = self.clone();
        for (figure, &value) in &self.figures {
            match figure.clone() {
                Figure::BestRun(kind, _) => read.raise(Figure::BestRun(kind, true), value),
                Figure::BestRound(game, _) => read.raise(Figure::BestRound(game, true), value),
                Figure::Calendar(_) => {}
            }
        }
        read.figures.retain(|figure, value| *value > 0 || matches!(figure, Figure::Calendar(_)));
        read.figures
    }
}

/// What the screens would show of a store.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct View {
    pub figures: Figures,
    pub results: usize,
    /// How far each run that is offered has come, by its seed, and whether it is over.
    pub waiting: BTreeMap<u32, ((u32, usize), bool)>,
}

impl View {
    pub fn of(store: &Store) -> Self {
        let (bests, scores) = (store.read::<Bests>(), store.read::<Scores>());
        let mut figures = Figures::new();
        for (pace, is_relaxed) in [(Pace::Full, false), (Pace::Relaxed, true)] {
            for kind in Kind::SOLO {
                let best = bests.of(kind, pace).map_or(0, |top| top.score);
                figures.insert(Figure::BestRun(kind.id(), is_relaxed), best);
            }
            for game in scores.0.keys() {
                figures.insert(
                    Figure::BestRound(game.clone(), is_relaxed),
                    scores.of(game, pace).best,
                );
            }
        }
        figures.retain(|_, value| *value > 0);
        let days = Dailies::read(store).0.into_iter();
        figures.extend(days.map(|(day, attempt)| (Figure::Calendar(day), attempt.score)));
        let all = Waiting::all(store);
        let waiting: BTreeMap<_, _> =
            all.iter().map(|it| (it.run.seed, (it.run.reach(), it.is_over()))).collect();
        assert_eq!(waiting.len(), all.len(), "a run is offered twice");
        let results = ledger::lines(store).iter().filter(|(_, line)| line.order.is_some()).count();
        Self { figures, results, waiting }
    }
}

/// The first figure of `lower` that `higher` lacks or has less of.
pub fn fallen<'a>(lower: &'a Figures, higher: &Figures) -> Option<(&'a Figure, &'a u32)> {
    lower.iter().find(|&(figure, value)| higher.get(figure) < Some(value))
}

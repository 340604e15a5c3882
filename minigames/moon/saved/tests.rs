mod letter;
mod shelf;

use super::*;
use crate::common::code;
use crate::common::save::{InMemory, Pace};
use crate::moon::drawing::{Drawing, Stroke};
use promenade::prelude::*;
use std::rc::Rc;

/// The storage of one browser, of which each [`tab`](Self::tab) is a new store.
#[derive(Default)]
struct Browser(Rc<InMemory>);

impl Browser {
    fn tab(&self) -> Store {
        Store::plain(self.0.clone())
    }

    /// By way of text, as a file goes.
    fn export(&self) -> Saved {
        code::decode(2, &code::encode(2, &Saved::read(&self.tab()))).unwrap()
    }

    fn import(&self, saved: &Saved) {
        saved.clone().add_to(&self.tab());
    }
}

/// A line that is known by its height.
fn line(height: u16) -> Stroke {
    let points = vec![vec2(0.0, height.into()), vec2(500.0, height.into())];
    Stroke { waits_ms: vec![16; 2], ..Stroke::chalk(points) }
}

fn heights(strokes: &[Stroke]) -> Vec<u16> {
    strokes.iter().map(|stroke| stroke.points[0].y as u16).collect()
}

fn level(heights: &[u16]) -> Drawing {
    Drawing { strokes: heights.iter().copied().map(line).collect(), ..Drawing::default() }
}

/// The lines of each level that a new tab finds on the shelf.
fn shelved(browser: &Browser) -> Vec<Vec<u16>> {
    let mut levels: Vec<_> =
        browser.export().shelf.iter().map(|card| heights(&card.drawing().strokes)).collect();
    levels.sort();
    levels
}

/// Does something of any kind, with a line that no one has drawn yet, and says if it drew that.
fn dabble(store: &Store, rng: &mut Rng, height: u16) -> bool {
    let (shelf, page) = (Shelf(store), 1 + rng.below(3) as u8);
    let mut attempt = Attempt::at_page(store, page);
    let (cards, mut lines) = (shelf.postcards(), attempt.resume());
    let card = cards.get(rng.below(cards.len() + 1)).cloned();
    let kind = rng.below(8);
    match kind {
        0..3 => {
            let mut drawing = card.as_ref().map(|card| card.drawing()).unwrap_or_default();
            drawing.strokes.push(line(height));
            Easel::new(shelf, card, rng.seed().into()).keep(&drawing, height.into());
        }
        3 => _ = shelf.receive(&level(&[height]), height.into()),
        4 => _ = attempt.draw(&line(height), rng.chance(0.5)),
        5 => {
            lines.pop();
            attempt.follow(&lines);
            attempt.take_hint(height.into());
        }
        6 => card.into_iter().for_each(|card| Attempt::at_level(store, &card).win()),
        _ => {
            let (pace, points) = (rng.pick(&[Pace::Full, Pace::Relaxed]), rng.pick(&[50, 80, 100]));
            store.change(|progress: &mut Progress| progress.note(pace, page, points));
        }
    }
    kind <= 3
}

#[test]
fn browsers_that_swap_exports_agree_lose_no_level_and_gain_nothing_from_old_ones() {
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let browsers = [Browser::default(), Browser::default()];
        let (mut exports, mut drawn) = (vec![Saved::default()], Vec::new());
        for height in 0..40 {
            let browser = &browsers[rng.below(2)];
            drawn.extend(dabble(&browser.tab(), rng, height).then_some(height));
            match rng.below(5) {
                0 => exports.push(browser.export()),
                1 => browser.import(&exports[rng.below(exports.len())]),
                _ => {}
            }
        }
        let [first, second] = &browsers;
        let [firsts, seconds] = [first.export(), second.export()];
        first.import(&seconds);
        second.import(&firsts);
        let merged = first.export();
        assert_eq!(second.export(), merged, "seed {seed}");
        let kept = shelved(first).concat();
        assert!(drawn.iter().all(|height| kept.contains(height)), "seed {seed}");

        let stored = first.0.texts.borrow().clone();
        exports.iter().chain([&firsts, &seconds, &merged]).for_each(|old| first.import(old));
        assert_eq!(*first.0.texts.borrow(), stored, "seed {seed}");
    }
}

#[test]
fn version_1_gives_its_pages_and_its_draft_once() {
    let most = vec![("moon.page1", 100_u32), ("relaxed.moon.page2", 50)];
    let texts = vec![("moon.draft", file::encode(&level(&[1])))];
    let names = code::decode(1, &code::encode(1, &(most, Vec::<(&str, u32)>::new(), texts)));
    let (browser, old) = (Browser::default(), Saved::from_v1(&names.unwrap()));
    browser.import(&old);
    browser.import(&old);
    let saved = browser.export();
    assert_eq!([Pace::Full, Pace::Relaxed].map(|pace| saved.progress.total(pace)), [100, 150]);
    assert_eq!(shelved(&browser), [[1]]);
    assert!(saved.shelf[0].is_yours());

    let tab = browser.tab();
    Easel::new(Shelf(&tab), Shelf(&tab).postcards().pop(), 0).keep(&level(&[1, 2]), 0);
    browser.import(&old);
    assert_eq!(shelved(&browser), [[1, 2]]);
}

//! One tab's hold on a [`Sketch`]. It writes only what this tab changes, so another's lines stay.

use super::sketch::Line;
use super::{Postcard, Sketch};
use crate::common::save::Store;
use crate::moon::drawing::Stroke;
use crate::moon::file;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub struct Attempt {
    store: Store,
    id: String,
    /// Which version of a shelf level it is at.
    version: Option<u32>,
    /// The keys of the lines that this tab shows.
    shown: BTreeSet<u32>,
}

impl Attempt {
    pub fn at_page(store: &Store, number: u8) -> Self {
        let id = format!("page-{number}");
        Self { store: store.clone(), id, version: None, shown: BTreeSet::new() }
    }

    pub fn at_level(store: &Store, card: &Postcard) -> Self {
        let version = Some(file::fingerprint(&card.packed));
        Self { store: store.clone(), id: card.family(), version, shown: BTreeSet::new() }
    }

    /// The lines that were left here, for this tab to show.
    pub fn resume(&mut self) -> Vec<Stroke> {
        let sketch = self.sketch();
        let lines = sketch.lines();
        self.shown = lines.iter().map(|line| line.key()).collect();
        lines.into_iter().map(Line::stroke).collect()
    }

    /// Keeps a new line, unless the same is there. It is returned as it was kept, so that the moon
    /// rolls the same way after a reload.
    pub fn draw(&mut self, stroke: &Stroke, is_traced: bool) -> Option<Stroke> {
        let line = Line::of(stroke);
        let kept = self.shown.insert(line.key()).then(|| line.stroke())?;
        self.change(|sketch| sketch.draw(line, is_traced));
        Some(kept)
    }

    /// Keeps what an erasure, an undo or a redo has left.
    pub fn follow(&mut self, strokes: &[Stroke]) {
        let lines: BTreeMap<u32, Line> =
            strokes.iter().map(Line::of).map(|line| (line.key(), line)).collect();
        let shown = lines.keys().copied().collect();
        self.change(|sketch| {
            for key in self.shown.symmetric_difference(&shown) {
                sketch.set(*key, lines.get(key).cloned());
            }
        });
        self.shown = shown;
    }

    pub fn take_hint(&self, seconds: u32) {
        self.change(|sketch| sketch.hinted = Some(seconds));
    }

    pub fn hint_stands(&self, seconds: u32) -> bool {
        self.sketch().hint_stands(seconds)
    }

    /// Whether any line that is shown was drawn while a hint stood.
    pub fn has_traced_lines(&self) -> bool {
        let sketch = self.sketch();
        self.shown.iter().any(|&key| sketch.is_traced(key))
    }

    pub fn win(&self) {
        self.change(|sketch| sketch.won.extend(self.version));
    }

    /// Whether a shelf level has been won as it now is.
    pub fn is_won(&self) -> bool {
        self.version.is_some_and(|version| self.sketch().won.contains(&version))
    }

    fn sketch(&self) -> Rc<Sketch> {
        self.store.item(&self.id).unwrap_or_default()
    }

    fn change(&self, change: impl FnOnce(&mut Sketch)) {
        let old = self.sketch();
        let mut new = Sketch::clone(&old);
        change(&mut new);
        if new != *old {
            self.store.put(&self.id, new);
        }
    }
}

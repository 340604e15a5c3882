//! The player's levels and their friends', one item of the save each.

use super::postcard::{Maker, Sitting};
use super::{Postcard, Sketch};
use crate::common::save::Store;
use crate::moon::drawing::Drawing;
use crate::moon::file;
use std::cmp::Reverse;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a Store);

impl Shelf<'_> {
    fn stored(self) -> Vec<Rc<Postcard>> {
        self.0.items().into_iter().map(|(_, card)| card).collect()
    }

    /// The newest first.
    pub fn postcards(self) -> Vec<Rc<Postcard>> {
        let stored = self.stored();
        let mut cards = stored.clone();
        // A tab that closed at the wrong moment can leave a version beside the one that replaced it.
        cards.retain(|card| !stored.iter().any(|other| other.replaces(card)));
        cards.sort_by_key(|card| Reverse(card.seconds));
        cards
    }

    /// Takes in some versions, and then lets go of those that others replace.
    pub(super) fn add(self, cards: Vec<Postcard>) {
        let known = self.stored();
        for card in cards {
            if !known.iter().any(|other| other.replaces(&card)) {
                self.0.offer(&card.id(), card);
            }
        }
        let stored = self.stored();
        for old in stored.iter().filter(|old| stored.iter().any(|new| new.replaces(old))) {
            self.0.retire::<Postcard>(&old.id());
        }
    }

    /// Shelves a level from a file or a link, unless it is there. Says whether it was new.
    pub fn receive(self, drawing: &Drawing, seconds: u32) -> (Rc<Postcard>, bool) {
        let packed = file::pack(drawing);
        if let Some(known) = self.postcards().into_iter().find(|card| card.packed == packed) {
            return (known, false);
        }
        let card = Postcard { maker: Maker::Friend, seconds, packed };
        self.0.offer(&card.id(), card.clone());
        (Rc::new(card), true)
    }

    /// What a level has become, since another tab may have drawn on it.
    pub fn latest(self, card: Rc<Postcard>) -> Rc<Postcard> {
        let successor = || self.postcards().into_iter().find(|other| other.replaces(&card));
        self.0.item(&card.id()).or_else(successor).unwrap_or(card)
    }

    /// Deletes a level and the lines played on it, unless it has been drawn on since it was read.
    /// Says whether it has.
    pub fn delete(self, card: &Postcard) -> bool {
        let stored = self.stored();
        let (gone, left): (Vec<_>, Vec<_>) =
            stored.iter().partition(|it| ***it == *card || card.replaces(it));
        gone.iter().for_each(|old| self.0.remove::<Postcard>(&old.id()));
        if left.iter().all(|other| other.family() != card.family()) {
            self.0.remove::<Sketch>(&card.family());
        }
        !left.iter().any(|other| other.id() == card.id() || other.replaces(card))
    }

    /// The first id from `wish` on that no sitting has had.
    fn unused_id(self, mut wish: u64) -> u64 {
        let stored = self.stored();
        while stored.iter().flat_map(|card| card.sittings()).any(|sitting| sitting.id == wish) {
            wish = wish.wrapping_add(1);
        }
        wish
    }
}

/// One sitting at the recorder, which keeps each change on the shelf.
pub struct Easel<'a> {
    shelf: Shelf<'a>,
    sitting: Sitting,
    earlier: Vec<Sitting>,
    /// The level as this sitting last saw it. A new one has none until it is drawn on.
    card: Option<Rc<Postcard>>,
}

impl<'a> Easel<'a> {
    /// `id` is a random number. A friend's level has no sittings, so what is drawn on it is a copy.
    pub fn new(shelf: Shelf<'a>, card: Option<Rc<Postcard>>, id: u64) -> Self {
        let earlier = card.iter().flat_map(|card| card.sittings()).collect();
        Self { shelf, sitting: Sitting { id, edits: 0 }, earlier, card }
    }

    pub fn card(&self) -> Option<&Rc<Postcard>> {
        self.card.as_ref()
    }

    /// Keeps the drawing if it has changed. A blank one is off the shelf until it is drawn on again.
    pub fn keep(&mut self, drawing: &Drawing, seconds: u32) {
        let packed = file::pack(drawing);
        if self.card.as_ref().map_or(file::is_blank(drawing), |card| card.packed == packed) {
            return;
        }
        let is_first = self.sitting.edits == 0;
        if is_first {
            self.sitting.id = self.shelf.unused_id(self.sitting.id);
        }
        self.sitting.edits += 1;
        let maker = Maker::You { earlier: self.earlier.clone(), latest: self.sitting };
        let card = Postcard { maker, seconds, packed };
        // Only a sitting's first version can replace another, so the rest need not read the shelf.
        if is_first {
            self.shelf.add(vec![card.clone()]);
        } else {
            self.shelf.0.put(&card.id(), card.clone());
        }
        if file::is_blank(drawing) {
            self.shelf.0.remove::<Postcard>(&card.id());
        }
        self.card = Some(Rc::new(card));
    }
}

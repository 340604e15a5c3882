//! A level on the shelf, and how its versions are told apart.
//!
//! Each sitting at the recorder writes to an item that no other does, so two versions with one id
//! are always an earlier and a later. A version lists the sittings that led to it, and replaces only
//! what they had drawn by then. Whatever was drawn elsewhere meanwhile stays, as a level of its own.

use crate::common::save::{Merge, Part};
use crate::moon::drawing::Drawing;
use crate::moon::file;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub(super) struct Sitting {
    pub id: u64,
    /// How often it had changed the level.
    pub edits: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub(super) enum Maker {
    Friend,
    You { earlier: Vec<Sitting>, latest: Sitting },
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Postcard {
    pub(super) maker: Maker,
    /// When it was last changed or was received, in seconds since 1970. It only orders the shelf.
    pub(super) seconds: u32,
    /// The bytes of its code.
    pub(super) packed: Vec<u8>,
}

impl Part for Postcard {
    const NAME: &str = "moon.level";
}

impl Merge for Postcard {
    fn merge(&mut self, theirs: Self) {
        let rank = |card: &Self| (card.latest().map(|sitting| sitting.edits), card.seconds);
        if rank(&theirs) > rank(self) {
            *self = theirs;
        }
    }
}

/// An id that every copy of a level has, wherever it is worked out.
fn content_id(packed: &[u8]) -> u64 {
    u64::from(file::fingerprint(packed)) << u32::BITS | packed.len() as u64
}

impl Postcard {
    pub(super) fn from_v1(draft: &Drawing) -> Self {
        let packed = file::pack(draft);
        let latest = Sitting { id: content_id(&packed), edits: 0 };
        Self { maker: Maker::You { earlier: Vec::new(), latest }, seconds: 0, packed }
    }

    pub fn is_yours(&self) -> bool {
        self.maker != Maker::Friend
    }

    /// What its file or its link holds.
    pub fn code(&self) -> String {
        file::code_of(&self.packed)
    }

    /// One that an altered save has spoilt is blank.
    pub fn drawing(&self) -> Drawing {
        file::unpack(&self.packed).unwrap_or_default()
    }

    pub fn bytes(&self) -> usize {
        self.packed.len()
    }

    pub fn id(&self) -> String {
        self.name(self.latest())
    }

    /// An id that all its versions share.
    pub fn family(&self) -> String {
        self.name(self.sittings().next())
    }

    fn name(&self, sitting: Option<Sitting>) -> String {
        match sitting {
            Some(sitting) => format!("own-{:x}", sitting.id),
            None => format!("friend-{:x}", content_id(&self.packed)),
        }
    }

    fn latest(&self) -> Option<Sitting> {
        self.sittings().next_back()
    }

    /// The oldest first.
    pub(super) fn sittings(&self) -> impl DoubleEndedIterator<Item = Sitting> {
        let (earlier, latest) = match &self.maker {
            Maker::Friend => (&[][..], None),
            Maker::You { earlier, latest } => (&earlier[..], Some(*latest)),
        };
        earlier.iter().copied().chain(latest)
    }

    /// Whether this was drawn on from the other, or from a later version of it, in a later sitting.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        let Some(old) = other.latest() else { return false };
        self.sittings().rev().skip(1).any(|own| own.id == old.id && own.edits >= old.edits)
    }
}

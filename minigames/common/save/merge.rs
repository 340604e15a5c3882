use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// How two copies of something become one: on an import, and when storage has changed under a change
/// that could not be written yet. Nothing earned in either may be lost, and taking in the same copy
/// twice must be like taking it in once. Where only one can stay, `self` is the player's latest.
pub trait Merge {
    fn merge(&mut self, theirs: Self);
}

impl<T: Merge> Merge for Option<T> {
    fn merge(&mut self, theirs: Self) {
        match (self.as_mut(), theirs) {
            (Some(mine), Some(theirs)) => mine.merge(theirs),
            (None, theirs) => *self = theirs,
            (Some(_), None) => {}
        }
    }
}

impl<K: Ord, T: Merge> Merge for BTreeMap<K, T> {
    fn merge(&mut self, theirs: Self) {
        for (key, value) in theirs {
            match self.entry(key) {
                Entry::Occupied(mine) => mine.into_mut().merge(value),
                Entry::Vacant(gap) => _ = gap.insert(value),
            }
        }
    }
}

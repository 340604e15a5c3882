//! What is saved, as `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};

pub const VERSION: u8 = 1;

/// Values by name. A name that this release does not know is kept as it is.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Data {
    /// Records in which more is better.
    pub most: Table<u32>,
    /// Records in which less is better.
    pub least: Table<u32>,
    /// Settings and drafts, of which the latest counts.
    pub texts: Table<String>,
}

/// In the order of its names, so that ten years of dailies make a lookup no slower.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Table<T>(pub Vec<(String, T)>);

impl Data {
    /// Takes in another save. Each record becomes the better of the two, and a text that is here stays.
    pub fn merge(&mut self, other: Self) {
        self.most.merge(other.most, u32::gt);
        self.least.merge(other.least, u32::lt);
        self.texts.merge(other.texts, |_, mine| mine.is_empty());
    }

    /// Puts the names of a save that has just been read in order.
    pub fn sorted(self) -> Self {
        let mut sorted = Self::default();
        sorted.merge(self);
        sorted
    }
}

impl<T> Table<T> {
    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.find(name).ok().map(|index| &self.0[index].1)
    }

    /// Keeps a value unless there is one that it does not beat. Says whether it was kept.
    pub fn offer(&mut self, name: &str, value: T, beats: fn(&T, &T) -> bool) -> bool {
        match self.find(name) {
            Ok(index) if !beats(&value, &self.0[index].1) => return false,
            Ok(index) => self.0[index].1 = value,
            Err(index) => self.0.insert(index, (name.to_owned(), value)),
        }
        true
    }

    pub fn remove(&mut self, name: &str) -> bool {
        self.find(name).map(|index| self.0.remove(index)).is_ok()
    }

    fn merge(&mut self, other: Self, beats: fn(&T, &T) -> bool) {
        for (name, value) in other.0 {
            self.offer(&name, value, beats);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::{Unreadable, decode, encode};

    const FIXTURE: &str = include_str!("../../fixtures/save-v1.txt");

    fn sample() -> Data {
        let mut data = Data::default();
        data.most.offer("marathon.hard", 1865, u32::gt);
        data.most.offer("dogs.best", 93, u32::gt);
        data.least.offer("crumb.time", 81_500, u32::lt);
        data.texts.offer("setting.muted", "yes".into(), String::ne);
        data
    }

    #[test]
    fn a_version_1_save_opens_whole() {
        assert_eq!(decode(VERSION, FIXTURE.trim()).map(Data::sorted), Ok(sample()));
        assert_eq!(decode(VERSION, &encode(VERSION, &sample())), Ok(sample()));
    }

    #[test]
    fn a_save_cut_anywhere_is_damaged_and_a_later_one_is_newer() {
        let code = FIXTURE.trim();
        assert!(
            (0..code.len())
                .all(|length| decode::<Data>(VERSION, &code[..length]) == Err(Unreadable::Damaged))
        );
        assert_eq!(decode::<Data>(VERSION, &encode(VERSION + 1, &"more")), Err(Unreadable::Newer));
    }

    #[test]
    fn a_record_only_improves() {
        let mut data = sample();
        assert!(
            !data.most.offer("dogs.best", 93, u32::gt)
                && !data.least.offer("crumb.time", 90_000, u32::lt)
        );
        assert_eq!(data, sample());
        assert!(data.most.offer("dogs.best", 94, u32::gt));
        assert_eq!(data.most.get("dogs.best"), Some(&94));
    }

    #[test]
    fn a_merge_loses_no_record_of_either_save() {
        let mut rng = promenade::Rng::new(1);
        for _ in 0..500 {
            let [mine, theirs] = [(); 2].map(|()| {
                let mut data = Data::default();
                for _ in 0..rng.below(30) {
                    data.most.offer(&rng.below(40).to_string(), rng.seed(), u32::gt);
                    data.least.offer(&rng.below(40).to_string(), rng.seed(), u32::lt);
                    data.texts.offer(
                        &rng.below(40).to_string(),
                        rng.seed().to_string(),
                        String::ne,
                    );
                }
                data
            });
            let mut merged = mine.clone();
            merged.merge(theirs.clone());
            for name in (0..40).map(|name| name.to_string()) {
                assert_eq!(
                    merged.most.get(&name),
                    mine.most.get(&name).max(theirs.most.get(&name))
                );
                let times = mine.least.get(&name).into_iter().chain(theirs.least.get(&name));
                assert_eq!(merged.least.get(&name), times.min());
                assert_eq!(
                    merged.texts.get(&name),
                    mine.texts.get(&name).or(theirs.texts.get(&name))
                );
            }
        }
    }
}

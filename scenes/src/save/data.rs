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

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Table<T>(Vec<(String, T)>);

impl<T: Clone> Table<T> {
    pub fn get(&self, name: &str) -> Option<T> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    /// Keeps a value unless there is one that it does not beat. Says whether it was kept.
    pub fn offer(&mut self, name: &str, value: T, beats: fn(&T, &T) -> bool) -> bool {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) if !beats(&value, old) => return false,
            Some((_, old)) => *old = value,
            None => self.0.push((name.to_owned(), value)),
        }
        true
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
        assert_eq!(encode(VERSION, &sample()), FIXTURE.trim());
        assert_eq!(decode(VERSION, FIXTURE.trim()), Ok(sample()));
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
        assert_eq!(data.most.get("dogs.best"), Some(94));
    }
}

//! The names and values of an address, as people type and paste them.

use std::ops::RangeInclusive;

/// A message quotes no more of a value than this.
const MOST_QUOTED: usize = 40;
/// The lengths of names that may be slips. A shorter one is near too much.
const SLIPS: RangeInclusive<usize> = 3..=11;

pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn new(pairs: Vec<(String, String)>) -> Self {
        let mut query = Vec::new();
        for (name, value) in pairs {
            // A query that was escaped whole arrives as one long name, and one from HTML has `&amp;`.
            let escaped = name.split('&').filter_map(|pair| pair.split_once('='));
            query.extend(escaped.map(|(name, value)| (name.to_owned(), value.to_owned())));
            query.push((name.trim_start_matches("amp;").to_owned(), value));
        }
        Self(query)
    }

    /// A remark on the first name that is one slip away from a known one. Others are a tracker's.
    pub fn misspelling(&self, known: &[&str]) -> Option<String> {
        self.0.iter().filter(|(given, _)| SLIPS.contains(&given.len())).find_map(|(given, _)| {
            let distance = |name: &str| strsim::osa_distance(&given.to_ascii_lowercase(), name);
            let nearest = known.iter().min_by_key(|name| distance(name))?;
            (distance(nearest) == 1)
                .then(|| format!("The address has “{given}”. Did you mean “{nearest}”?"))
        })
    }

    /// Names go in any letter case, and a value sheds the punctuation of the sentence it was pasted from.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(given, _)| given.eq_ignore_ascii_case(name))?;
        Some(
            value
                .trim_end_matches([' ', '.', ',', ';', ':', '!', ')', ']', '>', '"', '\'', '/'])
                .trim_ascii_start(),
        )
    }

    pub fn parse<T>(
        &self,
        name: &str,
        valid: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let parse = |value: &str| {
            parse(&value.to_ascii_lowercase()).ok_or_else(|| complaint(name, value, valid))
        };
        self.get(name).map(parse).transpose()
    }

    pub fn number(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let valid = format!("a whole number from {} to {}", range.start(), range.end());
        self.parse(name, &valid, |text| text.parse().ok().filter(|number| range.contains(number)))
    }
}

fn complaint(name: &str, value: &str, valid: &str) -> String {
    let quoted: String = value.chars().take(MOST_QUOTED).collect();
    format!("The address has {name}=“{quoted}”, but {name} must be {valid}.")
}

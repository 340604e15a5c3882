use super::Pace;
use serde::Deserialize;

/// A save of version 1, which is three lists of names and values. Each part reads its own from it.
#[derive(Deserialize)]
pub struct Names {
    /// Records in which more is better.
    pub most: Vec<(String, u32)>,
    /// Records in which less is better.
    least: Vec<(String, u32)>,
    pub texts: Vec<(String, String)>,
}

impl Names {
    /// A record that was made at this very pace, or 0.
    pub fn most(&self, pace: Pace, name: &str) -> u32 {
        find(&self.most, &at(pace, name)).copied().unwrap_or(0)
    }

    pub fn least(&self, pace: Pace, name: &str) -> Option<u32> {
        find(&self.least, &at(pace, name)).copied()
    }

    /// An empty text stood for none.
    pub fn text(&self, name: &str) -> Option<&str> {
        find(&self.texts, name).map(String::as_str).filter(|text| !text.is_empty())
    }
}

fn at(pace: Pace, name: &str) -> String {
    match pace {
        Pace::Full => name.to_owned(),
        Pace::Relaxed => format!("relaxed.{name}"),
    }
}

fn find<'a, T>(list: &'a [(String, T)], name: &str) -> Option<&'a T> {
    list.iter().find(|(known, _)| known == name).map(|(_, value)| value)
}

//! What is kept between visits.

use crate::common::save::{Merge, Names, Part};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Saved {}

impl Saved {
    pub fn from_v1(_: &Names) -> Self {
        Self {}
    }
}

impl Part for Saved {
    const NAME: &str = "crawl";
}

impl Merge for Saved {
    fn merge(&mut self, _: Self) {}
}

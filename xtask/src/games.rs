//! The games that `minigames/lib.rs` lists.

use anyhow::{Result, ensure};

pub fn listed() -> Result<Vec<String>> {
    Ok([quick()?, bosses()?].concat())
}

pub fn quick() -> Result<Vec<String>> {
    ending_in("::GAME,")
}

pub fn bosses() -> Result<Vec<String>> {
    ending_in("::BOSS,")
}

fn ending_in(suffix: &str) -> Result<Vec<String>> {
    let list = std::fs::read_to_string(crate::root().join("minigames/lib.rs"))?;
    let ids = list.lines().filter_map(|line| line.trim().strip_suffix(suffix));
    Ok(ids.map(|id| id.trim_start_matches("r#").to_owned()).collect())
}

/// The games named on a command line, or all if it names none.
pub fn chosen(named: Vec<String>) -> Result<Vec<String>> {
    let listed = listed()?;
    for name in &named {
        ensure!(
            listed.contains(name),
            "there is no game `{name}`; the games are {}",
            listed.join(", ")
        );
    }
    Ok(if named.is_empty() { listed } else { named })
}

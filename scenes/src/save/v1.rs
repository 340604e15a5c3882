//! From version 1, which was lists of names, to version 2.

use super::ledger::{DAY_SECONDS, Line, Page, RunId};
use super::{Best, Latest, Motion, Save, Sent, Settings, Waiting};
use crate::links::{challenge, watch};
use crate::run::{Kind, Mode, Run};
use minigames::common::code;
use minigames::common::save::{Items, Merge, Names, Pace, Record};
use minigames::saved;
use std::collections::BTreeMap;

/// A run whose rounds were not kept is ended at any round.
const ALL_ROUNDS: u32 = u32::MAX;

pub fn upgrade(names: Names) -> Save {
    let mut save = Save {
        settings: settings(&names),
        sent: sent(&names),
        moon: saved::Moon::from_v1(&names),
        crumb: saved::Crumb::from_v1(&names),
        crawl: saved::Crawl::from_v1(&names),
        tunnel: saved::Tunnel::from_v1(&names),
        ..Save::default()
    };
    let mut lines = BTreeMap::new();
    for (name, value) in &names.most {
        lines.extend(record(&mut save, name, *value));
    }
    runs(&mut save, &mut lines, &names);

    let mut pages = BTreeMap::<String, Page>::new();
    for (id, line) in lines {
        pages.entry(id.page()).or_default().0.insert(id, line);
    }
    Save { ledger: Items(pages.into_iter().collect()), ..save }
}

/// Enters a record of the list in which more was better, and gives its line if it stood for a run.
fn record(save: &mut Save, name: &str, value: u32) -> Option<(RunId, Line)> {
    let relaxed = name.strip_prefix("relaxed.");
    let (owner, name) = relaxed.unwrap_or(name).split_once('.')?;
    let pace = |is_relaxed| if is_relaxed { Pace::Relaxed } else { Pace::Full };
    let (book, packed) = (pace(relaxed.is_some()), value.saturating_sub(1));
    let line = |kind, pace, score| Line {
        kind,
        pace,
        score,
        rounds: ALL_ROUNDS,
        order: None,
        begun: None,
    };
    match (owner, name) {
        ("daily", day) => {
            let id = RunId::Daily(day.parse().ok()?);
            let line = line(Kind::Daily, pace(packed % 2 == 1), packed / 2);
            save.bests.note(line.kind, line.pace, line.score, None);
            return Some((id, line));
        }
        ("recent", seconds) => {
            let (seconds, kind) = (seconds.parse().ok()?, *Kind::SOLO.get(packed as usize % 8)?);
            let line = line(kind, pace(packed % 16 >= 8), packed / 16);
            return Some((RunId::Begun(seconds, 0), Line { order: Some(seconds), ..line }));
        }
        ("marathon", kind) => {
            let kind = Kind::SOLO.into_iter().find(|known| known.id() == kind)?;
            save.bests.note(kind, book, value, None);
        }
        (game, "best") => save.scores.note(game, book, Record { best: value, won_level: None }),
        (game, "won") => {
            let won_level = value.checked_sub(1).map(|level| level as u8);
            save.scores.note(game, book, Record { best: 0, won_level });
        }
        _ => {}
    }
    None
}

/// A run had no identity, so it gets one that any copy of that save will agree on.
fn id(run: &Run) -> RunId {
    match run.mode {
        Mode::Daily(day) => RunId::Daily(day),
        _ => RunId::Begun(0, code::checksum(&format!("{}{}", run.mode.kind().id(), run.seed))),
    }
}

fn runs(save: &mut Save, lines: &mut BTreeMap<RunId, Line>, names: &Names) {
    let kept = |name| watch::decode(names.text(name)?).ok();
    let order = lines.values().filter_map(|line| line.order).max().unwrap_or(0);
    let waiting =
        |run: Run, touched| Waiting { id: id(&run), begun: None, touched, is_given_up: false, run };
    let open = kept("run.open").map(|run| waiting(run, 1));

    for run in [kept("run.last"), kept("run.best")].into_iter().flatten() {
        // A challenge can be both finished and begun again.
        if open.as_ref().is_none_or(|open| open.id != id(&run)) {
            let ended = waiting(run.clone(), 0);
            lines.entry(ended.id).or_insert(ended.line(None));
        }
        save.best_runs.0.push((Best::key(run.mode.kind(), run.pace), Best(run)));
    }
    if let Some(run) = kept("run.last") {
        save.latest.0.push((Latest::RUN.to_owned(), Latest { id: id(&run), order, run }));
    }
    save.waiting.0.extend(open.map(|open| (open.id.key(), open)));

    let Some(daily) = kept("run.daily").map(|run| waiting(run, 0)) else { return };
    let RunId::Daily(day) = daily.id else { return };
    let is_listed = |line: &Line| {
        line.order.is_some() && (line.kind, line.score) == (Kind::Daily, daily.run.score())
    };
    if !daily.is_over() {
        // Its score so far stood in the calendar. A higher one there is of an attempt that was imported.
        if lines.get(&daily.id).is_none_or(|line| line.score <= daily.run.score()) {
            lines.remove(&daily.id);
        }
        return save.waiting.0.push((daily.id.key(), daily));
    }
    // A reload in its last round kept it out of the recent runs.
    let order = (!lines.values().any(is_listed)).then(|| day.saturating_mul(DAY_SECONDS));
    lines.entry(daily.id).or_insert(daily.line(order)).merge(daily.line(order));
    save.best_runs.0.push((Best::key(Kind::Daily, daily.run.pace), Best(daily.run.clone())));
    let latest = Latest { id: daily.id, order: day, run: daily.run };
    save.latest.0.push((Latest::DAILY.to_owned(), latest));
}

/// Each was kept as the words that the screen showed.
fn settings(names: &Names) -> Settings {
    let text = |name| names.text(&format!("setting.{name}"));
    let among = |name, words: &[&str]| words.iter().position(|&word| Some(word) == text(name));
    let volume = |name| Some(among(name, &["Off", "25%", "50%", "75%", "100%"])? as u8);
    let delay = text("delay").and_then(|delay| delay.strip_suffix(" ms"));
    Settings {
        is_muted: among("muted", &["no", "yes"]).map(|index| index == 1),
        music: volume("music"),
        effects: volume("effects"),
        motion: among("motion", &["Less", "System", "Full"])
            .map(|index| [Motion::Less, Motion::System, Motion::Full][index]),
        pace: among("pace", &["Relaxed", "Full"]).map(|index| [Pace::Relaxed, Pace::Full][index]),
        delay_ms: delay.and_then(|delay| delay.replace('−', "-").parse().ok()),
        arcade_level: text("level").and_then(|level| level.parse().ok()),
        name: None,
        guests: text("party").map(|names| names.lines().map(str::to_owned).collect()),
    }
}

fn sent(names: &Names) -> Sent {
    let codes = names.texts.iter().filter(|(name, _)| name.starts_with("sent."));
    let runs = codes.filter_map(|(_, code)| challenge::open(code).ok()).map(|link| link.run);
    Sent(runs.map(|run| (run.seed, run.as_rival())).collect())
}

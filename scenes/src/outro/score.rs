//! Counting a run's score up, and giving it a name.

use super::{Finish, Standing};
use crate::menu::{isolated, name_tag};
use crate::round::Grade;
use crate::run::Mode;
use crate::shell::Shell;
use minigames::common::save::Pace;
use minigames::common::sounds;
use promenade::prelude::*;
use std::cmp::Ordering;

const WAIT_MS: u32 = 240;
/// Dealing out the rounds takes about this long, however many there are.
const COUNT_MS: u32 = 1_100;
/// What a marathon's score is called, by the least that earns it. The most is 2,400.
const RANKS: [(u32, &str); 6] = [
    (2_150, "The one and only!"),
    (1_800, "One in a million!"),
    (1_400, "One of a kind!"),
    (PROUD_FROM, "Nice one!"),
    (450, "One to watch"),
    (0, "Back to square one"),
];
const PROUD_FROM: u32 = 900;

/// Deals the rounds out one by one while the score counts up, or all at once if it is old news.
pub async fn present(
    shell: &Shell,
    stage: &Stage,
    tiles: &[Node<'_>],
    finish: &Finish,
    is_news: bool,
) {
    let Finish { run, score, standing } = finish;
    let ((words, is_proud), heading) = (rank(finish), heading(shell, finish));
    shell.announce(&format!("{score} points. {words} {heading}"));
    stage.part(".mode").write(heading).toggle("record", *standing == Standing::NewBest);

    if run.mode.rival().is_none()
        && run.mode != Mode::OneLife
        && let Some((least, name)) = RANKS.into_iter().rfind(|(least, _)| score < least)
    {
        stage.part(".next").write(format!("Next rank at {least}: {name}"));
    }

    let (headline, rank) = (stage.part(".headline"), stage.part(".rank").write(words));
    let (total, uno) = (headline.part(".total"), headline.sprite("uno"));
    total.style("--digits", score.max(&1).ilog10() + 1);
    let rival = run.mode.rival().map(|rival| {
        let [name, other] = run.names_for(standing.is_own());
        name_tag(headline.class("versus").part(".side"), "who", name)
            .toggle("relaxed", run.pace == Pace::Relaxed);
        let side = headline.group("side");
        let total = side.text("shout total", 0);
        name_tag(side, "who", other).toggle("relaxed", rival.pace == Pace::Relaxed);
        (rival, total)
    });
    let count = |rounds| {
        total.write(run.score_before(rounds));
        rival.inspect(|(rival, total)| _ = total.write(rival.score_before(rounds)));
    };
    if is_news {
        rank.scaled(0.0);
        tiles.iter().for_each(|tile| _ = tile.scaled(0.0));
        stage.sleep(WAIT_MS).await;
        for (index, tile) in tiles.iter().enumerate() {
            count(index + 1);
            tile.pop_in(250).detach();
            let pitch =
                if run.turns[index].result().won { (index % 24) as f32 / 2.0 } else { -12.0 };
            stage.sound_pitched(sounds::POP, pitch);
            stage.sleep(COUNT_MS / tiles.len().max(10) as u32).await;
        }
        total.scaled(1.4).scale(1.0, 350).ease(Ease::Back).detach();
        rank.pop_in(350).detach();
        stage.layer().toggle("confetti", is_proud && (standing.is_own() || rival.is_none()));
        stage.sound(if is_proud { Grade::Star } else { Grade::Win }.jingle());
    }
    count(run.turns.len());
    total.write(*score);
    uno.class(if is_proud { "cheer" } else { "slump" });
}

/// What was played, and how it stands.
fn heading(shell: &Shell, Finish { run, standing, .. }: &Finish) -> String {
    let standing = match *standing {
        Standing::Practice => "practice".to_owned(),
        Standing::NewBest => "new best".to_owned(),
        Standing::Behind(best) => format!("best {best}"),
        Standing::Daily { day, streak } => format!("{} · streak {streak}", shell.screen.date(day)),
        Standing::Unranked | Standing::Answer => run.mode.difficulty().kind().title().to_owned(),
        Standing::Last => "your last".to_owned(),
        Standing::Best => "your best".to_owned(),
        Standing::Watched => "replay".to_owned(),
    };
    // Each side of a challenge has its pace under its score.
    let is_relaxed = run.pace == Pace::Relaxed && run.mode.rival().is_none();
    format!(
        "{}{} · {standing}",
        run.mode.kind().title(),
        if is_relaxed { " · relaxed" } else { "" }
    )
}

/// What the result is called, and whether Uno is proud of it.
fn rank(Finish { run, score, standing }: &Finish) -> (String, bool) {
    match &run.mode {
        Mode::Challenge(_, rival) => {
            let is_own = standing.is_own();
            let [name, other] = run.names_for(is_own).map(isolated);
            let (order, lead) = (score.cmp(&rival.score()), score.abs_diff(rival.score()));
            let words = match order {
                Ordering::Greater if is_own => format!("You win by {lead}!"),
                Ordering::Greater => format!("{name} wins by {lead}!"),
                Ordering::Less => format!("{other} wins by {lead}!"),
                Ordering::Equal => "A dead heat!".to_owned(),
            };
            (words, order.is_ge() || !is_own)
        }
        Mode::OneLife => (format!("Out in round {}", run.turns.len()), run.turns.len() > 5),
        _ => {
            let (_, words) =
                RANKS.into_iter().find(|(least, _)| score >= least).unwrap_or_default();
            (words.to_owned(), *score >= PROUD_FROM)
        }
    }
}

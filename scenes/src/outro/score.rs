//! Counting a run's score up, and giving it a name.

use crate::records::NEW_BEST;
use crate::round::Grade;
use crate::run::{Finish, KINDS, Mode};
use crate::shell::Shell;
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
pub async fn present(shell: &Shell, stage: &Stage, finish: &Finish, is_news: bool) {
    let Finish { run, score, standing } = finish;
    let (words, is_proud) = rank(finish);
    let pace = if run.relaxed { " · relaxed" } else { "" };
    let heading = format!("{}{pace} · {standing}", KINDS[run.mode.kind()].1);
    shell.announce(&format!("{score} points. {words} {heading}"));
    stage.part(".mode").write(heading).toggle("record", standing == NEW_BEST);

    if !matches!(run.mode, Mode::Challenge(..) | Mode::OneLife)
        && let Some((least, name)) = RANKS.into_iter().rfind(|(least, _)| score < least)
    {
        stage.part(".next").write(format!("Next rank at {least}: {name}"));
    }

    let (total, recap) = (stage.part(".total"), stage.part(".recap"));
    let (rank, uno) = (stage.part(".rank").write(words), stage.part(".headline").sprite("uno"));
    let tiles: Vec<Node> =
        (0..run.turns.len()).map(|index| super::tile(recap, run, index)).collect();
    if is_news {
        rank.scaled(0.0);
        tiles.iter().for_each(|tile| _ = tile.scaled(0.0));
        stage.sleep(WAIT_MS).await;
        for (index, tile) in tiles.iter().enumerate() {
            total.write(run.score_before(index + 1));
            tile.pop_in(250).detach();
            let pitch =
                if run.turns[index].result().won { (index % 24) as f32 / 2.0 } else { -12.0 };
            stage.sound_pitched(sounds::POP, pitch);
            stage.sleep(COUNT_MS / tiles.len().max(10) as u32).await;
        }
        total.scaled(1.4).scale(1.0, 350).ease(Ease::Back).detach();
        rank.pop_in(350).detach();
        stage.layer().toggle("confetti", is_proud);
        stage.sound(if is_proud { Grade::Star } else { Grade::Win }.jingle());
    }
    total.write(*score);
    uno.class(if is_proud { "cheer" } else { "slump" });
}

/// What the result is called, and whether Uno is proud of it.
fn rank(Finish { run, score, .. }: &Finish) -> (String, bool) {
    match run.mode {
        Mode::Challenge(..) => {
            let theirs = run.rival_score();
            let words = match score.cmp(&theirs) {
                Ordering::Greater => format!("You win by {}!", score - theirs),
                Ordering::Less => format!("They win by {}", theirs - score),
                Ordering::Equal => "A dead heat!".to_owned(),
            };
            (words, *score >= theirs)
        }
        Mode::OneLife => (format!("Out in round {}", run.turns.len()), run.turns.len() > 5),
        _ => {
            let (_, words) =
                RANKS.into_iter().find(|(least, _)| score >= least).unwrap_or_default();
            (words.to_owned(), *score >= PROUD_FROM)
        }
    }
}

//! The score, and a recap of the rounds.

use crate::marathon::Run;
use crate::round::Grade;
use crate::{music, shell::Shell};
use minigames::common::{Memory, sounds};
use promenade::prelude::*;
use promenade::round::Verdict;

const COUNT_STEP_MS: u32 = 55;
/// What a score is called, by the least that earns it.
const RANKS: [(u32, &str); 6] = [
    (1_800, "The one and only!"),
    (1_500, "One in a million!"),
    (1_200, "One of a kind!"),
    (800, "Nice one!"),
    (400, "One to watch"),
    (0, "Back to square one"),
];
const PROUD_FROM: u32 = 800;

#[derive(PartialEq, Default)]
pub enum Next {
    #[default]
    Again,
    Menu,
}

pub async fn outro(shell: &Shell, run: &Run) -> Next {
    shell.enter("outro");
    shell.screen.mark("score", run.score);
    shell.screen.audio().set_tempo(1.0);
    shell.screen.audio().play(&music::OUTRO);

    let stage = shell.screen.page("outro");
    stage.layer().class("rays").markup(include_str!("outro.html"));
    stage.part(".mode").write(format!("{} · {}", run.difficulty.title(), standing(shell, run)));
    let buttons =
        ["[data-action=again]", "[data-action=menu]"].map(|button| stage.part(button).enlist());

    let input = stage.listen(Controls::Menu);
    let choose = async { if input.pick(buttons).await == 0 { Next::Again } else { Next::Menu } };
    let next = alongside(shell.skippable(choose), present(shell, &stage, run)).await;
    stage.sound(sounds::TAP);
    shell.hand_over(stage);
    next
}

/// Offers the score as a record, and says how it stands.
fn standing(shell: &Shell, run: &Run) -> String {
    let (records, name) = (shell.memory("marathon"), run.difficulty.id());
    if shell.is_practice() {
        "practice".to_owned()
    } else if records.raise(name, run.score) {
        "new best".to_owned()
    } else {
        format!("best {}", records.most(name))
    }
}

/// Deals the rounds out one by one while the score counts up, then names the rank.
async fn present(shell: &Shell, stage: &Stage, run: &Run) {
    let (total, recap) = (stage.part(".total"), stage.part(".recap"));
    let uno = stage.part(".headline").sprite("uno");
    let (_, words) = RANKS.into_iter().find(|&(least, _)| run.score >= least).unwrap_or_default();
    let rank = stage.part(".rank").write(words).scaled(0.0);
    let tiles: Vec<Node> =
        run.rounds.iter().map(|&(game, verdict)| tile(recap, game, verdict)).collect();
    shell.cover(stage).await;

    let mut counted = 0;
    for (index, (tile, (_, verdict))) in tiles.into_iter().zip(&run.rounds).enumerate() {
        counted += verdict.points;
        total.write(counted);
        tile.pop_in(250).detach();
        stage.sound_pitched(sounds::POP, if verdict.won { index as f32 / 2.0 } else { -12.0 });
        stage.sleep(COUNT_STEP_MS).await;
    }
    total.write(run.score).scaled(1.4).scale(1.0, 350).ease(Ease::Back).detach();
    uno.class(if run.score >= PROUD_FROM { "cheer" } else { "slump" });
    stage.sound(Grade::Star.jingle());
    rank.pop_in(350).await;
}

fn tile<'s>(recap: Node<'s>, game: &Minigame, verdict: Verdict) -> Node<'s> {
    let (class, mark) = match Grade::of(game, verdict) {
        Grade::Star => ("starred", include_str!("marks/star.svg")),
        Grade::Win => ("won", include_str!("marks/tick.svg")),
        Grade::Miss => ("missed", include_str!("marks/cross.svg")),
    };
    let tile = recap.group("result").class(class).attr("role", "listitem").scaled(0.0);
    tile.group("marks").markup(mark).text("points", verdict.points);
    tile.text("name", game.id);
    tile.label(format!("{}: {class}, {} points", game.id, verdict.points))
}

//! The title. Its markup is in `static/index.html`, so that it shows before the program has loaded.

use crate::difficulty::Difficulty;
use crate::{music, shell::Shell};
use minigames::common::sounds;
use promenade::prelude::*;

pub async fn intro(shell: &Shell) -> Difficulty {
    let screen = &shell.screen;
    let stage = screen.adopt("#title");
    stage.layer().unset("inert");
    shell.drop_outgoing();
    shell.enter("intro");
    screen.unmark("score");
    screen.audio().set_tempo(1.0);
    screen.audio().play(&music::TITLE);

    let chosen_while_loading = screen.marked("choice").and_then(|id| Difficulty::named(&id));
    screen.unmark("choice");
    let difficulty = match chosen_while_loading {
        Some(difficulty) => difficulty,
        None => {
            alongside(shell.skippable(choose(&stage)), async {
                drop(shell.kits.load_common().await)
            })
            .await
        }
    };
    stage.sound(sounds::TAP);
    shell.hand_over(stage);
    difficulty
}

async fn choose(stage: &Stage) -> Difficulty {
    let buttons = Difficulty::ALL
        .map(|difficulty| stage.part(&format!("[data-action={}]", difficulty.id())).enlist());
    Difficulty::ALL[stage.listen(Controls::Menu).pick(buttons).await]
}

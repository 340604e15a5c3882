//! The prompt card: the goal in three words, and a hint for the device in use.

use super::grade::UNKNOWN_GAME;
use crate::{run::Turn, shell::Shell};
use promenade::input::Device;
use promenade::prelude::*;

const BOSS_READ_MS: u32 = 3_200;
const READ_MS: u32 = 900;
const STORED_READ_MS: u32 = 2_800;

/// Covers the last scene and resolves, still in place, once there has been time to read it.
pub async fn show(shell: &Shell, game: &Minigame) -> Stage {
    let mut device = shell.screen.device();
    // Whoever has a mouse has keys, and a mouse cannot hold two buttons of a pad.
    if game.controls == Controls::Pad && device == Device::Mouse {
        device = Device::Keys;
    }
    let briefing = minigames::find_boss(game.id).map_or("", |boss| boss.briefing);
    let stage = card(shell, game.colour, [game.prompt, briefing, &hint(game.controls, device)]);
    stage.layer().toggle("boss", game.boss);
    stage.part(".hint").class(game.controls.name()).class(device.name());
    shell.cover(&stage).await;
    stage.sleep(if game.boss { BOSS_READ_MS } else { READ_MS }).await;
    stage
}

/// Stands in for a round that cannot be played again, and says why.
pub async fn stored_result(shell: &Shell, turn: &Turn, why: &str) {
    let goal = turn.game().map_or(UNKNOWN_GAME, |game| game.prompt);
    let briefing = format!("{why} Its stored result is {} points.", turn.result().points);
    let stage = card(shell, "var(--sky)", [goal, &briefing, ""]);
    stage.layer().class("stored");
    shell.cover(&stage).await;
    stage.sleep(STORED_READ_MS).await;
    shell.hand_over(stage);
}

fn card(shell: &Shell, colour: &str, [goal, briefing, words]: [&str; 3]) -> Stage {
    let stage = shell.screen.page("card");
    stage.layer().class("rays").style("--ground", colour).markup(include_str!("card.html"));
    stage.part(".goal").write(goal);
    stage.part(".briefing").write(briefing);
    stage.part(".words").write(words);
    shell.announce(&format!("{goal} {briefing} {words}"));
    stage
}

fn hint(controls: Controls, device: Device) -> String {
    let (by_pointer, by_keys) = match controls {
        Controls::Menu | Controls::Pick => ("@ to pick", "# to choose, @ to pick"),
        Controls::Trace => ("@ or drag along", "# to choose, @ to pick"),
        Controls::Tap => ("@ anywhere", "Press @"),
        Controls::Hold => ("Hold, then let go", "Hold @, then let go"),
        Controls::Aim => ("Pull back, then let go", "# to aim, @ to shoot"),
        Controls::Point => ("@ the spot", "# to move, @ to go"),
        Controls::Draw => ("Drag across", "# to move, hold @ to draw"),
        Controls::Steer => ("Slide to steer", "# to steer"),
        Controls::Pad => ("Use the buttons", "# and @"),
    };
    let (words, action, directions) = match device {
        Device::Keys => (by_keys, "Space", "Arrows"),
        Device::Pad => (by_keys, "A", "Stick"),
        Device::Touch => (by_pointer, "Tap", ""),
        Device::Mouse => (by_pointer, "Click", ""),
    };
    words.replace('@', action).replace('#', directions)
}

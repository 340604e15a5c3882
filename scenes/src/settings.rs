//! The settings: their screen, and putting them into effect.

use crate::menu::{Menu, button, numbered};
use crate::shell::Shell;
use minigames::common::{Memory, sounds};
use promenade::input::Signal;
use promenade::prelude::*;

struct Setting {
    name: &'static str,
    label: &'static str,
    /// The save holds these words, so they never change.
    choices: &'static [&'static str],
    usual: usize,
}

const VOLUMES: &[&str] = &["Off", "25%", "50%", "75%", "100%"];
const DELAYS: &[&str] = &[
    "−80 ms", "−40 ms", "0 ms", "40 ms", "80 ms", "120 ms", "160 ms", "200 ms", "240 ms", "280 ms",
];
const DELAY_STEP_MS: i32 = 40;
const MUSIC: Setting = Setting { name: "music", label: "Music", choices: VOLUMES, usual: 4 };
const EFFECTS: Setting = Setting { name: "effects", label: "Effects", choices: VOLUMES, usual: 4 };
const MOTION: Setting =
    Setting { name: "motion", label: "Motion", choices: &["Less", "System", "Full"], usual: 1 };
const PACE: Setting =
    Setting { name: "pace", label: "Pace", choices: &["Relaxed", "Full"], usual: 1 };
const DELAY: Setting = Setting { name: "delay", label: "Sound delay", choices: DELAYS, usual: 2 };
const MUTED: Setting = Setting { name: "muted", label: "", choices: &["no", "yes"], usual: 0 };
const SHOWN: [&Setting; 5] = [&MUSIC, &EFFECTS, &MOTION, &PACE, &DELAY];
const NOTES: &str = "Relaxed is a quarter slower, with records of its own. If sound comes late, raise the delay until the tick meets the dot.";
const TICK_MS: u32 = 600;

impl Setting {
    fn index(&self, shell: &Shell) -> usize {
        let kept = shell.memory("setting").text(self.name).unwrap_or_default();
        self.choices.iter().position(|&choice| choice == kept).unwrap_or(self.usual)
    }

    fn choose(&self, shell: &Shell, index: usize) {
        if let Some(choice) = self.choices.get(index) {
            shell.memory("setting").keep_text(self.name, choice);
        }
    }
}

pub fn apply(shell: &Shell) {
    apply_sound(shell);
    let less = [true, shell.screen.prefers_less_motion(), false][MOTION.index(shell)];
    shell.screen.mark("motion", if less { "less" } else { "full" });
    shell.relaxed.set(PACE.index(shell) == 0);
}

fn apply_sound(shell: &Shell) {
    let (screen, audio) = (&shell.screen, shell.screen.audio());
    // The ear hears the square of a share as about that share.
    let volume = |setting: &Setting| (setting.index(shell) * setting.index(shell)) as f32 / 16.0;
    audio.set_volumes(volume(&MUSIC), volume(&EFFECTS));
    audio.set_delay((DELAY.index(shell) as i32 - DELAY.usual as i32) * DELAY_STEP_MS);
    audio.set_muted(MUTED.index(shell) == 1);
    if audio.is_muted() { screen.mark("muted", "") } else { screen.unmark("muted") }
}

/// Mutes and unmutes on request, in any scene. Never resolves.
pub async fn follow(shell: &Shell) {
    loop {
        shell.screen.signal(&[Signal::Mute]).await;
        MUTED.choose(shell, usize::from(!shell.screen.audio().is_muted()));
        apply_sound(shell);
    }
}

/// Resolves when the player goes back.
pub async fn page(shell: &Shell) {
    let menu = Menu::sheet(shell, "settings", "Settings");
    let list = menu.body().group("panel settings");
    let mut values = Vec::new();
    for (index, setting) in SHOWN.iter().enumerate() {
        list.text("label", setting.label);
        numbered(list, "button small icon earlier", "less", index)
            .label(format!("{}: less", setting.label));
        values.push(list.text("value", setting.choices[setting.index(shell)]));
        numbered(list, "button small icon later", "more", index)
            .label(format!("{}: more", setting.label));
    }
    let dot = menu.body().text("legend", NOTES).group("dot");
    if shell.screen.can_go_fullscreen() {
        button(menu.body(), "button small", "fullscreen", "Full screen");
    }
    let mut ticks = 0;
    loop {
        let metronome = async {
            for _ in 0..std::mem::take(&mut ticks) {
                menu.stage().sound_in(TICK_MS, sounds::DING, 0.0);
                menu.stage().sleep(TICK_MS).await;
                dot.replay("gain");
            }
        };
        let action = alongside(menu.action(), metronome).await;
        let (setting, step) = match action.verb() {
            "less" => (SHOWN[action.number], -1),
            "more" => (SHOWN[action.number], 1),
            "fullscreen" => {
                shell.screen.toggle_fullscreen();
                continue;
            }
            _ => return,
        };
        setting.choose(shell, setting.index(shell).wrapping_add_signed(step));
        apply(shell);
        let choice = setting.choices[setting.index(shell)];
        values[action.number].write(choice).replay("gain");
        shell.announce(&format!("{}: {choice}", setting.label));
        ticks = if setting.name == DELAY.name { 6 } else { 0 };
    }
}

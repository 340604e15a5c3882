//! The settings: their screen, and putting them into effect.

use crate::menu::Page;
use crate::save::{Motion, Settings};
use crate::shell::Shell;
use minigames::common::save::Pace;
use minigames::common::sounds;
use promenade::input::Signal;
use promenade::prelude::*;

const LOUDEST: u8 = 4;
const DELAY_STEP_MS: i16 = 40;
const DELAYS_MS: [i16; 2] = [-80, 280];
const NOTES: &str = "Relaxed is a quarter slower, with records of its own. If sound comes late, raise the delay until the tick meets the dot.";
/// Tells `static/prelude.js` of the choice, for the title that shows before the save can be read.
const MOTION_HINT: &str = "only-one.motion";
const TICK_MS: u32 = 600;
const TICKS: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Dial {
    Music,
    Effects,
    Motion,
    Pace,
    Delay,
}

#[derive(Clone, Copy)]
enum Choice {
    /// Down or up by one, and the place of the dial's value on the page.
    Turn(Dial, i8, usize),
    Fullscreen,
    Back,
}

impl Dial {
    const ALL: [Self; 5] = [Self::Music, Self::Effects, Self::Motion, Self::Pace, Self::Delay];

    fn label(self) -> &'static str {
        match self {
            Self::Music => "Music",
            Self::Effects => "Effects",
            Self::Motion => "Motion",
            Self::Pace => "Pace",
            Self::Delay => "Sound delay",
        }
    }

    fn words(self, settings: &Settings) -> String {
        let volume = |chosen| match quarters(chosen) {
            0 => "Off".to_owned(),
            quarters => format!("{}%", 25 * quarters),
        };
        match (self, settings.motion.unwrap_or_default(), settings.pace.unwrap_or_default()) {
            (Self::Music, ..) => volume(settings.music),
            (Self::Effects, ..) => volume(settings.effects),
            (Self::Motion, Motion::Less, _) => "Less".to_owned(),
            (Self::Motion, Motion::System, _) => "System".to_owned(),
            (Self::Pace, _, Pace::Relaxed) => "Relaxed".to_owned(),
            (Self::Motion | Self::Pace, ..) => "Full".to_owned(),
            (Self::Delay, ..) => format!("{} ms", delay_ms(settings.delay_ms)).replace('-', "−"),
        }
    }

    fn turn(self, settings: &mut Settings, step: i8) {
        let volume = |chosen| Some(quarters(Some(quarters(chosen).saturating_add_signed(step))));
        match self {
            Self::Music => settings.music = volume(settings.music),
            Self::Effects => settings.effects = volume(settings.effects),
            Self::Motion => {
                settings.motion = Some(match (settings.motion.unwrap_or_default(), step > 0) {
                    (Motion::Less, true) | (Motion::Full, false) => Motion::System,
                    (_, true) => Motion::Full,
                    (_, false) => Motion::Less,
                });
            }
            Self::Pace => settings.pace = Some(if step > 0 { Pace::Full } else { Pace::Relaxed }),
            Self::Delay => {
                let turned = delay_ms(settings.delay_ms) + DELAY_STEP_MS * i16::from(step);
                settings.delay_ms = Some(delay_ms(Some(turned)));
            }
        }
    }
}

fn quarters(chosen: Option<u8>) -> u8 {
    chosen.unwrap_or(LOUDEST).min(LOUDEST)
}

fn delay_ms(chosen: Option<i16>) -> i16 {
    chosen.unwrap_or(0).clamp(DELAYS_MS[0], DELAYS_MS[1])
}

pub fn apply(shell: &Shell) {
    let (screen, audio, settings) = (&shell.screen, shell.screen.audio(), shell.settings());
    // The ear hears the square of a share as about that share.
    let volume = |chosen| f32::from(quarters(chosen).pow(2)) / f32::from(LOUDEST.pow(2));
    audio.set_volumes(volume(settings.music), volume(settings.effects));
    audio.set_delay(delay_ms(settings.delay_ms).into());
    audio.set_muted(settings.is_muted.unwrap_or(false));
    if audio.is_muted() {
        screen.mark("muted", "")
    } else {
        screen.unmark("muted")
    }
    let is_less = match settings.motion.unwrap_or_default() {
        Motion::Less => true,
        Motion::System => screen.prefers_less_motion(),
        Motion::Full => false,
    };
    let motion = if is_less { "less" } else { "full" };
    screen.mark("motion", motion);
    // Without the hint, the title only follows the system for a moment.
    match settings.motion.filter(|_| shell.store.is_saved()) {
        Some(Motion::System) => _ = screen.unstore(MOTION_HINT),
        Some(_) => _ = screen.store(MOTION_HINT, motion),
        None => {}
    }
}

/// Mutes and unmutes on request, in any scene. Never resolves.
pub async fn follow(shell: &Shell) {
    loop {
        shell.screen.signal(&[Signal::Mute]).await;
        let is_muted = Some(!shell.screen.audio().is_muted());
        shell.store.change(|settings: &mut Settings| settings.is_muted = is_muted);
        apply(shell);
    }
}

/// Resolves when the player goes back.
pub async fn page(shell: &Shell) {
    let page = Page::sheet(shell, "settings", "Settings", Choice::Back);
    let list = page.body().group("panel settings");
    let mut values = Vec::new();
    for (row, dial) in Dial::ALL.into_iter().enumerate() {
        let arrow = |class, name, step| {
            let button = list.button("button small icon", "").class(class);
            page.menu.offer(button, format!("{name}:{row}"), Choice::Turn(dial, step, row))
        };
        list.text("label", dial.label());
        arrow("earlier", "less", -1).label(format!("{}: less", dial.label()));
        values.push(list.text("value", dial.words(&shell.settings())));
        arrow("later", "more", 1).label(format!("{}: more", dial.label()));
    }
    let dot = page.body().text("legend", NOTES).group("dot");
    if shell.screen.can_go_fullscreen() {
        let button = page.body().button("button small", "Full screen");
        page.menu.offer(button, "fullscreen", Choice::Fullscreen);
    }
    let mut ticks = 0;
    loop {
        let metronome = async {
            for _ in 0..std::mem::take(&mut ticks) {
                page.stage().sound_in(TICK_MS, sounds::DING, 0.0);
                page.stage().sleep(TICK_MS).await;
                dot.replay("gain");
            }
        };
        match alongside(page.next(), metronome).await {
            Choice::Turn(dial, step, row) => {
                shell.store.change(|settings| dial.turn(settings, step));
                apply(shell);
                let words = dial.words(&shell.settings());
                values[row].write(&words).replay("gain");
                shell.announce(&format!("{}: {words}", dial.label()));
                ticks = if dial == Dial::Delay { TICKS } else { 0 };
            }
            Choice::Fullscreen => shell.screen.toggle_fullscreen(),
            Choice::Back => return,
        }
    }
}

//! Naming the players.

use crate::menu::{Page, typed_name};
use crate::run::{LONGEST_NAME, Mode, party::SEATS};
use crate::save::{OwnRun, Settings};
use crate::shell::Shell;
use minigames::common::COLOURS;
use promenade::prelude::*;

/// Whoever types nothing is one of these, so a party can begin with a gamepad alone.
const STAND_INS: [&str; 6] = ["Tomato", "Grape", "Pinky", "Sunny", "Sky", "Minty"];
const FIELD: &str = r#"<input class="panel" dir="auto" autocomplete="off" spellcheck="false">"#;

#[derive(Clone, Copy)]
enum Choice {
    Fewer,
    More,
    Start,
    Back,
}

/// Resolves with a party, or with none on Back. Either way the names are kept for the next.
pub async fn invite(shell: &Shell) -> Option<OwnRun> {
    let (page, store) = (Page::sheet(shell, "party", "Party", Choice::Back), shell.book().store);
    let kept = store.read::<Settings>().guests.clone().unwrap_or_default();

    page.body().text("lead", "Who is playing? Type over the names.");
    let list = page.body().group("guests");
    let mut fields = Vec::new();
    for (seat, stand_in) in STAND_INS.into_iter().enumerate() {
        let row = list.group("guest").style("--colour", COLOURS[seat]);
        row.sprite("uno");
        let field = row.markup(FIELD).part("input").label(format!("Player {}", seat + 1));
        field.attr("maxlength", LONGEST_NAME).attr("placeholder", stand_in);
        fields.push((row, field.attr("value", kept.get(seat).map_or("", String::as_str))));
    }
    let buttons = page.body().group("buttons");
    page.menu.offer(buttons.button("button small", "− Player"), "fewer", Choice::Fewer);
    page.menu.offer(buttons.button("button small", "+ Player"), "more", Choice::More);
    page.lead("Start!", "play", Choice::Start);
    let mut count = kept.len();
    let has_started = loop {
        count = count.clamp(*SEATS.start(), *SEATS.end());
        for (seat, (row, _)) in fields.iter().enumerate() {
            row.toggle("absent", seat >= count);
        }
        match page.next().await {
            Choice::Fewer => count -= 1,
            Choice::More => count += 1,
            Choice::Start => break true,
            Choice::Back => break false,
        }
    };

    let typed: Vec<String> = fields[..count].iter().map(|&(_, field)| typed_name(field)).collect();
    store.change(|settings: &mut Settings| settings.guests = Some(typed.clone()));
    let name = |(typed, stand_in): (String, &str)| {
        if typed.is_empty() { stand_in.to_owned() } else { typed }
    };
    has_started
        .then(|| shell.new_run(Mode::Party(typed.into_iter().zip(STAND_INS).map(name).collect())))
}

//! The level recorder: draw, rewind, place the moon and the stars, try it, and send it.

use super::desk::{Act, Desk, Tool};
use super::drawing::{Drawing, Ink, Stroke};
use super::menu::Menu;
use super::sheet::Sheet;
use super::sky::Sky;
use super::{file, full, page};
use crate::common::*;
use promenade::screen::Unopened;

const TOOLS: [Tool; 7] =
    [Tool::More, Tool::Pen, Tool::Moon, Tool::Star, Tool::Erase, Tool::Undo, Tool::Go];
const INK_TIPS: [&str; 4] = [
    "Chalk. Press Pen again for another ink.",
    "Pencil, for writing.",
    "Spring: it throws the moon.",
    "Breeze: it blows the way you draw it.",
];
/// A press this near to a star takes it away.
const STAR_GRIP: f32 = 45.0;
/// A longer draft is not kept, since it shares the save with every record.
const LONGEST_DRAFT: usize = 100_000;

pub async fn run(screen: &Screen, visit: &Visit<'_>) {
    let draft = visit.memory.text("draft").and_then(|code| file::decode(&code).ok());
    let mut drawing = draft.unwrap_or_else(blank);
    loop {
        if record(screen, visit, &mut drawing).await == Tool::Go {
            full::try_out(screen, visit, drawing.clone()).await;
        } else if !more(screen, visit, &mut drawing).await {
            return;
        }
    }
}

fn blank() -> Drawing {
    Drawing { moon: vec2(140.0, 160.0), ..Drawing::default() }
}

/// Says whether the drawing was short enough to keep.
fn keep(visit: &Visit, drawing: &Drawing) -> bool {
    let code = file::encode(drawing);
    let fits = code.len() <= LONGEST_DRAFT;
    if fits {
        visit.memory.keep_text("draft", &code);
    }
    fits
}

/// Replays the drawing and records more of it, until the player picks More or Go.
async fn record(screen: &Screen, visit: &Visit<'_>, drawing: &mut Drawing) -> Tool {
    let stage = &page::stage(screen, visit, "Recorder", INK_TIPS[0]);
    let tip = stage.part(".tip");
    let mut sheet = Sheet::new(stage, page::CHALK, drawing.strokes.clone());
    let mut sky = Sky::new(stage, drawing);
    let input = stage.listen(Controls::Draw);
    let (mut desk, mut ink) = (Desk::new(stage, &input, TOOLS), 0);
    loop {
        let (act, points) = (desk.next_over(&mut sheet).await, drawing.points());
        let is_placing = matches!(desk.held, Tool::Moon | Tool::Star);
        match (act, desk.held) {
            (Act::Drew(stroke), _) if points + stroke.points.len() > file::MOST_POINTS => {
                tip.write(file::TOO_MANY_POINTS);
            }
            (Act::Drew(stroke), _) => sheet.add(Stroke { ink: Ink::ALL[ink], ..stroke }),
            (Act::Pressed(at) | Act::Rubbed(at), Tool::Erase) => sheet.erase(at),
            (Act::Pressed(at) | Act::Rubbed(at), Tool::Moon) => drawing.moon = at,
            (Act::Pressed(at), Tool::Star) => {
                match drawing.stars.iter().position(|star| star.distance(at) < STAR_GRIP) {
                    Some(index) => _ = drawing.stars.remove(index),
                    None if drawing.stars.len() < file::MOST_STARS => drawing.stars.push(at),
                    None => _ = tip.write(file::TOO_MANY_STARS),
                }
            }
            (Act::Pressed(_) | Act::Rubbed(_), _) => continue,
            (Act::Picked(Tool::Undo), _) => sheet.undo(),
            (Act::Picked(Tool::Go), _) if drawing.stars.is_empty() => {
                tip.write("Place a star first.");
            }
            (Act::Picked(tool @ (Tool::More | Tool::Go)), _) => return tool,
            (Act::Picked(tool), held) => {
                ink = (ink + usize::from(tool == Tool::Pen && held == tool)) % Ink::ALL.len();
                tip.write(match tool {
                    Tool::Pen => INK_TIPS[ink],
                    Tool::Moon => "Press where the moon starts.",
                    Tool::Star => "Press to hang a star, or to take one down.",
                    _ => "Rub a line out.",
                });
                desk.hold(tool);
            }
        }
        drawing.strokes = sheet.strokes.clone();
        if is_placing {
            sky.remove();
            sky = Sky::new(stage, drawing);
        }
        if (is_placing || drawing.points() != points) && !keep(visit, drawing) {
            tip.write("Too long to keep here. Save it as a file.");
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Replay,
    Save,
    Link,
    Open,
    Flip,
    Clear,
    Pages,
}

/// The recorder's other commands. Says whether to go on recording.
async fn more(screen: &Screen, visit: &Visit<'_>, drawing: &mut Drawing) -> bool {
    use Command::*;
    let words = format!("Points: {}. Stars: {}.", drawing.points(), drawing.stars.len());
    let menu = Menu::new(screen, visit, "Recorder", &words);
    let names = ["Replay", "Save file", "Copy link", "Open file", "Flip gravity", "Clear", "Pages"];
    let buttons = menu.buttons(&names);
    let mut last = None;
    loop {
        let opened =
            async { if last == Some(Open) { open(screen).await } else { pending().await } };
        let picked = match race(opened, menu.choose(visit, &buttons)).await {
            Either::Left(Ok(opened)) => break *drawing = opened,
            Either::Left(Err(cause)) => {
                menu.say(cause);
                last = None;
                continue;
            }
            Either::Right(index) => [Replay, Save, Link, Open, Flip, Clear, Pages][index],
        };
        menu.stage.sound(sounds::TAP);
        match picked {
            Replay => break,
            Pages => return false,
            Save => {
                screen.download("level.moon.txt", &(file::encode(drawing) + "\n"));
                menu.say("Saved as level.moon.txt.");
            }
            Link => menu.say(&share(screen, drawing).await),
            Flip => break drawing.floats = !drawing.floats,
            Clear if last == Some(Clear) => break *drawing = blank(),
            Clear => menu.say("Press Clear again to lose this drawing."),
            Open => menu.say("Choose a level. It replaces this drawing."),
        }
        last = Some(picked);
    }
    keep(visit, drawing);
    true
}

async fn open(screen: &Screen) -> Result<Drawing, &'static str> {
    match screen.open_file(file::MOST_BYTES).await {
        Ok(text) => file::decode(&text),
        Err(Unopened::Cancelled) => Err("No file was chosen."),
        Err(Unopened::TooLarge) => Err(file::TOO_LARGE),
        Err(Unopened::Unreadable) => Err("The browser could not read that file."),
    }
}

/// Copies a link, and resolves with what to tell the player.
async fn share(screen: &Screen, drawing: &Drawing) -> String {
    let link =
        format!("{}?scene=arcade&game=moon&code={}", screen.address(), file::encode(drawing));
    if drawing.stars.is_empty() {
        "Place a star first.".to_owned()
    } else if link.len() > file::LONGEST_LINK {
        "Too long for a link, which holds 8,000 characters. Save it as a file.".to_owned()
    } else if screen.copy_text(&link).await {
        "Link copied.".to_owned()
    } else {
        format!("Copy this link: {link}")
    }
}

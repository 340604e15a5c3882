//! `cargo xtask shots`: contact sheets, each moment on a phone above and on a desktop below.

use anyhow::Result;
use std::fs;
use xtask::browser::{Browser, DESKTOP, PHONE, Reply};
use xtask::site::{self, Build};
use xtask::{games, root, screens, tools::Tools};

const JUDGED: &str = "$('[data-verdict]')";
const PLAYING: &str = "page.phase == 'play'";
const DRAWN: &str =
    "await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))";

struct Shot {
    caption: String,
    phone: Vec<u8>,
    desktop: Vec<u8>,
}

pub fn run(named: Vec<String>) -> Result<()> {
    let everything = named.is_empty();
    let only_screens = named == ["screens"];
    let games = if only_screens { Vec::new() } else { games::chosen(named)? };
    site::build(&Tools::for_browsing()?, Build::Bots)?;
    let browser = Browser::start(Build::Bots)?;
    let mut gallery = Vec::new();
    for game in &games {
        let mut shots = game_shots(&browser, game)?;
        write_sheet(&browser, game, &shots)?;
        gallery.push(Shot { caption: game.clone(), ..shots.swap_remove(1) });
    }
    if everything || only_screens {
        write_screens(&browser)?;
    }
    if everything {
        write_grid(
            &browser,
            "gallery-phone",
            gallery.iter().map(|shot| (&shot.caption, &shot.phone)),
            10,
            (180, 320),
        )?;
        write_grid(
            &browser,
            "gallery",
            gallery.iter().map(|shot| (&shot.caption, &shot.desktop)),
            4,
            (416, 234),
        )?;
    }
    Ok(())
}

fn game_shots(browser: &Browser, game: &str) -> Result<Vec<Shot>> {
    browser.open(&format!("?game={game}&level=100&seed=1&bot=exact&held"))?;
    let entrance = shoot(browser, "entrance", "page.phase == 'enter'", 450)?;
    let play = shoot(browser, "level 100", PLAYING, 400)?;
    let win = shoot(browser, "win", JUDGED, 450)?;
    browser.open(&format!("?game={game}&level=0&seed=2&held"))?;
    let easy = shoot(browser, "level 0", PLAYING, 400)?;
    // A masher shows more of a miss than an idle player does, but now and then it wins.
    browser.open(&format!("?game={game}&level=50&seed=3&bot=masher&held"))?;
    let miss = shoot(browser, "miss", "$('[data-verdict=miss]')", 600)?;
    Ok(vec![entrance, play, easy, win, miss])
}

fn write_screens(browser: &Browser) -> Result<()> {
    let mut shots = Vec::new();
    let mut look = |name: &str| {
        browser.eval("document.getAnimations().filter(a => a instanceof CSSAnimation).forEach(a => a.cancel())")?;
        shots.push(capture(browser, name)?);
        Ok(())
    };
    screens::tour(browser, None, &mut look)?;
    screens::tour_bosses(browser, &mut look)?;
    for (index, sheet) in shots.chunks(5).enumerate() {
        write_sheet(browser, &format!("screens-{}", index + 1), sheet)?;
    }
    Ok(())
}

/// Fast-forwards to a moment, then plays on in real time so that keyframes are caught moving too.
fn shoot(browser: &Browser, caption: &str, moment: &str, then_ms: u32) -> Result<Shot> {
    browser.step_until(moment)?;
    browser.eval("probe('rate', 1)")?;
    browser.step(then_ms)?;
    capture(browser, caption)
}

fn capture(browser: &Browser, caption: &str) -> Result<Shot> {
    let at = |size| {
        browser.resize(size)?;
        browser.eval(DRAWN)?;
        browser.screenshot()
    };
    Ok(Shot { caption: caption.to_owned(), desktop: at(DESKTOP)?, phone: at(PHONE)? })
}

fn write_sheet(browser: &Browser, name: &str, shots: &[Shot]) -> Result<()> {
    let phones = shots.iter().map(|shot| (&shot.caption, &shot.phone, PHONE));
    let desktops = shots.iter().map(|shot| (&shot.caption, &shot.desktop, (605, 340)));
    write_page(browser, name, phones.chain(desktops).collect(), (1848, 1352))
}

fn write_grid<'a>(
    browser: &Browser,
    name: &str,
    pictures: impl ExactSizeIterator<Item = (&'a String, &'a Vec<u8>)>,
    columns: u32,
    (width, height): (u32, u32),
) -> Result<()> {
    let size =
        (columns * (width + 8) + 8, (pictures.len() as u32).div_ceil(columns) * (height + 8) + 8);
    write_page(
        browser,
        name,
        pictures.map(|(caption, png)| (caption, png, (width, height))).collect(),
        size,
    )
}

type Picture<'a> = (&'a String, &'a Vec<u8>, (u32, u32));

/// The browser lays the pictures out, and takes one more of the lot.
fn write_page(
    browser: &Browser,
    name: &str,
    pictures: Vec<Picture>,
    size: (u32, u32),
) -> Result<()> {
    let mut page = include_str!("sheet.html").to_owned();
    for (index, (caption, png, (width, height))) in pictures.into_iter().enumerate() {
        let file = format!("{name}-{index}.png");
        browser.server.replace(&file, Reply::Body("image/png", png.clone()));
        page += &format!(
            "<figure><img src={file} width={width} height={height}><figcaption>{caption}</figcaption></figure>"
        );
    }
    browser.server.replace("sheet.html", Reply::Body("text/html", page.into_bytes()));
    browser.resize(size)?;
    browser.open("sheet.html")?;
    fs::create_dir_all(root().join("target/shots"))?;
    fs::write(root().join(format!("target/shots/{name}.png")), browser.screenshot()?)?;
    println!("target/shots/{name}.png");
    browser.server.behave();
    browser.resize(PHONE)
}

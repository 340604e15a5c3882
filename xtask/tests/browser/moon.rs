use crate::visit;
use anyhow::Result;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::json;
use std::time::Duration;
use xtask::browser::{Browser, Device};
use xtask::site::Build;
use xtask::trials::relay;

const MOON: &str = "?scene=arcade&game=moon";

fn action(browser: &Browser, name: &str) -> Result<()> {
    let button = format!("[data-action='{name}']");
    browser.wait(&format!("$(`{button}`)"))?;
    // A menu pops in, and ignores a press that may be left over from the scene before.
    std::thread::sleep(Duration::from_millis(500));
    browser.click(Device::Mouse, &button)
}

fn tool(browser: &Browser, name: &str) -> Result<()> {
    browser.click(Device::Mouse, &format!("[data-tool={name}]"))
}

/// Drags through some points of the page.
fn drag(browser: &Browser, points: &[(f64, f64)]) -> Result<()> {
    browser.wait("$('.tool')")?;
    let frame = browser
        .eval("(box => [box.x, box.y, box.width / 1000])($('.square').getBoundingClientRect())")?;
    let [left, top, unit]: [f64; 3] = serde_json::from_value(frame)?;
    let place = |(x, y)| (left + x * unit, top + y * unit);
    browser.point(Device::Touch, "down", place(points[0]))?;
    for &point in &points[1..] {
        browser.point(Device::Touch, "move", place(point))?;
    }
    browser.point(Device::Touch, "up", place(points[points.len() - 1]))
}

fn open_file(browser: &Browser, text: &str) -> Result<()> {
    browser.devtools("Page.enable", json!({}))?;
    browser.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }))?;
    action(browser, "Open file")?;
    let choose = format!(
        "((input, chosen) => {{
            chosen.items.add(new File([{}], 'level.txt'));
            input.files = chosen.files;
            input.dispatchEvent(new Event('change'));
        }})(await until(() => $('input[type=file]')), new DataTransfer())",
        json!(text)
    );
    browser.eval(&choose).map(drop)
}

fn finishes(device: Device, bot: &str) -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open(&format!("{MOON}&bot={bot}&fast"))?;
        browser.wait("window.probe")?;
        relay(browser, device, "$('.card .panel')")?;
        assert_eq!(browser.text("$('.card h2').textContent")?, "2400 points");
        relay(browser, device, "page.scene == 'arcade'")
    })
}

#[test]
fn a_finger_reads_the_whole_letter() -> Result<()> {
    finishes(Device::Touch, "pointer")
}

#[test]
fn keys_read_the_whole_letter() -> Result<()> {
    finishes(Device::Keys, "keys")
}

#[test]
fn lines_are_erased_and_brought_back_and_a_won_page_is_kept() -> Result<()> {
    const INKED: &str = "(copy => {
        copy.drawImage(document.querySelectorAll('.sheet')[1], 0, 0, 100, 100);
        return copy.getImageData(0, 0, 100, 100).data.some(byte => byte);
    })(new OffscreenCanvas(100, 100).getContext('2d'))";
    visit(Build::Bots, |browser| {
        let enter = || {
            browser.open("")?;
            browser.wait("page.scene == 'intro'")?;
            action(browser, "arcade")?;
            browser.eval("(await until(() => $('.tile[data-game=moon]'))).scrollIntoView()")?;
            std::thread::sleep(Duration::from_millis(500));
            browser.click(Device::Mouse, ".tile[data-game=moon]")
        };
        enter()?;
        action(browser, "Read on")?;
        drag(browser, &[(100.0, 320.0), (540.0, 500.0)])?;
        browser.wait(INKED)?;
        tool(browser, "Erase")?;
        drag(browser, &[(320.0, 410.0)])?;
        browser.wait(&format!("!{INKED}"))?;
        tool(browser, "Undo")?;
        browser.eval("probe('rate')")?;
        tool(browser, "Go")?;
        browser.wait("$('.status')?.textContent == '2 / 24'")?;
        enter()?;
        browser.wait("$('.card p')?.textContent.startsWith('100 points')")
    })
}

#[test]
fn a_recorded_level_comes_back_from_its_file_and_its_link() -> Result<()> {
    visit(Build::Bots, |browser| {
        let folder = tempfile::tempdir()?;
        let downloads = json!({ "behavior": "allow", "downloadPath": folder.path() });
        browser.devtools("Browser.setDownloadBehavior", downloads)?;
        let clipboard = json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
        browser.devtools("Browser.grantPermissions", clipboard)?;
        browser.open(MOON)?;
        action(browser, "Recorder")?;
        drag(browser, &[(50.0, 300.0), (300.0, 450.0), (700.0, 550.0)])?;
        tool(browser, "Star")?;
        drag(browser, &[(600.0, 480.0)])?;
        tool(browser, "More")?;
        action(browser, "Save file")?;
        action(browser, "Clear")?;
        action(browser, "Clear")?;
        tool(browser, "More")?;
        browser.wait("$('.card p')?.textContent == 'Points: 0. Stars: 0.'")?;

        let saved = std::fs::read_to_string(folder.path().join("level.moon.txt"))?;
        open_file(browser, &saved[..20])?;
        browser.wait("$('.card p').textContent.includes('cut short')")?;
        open_file(browser, &format!("\u{feff}{saved}\r\n"))?;
        tool(browser, "More")?;
        action(browser, "Copy link")?;
        browser.wait("$('.card p').textContent == 'Link copied.'")?;
        let link = browser.text("await navigator.clipboard.readText()")?;
        assert!(link.ends_with(&format!("&code={}", saved.trim())));

        browser.go(&format!("{link}&fast"))?;
        tool(browser, "Go")?;
        browser.wait("$('.card h2')?.textContent == 'Every star!'")?;
        browser.go(&link[..link.len() - 5])?;
        browser.wait("$('.card p')?.textContent.includes('cut short')")
    })
}

/// A level with a ramp above a scribble, written from the description in docs/moon.md.
fn scribble(segments: u32) -> String {
    fn push(bytes: &mut Vec<u8>, mut number: u32) {
        while number > 127 {
            bytes.push(number as u8 | 128);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    let ramp = vec![(20, 100), (250, 300), (500, 360), (750, 300), (980, 100)];
    let loops = |step: u32| {
        let (turn, drift) = (f64::from(step) * 0.2, f64::from(step) * 0.0037);
        #[expect(clippy::disallowed_methods, reason = "nothing replays this")]
        let wave = f64::sin;
        let x = 500.0 + 420.0 * wave(drift) + 60.0 * wave(turn);
        (x as i32, (730.0 + 190.0 * wave(drift * 2.7) + 60.0 * wave(turn + 1.57)) as i32)
    };
    let mut strokes = vec![ramp];
    strokes.extend((0..segments).step_by(100).map(|at| (at..=at + 100).map(loops).collect()));

    // No floating, the moon at (100, 60), and one star out of reach at (500, 20).
    let (mut body, mut pen) = (vec![0, 200, 1, 120, 1, 232, 7, 40], (0, 0));
    push(&mut body, strokes.len() as u32);
    for stroke in strokes {
        body.extend([0, stroke.len() as u8]);
        for (x, y) in stroke {
            for step in [x - pen.0, y - pen.1] {
                push(&mut body, ((step << 1) ^ (step >> 31)) as u32);
            }
            body.push(16);
            pen = (x, y);
        }
    }
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let mut head = vec![1];
    push(&mut head, BASE64.encode([&[1], &body[..]].concat()).bytes().fold(0x811c_9dc5, mix));
    BASE64.encode([head, body].concat())
}

#[test]
#[ignore = "a benchmark"]
fn frame_rates_over_scribble() -> Result<()> {
    const FRAMES: &str = "await (async () => {
        const times = [];
        while (times.length < 121) times.push(await new Promise(requestAnimationFrame));
        const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
        return `${Math.round(120000 / (times[120] - times[0]))} fps, longest ${Math.round(longest)} ms`;
    })()";
    visit(Build::Bots, |browser| {
        let slow =
            |rate| browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
        for (segments, slowdown) in [(500, 4), (5_000, 4), (50_000, 4), (50_000, 1)] {
            browser.open(MOON)?;
            action(browser, "Recorder")?;
            tool(browser, "More")?;
            open_file(browser, &scribble(segments))?;
            tool(browser, "Go")?;
            browser.wait("$('[data-tool=Hint]')")?;
            slow(slowdown)?;
            let replaying = browser.text(FRAMES)?;
            tool(browser, "Go")?;
            std::thread::sleep(Duration::from_secs(1));
            browser.wait("$('.moon.awake')")?;
            println!(
                "{segments} at 1/{slowdown} speed: replaying {replaying}; rolling {}",
                browser.text(FRAMES)?
            );
            slow(1)?;
        }
        Ok(())
    })
}

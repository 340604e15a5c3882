use crate::visit;
use anyhow::Result;
use serde_json::json;
use std::time::Duration;
use xtask::browser::{Browser, DESKTOP, Device, PHONE};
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
fn every_page_replays_exactly_from_its_log() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open(&format!("{MOON}&code=replays&fast"))?;
        browser.wait("page.replayed")?;
        let live = browser.text("page.live")?;
        assert_eq!(live.matches("Some(100)").count(), 24, "{live}");
        assert_eq!(browser.text("page.replayed")?, live);
        Ok(())
    })
}

#[test]
fn tools_are_large_and_cover_nothing_on_any_screen() -> Result<()> {
    const FAULTS: &str = "[...document.querySelectorAll('.tool')].filter(tool => {
        const a = tool.getBoundingClientRect();
        const covers = ['.square', '.tools', '.tip'].some(other => {
            const b = $(other).getBoundingClientRect();
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        });
        return covers || Math.min(a.width, a.height) < 44 || a.left < 0 || a.right > innerWidth || a.bottom > innerHeight;
    }).map(tool => tool.dataset.tool)";
    visit(Build::Bots, |browser| {
        // The first size is not followed by a resize, so the page's own inset must apply by itself.
        browser.resize(DESKTOP)?;
        browser.open(MOON)?;
        action(browser, "Read on")?;
        browser.wait("$('.tool')")?;
        for size in [DESKTOP, PHONE, (320, 568), (568, 320), (667, 280), (844, 390), (768, 1024)] {
            browser.resize(size)?;
            crate::log(browser)?;
            assert_eq!(browser.text(FAULTS)?, "", "at {size:?}");
        }
        Ok(())
    })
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

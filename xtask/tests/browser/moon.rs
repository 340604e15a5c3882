use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Browser, DESKTOP, Device, PHONE};
use xtask::site::Build;
use xtask::trials::relay;

const MOON: &str = "?scene=arcade&game=moon";

const FRIENDS_LEVEL: &str = include_str!("../../../minigames/fixtures/moon-v1.txt");
/// The tray fades in for as long as it ignores a tap that is left over from a menu.
const TRAY_IS_READY: &str = "$('.tray') && getComputedStyle($('.tray')).opacity == 1";

fn actions(browser: &Browser, names: &[&str]) -> Result<()> {
    names.iter().try_for_each(|name| browser.act(Some(Device::Mouse), name))
}

fn tool(browser: &Browser, id: &str) -> Result<()> {
    browser.wait(&format!("$('[data-tool={id}]') && {TRAY_IS_READY}"))?;
    browser.click(Device::Mouse, &format!("[data-tool={id}]"))
}

fn expect_news(browser: &Browser, words: &str) -> Result<()> {
    browser.wait(&format!("$('.card p')?.textContent.includes({})", json!(words)))
}

/// An expression for whether the topmost sheet has ink at a point of the page.
fn inked((x, y): (f64, f64)) -> String {
    format!(
        "((copy, sheet) => sheet && (copy.drawImage(sheet, 10 - {x}, 10 - {y}),
            copy.getImageData(0, 0, 20, 20).data.some(byte => byte))
        )(new OffscreenCanvas(20, 20).getContext('2d'), [...document.querySelectorAll('.sheet')].pop())"
    )
}

/// Each level's caption, with a tick if it has been won, in alphabetical order.
fn shelved(browser: &Browser) -> Result<String> {
    browser.wait("$('.planks')")?;
    browser.text(
        "[...document.querySelectorAll('.postcard:not(.fresh)')]
            .map(card => card.textContent.trim() + (card.querySelector('.seal') ? ' ✓' : '')).sort()",
    )
}

/// Presses a button whose `data-action` is not known beforehand.
fn pick(browser: &Browser, selector: &str) -> Result<()> {
    let action = browser.text(&format!("(await until(() => $(`{selector}`))).dataset.action"))?;
    actions(browser, &[&action])
}

/// Drags through some points of the page.
fn drag(browser: &Browser, points: &[(f64, f64)]) -> Result<()> {
    browser.wait(TRAY_IS_READY)?;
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
    actions(browser, &["open"])?;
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
        actions(browser, &["read"])?;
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
fn a_page_keeps_its_lines_its_hint_and_its_points_however_it_is_left() -> Result<()> {
    const MIDDLE: (f64, f64) = (320.0, 410.0);
    visit(Build::Bots, |browser| {
        // What is earned after a friend's link counts, unlike after a plain address.
        let enter = || {
            browser.open(&format!("{MOON}&code={}", FRIENDS_LEVEL.trim()))?;
            assert!(browser.read(".tip")?.starts_with("Draw lines to roll the moon"));
            tool(browser, "Back")?;
            assert_eq!(shelved(browser)?, "A friend's");
            browser.press("Escape")?;
            browser.wait("$('.pages')")
        };
        enter()?;
        actions(browser, &["read"])?;
        tool(browser, "Hint")?;
        actions(browser, &["yes"])?;
        tool(browser, "Pages")?;
        actions(browser, &["read"])?;
        drag(browser, &[(100.0, 320.0), (540.0, 500.0)])?;
        browser.wait(&inked(MIDDLE))?;
        tool(browser, "Erase")?;
        drag(browser, &[MIDDLE])?;
        browser.wait(&format!("!{}", inked(MIDDLE)))?;
        tool(browser, "Undo")?;

        enter()?;
        actions(browser, &["read"])?;
        browser.wait(&format!("{TRAY_IS_READY} && {}", inked(MIDDLE)))?;
        browser.step(1)?;
        tool(browser, "Go")?;
        browser.step_until("$('.points')")?;
        assert_eq!([browser.read(".status")?, browser.read(".points")?], ["1 / 24", "+50"]);

        browser.open("")?;
        actions(browser, &["arcade"])?;
        pick(browser, ".tile[data-game=moon]")?;
        assert!(browser.read(".card p")?.starts_with("50 points"));
        Ok(())
    })
}

#[test]
fn the_recorder_undoes_every_edit_and_the_shelf_loses_no_level() -> Result<()> {
    const ON_THE_RAMP: (f64, f64) = (175.0, 375.0);
    visit(Build::Bots, |browser| {
        let folder = tempfile::tempdir()?;
        let downloads = json!({ "behavior": "allow", "downloadPath": folder.path() });
        browser.devtools("Browser.setDownloadBehavior", downloads)?;
        let clipboard = json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
        browser.devtools("Browser.grantPermissions", clipboard)?;
        browser.open(MOON)?;
        actions(browser, &["shelf", "new"])?;
        drag(browser, &[(50.0, 300.0), (300.0, 450.0), (700.0, 550.0)])?;
        drag(browser, &[(100.0, 800.0), (300.0, 800.0)])?;
        drag(browser, &[(500.0, 900.0), (700.0, 900.0)])?;
        tool(browser, "Star")?;
        drag(browser, &[(600.0, 480.0)])?;
        browser.wait("$('.goal')")?;
        tool(browser, "Undo")?;
        browser.wait(&format!("!$('.goal') && {}", inked((600.0, 900.0))))?;
        tool(browser, "Redo")?;
        tool(browser, "Erase")?;
        drag(browser, &[ON_THE_RAMP])?;
        browser.wait(&format!("!{}", inked(ON_THE_RAMP)))?;
        for id in ["Go", "Back", "More"] {
            tool(browser, id)?;
        }
        actions(browser, &["clear", "yes"])?;
        browser.wait("$('.tray') && !$('.goal')")?;
        // By keys: from Go to Undo, where they stay for a second press.
        for key in ["KeyX", "ArrowLeft", "ArrowLeft", "Space", "Space", "KeyX"] {
            browser.press(key)?;
        }
        browser.wait(&format!("$('.goal') && {}", inked(ON_THE_RAMP)))?;

        tool(browser, "More")?;
        actions(browser, &["file", "link"])?;
        expect_news(browser, "Link copied.")?;
        let link = browser.text("await navigator.clipboard.readText()")?;
        actions(browser, &["shelf"])?;
        open_file(browser, &FRIENDS_LEVEL[..20])?;
        expect_news(browser, "cut short")?;
        open_file(browser, FRIENDS_LEVEL)?;
        expect_news(browser, "now on your shelf")?;
        let saved = std::fs::read_to_string(folder.path().join("level.moon.txt"))?;
        assert!(link.ends_with(&format!("&code={}", saved.trim())));
        open_file(browser, &format!("\u{feff}{saved}\r\n"))?;
        expect_news(browser, "already on your shelf")?;
        browser.go(&format!("{link}&fast"))?;
        tool(browser, "Go")?;
        assert_eq!(shelved(browser)?, "A friend's,Yours ✓");

        pick(browser, ".postcard.friends")?;
        actions(browser, &["delete", "menu", "delete", "yes"])?;
        assert_eq!(shelved(browser)?, "Yours ✓");
        browser.go(&link[..link.len() - 5])?;
        expect_news(browser, "cut short")
    })
}

#[test]
fn two_tabs_that_draw_on_one_level_each_keep_their_lines() -> Result<()> {
    let line = |browser: &Browser, y: f64| {
        drag(browser, &[(100.0, y), (500.0, y)])?;
        browser.wait(&inked((300.0, y)))
    };
    // The points of the page at which each picture has ink.
    const PICTURES: &str = "[...document.querySelectorAll('.picture canvas')].map(picture => {
        const copy = new OffscreenCanvas(100, 100).getContext('2d', { willReadFrequently: true });
        copy.drawImage(picture, 0, 0, 100, 100);
        return [300, 500, 700].filter(y => copy.getImageData(30, y / 10 - 2, 1, 4).data.some(byte => byte)).join('+');
    }).sort().join()";
    visit(Build::Bots, |browser| {
        browser.open(MOON)?;
        actions(browser, &["shelf", "new"])?;
        line(browser, 300.0)?;
        tool(browser, "More")?;
        browser.wait("$('.card')")?;
        let first =
            browser.devtools("Target.getTargetInfo", json!({}))?["targetInfo"]["targetId"].take();

        browser.post("window", browser.post("window/new", json!({ "type": "tab" }))?)?;
        browser.resize(PHONE)?;
        browser.open(MOON)?;
        actions(browser, &["shelf"])?;
        pick(browser, ".postcard:not(.fresh)")?;
        actions(browser, &["edit"])?;
        line(browser, 500.0)?;

        browser.post("window", json!({ "handle": first }))?;
        actions(browser, &["resume"])?;
        browser.wait("!$('[data-stage=pause]')")?;
        actions(browser, &["back"])?;
        line(browser, 700.0)?;
        tool(browser, "More")?;
        actions(browser, &["shelf"])?;
        assert_eq!(shelved(browser)?, "Yours,Yours");
        assert_eq!(browser.text(PICTURES)?, "300+500,300+700");
        Ok(())
    })
}

#[test]
fn a_level_that_storage_refuses_says_so_and_offers_its_file() -> Result<()> {
    const FILL_STORAGE: &str = "(() => {
        for (let size = 1 << 23, key = 0; size; ) {
            try { localStorage.setItem(key++, 'x'.repeat(size)) } catch { size >>= 1 }
        }
    })()";
    visit(Build::Bots, |browser| {
        browser.open(MOON)?;
        actions(browser, &["shelf", "new"])?;
        browser.eval(FILL_STORAGE)?;
        drag(browser, &[(50.0, 300.0), (700.0, 550.0)])?;
        assert!(browser.read(".tip.alarm")?.contains("Save file"));
        tool(browser, "More")?;
        assert!(browser.read(".card .alarm")?.starts_with("Storage is full"));
        browser.wait("$('[data-action=file]')")?;
        browser.press("Escape")?;
        browser.eval("localStorage.clear()")?;
        drag(browser, &[(50.0, 700.0), (700.0, 750.0)])?;
        browser.wait("!$('.alarm')")?;
        browser.open(MOON)?;
        actions(browser, &["shelf"])?;
        assert_eq!(shelved(browser)?, "Yours");
        Ok(())
    })
}

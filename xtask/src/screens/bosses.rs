//! The same walk through the bosses at full length. Their own tests work them by each device.

use super::{keep_high_scores, stride_until};
use crate::browser::{Browser, Device};
use anyhow::Result;

const LAST_FLOOR: &str = include_str!("../../../minigames/fixtures/crawl-v1.txt").trim_ascii();
const FRIENDS_LEVEL: &str = include_str!("../../../minigames/fixtures/moon-v1.txt").trim_ascii();
/// Long enough for whatever fades in, and too short for a bot to pass a menu unseen.
const STRIDE_MS: u32 = 600;

/// Calls `look` with the name of each boss's menus and of its play, with the clock held.
pub fn tour_bosses(browser: &Browser, look: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let open = |boss: &str| browser.open(&format!("?scene=arcade&game={boss}&seed=1&held"));
    let tool = |id: &str| browser.click(Device::Mouse, &format!("[data-tool={id}]"));
    let mut go = |actions: &[&str], there: &str, name: &str| {
        actions.iter().try_for_each(|action| browser.act(None, action))?;
        stride_until(browser, &format!("$('{there}')"), STRIDE_MS)?;
        look(name)
    };
    keep_high_scores(browser)?;

    open("crawl")?;
    go(&[], ".blurb", "Crawl's title")?;
    open(&format!("crawl&code={LAST_FLOOR}"))?;
    go(&[], ".waiting", "Crawl's waiting run")?;
    go(&["continue"], ".you", "Crawl's floor")?;
    browser.press("KeyX")?;
    go(&[], ".held", "Crawl's pack")?;
    go(&["use-0"], ".tray", "Crawl's hearts")?;
    open(&format!("crawl&code={LAST_FLOOR}&bot=exact"))?;
    go(&[], ".fate", "Crawl's ending")?;

    open("tunnel")?;
    go(&[], ".grades button", "Tunnel's menu")?;
    go(&["race"], ".gauges", "Tunnel's race")?;
    go(&[], ".ended", "Tunnel's ending")?;

    open("crumb&bot=exact")?;
    go(&[], ".leaf", "Crumb's title")?;
    go(&[], ".heading", "Crumb's stage")?;
    go(&[], ".results [data-pick]", "Crumb's results")?;

    open("moon")?;
    go(&[], ".pages", "Moon's letter")?;
    go(&["read"], ".tray", "Moon's page")?;
    open(&format!("moon&code={FRIENDS_LEVEL}"))?;
    go(&[], ".tray", "Moon's shared level")?;
    tool("Back")?;
    go(&[], ".planks", "Moon's shelf")?;
    browser.eval("$('.postcard.friends').click()")?;
    go(&[], ".body > .postcard", "Moon's level")?;
    go(&["edit"], ".tray", "Moon's recorder")?;
    tool("More")?;
    go(&[], "[data-action=flip]", "Moon's commands")
}

use crate::crawl::enter;
use crate::{log, play, visit};
use anyhow::{Context, Result};
use xtask::browser::{Browser, DESKTOP, Device, PHONE};
use xtask::site::Build;
use xtask::trials::relay;

const FULL: &str = "?scene=arcade&game=crumb";

fn button(browser: &Browser, name: &str) -> Result<(f64, f64)> {
    browser.touchpad_button(name)?.context("a button")
}

/// The log without its times.
fn events(browser: &Browser) -> Result<String> {
    let log = log(browser)?;
    let events = log.split("event: ").skip(1).filter_map(|rest| rest.split(' ').next());
    Ok(events.collect::<Vec<_>>().join(" "))
}

#[test]
fn buttons_take_several_fingers_and_a_sliding_thumb() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "crumb")?;
        let shown = "getComputedStyle($('.touchpad')).visibility";
        assert_eq!(browser.text(shown)?, "hidden");
        let (left, right) = (button(browser, "Left")?, button(browser, "Right")?);
        let jump = button(browser, "A")?;
        browser.finger(1, "touchStart", left)?;
        browser.finger(2, "touchStart", jump)?;
        browser.finger(1, "touchMove", right)?;
        browser.finger(2, "touchEnd", jump)?;
        assert_eq!(events(browser)?, "Down(Left) Down(A) Up(Left) Down(Right) Up(A)");
        assert_eq!(browser.text(shown)?, "visible");

        // A button is held until its last finger leaves.
        browser.finger(3, "touchStart", right)?;
        browser.finger(1, "touchEnd", right)?;
        assert!(events(browser)?.ends_with("Up(A)"));
        assert_eq!(browser.text("$('[data-down]').dataset.button")?, "Right");
        browser.finger(3, "touchMove", (180.0, 200.0))?;
        assert!(events(browser)?.ends_with("Up(A) Up(Right)"));

        browser.finger(3, "touchMove", left)?;
        browser.eval("dispatchEvent(new Event('blur'))")?;
        assert!(events(browser)?.ends_with("Down(Left) Up(Left)"));
        assert_eq!(browser.text("$('[data-down]')")?, "");
        Ok(())
    })
}

#[test]
fn buttons_are_large_and_cover_nothing_on_any_screen() -> Result<()> {
    visit(Build::Bots, |browser| {
        play(browser, "crumb")?;
        browser.tap(Device::Touch, (180.0, 300.0))?;
        for size in [
            PHONE,
            (320, 568),
            (390, 844),
            (768, 1024),
            (640, 360),
            (844, 390),
            (1024, 768),
            DESKTOP,
        ] {
            browser.resize(size)?;
            log(browser)?;
            let faults = browser.text(
                "[...document.querySelectorAll('[data-button]')].flatMap(button => {
                    const a = button.getBoundingClientRect();
                    const covered = ['.square', '.fuse', '[data-stage=hud] .uno', '.prompt', '.tools'].filter(other => {
                        const b = $(other).getBoundingClientRect();
                        return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
                    });
                    const fits = Math.min(a.width, a.height) >= 44 && a.left >= 0 && a.right <= innerWidth;
                    return [...covered, ...(fits ? [] : ['size'])].map(fault => button.dataset.button + ' ' + fault);
                })",
            )?;
            assert_eq!(faults, "", "at {size:?}");
        }
        Ok(())
    })
}

fn finish_by(device: Device, bot: &str) -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open(&format!("{FULL}&bot={bot}&fast"))?;
        browser.wait("window.probe")?;
        relay(browser, device, "$('.results')")?;
        let results = browser.text("$('.results').textContent")?;
        assert!(results.contains("Best time2:") && results.contains("Tumbles0"), "{results}");
        relay(browser, device, "page.scene == 'arcade'")
    })
}

#[test]
fn fingers_finish_the_five_stages() -> Result<()> {
    finish_by(Device::Touch, "pointer")
}

#[test]
fn keys_finish_the_five_stages() -> Result<()> {
    finish_by(Device::Keys, "keys")
}

#[test]
fn a_reload_keeps_the_stages_done_the_time_spent_and_the_records() -> Result<()> {
    visit(Build::Bots, |browser| {
        let touch = Some(Device::Touch);
        enter(browser, "crumb", "?bot=exact&fast&held")?;
        browser.step_until("$('.heading')?.textContent.startsWith('2/5')")?;
        let seeds = browser.text("$('.seeds').textContent")?;
        // Far enough to take more seeds, and between two of the writes that come every second.
        browser.step(2_900)?;
        assert_ne!(browser.text("$('.seeds').textContent")?, seeds);
        let time = browser.text("$('.time').textContent")?;

        enter(browser, "crumb", "")?;
        let waiting = format!("Stage 2 of 5: Rusty Wood{time} and {seeds} seeds on the old trail");
        assert_eq!(browser.read(".note")?, waiting);
        browser.act(touch, "new")?;
        browser.act(touch, "menu")?;
        browser.act(touch, "continue")?;
        browser.wait("$('.heading')?.textContent == '2/5 Rusty Wood'")?;
        assert_eq!(browser.text("$('.seeds').textContent")?, seeds);

        enter(browser, "crumb", "?bot=exact&fast&held")?;
        browser.step_until("localStorage['only-one.scores']")?;
        assert_eq!(browser.text("$('.results')")?, "", "the records waited for the gag");
        let time = browser.text("$('.time').textContent")?;
        enter(browser, "crumb", "")?;
        assert_eq!(browser.read(".least-time")?, time);
        assert_eq!(browser.read(".onward")?, "");
        browser.press("Escape")?;
        browser.wait_for_scene("arcade")
    })
}

#[test]
fn a_journey_with_tumbles_replays_exactly_from_its_log() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open(&format!("{FULL}&code=replays&fast"))?;
        browser.wait("page.replayed")?;
        let live = browser.text("page.live")?;
        assert!(live.contains("tumbles: ") && !live.contains("tumbles: 0"), "{live}");
        assert_eq!(browser.text("page.replayed")?, live);
        Ok(())
    })
}

#[test]
#[ignore = "a benchmark"]
fn painting_a_frame() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(
            "window.marks = [];
            new MutationObserver(() => marks.push(performance.now()))
                .observe(document, { subtree: true, attributeFilter: ['data-paint'] })",
        )?;
        // Other work on the machine can only add time, so the least of a few tries is the measure.
        let mut least = f64::INFINITY;
        for _ in 0..5 {
            browser.open(&format!("{FULL}&code=paint"))?;
            browser.wait("page.paint == 'done'")?;
            least =
                least.min(browser.eval("(marks[1] - marks[0]) / 5000")?.as_f64().context("ms")?);
        }
        println!("a frame is painted in {least:.3} ms");
        Ok(())
    })
}

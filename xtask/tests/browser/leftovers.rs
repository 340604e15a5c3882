use crate::visit;
use anyhow::Result;
use xtask::browser::Browser;
use xtask::site::Build;

const RESTARTS: &str = "async restarts => {
    for (let restart = 0; restart < restarts; restart++) {
        $('[data-action=hard]').click();
        await until(() => page.scene == 'round');
        for (const [rate, ms] of [[undefined, restart * 7919 % 9000], [4, 40]]) {
            probe('rate', rate), probe('step', ms);
            await until(() => probe('still'));
        }
        $('[data-action=pause]').click();
        (await until(() => $('[data-stage=pause] [data-action=menu]'))).click();
        await until(() => page.scene == 'intro' || $('[data-stage=ask] .tomato')?.click());
    }
}";

/// The library's own count, and the browser's count of listeners on the window.
fn count(browser: &Browser) -> Result<(String, usize)> {
    browser.step_until("page.scene == 'intro' && $('#cross')")?;
    Ok((browser.text("probe('census')")?, browser.window_listeners()?))
}

#[test]
fn a_hundred_restarts_at_odd_moments_leave_nothing_behind() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?bot=masher&held")?;
        browser.wait("page.scene == 'intro'")?;
        // A real gesture, so that there are sounds to leave behind.
        browser.press("ArrowDown")?;
        // The title has more on it once a run waits.
        browser.eval(&format!("await ({RESTARTS})(2)"))?;
        let before = count(browser)?;
        browser.eval(&format!("await ({RESTARTS})(100)"))?;
        assert_eq!(count(browser)?, before);
        Ok(())
    })
}

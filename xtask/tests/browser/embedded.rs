use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Device, Reply, Server};
use xtask::site::Build;

#[test]
fn in_a_frame_that_is_denied_everything_keys_work_and_the_host_stays_put() -> Result<()> {
    visit(Build::Bots, |browser| {
        // Another port is another origin. The frame's lower part is below the fold.
        let host = Server::start(Build::Bots.folder())?;
        let frame = format!(
            r#"<link rel=icon href=data:,><body style="margin:0;height:5000px"><iframe src="{}/?fast" width=340 height=800 allow="gamepad 'none'; fullscreen 'none'"></iframe>"#,
            browser.server.origin()
        );
        host.replace("host.html", Reply::Body("text/html", frame.into_bytes()));
        browser.inject("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })")?;
        browser.go(&format!("{}/host.html", host.origin()))?;
        browser.post("frame", json!({ "id": 0 }))?;
        browser.wait_for_scene("intro")?;
        browser.tap(Device::Mouse, (170.0, 400.0))?;

        browser.act(Some(Device::Keys), "settings")?;
        browser.wait_for_scene("settings")?;
        assert_eq!(browser.eval("!$('[data-action=fullscreen]')")?, true);
        browser.press("Escape")?;
        browser.act(Some(Device::Keys), "arcade")?;
        browser.wait_for_scene("arcade")?;
        browser.eval("probe('step', 0)")?;
        ["ArrowDown"; 20].into_iter().chain(["Space"]).try_for_each(|key| browser.press(key))?;
        browser.wait_for_scene("round")?;
        browser.press("KeyN")?;
        browser.wait("page.scene == 'arcade' && $('.menu:not([inert]) .shelves').scrollTop > 0")?;

        browser.post("frame", json!({ "id": null }))?;
        assert_eq!(browser.eval("scrollY")?, 0);
        let console = browser.console()?;
        assert!(console.iter().all(|line| line.contains("gamepad")), "{console:?}");
        Ok(())
    })
}

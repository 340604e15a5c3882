use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::{Device, Reply, Server};
use xtask::package;
use xtask::screens::COUNTED;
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
        browser.wait("page.scene == 'arcade' && $('.menu:not([inert]) .scroll').scrollTop > 0")?;

        browser.post("frame", json!({ "id": null }))?;
        assert_eq!(browser.eval("scrollY")?, 0);
        let console = browser.console()?;
        assert!(console.iter().all(|line| line.contains("gamepad")), "{console:?}");
        Ok(())
    })
}

#[test]
fn on_a_portal_links_point_at_the_packages_address_and_copy_needs_no_permission() -> Result<()> {
    const HOME: &str = "https://portal.example/only-one";
    visit(Build::Bots, |browser| {
        let upload = tempfile::tempdir()?;
        let zip = upload.path().join("only-one.zip");
        package::write(&Build::Bots.folder(), Some(&package::address(HOME)?), &zip)?;
        zip::ZipArchive::new(std::fs::File::open(zip)?)?.extract(upload.path())?;
        browser.server.serve(upload.path().to_owned());
        let (own, portal) = (browser.server.origin() + "/", Server::start(Build::Bots.folder())?);
        let page = format!(
            r#"<link rel=icon href=data:,><body style="margin:0"><iframe src="{own}?difficulty=easy&fast" width=356 height=600 style="border:0"></iframe><input>"#
        );
        portal.replace("portal.html", Reply::Body("text/html", page.into_bytes()));
        browser.go(&format!("{}/portal.html", portal.origin()))?;
        browser.post("frame", json!({ "id": 0 }))?;

        browser.wait(COUNTED)?;
        browser.act(None, "challenge")?;
        let challenge = browser.read("textarea")?;
        assert!(challenge.contains(&format!("{HOME}?vs=")), "{challenge}");
        browser.act(Some(Device::Mouse), "copy")?;
        assert_eq!(browser.read(".lead.gain")?, "Copied!");
        ["menu", "replay", "share"].iter().try_for_each(|action| browser.act(None, action))?;
        assert!(browser.read("textarea")?.contains(&format!("{HOME}#watch=")));

        browser.post("frame", json!({ "id": null }))?;
        browser.eval("$('input').focus()")?;
        let paste = json!({ "type": "keyDown", "commands": ["paste"] });
        browser.devtools("Input.dispatchKeyEvent", paste)?;
        assert_eq!(browser.text("await until(() => $('input').value)")?, challenge);

        browser.open("?scene=settings")?;
        browser.act(None, "menu")?;
        browser.wait_for_scene("intro")?;
        assert_eq!(browser.text("location.href")?, own);
        browser.open("?game=dogs")?;
        browser.wait("page.scene == 'error'")?;
        assert_eq!(browser.text("$('#trouble-exit').href")?, own);
        let console = browser.console()?;
        assert!(console.iter().all(|line| line.contains("permissions policy")), "{console:?}");
        Ok(())
    })
}

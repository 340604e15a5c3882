use crate::visit;
use anyhow::Result;
use xtask::browser::Device;
use xtask::screens::{CHALLENGE, OLD_REPLAY, STORAGE};
use xtask::site::Build;

#[test]
fn a_pasted_link_opens_as_the_clean_one_does() -> Result<()> {
    visit(Build::Release, |browser| {
        for (mark, name, code, there) in [
            ('?', "vs", CHALLENGE, "page.scene == 'challenge'"),
            ('#', "watch", OLD_REPLAY, "$('.deck')"),
        ] {
            let escaped: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
            for address in [
                format!(
                    "?utm_source=chat{}{name}={code}&fbclid=1",
                    if mark == '?' { '&' } else { '#' }
                ),
                format!("{mark}{name}={code}?utm_source=mail"),
                format!("{mark}{}={code}).", name.to_uppercase()),
                format!("{mark}{name}={escaped}%20"),
                format!(
                    "{mark}{name}={}%20{}%0D%0A{}”%20beat%20that",
                    &code[..9],
                    &code[9..40],
                    &code[40..]
                ),
                format!("{mark}{name}%3D{code}"),
            ] {
                browser.go("about:blank")?;
                browser.open(&address)?;
                browser.wait(there)?;
            }
        }
        for (address, remark) in [("?gmae=cats", "mean “game”"), ("?level=80", "no game")] {
            browser.open(address)?;
            assert!(browser.read("[role=alert]")?.contains(remark));
        }
        // Pasted into a tab that is on the title, a replay's link changes only the fragment.
        browser.open("")?;
        browser.wait_for_scene("intro")?;
        browser.open(&format!("#watch={OLD_REPLAY}"))?;
        while browser.wait("$('.deck')").is_err() {}
        Ok(())
    })
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_save_alone() -> Result<()> {
    visit(Build::Release, |browser| {
        browser.open("")?;
        browser.wait_for_scene("intro")?;
        browser.press("KeyM")?;
        let save = browser.text(&format!("await until(() => {STORAGE})"))?;
        let altered = |code: &str| format!("{}x{}", &code[..30], &code[31..]);
        for address in [
            format!("?vs={}", &CHALLENGE[..60]),
            format!("?vs={}", altered(CHALLENGE)),
            "?vs=<img src=x>".to_owned(),
            format!("?1#watch={}", &OLD_REPLAY[..60]),
            format!("?2#watch={}", altered(OLD_REPLAY)),
        ] {
            browser.open(&address)?;
            browser.wait("page.scene == 'error' && $('#trouble-text').textContent.includes('cut short or altered')")?;
        }
        assert_eq!(browser.text(STORAGE)?, save);
        Ok(())
    })
}

#[test]
fn sharing_never_claims_what_did_not_happen() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?difficulty=easy&fast")?;
        let offer = |clipboard: &str, share: &str| {
            browser.eval(&format!(
                "Object.defineProperties(navigator, {{
                    clipboard: {{ configurable: true, value: {clipboard} }}, share: {{ configurable: true, value: {share} }} }}) && 1"
            ))?;
            browser.act(None, "challenge")?;
            assert!(browser.read("textarea")?.contains("?vs="));
            browser.text("[...document.querySelectorAll('.menu:not([inert]) .buttons button')].map(button => button.textContent)")
        };
        let press = |action| {
            browser.act(Some(Device::Mouse), action)?;
            let news = browser.read(".lead.gain")?;
            browser.act(None, "menu")?;
            anyhow::Ok(news)
        };
        let fail = |name| format!("async () => {{ throw new DOMException('', '{name}') }}");

        browser.eval("document.execCommand = document.queryCommandSupported = () => false, 0")?;
        assert_eq!(offer("undefined", "undefined")?, "");
        assert_eq!(browser.text("getComputedStyle($('textarea')).userSelect")?, "all");
        browser.act(None, "menu")?;
        assert_eq!(
            offer(&format!("{{ writeText: {} }}", fail("NotAllowedError")), "undefined")?,
            "Copy"
        );
        assert!(press("copy")?.contains("Select the text"));
        assert_eq!(offer("undefined", &fail("NotAllowedError"))?, "Send");
        assert!(press("send")?.contains("Select the text"));
        offer("undefined", &fail("AbortError"))?;
        assert!(press("send")?.starts_with("Whoever opens this"));
        offer("{ writeText: async text => { window.copied = text } }", "undefined")?;
        assert_eq!(press("copy")?, "Copied!");
        assert!(browser.text("copied")?.contains("?vs="));
        Ok(())
    })
}

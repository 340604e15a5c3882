use crate::{play, visit};
use anyhow::Result;
use xtask::site::Build;

/// What is outside the window, covered, or too small a target, and whether the page can scroll.
const FAULTS: &str = "document.getAnimations().forEach(a => a instanceof CSSAnimation && a.cancel()),
    [...[...document.querySelectorAll('[data-stage]:not([hidden])')].flatMap(stage => [...stage.querySelectorAll('button, .square, .pill, .fuse, h1, h2, .recap')])
    .filter(element => {
        const box = element.getBoundingClientRect();
        const outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return outside || element.matches('button') && (!element.contains(hit) || Math.min(box.width, box.height) < 44);
    }).map(element => element.className || element.tagName),
    ...(document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth ? ['scrolls'] : [])]";

#[test]
fn every_screen_fits_from_a_small_phone_to_4k() -> Result<()> {
    visit(Build::Bots, |browser| {
        let everywhere = |screen: &str| -> Result<()> {
            for size in [(320, 480), (360, 640), (667, 280), (768, 1024), (1024, 768), (3840, 2160)]
            {
                browser.resize(size)?;
                browser.eval("await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")?;
                assert_eq!(browser.text(FAULTS)?, "", "{screen} at {size:?}");
            }
            browser.resize(xtask::browser::PHONE)
        };
        browser.open("")?;
        browser.wait("page.scene == 'intro'")?;
        everywhere("the title")?;
        play(browser, "cats")?;
        everywhere("a round")?;
        browser.open("?difficulty=easy&bot=exact&held")?;
        browser.step_until("page.round == 18 && page.phase == 'play'")?;
        everywhere("a late round")?;
        browser.eval("probe('step')")?;
        browser.wait("page.scene == 'outro' && $('.total').textContent == page.score")?;
        everywhere("the outro")
    })
}

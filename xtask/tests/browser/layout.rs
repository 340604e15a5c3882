use crate::{play, visit};
use anyhow::{Result, ensure};
use serde_json::json;
use xtask::browser::{Browser, DESKTOP, Device, PHONE};
use xtask::screens;
use xtask::site::Build;

/// Each size, and its notch and bar: top, right, bottom and left.
const SCREENS: [((u32, u32), [u32; 4]); 11] = [
    ((280, 653), [0; 4]),
    ((320, 480), [0; 4]),
    ((667, 280), [0; 4]),
    ((667, 375), [0; 4]),
    ((390, 844), [47, 0, 34, 0]),
    ((844, 390), [0, 47, 21, 47]),
    ((884, 1000), [0; 4]),
    (ZOOMED[2], [0; 4]),
    (DESKTOP, [0; 4]),
    ((3840, 2160), [0; 4]),
    (PHONE, [0; 4]),
];
/// A window of 1920 x 1000 at 100%, 150% and 200%, as a page sees it.
const ZOOMED: [(u32, u32); 3] = [(1920, 1000), (1280, 667), (960, 500)];
/// Anything narrower is taken to have a touch screen.
const LEAST_DESK_WIDTH: u32 = 900;
/// These may scroll at any size. The others may only on a screen with fewer pixels than this.
const LISTS: [&str; 3] = ["arcade", "records", "Moon's shelf"];
const CRAMPED_PIXELS: u32 = 200_000;
/// What is in a game's picture moves nothing around it, and is slow to lay out at every size.
const NO_POSTERS: &str =
    "addEventListener('DOMContentLoaded', () => document.head.insertAdjacentHTML('beforeend',
    '<style>:is(.menu, .recap) .picture { content-visibility: hidden !important }</style>'))";
const LEGIBILITY: &str = include_str!("legibility.js");

/// What is outside the safe area, covered, or too small a target, and whether the page can scroll.
/// What lies in a box that scrolls is scrolled to first.
const FAULTS: &str = "(([top, right, bottom, left]) => {
    document.getAnimations().forEach(a => a instanceof CSSAnimation && a.cancel());
    const stages = [...document.querySelectorAll($('[data-overlay].notice') ? '[data-overlay].notice' : $('.veil.pack') ? '.veil.pack' : '[data-stage]:not([hidden], [inert])')];
    const parts = stages.flatMap(stage => [...stage.querySelectorAll('button, [data-button], input, .square, .pill, .fuse, .logo, h2, .recap')]);
    const faults = parts.filter(part => part.checkVisibility({ visibilityProperty: true })).filter(part => {
        if (part.closest('.scroll') || part.matches('.result')) part.scrollIntoView({ block: 'nearest' });
        const box = part.getBoundingClientRect();
        const outside = box.left < left - 1 || box.top < top - 1 || box.right > innerWidth - right + 1 || box.bottom > innerHeight - bottom + 1;
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return outside || part.matches('button') && (!part.contains(hit) || Math.min(box.width, box.height) < 43.5);
    }).map(part => part.dataset.action ?? part.className);
    const { scrollHeight, scrollWidth } = document.documentElement;
    return [...faults.slice(0, 4), ...(scrollHeight > innerHeight || scrollWidth > innerWidth ? ['scrolls'] : [])];
})";

/// Every fault of the screen at the size that it has.
fn faults_now(
    browser: &Browser,
    insets: [u32; 4],
    device: &str,
    may_scroll: bool,
) -> Result<String> {
    // Only a game's square needs the program to hear of the new size.
    browser.text(&format!(
        "await (async used => {{
            page.device = '{device}';
            if ($('.square, canvas')) await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
            const faults = [...{FAULTS}({insets:?}), ...({LEGIBILITY})({may_scroll})];
            if (used) page.device = used; else delete page.device;
            return faults.join('; ');
        }})(page.device)"
    ))
}

fn faults(browser: &Browser, name: &str) -> Result<String> {
    let (mut found, mut last_insets) = (String::new(), [0; 4]);
    for (size @ (width, height), insets) in SCREENS {
        if std::mem::replace(&mut last_insets, insets) != insets {
            let [top, right, bottom, left] = insets;
            let safe_area =
                json!({ "insets": { "top": top, "right": right, "bottom": bottom, "left": left } });
            browser.devtools("Emulation.setSafeAreaInsetsOverride", safe_area)?;
        }
        browser.resize(size)?;
        let device = if width < LEAST_DESK_WIDTH { "touch" } else { "keys" };
        let may_scroll = LISTS.contains(&name) || width * height < CRAMPED_PIXELS;
        let faults = faults_now(browser, insets, device, may_scroll)?;
        if !faults.is_empty() {
            found += &format!("{name} at {size:?}: {faults}\n");
        }
    }
    Ok(found)
}

#[test]
fn every_screen_is_worked_by_keys_alone_and_fits_from_a_small_phone_to_4k() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.inject(NO_POSTERS)?;
        let mut found = String::new();
        screens::tour(browser, Some(Device::Keys), &mut |name| {
            found += &browser
                .expect_all_in_reach()
                .err()
                .map(|error| format!("{name}: {error}\n"))
                .unwrap_or_default();
            found += &faults(browser, name)?;
            Ok(())
        })?;
        play(browser, "cats")?;
        found += &faults(browser, "a round")?;
        ensure!(found.is_empty(), "{found}");
        Ok(())
    })
}

#[test]
fn every_menu_of_a_boss_fits_from_a_small_phone_to_4k() -> Result<()> {
    visit(Build::Bots, |browser| {
        let mut found = String::new();
        screens::tour_bosses(browser, &mut |name| faults(browser, name).map(|it| found += &it))?;
        ensure!(found.is_empty(), "{found}");
        Ok(())
    })
}

#[test]
fn each_check_of_legibility_finds_a_planted_fault() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?scene=settings")?;
        browser.wait("page.scene == 'settings' && !$('[data-stage][inert]:not([hidden])')")?;
        browser.eval(
            "window.planted = document.body.appendChild(document.createElement('style')), 0",
        )?;
        let plant = |css: &str| {
            browser.eval(&format!("planted.textContent = {css:?}"))?;
            faults_now(browser, [0; 4], "touch", false)
        };
        assert_eq!(plant("")?, "");
        for (css, fault) in [
            (".label { font-size: 11px }", "small: “Music” is 11.0 px"),
            (".settings { scale: 0.5 }", "small: “Music”"),
            (".dot::after { content: 'tick'; font-size: 9px }", "small: \"tick\""),
            (".label { width: 1em; overflow: hidden; text-overflow: ellipsis }", "cut: “Music”"),
            (".label { translate: -50px }", "cut: “Music”"),
            (".label { width: 1em; background: red }", "spilt: “Music”"),
            (".settings .earlier { translate: -100px }", "covered: “Effects” by less:1"),
            (".value { translate: -160px }", "covered: “Music”"),
            (".settings { height: 900px }", "scrolls by"),
            (".settings { height: 900px } .reel::after { content: none }", "no sign: less:3"),
        ] {
            let found = plant(css)?;
            assert!(found.contains(fault), "{css} gave only: {found}");
        }
        Ok(())
    })
}

#[test]
fn text_follows_the_zoom_and_the_default_font_size_and_grows_with_a_large_screen() -> Result<()> {
    visit(Build::Bots, |browser| {
        browser.open("?scene=settings")?;
        browser.wait("$('.label')")?;
        let px_at = |size| {
            browser.resize(size)?;
            anyhow::Ok(
                browser
                    .text("parseFloat(getComputedStyle($('.label')).fontSize)")?
                    .parse::<f64>()?,
            )
        };
        let (plain, phone) = (px_at(ZOOMED[0])?, px_at(PHONE)?);
        for (size, zoom) in [(ZOOMED[1], 1.5), (ZOOMED[2], 2.0)] {
            let growth = px_at(size)? * zoom / plain;
            assert!(growth > 0.9 * zoom, "a zoom of {zoom} made it {growth} times as large");
        }
        assert!(px_at((3840, 2160))? > 1.9 * plain);
        browser.devtools("Page.enable", json!({}))?;
        browser.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": 24 } }))?;
        assert!(px_at(ZOOMED[0])? > 1.4 * plain && px_at(PHONE)? > 1.1 * phone);
        Ok(())
    })
}

#[test]
fn a_long_press_and_a_double_tap_bring_no_menu_selection_or_zoom() -> Result<()> {
    visit(Build::Bots, |browser| {
        let phone = json!({ "width": 360, "height": 640, "deviceScaleFactor": 2, "mobile": true });
        browser.devtools("Emulation.setDeviceMetricsOverride", phone)?;
        browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }))?;
        play(browser, "litre")?;
        browser.eval("window.menus = 0, addEventListener('contextmenu', event => menus += !event.defaultPrevented)")?;
        for (duration, taps) in [(900, 1), (30, 2)] {
            let tap = json!({ "x": 180, "y": 105, "duration": duration, "tapCount": taps, "gestureSourceType": "touch" });
            browser.devtools("Input.synthesizeTapGesture", tap)?;
        }
        browser.eval("$('.square').dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))")?;
        assert!(browser.text("probe('log')")?.contains("Press"));
        assert_eq!(
            browser.text("[menus, getSelection(), visualViewport.scale, scrollY]")?,
            "0,,1,0"
        );
        Ok(())
    })
}

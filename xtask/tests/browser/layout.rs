use crate::{play, visit};
use anyhow::{Result, ensure};
use serde_json::json;
use xtask::browser::{Browser, Device, PHONE};
use xtask::screens;
use xtask::site::Build;

/// Each size, and its notch and bar: top, right, bottom and left.
const SCREENS: [((u32, u32), [u32; 4]); 5] = [
    ((320, 480), [0; 4]),
    ((667, 280), [0; 4]),
    ((390, 844), [47, 0, 34, 0]),
    ((844, 390), [0, 47, 21, 47]),
    ((3840, 2160), [0; 4]),
];

/// What is outside the safe area, covered, or too small a target, and whether the page can scroll.
/// What lies in a box that scrolls is scrolled to first.
const FAULTS: &str = "(([top, right, bottom, left]) => {
    document.getAnimations().forEach(a => a instanceof CSSAnimation && a.cancel());
    const stages = [...document.querySelectorAll($('[data-overlay].notice') ? '[data-overlay].notice' : '[data-stage]:not([hidden], [inert])')];
    const parts = stages.flatMap(stage => [...stage.querySelectorAll('button, input, .square, .pill, .fuse, .logo, h2, .recap')]);
    const faults = parts.filter(part => part.checkVisibility({ visibilityProperty: true })).filter(part => {
        if (part.closest('.shelves') || part.matches('.result')) part.scrollIntoView({ block: 'nearest' });
        const box = part.getBoundingClientRect();
        const outside = box.left < left - 1 || box.top < top - 1 || box.right > innerWidth - right + 1 || box.bottom > innerHeight - bottom + 1;
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return outside || part.matches('button') && (!part.contains(hit) || Math.min(box.width, box.height) < 43.5);
    }).map(part => part.dataset.action ?? part.className);
    const { scrollHeight, scrollWidth } = document.documentElement;
    return [...faults.slice(0, 4), ...(scrollHeight > innerHeight || scrollWidth > innerWidth ? ['scrolls'] : [])];
})";

fn faults(browser: &Browser, name: &str) -> Result<String> {
    let mut found = String::new();
    for (size, insets) in SCREENS.into_iter().chain([(PHONE, [0; 4])]) {
        let [top, right, bottom, left] = insets;
        let safe_area =
            json!({ "insets": { "top": top, "right": right, "bottom": bottom, "left": left } });
        browser.devtools("Emulation.setSafeAreaInsetsOverride", safe_area)?;
        browser.resize(size)?;
        // Only a game's square needs the program to hear of the new size.
        let faults = browser.text(&format!("$('.square') && await new Promise(go => requestAnimationFrame(() => setTimeout(go))), {FAULTS}({insets:?})"))?;
        if !faults.is_empty() {
            found += &format!("{name} at {size:?}: {faults}\n");
        }
    }
    Ok(found)
}

#[test]
fn every_screen_is_worked_by_keys_alone_and_fits_from_a_small_phone_to_4k() -> Result<()> {
    visit(Build::Bots, |browser| {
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

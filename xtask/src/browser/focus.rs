//! Working a menu by keys or by gamepad alone.

use super::{Browser, Device};
use anyhow::{Result, bail, ensure};
use std::time::Duration;

/// An expression for a map from each piece that the focus ring can reach to the first direction on
/// the way there. It tries every direction from every piece, and then puts all back.
const ROUTES: &str = "await (async () => {
    const start = document.activeElement, routes = new Map([[start, '']]);
    const boxes = [...document.querySelectorAll('.scroll, .recap')];
    const scrolled = new Map([[start, boxes.map(box => box.scrollTop)]]);
    const go = piece => (piece.focus({ preventScroll: true }), boxes.forEach((box, index) => box.scrollTop = scrolled.get(piece)[index]));
    for (const [from, first] of routes) for (const way of ['Left', 'Right', 'Up', 'Down']) {
        go(from);
        for (const kind of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(kind, { code: 'Arrow' + way, bubbles: true }));
        await Promise.resolve().then().then();
        const to = document.activeElement;
        if (!routes.has(to)) routes.set(to, first || way), scrolled.set(to, boxes.map(box => box.scrollTop));
    }
    go(start);
    return routes;
})()";
const HAS_FOCUS: &str =
    "document.activeElement.matches('[data-stage]:not([inert], [hidden]) [data-pick]')";

impl Browser {
    fn push(&self, device: Device, button: &str) -> Result<()> {
        for verb in ["hold", "lift"] {
            self.obey(device, &format!("{verb} {button}"))?;
            if device == Device::Gamepad {
                self.eval("await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")?;
            }
        }
        Ok(())
    }

    pub(super) fn focus_and_press(&self, device: Device, button: &str) -> Result<()> {
        if self.eval(HAS_FOCUS)? == false {
            self.push(device, "Down")?;
        }
        for steps in 0..60 {
            match self.eval(&format!("({ROUTES}).get($(`{button}`))"))?.as_str() {
                None => bail!("the focus ring cannot reach {button}"),
                Some("") => {
                    // A menu ignores a second press that comes at once.
                    std::thread::sleep(Duration::from_millis(if steps == 0 { 470 } else { 0 }));
                    return self.push(device, "A");
                }
                Some(way) => self.push(device, way)?,
            }
        }
        bail!("the focus ring goes round in circles before {button}")
    }

    /// Fails if a menu is on and the focus cannot be seen, or cannot get to one of its buttons.
    pub fn expect_all_in_reach(&self) -> Result<()> {
        if self.eval(HAS_FOCUS)? == false {
            return Ok(());
        }
        ensure!(
            self.text("getComputedStyle(document.activeElement).outlineStyle")? != "none",
            "the focus cannot be seen"
        );
        let missed = self.text(&format!(
            "(routes => [...document.activeElement.closest('[data-stage]').querySelectorAll('[data-pick]')]
                .filter(piece => piece.checkVisibility() && !routes.has(piece)).map(piece => piece.dataset.action))({ROUTES})"
        ))?;
        ensure!(missed.is_empty(), "the focus ring cannot reach {missed}");
        Ok(())
    }
}

//! Real input: events that the browser makes itself, with hit testing and default actions.

use super::{Browser, Engine};
use anyhow::{Context, Result, bail};
use fantoccini::key::Key;
use serde_json::json;
use std::time::{Duration, Instant};

/// Browsers cannot be sent gamepad input, so the page is given a pad whose buttons a test sets.
pub const FAKE_GAMEPAD: &str = "window.pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad]";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Device {
    Touch,
    Mouse,
    Keys,
    Gamepad,
}

impl Browser {
    /// Does `down`, `move` or `up` with the mouse or a finger, or `cancel` with a finger.
    pub fn point(&self, device: Device, verb: &str, (x, y): (f64, f64)) -> Result<()> {
        let (touch, mouse) = match verb {
            "down" => ("touchStart", "mousePressed"),
            "move" => ("touchMove", "mouseMoved"),
            "up" => ("touchEnd", "mouseReleased"),
            "cancel" if device == Device::Touch => ("touchCancel", ""),
            _ => bail!("a pointer cannot {verb}"),
        };
        if self.engine != Engine::Chromium {
            let go = json!({ "type": "pointerMove", "x": x as i32, "y": y as i32 });
            let press = [("down", "pointerDown"), ("up", "pointerUp")]
                .into_iter()
                .find(|(name, _)| *name == verb);
            let actions: Vec<_> = [go]
                .into_iter()
                .chain(press.map(|(_, kind)| json!({ "type": kind, "button": 0 })))
                .collect();
            self.post(
                "actions",
                json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }),
            )?;
            self.eval("await new Promise(requestAnimationFrame)")?;
        } else if device == Device::Touch {
            self.lift_thumbs()?;
            let points = if matches!(verb, "up" | "cancel") {
                json!([])
            } else {
                json!([{ "x": x, "y": y }])
            };
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": touch, "touchPoints": points }),
            )?;
            // A touch is acknowledged before the page has it, and handed over with the next frame.
            self.eval("await new Promise(requestAnimationFrame)")?;
        } else {
            let event = json!({ "type": mouse, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.devtools("Input.dispatchMouseEvent", event)?;
        }
        Ok(())
    }

    /// Does `touchStart`, `touchMove` or `touchEnd` with one finger of several.
    pub fn finger(&self, id: u32, kind: &str, (x, y): (f64, f64)) -> Result<()> {
        let event = json!({ "type": kind, "touchPoints": [{ "id": id, "x": x, "y": y }] });
        self.devtools("Input.dispatchTouchEvent", event)?;
        self.eval("await new Promise(requestAnimationFrame)").map(drop)
    }

    /// The middle of an on-screen button such as `Left`, if the page has it.
    pub fn touchpad_button(&self, name: &str) -> Result<Option<(f64, f64)>> {
        // Buttons are laid out for touch only after a first touch, so look at where they will be.
        Ok(serde_json::from_value(self.eval(&format!(
            "(device => {{
                page.device = 'touch';
                const box = $('[data-button={name}]')?.getBoundingClientRect();
                device ? page.device = device : delete page.device;
                return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
            }})(page.device)"
        ))?)?)
    }

    /// Holds or lifts the finger that belongs to one on-screen button.
    fn thumb(&self, id: u32, place: (f64, f64), hold: bool) -> Result<()> {
        let mut thumbs = self.thumbs.borrow_mut();
        // A round can end with a finger down, so even a hold may have to lift it first.
        if let Some(index) = thumbs.iter().position(|thumb| thumb.0 == id) {
            self.finger(id, "touchEnd", thumbs.remove(index).1)?;
        }
        if hold {
            thumbs.push((id, place));
            self.finger(id, "touchStart", place)?;
        }
        Ok(())
    }

    fn lift_thumbs(&self) -> Result<()> {
        self.thumbs.take().into_iter().try_for_each(|(id, at)| self.finger(id, "touchEnd", at))
    }

    pub fn tap(&self, device: Device, place: (f64, f64)) -> Result<()> {
        self.point(device, "down", place)?;
        self.point(device, "up", place)?;
        self.last_press.set(Some((Instant::now(), place)));
        Ok(())
    }

    /// The middle of an element, once it is the one that a press there would reach.
    pub fn middle(&self, selector: &str) -> Result<(f64, f64)> {
        let middle = self.eval(&format!(
            "await until(() => {{
                const element = $(`{selector}`), box = element?.getBoundingClientRect();
                const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
                const resting = !element?.closest('[data-stage]')?.getAnimations().some(a => a.playbackRate);
                return box && resting && element.contains(document.elementFromPoint(...middle)) && middle;
            }})"
        ))?;
        Ok(serde_json::from_value(middle)?)
    }

    pub fn click(&self, device: Device, selector: &str) -> Result<()> {
        self.tap(device, self.middle(selector)?)
    }

    /// Presses the button with this `data-action` on the menu that is listening, once there is one.
    /// With no device it is clicked as a screen reader would.
    pub fn act(&self, device: Option<Device>, action: &str) -> Result<()> {
        let button =
            format!("[data-stage]:not([inert], [hidden]) [data-pick][data-action='{action}']");
        self.wait(&format!("$(`{button}`)?.checkVisibility()"))?;
        let Some(device) = device else {
            return self.eval(&format!("$(`{button}`).click()")).map(drop);
        };
        if matches!(device, Device::Keys | Device::Gamepad) {
            return self.focus_and_press(device, &button);
        }
        self.eval(&format!("$(`{button}`).scrollIntoView({{ block: 'nearest' }})"))?;
        let place = self.middle(&button)?;
        // A menu ignores a quick press where the last one was.
        if let Some((when, last)) = self.last_press.get()
            && (last.0 - place.0).abs().max((last.1 - place.1).abs()) < 50.0
        {
            std::thread::sleep(Duration::from_millis(500).saturating_sub(when.elapsed()));
        }
        self.tap(device, place)
    }

    /// Clicks a link, and waits for its page.
    pub fn follow(&self, selector: &str) -> Result<()> {
        let link = self.runtime.block_on(self.client.find(fantoccini::Locator::Css(selector)))?;
        Ok(self.runtime.block_on(link.click())?)
    }

    /// Sends a key by its position, such as `Space` or `KeyN`.
    pub fn key(&self, code: &str, down: bool) -> Result<()> {
        let key = if code == "Space" {
            " ".to_owned()
        } else {
            code.strip_prefix("Key").map_or(code.to_owned(), str::to_lowercase)
        };
        let kind = if down { "keyDown" } else { "keyUp" };
        if self.engine != Engine::Chromium {
            let named = [
                ("ArrowLeft", Key::Left),
                ("ArrowRight", Key::Right),
                ("ArrowUp", Key::Up),
                ("ArrowDown", Key::Down),
            ];
            let value = named
                .iter()
                .find(|(name, _)| *name == code)
                .map_or(key, |(_, named)| named.to_string());
            let keys = json!({ "type": "key", "id": "keys", "actions": [{ "type": kind, "value": value }] });
            return self.post("actions", json!({ "actions": [keys] })).map(drop);
        }
        let event = json!({ "type": kind, "code": code, "key": key });
        self.devtools("Input.dispatchKeyEvent", event).map(drop)
    }

    pub fn press(&self, code: &str) -> Result<()> {
        self.key(code, true)?;
        self.key(code, false)
    }

    /// Does what a bot asked the probe for.
    pub fn obey(&self, device: Device, request: &str) -> Result<()> {
        const BUTTONS: [(&str, &str, u32); 6] = [
            ("Left", "ArrowLeft", 14),
            ("Right", "ArrowRight", 15),
            ("Up", "ArrowUp", 12),
            ("Down", "ArrowDown", 13),
            ("A", "Space", 0),
            ("B", "KeyX", 1),
        ];
        match request.split(' ').collect::<Vec<_>>()[..] {
            ["tap", x, y] => self.tap(device, (x.parse()?, y.parse()?)),
            [verb, x, y] => self.point(device, verb, (x.parse()?, y.parse()?)),
            [verb, button] => {
                let (_, code, index) =
                    BUTTONS.into_iter().find(|&(name, ..)| name == button).context("a button")?;
                if device == Device::Touch
                    && let Some(place) = self.touchpad_button(button)?
                {
                    return self.thumb(index + 1, place, verb == "hold");
                }
                match device {
                    Device::Gamepad => self
                        .eval(&format!("pad.buttons[{index}].pressed = {}", verb == "hold"))
                        .map(drop),
                    _ => self.key(code, verb == "hold"),
                }
            }
            _ => bail!("{request}"),
        }
    }
}

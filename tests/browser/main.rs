//! The library on a real DOM. `cargo xtask test` runs these in headless Chromium.

#![cfg(all(target_arch = "wasm32", feature = "bots"))]

mod assets;
mod frames;
mod input;
mod transitions;

use promenade::Screen;
use web_sys::Element;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn element(selector: &str) -> Element {
    web_sys::window().unwrap().document().unwrap().query_selector(selector).unwrap().unwrap()
}

fn script(source: &str) -> wasm_bindgen::JsValue {
    js_sys::eval(source).unwrap()
}

/// Lets the driver write styles, with the game clock held.
async fn drawn(screen: &Screen) {
    let _held = screen.clock().pause();
    // After a stall, a sleep alone can end before the driver has looked at the input.
    let stage = screen.page("drawn");
    stage.layer().attr("hidden", "");
    futures::future::join(stage.frame(), screen.real_clock().sleep(40)).await;
}

//! The library on a real DOM. `cargo xtask test` runs these in headless Chromium.

#![cfg(all(target_arch = "wasm32", feature = "bots"))]

mod assets;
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
    screen.real_clock().sleep(40).await;
}

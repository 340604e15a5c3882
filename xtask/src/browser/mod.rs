//! A headless browser over WebDriver, looking at a site served on loopback.

mod devices;
mod engine;
mod focus;
mod server;
mod tracing;

pub use devices::{Device, FAKE_GAMEPAD};
pub use engine::Engine;
pub use server::{Reply, Server};

use crate::site::Build;
use anyhow::{Context, Result, ensure};
use base64::Engine as _;
use engine::Driver;
use fantoccini::wd::{WebDriverCompatibleCommand, WindowHandle};
use fantoccini::{Client, ClientBuilder};
use serde_json::{Value, json};
use std::time::{Duration, Instant};
use tokio::runtime::Runtime;

pub const PHONE: (u32, u32) = (360, 640);
pub const DESKTOP: (u32, u32) = (1280, 720);
/// Only a hang should ever reach this.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Browser {
    pub server: Server,
    engine: Engine,
    runtime: Runtime,
    client: Client,
    /// The fingers that a bot has on on-screen buttons, and where.
    thumbs: std::cell::RefCell<Vec<(u32, (f64, f64))>>,
    last_press: std::cell::Cell<Option<(Instant, (f64, f64))>>,
    _driver: Driver,
}

impl Browser {
    /// Opens a phone-sized window for a site that has been built.
    pub fn start(build: Build) -> Result<Self> {
        Self::serving(build.folder())
    }

    /// The same for any folder with an `index.html`.
    pub fn serving(folder: std::path::PathBuf) -> Result<Self> {
        Self::of(Engine::Chromium, folder)
    }

    /// The same in any engine. Only Chromium has [`devtools`](Self::devtools), and so touch,
    /// injected scripts and a console that can be read.
    pub fn of(engine: Engine, folder: std::path::PathBuf) -> Result<Self> {
        ensure!(folder.exists(), "the site is not built: run `cargo xtask test`");
        let (driver, port) = engine.start_driver()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let mut builder =
            ClientBuilder::new(hyper_util::client::legacy::connect::HttpConnector::new());
        builder.capabilities(serde_json::from_value(engine.capabilities()?)?);
        let client = runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}")))?;
        let browser = Self {
            server: Server::start(folder)?,
            engine,
            runtime,
            client,
            thumbs: Default::default(),
            last_press: Default::default(),
            _driver: driver,
        };
        browser.post("timeouts", json!({ "script": PATIENCE.as_millis() as u64 }))?;
        browser.resize(PHONE)?;
        Ok(browser)
    }

    /// Goes to an address on the site, such as `?game=cats`.
    pub fn open(&self, address: &str) -> Result<()> {
        self.go(&format!("{}/{address}", self.server.origin()))
    }

    pub fn go(&self, url: &str) -> Result<()> {
        Ok(self.runtime.block_on(self.client.goto(url))?)
    }

    /// Opens a blank tab and turns to it. Returns the one that it leaves. Scripts must be injected anew.
    pub fn new_tab(&self) -> Result<WindowHandle> {
        let tab = self.runtime.block_on(self.client.new_window(true))?.handle;
        let left = self.turn_to(tab)?;
        self.resize(PHONE).map(|()| left)
    }

    /// Brings a tab to the front, and returns the one that was there.
    pub fn turn_to(&self, tab: WindowHandle) -> Result<WindowHandle> {
        let left = self.runtime.block_on(self.client.window())?;
        self.runtime.block_on(self.client.switch_to_window(tab))?;
        Ok(left)
    }

    pub fn resize(&self, (width, height): (u32, u32)) -> Result<()> {
        if self.engine != Engine::Chromium {
            // The window's own frame takes some of it, and it has a least width.
            return self
                .post("window/rect", json!({ "width": width, "height": height + 120 }))
                .map(drop);
        }
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics).map(drop)
    }

    /// Evaluates a JavaScript expression, and awaits it. In it `page` is the dataset of `<html>`,
    /// `$` finds an element, and `until(test)` waits for a test to give something.
    pub fn eval(&self, expression: &str) -> Result<Value> {
        let script = format!(
            "const page = document.documentElement.dataset, $ = selector => document.querySelector(selector);
            const until = async test => {{
                for (let found; ; await new Promise(go => setTimeout(go, 2))) if (found = test()) return found;
            }};
            return (async () => ({expression}))()"
        );
        self.runtime
            .block_on(self.client.execute(&script, Vec::new()))
            .with_context(|| expression.to_owned())
    }

    pub fn text(&self, expression: &str) -> Result<String> {
        Ok(self
            .eval(&format!("String(({expression}) ?? '')"))?
            .as_str()
            .unwrap_or_default()
            .to_owned())
    }

    /// Waits for an expression to be true. Fails at once if the error screen comes instead.
    pub fn wait(&self, condition: &str) -> Result<()> {
        let ended = self.text(&format!("await until(() => ({condition}) ? 'ok' : page.scene == 'error' && $('#trouble-text').textContent)"))?;
        ensure!(ended == "ok", "{ended}");
        Ok(())
    }

    pub fn wait_for_scene(&self, scene: &str) -> Result<()> {
        self.wait(&format!("page.scene == '{scene}'"))
    }

    /// The text of an element of the scene that is on.
    pub fn read(&self, selector: &str) -> Result<String> {
        self.text(&format!(
            "(await until(() => $(`[data-stage]:not([inert], [hidden]) {selector}`))).textContent"
        ))
    }

    /// Runs a held clock on by `ms` of game time.
    pub fn step(&self, ms: u32) -> Result<()> {
        self.eval(&format!("probe('step', {ms}), await until(() => probe('still'))")).map(drop)
    }

    /// Runs a held clock on, at full speed in steps of 50 ms, until an expression is true.
    pub fn step_until(&self, condition: &str) -> Result<()> {
        self.wait("window.probe")?;
        self.eval("probe('rate')")?;
        self.wait(&format!("probe('still') && (({condition}) || probe('step', 50))"))
    }

    /// Has a script run before every page's own, from now on.
    pub fn inject(&self, source: &str) -> Result<()> {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }))
            .map(drop)
    }

    /// Makes later pages transparent. They are laid out, animated and hit as ever, but with no GPU,
    /// painting them is most of the time that a test takes.
    pub fn save_painting(&self) -> Result<()> {
        self.inject("addEventListener('DOMContentLoaded', () => document.body.style.opacity = 0, { once: true })")
    }

    /// The errors and warnings logged since the last call.
    pub fn console(&self) -> Result<Vec<String>> {
        let entries = self.post("se/log", json!({ "type": "browser" }))?;
        Ok(entries
            .as_array()
            .into_iter()
            .flatten()
            .map(|entry| entry["message"].to_string())
            .collect())
    }

    pub fn expect_clean_console(&self) -> Result<()> {
        let console = self.console()?;
        ensure!(console.is_empty(), "the console is not clean: {console:#?}");
        Ok(())
    }

    /// The browser's own count.
    pub fn window_listeners(&self) -> Result<usize> {
        let window = self.devtools("Runtime.evaluate", json!({ "expression": "window" }))?;
        let found = self.devtools(
            "DOMDebugger.getEventListeners",
            json!({ "objectId": window["result"]["objectId"] }),
        )?;
        Ok(found["listeners"].as_array().map_or(0, Vec::len))
    }

    pub fn screenshot(&self) -> Result<Vec<u8>> {
        let shot = self.devtools("Page.captureScreenshot", json!({ "optimizeForSpeed": true }))?;
        Ok(base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().context("no picture")?)?)
    }

    pub fn devtools(&self, method: &str, params: Value) -> Result<Value> {
        self.post("goog/cdp/execute", json!({ "cmd": method, "params": params }))
    }

    pub fn post(&self, path: &'static str, body: Value) -> Result<Value> {
        Ok(self.runtime.block_on(self.client.issue_cmd(Post(path, body)))?)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}

/// A command of the session that fantoccini has no method for.
#[derive(Debug)]
struct Post(&'static str, Value);

impl WebDriverCompatibleCommand for Post {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.0))
    }

    fn method_and_body(&self, _: &url::Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.1.to_string()))
    }
}

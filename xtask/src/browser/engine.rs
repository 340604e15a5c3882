//! The three browser engines, and the WebDriver server of each.

use super::PATIENCE;
use crate::tools::{self, is_root};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Engine {
    Chromium,
    Firefox,
    /// WebKitGTK, which needs a display.
    WebKit,
}

pub(super) struct Driver(Child);

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

const NO_DRIVER: &str = "the browser has no driver: run `cargo xtask test`";
/// The features turned off are the browser's own toolbar, which is half the cost of starting it.
const CHROMIUM_FLAGS: &str = "--headless --disable-gpu --disable-background-networking --disable-component-update \
    --disable-sync --disable-quic --no-first-run --disable-dev-shm-usage --mute-audio \
    --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,PreloadTopChromeWebUI";

impl Engine {
    /// What a WebDriver session asks for. wasm-bindgen's test runner uses it too.
    pub fn capabilities(self) -> Result<Value> {
        Ok(match self {
            Self::Chromium => {
                let args: Vec<&str> =
                    CHROMIUM_FLAGS.split(' ').chain(is_root().then_some("--no-sandbox")).collect();
                let binary = tools::chromium().context("no Chromium: run `cargo xtask test`")?;
                json!({ "goog:chromeOptions": { "binary": binary, "args": args }, "goog:loggingPrefs": { "browser": "WARNING" } })
            }
            Self::Firefox => {
                let binary = tools::firefox().context("no Firefox: run `cargo xtask test`")?;
                json!({ "moz:firefoxOptions": { "binary": binary, "args": ["-headless"] } })
            }
            Self::WebKit => json!({}),
        })
    }

    /// Starts its driver on a free port of loopback.
    pub(super) fn start_driver(self) -> Result<(Driver, u16)> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let mut command = match self {
            Self::Chromium => Command::new(tools::chromedriver().context(NO_DRIVER)?),
            Self::Firefox => {
                let mut command = Command::new(tools::geckodriver().context(NO_DRIVER)?);
                command.arg("--websocket-port=0");
                command
            }
            Self::WebKit => Command::new("WebKitWebDriver"),
        };
        let child = command
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let driver = Driver(child.with_context(|| format!("starting the driver of {self:?}"))?);
        let start = Instant::now();
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            ensure!(start.elapsed() < PATIENCE, "gave up waiting for the driver of {self:?}");
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok((driver, port))
    }
}

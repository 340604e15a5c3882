//! Chromium's trace. Its end is announced by an event, and WebDriver passes on no events, so this
//! talks to the page's DevTools socket.

use super::Browser;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::net::TcpStream;
use tungstenite::{WebSocket, stream::MaybeTlsStream};

struct Socket(WebSocket<MaybeTlsStream<TcpStream>>);

impl Browser {
    /// What every thread does meanwhile, as JSON with one event a line.
    pub fn trace(
        &self,
        categories: &[&str],
        meanwhile: impl FnOnce() -> Result<()>,
    ) -> Result<String> {
        let capabilities = self.client.capabilities().context("no capabilities")?;
        let address = capabilities["goog:chromeOptions"]["debuggerAddress"].as_str();
        let target = self.devtools("Target.getTargetInfo", json!({}))?;
        let (address, page) =
            address.zip(target["targetInfo"]["targetId"].as_str()).context("no DevTools socket")?;
        let mut socket =
            Socket(tungstenite::connect(format!("ws://{address}/devtools/page/{page}"))?.0);
        let config = json!({ "includedCategories": categories, "excludedCategories": ["*"] });
        socket.call(
            "Tracing.start",
            json!({ "traceConfig": config, "transferMode": "ReturnAsStream" }),
        )?;
        meanwhile()?;
        socket.call("Tracing.end", json!({}))?;
        let ended = socket.read_until(|message| message["method"] == "Tracing.tracingComplete")?;
        let mut text = String::new();
        loop {
            let part = socket.call("IO.read", json!({ "handle": ended["params"]["stream"] }))?;
            text += part["data"].as_str().unwrap_or_default();
            if part["eof"] == true {
                return Ok(text);
            }
        }
    }
}

impl Socket {
    fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.0.send(json!({ "id": 1, "method": method, "params": params }).to_string().into())?;
        let mut reply = self.read_until(|message| message["id"] == 1)?;
        ensure!(reply["error"].is_null(), "{method}: {}", reply["error"]);
        Ok(reply["result"].take())
    }

    fn read_until(&mut self, is_it: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let message = serde_json::from_slice(&self.0.read()?.into_data())?;
            if is_it(&message) {
                return Ok(message);
            }
        }
    }
}

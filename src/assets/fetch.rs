use crate::dom;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache,
    RequestInit, Response,
};

struct Request(AbortController);

impl Drop for Request {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Reads a file in chunks. `count` is told of bytes that arrived and of bytes newly expected.
pub(super) async fn fetch(file: &str, count: &dyn Fn(u64, u64)) -> Result<Vec<u8>, String> {
    let lost = |_: JsValue| "the connection failed".to_owned();
    let request = Request(AbortController::new().map_err(lost)?);
    let options = RequestInit::new();
    options.set_signal(Some(&request.0.signal()));
    // These names carry no hash, so a copy from an older release must not be trusted.
    options.set_cache(RequestCache::NoCache);
    let answer = JsFuture::from(dom::window().fetch_with_str_and_init(file, &options)).await;
    let response: Response = answer.map_err(lost)?.unchecked_into();
    if !response.ok() {
        return Err(format!("the server answered {}", response.status()));
    }
    let header = |name| response.headers().get(name).ok().flatten().unwrap_or_default();
    // Some hosts answer for a missing file with their front page.
    if header("content-type").starts_with("text/html") && !file.ends_with(".html") {
        return Err("the server sent a web page in its place".to_owned());
    }
    let mut expected = header("content-length").parse().unwrap_or(0);
    count(0, expected);

    let mut bytes = Vec::new();
    let Some(body) = response.body() else { return Ok(bytes) };
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    loop {
        let read = JsFuture::from(reader.read()).await.map_err(lost)?;
        let read: ReadableStreamReadResult = read.unchecked_into();
        if read.get_done() != Some(false) {
            return Ok(bytes);
        }
        let chunk = read.get_value().unchecked_into::<Uint8Array>().to_vec();
        bytes.extend_from_slice(&chunk);
        // A compressed file is longer than its header says.
        let beyond = (bytes.len() as u64).saturating_sub(expected);
        expected += beyond;
        count(chunk.len() as u64, beyond);
    }
}

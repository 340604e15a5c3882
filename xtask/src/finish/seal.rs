//! What can be written only once every file is final: sizes, hashes, the security policy and the
//! service worker's list.

use super::shrink;
use crate::root;
use crate::site::{self, Build};
use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;

/// Styles are inline because transitions write them, and `blob:` is how the loader checks a hash.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'LOADER'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' blob:; \
    object-src 'none'; base-uri 'none'; form-action 'none'";

/// `build` is `None` under `cargo xtask play`, whose page has Trunk's reloading script in it.
pub fn seal(site: &Path, build: Option<Build>) -> Result<()> {
    let files = site::files(site)?;
    let wasm = files.iter().find(|file| site::is_wasm(file)).context("Trunk made no wasm")?;
    let glue = wasm.to_string_lossy().replace("_bg.wasm", ".js");
    let is_release = matches!(build, Some(Build::Release));
    if is_release {
        shrink::glue(wasm, glue.as_ref())?;
    }
    let wasm = fs::read(wasm)?;
    let mut page = fs::read_to_string(site.join("index.html"))?
        .replace("WASM_BYTES", &wasm.len().to_string())
        .replace("WASM_HASH", &hash(&wasm))
        .replace("GLUE_HASH", &hash(&fs::read(&glue)?));
    if build.is_some() {
        let script = page.rsplit_once("<script").and_then(|(_, rest)| rest.split_once('>'));
        let (loader, _) = script
            .and_then(|(_, rest)| rest.split_once("</script>"))
            .context("the page has no loader")?;
        let policy = POLICY.replace("LOADER", &hash(loader.as_bytes()));
        let meta =
            format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\"><title>");
        page = page.replacen("<title>", &meta, 1);
    }
    fs::write(site.join("index.html"), page)?;
    write_worker(site, is_release)
}

/// Writes `sw.js` for the files that are there now. Unless `offline`, it lists none: such a worker
/// replaces one that a release left at the same address, and lets every request through.
pub fn write_worker(site: &Path, offline: bool) -> Result<()> {
    let mut listed = serde_json::Map::new();
    for file in site::files(site)?.iter().filter(|file| offline && !file.ends_with("sw.js")) {
        let name = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        listed.insert(name, hash(&fs::read(file)?).into());
    }
    let listed = serde_json::Value::from(listed).to_string();
    let source = fs::read_to_string(root().join("static/sw.js"))?;
    let source = source
        .replace("\"FILES\"", &format!("'{listed}'"))
        .replace("BUILD_HASH", &hash(listed.as_bytes()));
    Ok(fs::write(site.join("sw.js"), shrink::script(&source)?)?)
}

fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

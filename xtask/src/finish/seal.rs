//! What can be written only once every file is final: sizes, hashes and the security policy.

use super::{hash, shrink, write_worker};
use crate::root;
use crate::site::{self, Build};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// Styles are inline because transitions write them, and `blob:` is how the loader checks a hash.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'PRELUDE' 'LOADER'; \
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
    // Trunk's minifier would rewrite it in a syntax that old browsers cannot read.
    let prelude = shrink::script(&fs::read_to_string(root().join("static/prelude.js"))?)?;
    // A host may add scripts of its own, with the same names in them.
    let prelude = format!("(function(){{{prelude}}})()");
    let mut head = format!("<script>{prelude}</script><title>");
    if build.is_some() {
        let script = page.rsplit_once("<script").and_then(|(_, rest)| rest.split_once('>'));
        let (source, _) = script
            .and_then(|(_, rest)| rest.split_once("</script>"))
            .context("the page has no loader")?;
        let loader = shrink::script(source)?;
        page = page.replacen(source, &loader, 1);
        let policy = POLICY
            .replace("PRELUDE", &hash(prelude.as_bytes()))
            .replace("LOADER", &hash(loader.as_bytes()));
        head = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">{head}");
    }
    fs::write(site.join("index.html"), page.replacen("<title>", &head, 1))?;
    write_worker(site, is_release)
}

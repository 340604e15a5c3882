//! The service worker's list of files, and the version by which it knows its own page.

use super::{hash, shrink};
use crate::{root, site};
use anyhow::Result;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use regex::Regex;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;

/// Writes `sw.js` for the files that are there now, and their version into the page. Unless
/// `offline`, it lists none: such a worker replaces one that a release left at the same address, and
/// lets every request through.
pub fn write_worker(site: &Path, offline: bool) -> Result<()> {
    // The version covers the page, so the page is hashed without it.
    let (page_file, earlier) =
        (site.join("index.html"), Regex::new("(?-u)<meta name=version content=\"[\\w-]+\">")?);
    let page = earlier.replace(&fs::read_to_string(&page_file)?, "").into_owned();
    fs::write(&page_file, &page)?;

    let mut listed = serde_json::Map::new();
    for file in site::files(site)?.iter().filter(|file| offline && !file.ends_with("sw.js")) {
        let name = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        listed.insert(name, hash(&fs::read(file)?).into());
    }
    let listed = serde_json::Value::from(listed).to_string();
    let version = BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(&listed)[..12]);

    let stamp = format!("<meta name=version content=\"{version}\"><title>");
    fs::write(page_file, page.replacen("<title>", &stamp, 1))?;
    let source = fs::read_to_string(root().join("static/sw.js"))?;
    let source =
        source.replace("BUILD_HASH", &version).replace("\"FILES\"", &format!("'{listed}'"));
    Ok(fs::write(site.join("sw.js"), shrink::script(&source)?)?)
}

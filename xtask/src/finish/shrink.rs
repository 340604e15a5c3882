//! Making the release's JavaScript smaller. Trunk's own minifier fails on wasm-bindgen's output.

use anyhow::Result;
use regex::bytes::{Captures, Regex};
use std::fs;
use std::path::Path;

pub fn script(source: &str) -> Result<String> {
    // A browser hashes an inline script as if its lines ended in LF, whatever an editor wrote.
    let source = source.replace("\r\n", "\n");
    Ok(minifier::js::minify(&source).map_err(anyhow::Error::msg)?.to_string())
}

/// Minifies the glue, and numbers the functions that the wasm imports from it. Their names end in
/// random digits, which are 2% of the gzipped site. Each keeps its length, so the wasm stays valid.
pub fn glue(wasm: &Path, glue: &Path) -> Result<()> {
    let import = Regex::new(r"(?-u)__wbg_\w+_[0-9a-f]{16}")?;
    let mut names: Vec<Vec<u8>> = Vec::new();
    let mut number = |found: &Captures| {
        let name = &found[0];
        let index = names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.to_vec());
            names.len() - 1
        });
        format!("{index:_>length$}", length = name.len())
    };
    fs::write(
        glue,
        import.replace_all(script(&fs::read_to_string(glue)?)?.as_bytes(), &mut number),
    )?;
    Ok(fs::write(wasm, import.replace_all(&fs::read(wasm)?, &mut number))?)
}

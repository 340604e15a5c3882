//! The games' files. The quick games share one pack, which gzips to half of what they do apart.
//! Each boss keeps a folder, so that its levels and sprites hold nothing up.

use crate::site::{self, Build};
use crate::{games, root};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// Parts the fields of the pack: every id, then every style sheet, then all the art, since like
/// gzips best beside like.
const SEPARATOR: &str = "\x0c";
/// What only the compiler reads.
const SOURCES: [&str; 2] = ["rs", "toml"];

pub fn add(site: &Path, build: Option<Build>) -> Result<()> {
    let (from, to) = (root().join("minigames"), site.join("games"));
    let mut packed = [vec!["common".to_owned()], games::quick()?].concat();
    packed.extend(matches!(build, Some(Build::Bots)).then(|| "template".to_owned()));

    let mut fields = packed.clone();
    for name in ["style.css", "art.svg"] {
        for id in &packed {
            fields.push(lean(&from.join(id).join(name))?);
        }
    }
    for id in packed.iter().chain(&games::bosses()?) {
        let in_pack = packed.contains(id);
        for file in site::files(&from.join(id))? {
            let extension = file.extension().unwrap_or_default();
            let is_art = file.ends_with("style.css") || file.ends_with("art.svg");
            if SOURCES.iter().any(|source| extension == *source) || (in_pack && is_art) {
                continue;
            }
            let copy = to.join(file.strip_prefix(&from)?);
            fs::create_dir_all(copy.parent().context("a file has a folder")?)?;
            fs::write(copy, if is_art { lean(&file)?.into_bytes() } else { fs::read(&file)? })?;
        }
    }
    fs::write(to.join("quick.txt"), fields.join(SEPARATOR))?;
    let (_, atlas) =
        crate::pack::pack(&from.join("sprites/crumb")).map_err(anyhow::Error::from_boxed)?;
    Ok(fs::write(to.join("crumb/atlas.bin"), runs(&atlas))?)
}

/// Each run's byte, and then each run's length. Hosts seldom gzip a binary file, and this is a sixth
/// of the size without.
fn runs(bytes: &[u8]) -> Vec<u8> {
    let runs = || bytes.chunk_by(u8::eq).flat_map(|run| run.chunks(u8::MAX.into()));
    runs().map(|run| run[0]).chain(runs().map(|run| run.len() as u8)).collect()
}

/// A style sheet or an SVG file without its indentation and its lines of comment.
fn lean(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let is_comment = |line: &str| {
        [("/*", "*/"), ("<!--", "-->")].iter().any(|(open, close)| {
            line.starts_with(open) && line.find(close) == line.len().checked_sub(close.len())
        })
    };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

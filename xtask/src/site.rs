//! Building and serving the site with Trunk.

use crate::{root, tools::Tools};
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use xshell::{Cmd, cmd};

const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// What players get.
    Release,
    /// The same game with bots and the probe, for tests and screenshots.
    Bots,
    /// That again, optimised as the release is, for benchmarks.
    Timed,
}

impl Build {
    pub fn folder(self) -> PathBuf {
        root().join(match self {
            Self::Release => "dist",
            Self::Bots => "target/site/bots",
            Self::Timed => "target/site/timed",
        })
    }

    /// The build whose folder holds this one.
    pub fn around(folder: &Path) -> Result<Option<Self>> {
        // Trunk's paths have their links resolved, and on Windows they begin `\\?\`.
        let folder = folder.canonicalize()?;
        let holds = |build: &Self| {
            build.folder().canonicalize().is_ok_and(|outer| folder.starts_with(outer))
        };
        Ok([Self::Release, Self::Bots, Self::Timed].into_iter().find(holds))
    }
}

pub fn build(tools: &Tools, build: Build) -> Result<PathBuf> {
    let folder = tools.shell.create_dir(build.folder())?;
    let options: &[&str] = match build {
        Build::Release => &["--release"],
        Build::Bots => &["--features", "bots", "--cargo-profile", "bots"],
        Build::Timed => &["--features", "bots", "--release"],
    };
    // The file, line and column of each place that could panic are 3% of the wasm, and the crash
    // screen's link finds the place again in a development build. The two flags are unstable.
    let flags =
        [("RUSTC_BOOTSTRAP", "1"), ("RUSTFLAGS", "-Zlocation-detail=none -Zfmt-debug=none")];
    let is_optimised = build != Build::Bots;
    let _flags = is_optimised.then(|| flags.map(|(name, value)| tools.shell.push_env(name, value)));
    cmd!(tools.shell, "trunk --skip-version-check --log error build {options...} --dist {folder}")
        .quiet()
        .run()?;
    Ok(folder)
}

/// The command that builds, serves and reloads.
pub fn server(tools: &Tools, port: u16) -> Result<Cmd<'_>> {
    let (folder, port) = (tools.shell.create_dir("target/site/play")?, port.to_string());
    Ok(cmd!(
        tools.shell,
        "trunk --skip-version-check serve --features workbench --port {port} --dist {folder}"
    )
    .quiet())
}

pub fn copy_files(from: &Path, to: &Path, wanted: fn(&Path) -> bool) -> Result<()> {
    for file in files(from)?.into_iter().filter(|file| wanted(file)) {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.parent().context("a file has a folder")?)?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

/// Prints the gzipped size of a site by part.
pub fn report_size(site: &Path) -> Result<()> {
    let (mut wasm, mut art, mut rest) = (0, 0, 0);
    for file in files(site)? {
        let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
        zipped.write_all(&fs::read(&file)?)?;
        let part = if is_wasm(&file) {
            &mut wasm
        } else if file.starts_with(site.join("games")) {
            &mut art
        } else {
            &mut rest
        };
        *part += zipped.finish()?.len();
    }
    let total = wasm + art + rest;
    println!(
        "dist/ is {total} bytes gzipped: wasm {wasm}, games' art {art}, page, script and font {rest}"
    );
    Ok(())
}

pub(crate) fn is_wasm(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "wasm")
}

/// Every file at any depth, but for those that a file manager leaves in the folders that it shows.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let path = entry?.path();
        if LITTER.iter().any(|name| path.ends_with(name)) {
            continue;
        }
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_builds_folder_is_known_however_its_path_is_spelled() -> Result<()> {
        let folder = Build::Timed.folder();
        fs::create_dir_all(&folder)?;
        for spelling in [folder.canonicalize()?, root().join("static/../target/site/timed")] {
            assert!(Build::around(&spelling)? == Some(Build::Timed), "{}", spelling.display());
        }
        assert!(Build::around(&folder.join(".."))?.is_none());
        Ok(())
    }

    #[test]
    fn a_file_managers_own_files_are_no_part_of_a_site() -> Result<()> {
        let folder = tempfile::tempdir()?;
        for name in [".DS_Store", "Thumbs.db", "art.svg"] {
            fs::write(folder.path().join(name), "")?;
        }
        assert_eq!(files(folder.path())?, [folder.path().join("art.svg")]);
        Ok(())
    }
}

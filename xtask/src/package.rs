//! `cargo xtask package`: the site as a zip, with `index.html` at its top as game portals want it.

use crate::{finish, root, site};
use anyhow::Result;
use std::fs;
use std::io::Write;
use std::path::Path;
use url::Url;
use zip::{ZipWriter, write::SimpleFileOptions};

/// Only sites that unfurl links fetch it, so it is no part of what players load or keep.
const PREVIEW: &str = "preview.png";

pub fn write(built: &Path, url: Option<&Url>, zip: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    site::copy_files(built, folder, |_| true)?;

    let base = url.map(|url| {
        format!("{}/", url.as_str().trim_end_matches("index.html").trim_end_matches('/'))
    });
    let picture = base.unwrap_or_default() + PREVIEW;
    let tags = format!(
        r#"<meta property="og:image" content="{picture}"><meta name="twitter:card" content="summary_large_image"><title>"#
    );
    let page = folder.join("index.html");
    fs::write(&page, fs::read_to_string(&page)?.replacen("<title>", &tags, 1))?;
    finish::write_worker(folder, true)?;
    fs::copy(root().join("static").join(PREVIEW), folder.join(PREVIEW))?;

    let mut zip = ZipWriter::new(fs::File::create(zip)?);
    for file in site::files(folder)? {
        zip.start_file_from_path(file.strip_prefix(folder)?, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(file)?)?;
    }
    zip.finish()?;
    Ok(())
}

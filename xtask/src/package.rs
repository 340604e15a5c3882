//! `cargo xtask package`: the site as a zip, with `index.html` at its top as game portals want it.

use crate::{finish, root, site};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::Write;
use std::path::Path;
use url::Url;
use zip::{ZipWriter, write::SimpleFileOptions};

/// Only sites that unfurl links fetch it, so it is no part of what players load or keep.
const PREVIEW: &str = "preview.png";

/// Reads `--url`. Links add a query of their own to it.
pub fn address(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("it must be a whole address, such as https://example.org/only-one/")?;
    ensure!(url.query().or(url.fragment()).is_none(), "it must have no `?` or `#`");
    Ok(url)
}

pub fn write(built: &Path, url: Option<&Url>, zip: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    site::copy_files(built, folder, |_| true)?;

    let url = url.map(|url| url.as_str().replace('&', "&amp;"));
    let picture = url.as_deref().map_or(PREVIEW.to_owned(), picture_beside);
    let address = url.map(|url| format!(r#"<meta name="address-to-share" content="{url}">"#));
    let tags = format!(
        r#"{}<meta property="og:image" content="{picture}"><meta name="twitter:card" content="summary_large_image"><title>"#,
        address.unwrap_or_default()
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

/// An address that does not name a page is taken for a folder, with or without its slash.
fn picture_beside(url: &str) -> String {
    let folder = match url.rsplit_once('/') {
        Some((folder, last)) if last.is_empty() || last.ends_with(".html") => folder,
        _ => url,
    };
    format!("{folder}/{PREVIEW}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_links_cannot_be_built_on_is_refused() {
        for bad in
            ["a.example/one", "file:///one", "https://a.example/?id=3", "https://a.example/#"]
        {
            assert!(address(bad).is_err(), "{bad}");
        }
        for good in ["one", "one/", "one/index.html", "one/play.html"] {
            let url = address(&format!("https://a.example/{good}")).unwrap();
            assert_eq!(picture_beside(url.as_str()), "https://a.example/one/preview.png");
        }
    }
}

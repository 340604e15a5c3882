//! Where each system keeps the browsers and their drivers.

use super::cache;
use anyhow::Result;
use std::env;
use std::path::{Path, PathBuf};

pub(super) const GECKODRIVER: &str = "0.37.1";
/// Windows puts no browser on PATH. An installer uses one of the folders that these name.
const WINDOWS_FOLDERS: [&str; 3] = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"];

/// The browser for tests: `CHROME` if it is set, else the first that is installed.
pub fn chromium() -> Option<PathBuf> {
    env::var_os("CHROME").map(PathBuf::from).or_else(|| {
        installed(
            &["chromium", "chromium-browser", "google-chrome", "chrome"],
            "Google Chrome.app/Contents/MacOS/Google Chrome",
            r"Google\Chrome\Application\chrome.exe",
        )
    })
}

pub fn firefox() -> Option<PathBuf> {
    installed(
        &["firefox", "firefox-esr"],
        "Firefox.app/Contents/MacOS/firefox",
        r"Mozilla Firefox\firefox.exe",
    )
}

fn installed(on_path: &[&str], on_macos: &str, on_windows: &str) -> Option<PathBuf> {
    let macos = [PathBuf::from("/")].into_iter().chain(dirs::home_dir());
    let macos = macos.map(|top| top.join("Applications").join(on_macos));
    let windows = WINDOWS_FOLDERS.into_iter().filter_map(env::var_os);
    let windows = windows.map(|top| Path::new(&top).join(on_windows));
    // First, since Homebrew puts a script on PATH that Firefox's driver does not take for Firefox.
    let application = macos.chain(windows).find(|file| file.is_file());
    application.or_else(|| on_path.iter().find_map(|name| which::which(name).ok()))
}

/// `CHROMEDRIVER` if it is set, else the latest in the cache folder, else the one on PATH.
pub fn chromedriver() -> Option<PathBuf> {
    env::var_os("CHROMEDRIVER")
        .map(PathBuf::from)
        .or_else(|| latest_driver(&cache().ok()?))
        .or_else(|| which::which("chromedriver").ok())
}

/// Puppeteer's installer gives each download a folder named for its system and version.
fn latest_driver(cache: &Path) -> Option<PathBuf> {
    let downloads = cache.join("chromedriver");
    let name = format!("chromedriver{}", env::consts::EXE_SUFFIX);
    let version = |file: &PathBuf| -> Option<Vec<u32>> {
        let folder = file.strip_prefix(&downloads).ok()?.iter().next()?.to_str()?;
        folder.rsplit('-').next()?.split('.').map(|number| number.parse().ok()).collect()
    };
    let files = crate::site::files(&downloads).ok()?;
    files.into_iter().filter(|file| file.ends_with(&name)).max_by_key(version)
}

/// The one on PATH, else the one in the cache folder.
pub fn geckodriver() -> Option<PathBuf> {
    let cached = || which::which(geckodriver_folder().ok()?.join("bin/geckodriver")).ok();
    which::which("geckodriver").ok().or_else(cached)
}

pub(super) fn geckodriver_folder() -> Result<PathBuf> {
    Ok(cache()?.join(format!("geckodriver-{GECKODRIVER}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_downloaded_driver_of_the_highest_version_is_used() -> Result<()> {
        let (cache, shell) = (tempfile::tempdir()?, xshell::Shell::new()?);
        assert_eq!(latest_driver(cache.path()), None);
        let driver = |version| {
            let folder = format!("chromedriver/mac_arm-{version}/chromedriver-mac-arm64");
            cache.path().join(folder).join(format!("chromedriver{}", env::consts::EXE_SUFFIX))
        };
        for version in ["99.0.1.5", "156.0.8078.9", "156.0.8078.73"] {
            shell.write_file(driver(version), "")?;
            shell.write_file(driver(version).with_file_name("LICENSE.chromedriver"), "")?;
        }
        assert_eq!(latest_driver(cache.path()), Some(driver("156.0.8078.73")));
        Ok(())
    }
}

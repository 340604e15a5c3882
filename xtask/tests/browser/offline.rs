//! The package, the service worker, and updates.

use anyhow::Result;
use serde_json::json;
use std::fs;
use std::path::Path;
use xtask::browser::{Browser, Reply};
use xtask::screens::{CHALLENGE, COUNTED};
use xtask::site::{self, Build};
use xtask::{finish, package};

const INSTALLED: &str = "navigator.serviceWorker.controller";
const STYLE: &str = "getComputedStyle(document.documentElement).getPropertyValue('--build')";
const BUILD: &str = "$('meta[name=build]')?.content";

#[test]
fn the_zip_unpacked_under_a_sub_path_installs_goes_offline_and_plays_a_marathon() -> Result<()> {
    let host = tempfile::tempdir()?;
    let zip = host.path().join("only-one.zip");
    package::write(&Build::Release.folder(), Some(&"https://a.example/one".parse()?), &zip)?;
    zip::ZipArchive::new(fs::File::open(zip)?)?.extract(host.path().join("games/one"))?;
    assert!(host.path().join("games/one/preview.png").exists());

    let browser = Browser::serving(host.path().to_owned())?;
    browser.open("games/one/")?;
    browser.wait(INSTALLED)?;
    assert_eq!(
        browser.text("$('[property=\"og:image\"]').content")?,
        "https://a.example/one/preview.png"
    );
    assert_eq!(
        browser.devtools("Page.getInstallabilityErrors", json!({}))?["installabilityErrors"],
        json!([])
    );

    browser.server.replace("", Reply::Cut);
    browser.devtools("Network.clearBrowserCache", json!({}))?;
    browser.server.asked();
    browser.open(&format!("games/one/index.html?vs={CHALLENGE}&speed=64"))?;
    browser.act(None, "play")?;
    browser.wait(COUNTED)?;
    assert_eq!(browser.eval("document.querySelectorAll('.result').length")?, 20);
    browser.open("games/one/?scene=arcade")?;
    browser.wait("$('.picture') && [...document.querySelectorAll('.picture')].every(picture => picture.shadowRoot)")?;
    let asked = browser.server.asked();
    assert!(asked.iter().all(|path| path.ends_with("sw.js")), "{asked:?}");
    browser.expect_clean_console()
}

/// Replaces a folder with the release, marked with a name in its page and in every boss's style.
fn deploy(folder: &Path, name: &str, offline: bool) -> Result<()> {
    site::copy_files(&Build::Release.folder(), folder, |_| true)?;
    for file in site::files(folder)? {
        if file.ends_with("index.html") {
            let marked = format!("<meta name=build content={name}><title>");
            fs::write(&file, fs::read_to_string(&file)?.replacen("<title>", &marked, 1))?;
        } else if file.ends_with("style.css") {
            fs::write(&file, fs::read_to_string(&file)? + &format!(":root{{--build:{name}}}"))?;
        }
    }
    finish::write_worker(folder, offline)
}

/// Looks for an update, and waits until it has been installed or has failed.
fn look(browser: &Browser) -> Result<String> {
    browser.text(
        "await (async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            const worker = registration.installing ?? registration.waiting;
            return worker ? until(() => worker.state != 'installing' && worker.state) : 'redundant';
        })()",
    )
}

/// The page reloads under the test, which fails whatever it was asking.
fn wait_for_build(browser: &Browser, name: &str) -> Result<()> {
    let arrived = format!("{BUILD} == '{name}' && page.scene == 'intro'");
    browser.wait(&arrived).or_else(|_| browser.wait(&arrived))
}

fn wait_for_caches(browser: &Browser, count: usize) -> Result<()> {
    let wait = format!("while ((await caches.keys()).length != {count});");
    browser.eval(&format!("await (async () => {{ {wait} }})()")).map(drop)
}

#[test]
fn an_update_waits_for_the_title_and_is_all_or_nothing() -> Result<()> {
    let host = tempfile::tempdir()?;
    let folder = host.path();
    deploy(folder, "a", true)?;
    let browser = Browser::serving(folder.to_owned())?;
    browser.open("")?;
    browser.wait(INSTALLED)?;
    browser.eval("await caches.open('a neighbour'), 0")?;

    deploy(folder, "broken", true)?;
    fs::remove_file(folder.join("games/moon/art.svg"))?;
    assert_eq!(look(&browser)?, "redundant");

    // A release that changes only the page, of which the host has yet to serve the page.
    deploy(folder, "a", true)?;
    let page = fs::read_to_string(folder.join("index.html"))?;
    fs::write(folder.join("index.html"), page.replace("Twenty tiny", "Twenty wee"))?;
    finish::write_worker(folder, true)?;
    browser.server.replace("index.html", Reply::Body("text/html", page.into_bytes()));
    assert_eq!(look(&browser)?, "redundant");
    browser.server.behave();

    browser.open("?scene=arcade&game=cats")?;
    browser.wait_for_scene("arcade")?;
    deploy(folder, "b", true)?;
    let added = fs::read_to_string(folder.join("index.html"))? + "<!-- The host's own. -->";
    fs::write(folder.join("index.html"), added)?;
    assert_eq!(look(&browser)?, "installed");
    browser.open("?game=moon&speed=8")?;
    browser.wait("page.phase == 'play'")?;
    assert_eq!(browser.text(&format!("[{BUILD}, {STYLE}]"))?, "a,a");

    browser.press("Escape")?;
    browser.act(None, "menu")?;
    wait_for_build(&browser, "b")?;
    browser.wait("navigator.serviceWorker.controller.state == 'activated'")?;
    wait_for_caches(&browser, 2)?;
    assert_eq!(
        browser.text("(await caches.keys()).map(name => name.split(' ')[0])")?,
        "a,only-one"
    );

    // What `cargo xtask play` serves takes over from a release at the same address.
    deploy(folder, "play", false)?;
    browser.open("")?;
    wait_for_build(&browser, "play")?;
    deploy(folder, "edited", false)?;
    browser.open("")?;
    assert_eq!(browser.text(BUILD)?, "edited");
    Ok(())
}

#[test]
fn a_tab_that_updates_leave_behind_plays_on_with_its_own_files_and_says_so() -> Result<()> {
    const NOTE: &str = "$('#update').checkVisibility()";
    let host = tempfile::tempdir()?;
    let folder = host.path();
    deploy(folder, "a", true)?;
    let browser = Browser::serving(folder.to_owned())?;
    browser.save_painting()?;
    browser.open("?scene=arcade")?;
    browser.wait(&format!("{INSTALLED} && page.scene == 'arcade'"))?;
    assert_eq!(browser.eval(NOTE)?, false);

    let behind = browser.new_tab()?;
    browser.save_painting()?;
    for name in ["b", "c"] {
        deploy(folder, name, true)?;
        browser.open("")?;
        wait_for_build(&browser, name)?;
    }
    wait_for_caches(&browser, 2)?;
    let style = "(await (await fetch('games/crawl/style.css')).text()).split('--build:')[1]";
    assert_eq!(browser.text(style)?, "c}");
    // What a worker knows must outlast it, since browsers stop an idle one.
    browser.devtools("ServiceWorker.enable", json!({}))?;
    browser.devtools("ServiceWorker.stopAllWorkers", json!({}))?;

    browser.turn_to(behind)?;
    browser.wait(NOTE)?;
    assert_eq!(browser.text(&format!("[{BUILD}, page.scene, {style}]"))?, "a,arcade,a}");
    browser.act(None, "menu")?;
    wait_for_build(&browser, "c")?;
    assert_eq!(browser.text(&format!("[{NOTE}, {style}]"))?, "false,c}");
    wait_for_caches(&browser, 1)?;
    browser.expect_clean_console()
}

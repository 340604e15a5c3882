//! From saving a file to playing it, under `cargo xtask play`.

use super::{median, sleep, table};
use anyhow::{Result, ensure};
use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use xtask::browser::Browser;
use xtask::{root, site, tools::Tools};

const EDITS: u32 = 5;
const PATIENCE: Duration = Duration::from_secs(240);

/// A file of the checkout, which is put back as it was when this is dropped.
struct Borrowed(PathBuf, String);

impl Drop for Borrowed {
    fn drop(&mut self) {
        let _ = fs::write(&self.0, &self.1);
    }
}

struct Trunk(Child);

impl Drop for Trunk {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn run(tools: &Tools) -> Result<()> {
    let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
    let mut serve = Command::from(site::server(tools, port)?);
    let _trunk =
        Trunk(serve.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    until(|| TcpStream::connect(("127.0.0.1", port)).is_ok())?;
    let browser = Browser::serving(root().join("static"))?;
    browser.go(&format!("http://127.0.0.1:{port}/?game=cats&held"))?;

    table("An edit to | Until the game is running with it, s");
    let files =
        [("mod.rs", "Which has ONE cat?", "Edit NUMBER"), ("style.css", "{", "{ --Edit: NUMBER;")];
    let seen =
        "page.phase && $('.goal').textContent + await (await fetch('games/quick.txt')).text()";
    for (name, old, new) in files {
        let path = root().join("minigames/cats").join(name);
        let file = Borrowed(path.clone(), fs::read_to_string(path)?);
        let mut seconds = Vec::new();
        for edit in 0..EDITS {
            sleep(1_500);
            let (new, loaded) =
                (new.replace("NUMBER", &edit.to_string()), browser.text("performance.timeOrigin")?);
            fs::write(&file.0, file.1.replacen(old, &new, 1))?;
            let start = Instant::now();
            // A reload fails whatever was being asked.
            until(|| {
                browser
                    .text("page.phase ? performance.timeOrigin : 0")
                    .is_ok_and(|now| now != loaded && now != "0")
            })?;
            seconds.push(start.elapsed().as_secs_f64());
            ensure!(browser.text(seen)?.contains(&new), "the page came back without the edit");
        }
        println!("| `cats/{name}` | {:.1} |", median(&seconds));
        // Putting it back is one more edit.
        let loaded = browser.text("performance.timeOrigin")?;
        drop(file);
        until(|| browser.text("performance.timeOrigin").is_ok_and(|now| now != loaded))?;
    }
    Ok(())
}

fn until(mut is_so: impl FnMut() -> bool) -> Result<()> {
    let start = Instant::now();
    while !is_so() {
        ensure!(start.elapsed() < PATIENCE, "Trunk did not serve or reload the page");
        sleep(40);
    }
    Ok(())
}

//! `cargo xtask example`: the library's examples, each built into a site of its own.

use crate::browser::{Reply, Server};
use crate::root;
use crate::site::copy_files;
use crate::tools::{Tools, WASM};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;
use xshell::cmd;

/// Loopback is too quick to show a loading screen, so these files are held back.
const LATE_FILES: [(&str, Duration); 2] =
    [("bird.svg", Duration::from_millis(1_500)), ("tune.wav", Duration::from_secs(5))];

/// Where an example's site is built.
pub fn folder(name: &str) -> PathBuf {
    root().join("target/site/examples").join(name)
}

pub fn serve(name: &str) -> Result<()> {
    let names = names()?;
    ensure!(
        names.iter().any(|known| known == name),
        "there is no example `{name}`; the examples are {}",
        names.join(", ")
    );
    build(&Tools::for_building()?, &[name.to_owned()])?;
    let server = Server::start(folder(name))?;
    for (file, delay) in LATE_FILES {
        server.replace(file, Reply::Late(delay));
    }
    println!("Open {}/ and press Ctrl+C here when you are done", server.origin());
    loop {
        std::thread::park();
    }
}

pub fn build_all(tools: &Tools) -> Result<()> {
    build(tools, &names()?)
}

fn names() -> Result<Vec<String>> {
    let files = xshell::Shell::new()?.read_dir(root().join("examples"))?;
    let name = |file: &PathBuf| Some(file.file_name()?.to_str()?.strip_suffix(".rs")?.to_owned());
    Ok(files.iter().filter_map(name).collect())
}

fn build(tools: &Tools, names: &[String]) -> Result<()> {
    let examples = names.iter().map(|name| format!("--example={name}"));
    cmd!(
        tools.shell,
        "cargo build -q -p promenade --target {WASM} --target-dir target {examples...}"
    )
    .run()?;
    for name in names {
        bind(tools, &format!("examples/{name}"), &folder(name))?;
        tools.shell.copy_file("examples/index.html", folder(name))?;
        copy_files(&root().join("examples/files"), &folder(name), |_| true)?;
    }
    Ok(())
}

/// Turns a program of the debug build into `game.js` and its wasm.
pub(crate) fn bind(tools: &Tools, program: &str, site: &Path) -> Result<()> {
    let wasm = root().join(format!("target/{WASM}/debug/{program}.wasm"));
    let bind =
        cmd!(tools.shell, "wasm-bindgen --target web --out-name game --out-dir {site} {wasm}");
    Ok(bind.quiet().run()?)
}

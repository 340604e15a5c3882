//! `cargo xtask outside`: follows docs/library.md in a new project outside the checkout.
//!
//! The project depends on the library first by its package and then by a git URL. It borrows the
//! repository's lock file and target folder, so that only it and the library are compiled.

use crate::browser::{Browser, Device};
use crate::tools::{Tools, WASM};
use crate::{example, root};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::cmd;

/// The dependency as the guide writes it.
const GUIDES_SOURCE: &str = r#"path = "../only-one""#;
/// All that the package may hold at its top.
const PACKAGED: [&str; 6] =
    ["src/", "examples/", "docs/library.md", "Cargo.", "LICENSE-", ".cargo_vcs_info.json"];

pub fn check(tools: &Tools) -> Result<()> {
    let temporary = tempfile::tempdir()?;
    let (project, shell) = (temporary.path(), &tools.shell);
    let guide = shell.read_file("docs/library.md")?;
    for (name, text) in files(&guide) {
        shell.write_file(project.join(name), text)?;
    }
    let manifest = shell.read_file(project.join("Cargo.toml"))?;
    ensure!(manifest.contains(GUIDES_SOURCE), "the guide's Cargo.toml has no {GUIDES_SOURCE}");
    let build = |source: &str, features: &str| {
        shell.write_file(project.join("Cargo.toml"), manifest.replace(GUIDES_SOURCE, source))?;
        shell.copy_file("Cargo.lock", project)?;
        let (target, _inside) = (root().join("target"), shell.push_dir(project));
        cmd!(shell, "cargo build -q --target {WASM} --target-dir {target} --features={features}")
            .run()?;
        example::bind(tools, "balloon", &project.join("site"))
    };
    let browser = Browser::serving(project.join("site"))?;

    unpack_package(tools, &project.join("package"))?;
    build(r#"path = "package""#, "")?;
    play(&browser).context("playing the game built from the package")?;

    shell.remove_path(project.join("package"))?;
    build(&format!(r#"git = "{}""#, snapshot(tools)?), "bots")?;
    play(&browser).context("playing the game built from git")?;

    browser.open("?check")?;
    browser.wait("'failures' in page")?;
    let (figures, failures) = (browser.text("page.figures")?, browser.text("page.failures")?);
    ensure!(failures.is_empty() && figures.contains("level 100"), "{failures}\n{figures}");
    println!(
        "The guide's game plays from the package and from git, and passes its checks:\n{figures}"
    );
    browser.expect_clean_console()
}

/// The guide's files: each is a block of code under a heading that is its name in backticks.
fn files(guide: &str) -> impl Iterator<Item = (&str, &str)> {
    guide.split("\n### `").skip(1).filter_map(|section| {
        let (name, rest) = section.split_once('`')?;
        Some((name, rest.split("```").nth(1)?.split_once('\n')?.1))
    })
}

fn unpack_package(tools: &Tools, folder: &Path) -> Result<()> {
    let shell = &tools.shell;
    cmd!(shell, "cargo package -q -p promenade --allow-dirty --no-verify --target-dir target")
        .run()?;
    let package = format!("target/package/promenade-{}.crate", env!("CARGO_PKG_VERSION"));
    for file in cmd!(shell, "tar -tzf {package}").read()?.lines() {
        let (_, name) = file.split_once('/').context("a file in the package's folder")?;
        ensure!(PACKAGED.iter().any(|start| name.starts_with(start)), "the package holds {name}");
    }
    shell.create_dir(folder)?;
    // A package's files all have one old date, which would pass for unchanged without `-m`.
    // It is given no paths, since Git's tar on Windows misreads those with a drive in them.
    let (bytes, _inside) = (shell.read_binary_file(package)?, shell.push_dir(folder));
    Ok(cmd!(shell, "tar -xmzf - --strip-components=1").stdin(bytes).quiet().run()?)
}

/// The URL of a repository whose one commit is the checkout as it stands, uncommitted edits and all.
/// The same files give the same commit, which Cargo has then no need to compile again.
fn snapshot(tools: &Tools) -> Result<url::Url> {
    let repository = root().join("target/outside.git");
    cmd!(tools.shell, "git init -q --bare {repository}").quiet().run()?;
    let git = |arguments: &[&str]| {
        let mut git = cmd!(tools.shell, "git --git-dir {repository} --work-tree . {arguments...}");
        for role in ["AUTHOR", "COMMITTER"] {
            for (field, value) in [("NAME", "xtask"), ("EMAIL", "xtask"), ("DATE", "@0 +0000")] {
                git = git.env(format!("GIT_{role}_{field}"), value);
            }
        }
        git.read()
    };
    git(&["add", "--all"])?;
    let commit = git(&["commit-tree", "--no-gpg-sign", "-m", "Snapshot", &git(&["write-tree"])?])?;
    git(&["update-ref", "HEAD", &commit])?;
    url::Url::from_file_path(&repository).ok().context("a URL for the repository")
}

/// Goes from the title through a round and back, with a real mouse.
fn play(browser: &Browser) -> Result<()> {
    const IN_ROUND: &str = "$('[data-stage=balloon]')";
    browser.open("")?;
    // The round runs in real time, so a machine that stalls for the whole fuse gets another go.
    for _ in 0..3 {
        browser.click(Device::Mouse, ".start")?;
        let balloon = browser.middle(".balloon")?;
        while browser.eval(&format!("!!{IN_ROUND}"))? == true {
            browser.tap(Device::Mouse, balloon)?;
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        if browser.text("$('.words').textContent")?.starts_with("Popped") {
            return browser.expect_clean_console();
        }
    }
    anyhow::bail!("the balloon never popped")
}

//! `cargo xtask test`: formatting, lints and every test, ending on one line of totals.

use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use xshell::{Cmd, cmd};
use xtask::browser::Engine;
use xtask::site::{self, Build};
use xtask::tools::{self, Tools, WASM};

#[derive(Default)]
struct Totals {
    passed: u32,
    failed: u32,
}

pub fn run(webkit: bool) -> Result<()> {
    let tools = Tools::for_browsing()?;
    tools.add_javascript()?;
    tools.add_firefox()?;
    if webkit {
        tools.add_webkit()?;
    }
    let (acorn, biome, tsc) = (tools.find("acorn")?, tools.find("biome")?, tools.find("tsc")?);
    let (shell, mut totals) = (&tools.shell, Totals::default());

    totals.check(cmd!(shell, "cargo fmt --all --check").run());
    totals.check(
        cmd!(
            shell,
            "cargo clippy -q --locked --workspace --all-targets --all-features -- -D warnings"
        )
        .run(),
    );
    for features in [None, Some("--all-features")] {
        let lint = cmd!(
            shell,
            "cargo clippy -q --workspace --exclude xtask --all-targets {features...} --target {WASM} -- -D warnings"
        );
        totals.check(lint.run());
    }
    totals.check(cmd!(shell, "{biome} lint --error-on-warnings static/prelude.js static/loader.js static/sw.js examples/crowd/rivals.js examples/crowd/rivals.d.ts").run());
    totals.check(cmd!(shell, "{acorn} --ecma5 --silent static/prelude.js").run());
    for (files, library) in [
        ("static/prelude.js", "es5,dom"),
        ("static/loader.js", "es2022,dom"),
        ("static/sw.js", "es2022,webworker"),
        ("examples/crowd/rivals.js examples/crowd/rivals.d.ts", "es2022,dom,dom.iterable"),
    ] {
        let files = files.split(' ');
        totals.check(cmd!(shell, "{tsc} --noEmit --strict --allowJs --checkJs --target es2022 --module es2022 --moduleResolution bundler --lib {library} {files...}").run());
    }

    totals.test(cmd!(shell, "cargo test --no-fail-fast --workspace --exclude xtask"))?;

    let capabilities = xtask::root().join("target/webdriver.json");
    shell.write_file(&capabilities, Engine::Chromium.capabilities()?.to_string())?;
    totals.test(
        cmd!(
            shell,
            "cargo test --package promenade --features bots --test browser --target {WASM}"
        )
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "wasm-bindgen-test-runner")
        .env("CHROMEDRIVER", tools::chromedriver().context("no driver for Chrome")?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "240"),
    )?;

    totals.check(xtask::outside::check(&tools));
    totals.check(xtask::example::build_all(&tools));
    totals.check(site::build(&tools, Build::Release).and_then(|site| site::report_size(&site)));
    totals.check(site::build(&tools, Build::Bots).map(drop));
    totals.test(cmd!(shell, "cargo test --no-fail-fast --package xtask"))?;

    if webkit {
        totals.test(cmd!(shell, "xvfb-run --auto-servernum cargo test --package xtask --test browser -- --ignored webkit"))?;
    }

    println!("{} passed, {} failed", totals.passed, totals.failed);
    ensure!(totals.failed == 0, "see the failures above");
    Ok(())
}

impl Totals {
    /// Counts a step that is one check.
    fn check(&mut self, result: Result<(), impl std::fmt::Display>) {
        match result {
            Ok(()) => self.passed += 1,
            Err(error) => {
                println!("FAILED: {error:#}");
                self.failed += 1;
            }
        }
    }

    /// Runs `cargo test`, and counts each of its tests.
    fn test(&mut self, command: Cmd) -> Result<()> {
        eprintln!("$ {command}");
        let (passed, failed) = (self.passed, self.failed);
        let mut child = Command::from(command).stdout(Stdio::piped()).spawn()?;
        for line in BufReader::new(child.stdout.take().expect("a pipe")).lines() {
            let line = line?;
            println!("{line}");
            if let ["test", "result:", _, passed, "passed;", failed, ..] =
                line.split(' ').collect::<Vec<_>>()[..]
            {
                self.passed += passed.parse::<u32>()?;
                self.failed += failed.parse::<u32>()?;
            }
        }
        // One that does not compile, or runs nothing, reports no failure of its own.
        if (!child.wait()?.success() || self.passed == passed) && self.failed == failed {
            self.failed += 1;
        }
        Ok(())
    }
}

//! Finding the tools, and installing those that are missing.
//!
//! What is on PATH is used first, then micromamba if there is one, then rustup and cargo. Installs go
//! to the user's cache folder, so that a new clone finds them there.

mod browsers;
mod system;

pub use browsers::{chromedriver, chromium, firefox, geckodriver};
pub use system::is_root;

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// The libdeflate in Trunk's lock file asks for a CPU feature by a name that GCC 16 has dropped.
/// These are its own switches for leaving that code out, which only makes it compress more slowly.
const TRUNK_CFLAGS: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
    -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";
const JS_PACKAGES: [&str; 4] =
    ["typescript@5.9.3", "acorn@8.19.2", "@biomejs/biome@2.6.12", "axe-core@4.14.1"];

/// A shell at the top of the repository, with the tools on its PATH.
pub struct Tools {
    pub shell: Shell,
    cache: PathBuf,
}

impl Tools {
    /// Rust for wasm, Trunk and wasm-bindgen.
    pub fn for_building() -> Result<Self> {
        let shell = Shell::new()?;
        shell.change_dir(crate::root());
        // Trunk accepts only `true` and `false` here.
        if env::var_os("NO_COLOR").is_some() {
            shell.set_var("NO_COLOR", "true");
        }
        let tools = Self { shell, cache: cache()? };
        tools.toolchain()?;
        tools.wasm_bindgen()?;
        tools.put_on_path(&tools.own_copy()?)?;
        Ok(tools)
    }

    /// Those, and Chromium with its driver.
    pub fn for_browsing() -> Result<Self> {
        let tools = Self::for_building()?;
        if chromium().is_none() || (chromedriver().is_none() && tools.has("apt-get")) {
            tools.system_install(system::CHROMIUM)?;
        }
        ensure!(
            chromedriver().is_some(),
            "the tests need Chrome's driver. With Node installed, run: \
            npx @puppeteer/browsers install chromedriver@stable --path \"{}\"",
            tools.cache.display()
        );
        Ok(tools)
    }

    /// Adds the TypeScript compiler, Acorn, Biome and axe-core.
    pub fn add_javascript(&self) -> Result<()> {
        self.add_packages(&JS_PACKAGES).map(drop)
    }

    /// Adds some packages from npm, of which one has a program. Returns their `node_modules`.
    pub fn add_packages(&self, packages: &[&str]) -> Result<PathBuf> {
        if !self.has("npm") {
            self.system_install(system::NODE)?;
        }
        let folder = npm_folder(packages)?;
        if !folder.join("node_modules/.bin").exists() {
            let npm = self.find("npm")?;
            cmd!(self.shell, "{npm} install --no-audit --no-fund --prefix {folder} {packages...}")
                .run()?;
        }
        self.put_on_path(&folder.join("node_modules/.bin"))?;
        Ok(folder.join("node_modules"))
    }

    /// Adds Firefox and its driver.
    pub fn add_firefox(&self) -> Result<()> {
        if firefox().is_none() {
            self.system_install(system::FIREFOX)?;
        }
        let folder = browsers::geckodriver_folder()?;
        if geckodriver().is_some() {
            Ok(())
        } else if self.has_micromamba() {
            Ok(cmd!(self.shell, "micromamba create -qy -p {folder} -c conda-forge geckodriver")
                .run()?)
        } else {
            self.cargo_install("geckodriver", browsers::GECKODRIVER, "geckodriver")
        }
    }

    /// Adds WebKitGTK's driver, and a display for it, since it has no headless mode.
    pub fn add_webkit(&self) -> Result<()> {
        ensure!(cfg!(target_os = "linux"), "--webkit runs WebKitGTK, which needs Linux");
        if !(self.has("WebKitWebDriver") && self.has("xvfb-run") && self.has("xauth")) {
            self.system_install(system::WEBKIT)?;
        }
        Ok(())
    }

    fn toolchain(&self) -> Result<()> {
        let shell = &self.shell;
        if !(self.has_wasm_target() && self.has("trunk")) && self.has_micromamba() {
            let folder = self.cache.join("conda");
            if !folder.join("bin/trunk").exists() {
                let packages =
                    [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
                cmd!(
                    shell,
                    "micromamba create -qy -p {folder} -c conda-forge {packages...} trunk binaryen"
                )
                .run()?;
            }
            // Cargo tells its children which cargo it is, and that is no longer the one to use.
            shell.set_var("CARGO", folder.join("bin/cargo"));
            return self.put_on_path(&folder.join("bin"));
        }
        if !self.has_wasm_target() {
            let add = cmd!(shell, "rustup target add {WASM}");
            add.run().with_context(|| format!("Rust has no wasm target. Run: {add}"))?;
        }
        if !self.has("trunk") {
            let flags = format!("{} {TRUNK_CFLAGS}", shell.var("CFLAGS").unwrap_or_default());
            let _flags = shell.push_env("CFLAGS", flags.trim());
            self.cargo_install("trunk", TRUNK, "trunk")?;
        }
        Ok(())
    }

    fn has_wasm_target(&self) -> bool {
        let folder =
            cmd!(self.shell, "rustc --print target-libdir --target {WASM}").ignore_stderr().read();
        folder.is_ok_and(|folder| Path::new(&folder).exists())
    }

    /// Its version must be that of the crate.
    fn wasm_bindgen(&self) -> Result<()> {
        let lock: toml::Table = self.shell.read_file("Cargo.lock")?.parse()?;
        let packages = lock["package"].as_array().context("Cargo.lock has no packages")?;
        let package =
            packages.iter().find(|package| package["name"].as_str() == Some("wasm-bindgen"));
        let version = package
            .and_then(|package| package["version"].as_str())
            .context("no wasm-bindgen in Cargo.lock")?;
        let found =
            cmd!(self.shell, "wasm-bindgen --version").ignore_stderr().read().unwrap_or_default();
        if found.split(' ').nth(1) != Some(version) || !self.has("wasm-bindgen-test-runner") {
            self.cargo_install("wasm-bindgen-cli", version, "wasm-bindgen")?;
        }
        Ok(())
    }

    fn cargo_install(&self, package: &str, version: &str, program: &str) -> Result<()> {
        let folder = self.cache.join(format!("{program}-{version}"));
        if which::which_in(program, Some(folder.join("bin")), ".").is_err() {
            eprintln!("Installing {package} {version}. This takes a few minutes, once.");
            cmd!(
                self.shell,
                "cargo install --locked {package} --version {version} --root {folder}"
            )
            .run()?;
        }
        self.put_on_path(&folder.join("bin"))
    }

    /// A folder that holds this program for Trunk's hook, where no later build replaces it.
    fn own_copy(&self) -> Result<PathBuf> {
        let (program, folder) = (env::current_exe()?, self.shell.create_dir("target/hook")?);
        let draft = tempfile::NamedTempFile::new_in(&folder)?.into_temp_path();
        std::fs::copy(&program, &draft)?;
        draft.persist(folder.join(program.file_name().context("this program has no name")?))?;
        Ok(folder)
    }

    /// A program's whole path. Windows finds only an `.exe` by its name alone, and npm's programs
    /// are `.cmd` files there.
    pub fn find(&self, program: &str) -> Result<PathBuf> {
        which::which_in(program, self.shell.var_os("PATH"), ".")
            .with_context(|| format!("{program} is not on PATH"))
    }

    fn has(&self, program: &str) -> bool {
        self.find(program).is_ok()
    }

    /// On Windows its environments have no `bin`, and work only once activated.
    fn has_micromamba(&self) -> bool {
        cfg!(unix) && self.has("micromamba")
    }

    fn put_on_path(&self, folder: &Path) -> Result<()> {
        let path = self.shell.var_os("PATH").unwrap_or_default();
        self.shell.set_var(
            "PATH",
            env::join_paths([folder.to_owned()].into_iter().chain(env::split_paths(&path)))?,
        );
        Ok(())
    }
}

fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("no cache folder")?.join("only-one"))
}

/// The folder that holds the `node_modules` of the checks.
pub fn javascript() -> Result<PathBuf> {
    npm_folder(&JS_PACKAGES)
}

fn npm_folder(packages: &[&str]) -> Result<PathBuf> {
    Ok(cache()?.join(packages.join("+").replace(['/', '@'], "-")))
}

//! What only the system's own package manager can install.

use super::Tools;
use anyhow::{Result, bail};
use xshell::cmd;

/// A program, and what each package manager calls it.
pub(super) struct Package {
    name: &'static str,
    debian: &'static [&'static str],
    homebrew: Option<&'static str>,
    winget: Option<&'static str>,
}

pub(super) const CHROMIUM: Package = Package {
    name: "Chrome or Chromium, with its driver",
    debian: &["chromium", "chromium-driver"],
    homebrew: Some("--cask google-chrome"),
    winget: Some("Google.Chrome"),
};
pub(super) const FIREFOX: Package = Package {
    name: "Firefox",
    debian: &["firefox-esr"],
    homebrew: Some("--cask firefox"),
    winget: Some("Mozilla.Firefox"),
};
pub(super) const NODE: Package = Package {
    name: "Node, with npm",
    debian: &["nodejs", "npm"],
    homebrew: Some("node"),
    winget: Some("OpenJS.NodeJS.LTS"),
};
pub(super) const WEBKIT: Package = Package {
    name: "WebKitGTK's driver, with xvfb-run",
    debian: &["webkit2gtk-driver", "xvfb", "xauth"],
    homebrew: None,
    winget: None,
};

impl Tools {
    /// Installs it as root on Debian. Anywhere else, fails with the line to run.
    pub(super) fn system_install(&self, package: Package) -> Result<()> {
        let Package { name, debian, homebrew, winget } = package;
        if self.has("apt-get") && is_root() {
            cmd!(self.shell, "apt-get update -qq").run()?;
            let install = cmd!(self.shell, "apt-get install -qq -y {debian...}");
            return Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?);
        }
        let line = match (homebrew, winget) {
            _ if self.has("apt-get") => format!("sudo apt-get install {}", debian.join(" ")),
            (Some(formula), _) if self.has("brew") => format!("brew install {formula}"),
            (_, Some(id)) if cfg!(windows) => format!("winget install --exact --id {id}"),
            _ => bail!("the tests need {name}. Install that, and try again"),
        };
        bail!("the tests need {name}. Run this, then try again in a new terminal: {line}")
    }
}

pub fn is_root() -> bool {
    let id = || std::process::Command::new("id").arg("-u").output();
    cfg!(unix) && id().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

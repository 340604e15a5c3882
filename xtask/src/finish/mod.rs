//! Trunk's post-build hook: adds the games' files, then seals the site.

mod art;
mod seal;
mod shrink;

use crate::site::Build;
use anyhow::{Context, Result};
use std::path::PathBuf;

pub use seal::write_worker;

pub fn run() -> Result<()> {
    let site = PathBuf::from(std::env::var("TRUNK_STAGING_DIR").context("only Trunk runs this")?);
    let build = Build::around(&site)?;
    art::add(&site, build)?;
    seal::seal(&site, build)
}

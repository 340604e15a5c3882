//! Trunk's post-build hook: adds the games' files, then seals the site.

mod art;
mod seal;
mod shrink;
mod worker;

use crate::site::Build;
use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::path::PathBuf;

pub use worker::write_worker;

pub fn run() -> Result<()> {
    let site = PathBuf::from(std::env::var("TRUNK_STAGING_DIR").context("only Trunk runs this")?);
    let build = Build::around(&site)?;
    art::add(&site, build)?;
    seal::seal(&site, build)
}

/// In the form that `integrity` and the security policy take.
fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

//! Files as futures.
//!
//! ```no_run
//! use promenade::{assets::{Loader, LoadError}, prelude::*};
//!
//! async fn load(stage: &Stage) -> Result<String, LoadError> {
//!     let bar = stage.group("bar");
//!     let (loader, progress) = Loader::reporting();
//!     let files = futures::future::try_join(loader.text("map.txt"), loader.image("tiles.png"));
//!     let (map, _tiles) = alongside(files, async {
//!         while let Ok(loaded) = progress.recv().await {
//!             bar.style("--done", loaded.share());
//!         }
//!     })
//!     .await?;
//!     Ok(map)
//! }
//! ```

mod decode;
mod fetch;

pub use decode::{Clip, Image};

use async_channel::{Receiver, Sender};
use std::cell::Cell;
use std::fmt;

/// Fetches files, and adds up the bytes of all of them.
///
/// Each load starts when it is first polled and resolves when the file is ready to use. Dropping
/// one aborts its request. Addresses are relative to the page.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::assets::Loader;
/// # async fn scene(stage: &Stage) {
/// let loader = Loader::default();
/// match join(loader.text("map.txt"), loader.font("Poster", "poster.woff2")).await {
///     (Ok(map), Ok(())) => stage.text("map", map),
///     (Err(error), _) | (_, Err(error)) => stage.text("error", error.to_string()),
/// };
/// # }
/// ```
#[derive(Default)]
pub struct Loader {
    loaded: Cell<Loaded>,
    progress: Option<Sender<Loaded>>,
}

/// How far a [`Loader`] has come.
///
/// ```
/// assert_eq!(promenade::assets::Loaded { bytes: 50, total: 200 }.share(), 0.25);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Loaded {
    /// Bytes that have arrived.
    pub bytes: u64,
    /// Bytes expected, which grows as servers answer.
    pub total: u64,
}

impl Loaded {
    /// The part that has arrived, 0 to 1.
    pub fn share(self) -> f32 {
        self.bytes as f32 / self.total.max(1) as f32
    }
}

/// A file that could not be loaded.
#[derive(Clone, PartialEq, Debug)]
pub struct LoadError {
    /// Its address, as it was asked for.
    pub file: String,
    /// What went wrong, in words for a player.
    pub cause: String,
}

impl LoadError {
    pub(crate) fn new(file: &str, cause: &str) -> Self {
        Self { file: file.to_owned(), cause: cause.to_owned() }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Could not load {}: {}.", self.file, self.cause)
    }
}

impl std::error::Error for LoadError {}

impl Loader {
    /// A loader, and a channel on which it reports each time bytes arrive.
    pub fn reporting() -> (Self, Receiver<Loaded>) {
        let (sender, receiver) = async_channel::unbounded();
        (Self { loaded: Cell::default(), progress: Some(sender) }, receiver)
    }

    /// Loads a file as it is.
    pub async fn bytes(&self, file: &str) -> Result<Vec<u8>, LoadError> {
        fetch::fetch(file, &|bytes, expected| self.count(bytes, expected))
            .await
            .map_err(|cause| LoadError::new(file, &cause))
    }

    /// Loads a UTF-8 file.
    pub async fn text(&self, file: &str) -> Result<String, LoadError> {
        String::from_utf8(self.bytes(file).await?)
            .map_err(|_| LoadError::new(file, "it is not UTF-8 text"))
    }

    fn count(&self, bytes: u64, expected: u64) {
        let before = self.loaded.get();
        self.loaded.set(Loaded { bytes: before.bytes + bytes, total: before.total + expected });
        if let Some(progress) = &self.progress {
            let _ = progress.try_send(self.loaded.get());
        }
    }
}

use crate::Stage;
use crate::assets::{LoadError, Loader};
use futures::future::join_all;

const CSS: &str = "style.css";
const ART: &str = "art.svg";

/// The files of one folder, loaded: `style.css`, `art.svg`, and any others that it names.
pub struct Kit {
    files: Vec<(&'static str, Vec<u8>)>,
}

impl Kit {
    /// Loads the files together. Starts when polled; dropping it aborts the requests.
    pub async fn load(
        loader: &Loader,
        folder: &str,
        others: &[&'static str],
    ) -> Result<Self, LoadError> {
        let load = async |&name: &&'static str| {
            Ok((name, loader.bytes(&format!("{folder}/{name}")).await?))
        };
        let files = join_all([CSS, ART].iter().chain(others).map(load)).await;
        Ok(Self { files: files.into_iter().collect::<Result<_, _>>()? })
    }

    /// One of the files.
    ///
    /// # Panics
    /// If it was not named when the kit was loaded.
    pub fn file(&self, name: &str) -> &[u8] {
        match self.files.iter().find(|(loaded, _)| *loaded == name) {
            Some((_, bytes)) => bytes,
            None => panic!("{name} is not among the game's files"),
        }
    }

    /// Has a stage [wear](Stage::wear) the style sheet and the art.
    pub fn dress(&self, stage: &Stage) {
        stage.wear(
            &String::from_utf8_lossy(self.file(CSS)),
            &String::from_utf8_lossy(self.file(ART)),
        );
    }
}

use crate::Stage;
use crate::assets::{LoadError, Loader};
use crate::stage::Node;
use crate::together;
use std::cell::RefCell;
use web_sys::{ShadowRootInit, ShadowRootMode};

const CSS: &str = "style.css";
const ART: &str = "art.svg";

/// The files of one folder, loaded: `style.css`, `art.svg`, and any others that it names.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::{assets::Loader, round::Kit};
/// # async fn scene(stage: &Stage) {
/// let kit = Kit::load(&Loader::default(), "art/cave", &["map.txt"]).await.expect("the files");
/// kit.dress(stage);
/// let map = kit.file("map.txt");
/// # }
/// ```
#[derive(Clone)]
pub struct Kit {
    files: Vec<(&'static str, Vec<u8>)>,
}

impl Kit {
    /// A kit of a style sheet and art that are at hand, as from `include_str!`.
    pub fn new(css: &str, svg: &str) -> Self {
        Self { files: vec![(CSS, css.into()), (ART, svg.into())] }
    }

    /// Loads the files together. Starts when polled; dropping it aborts the requests.
    pub async fn load(
        loader: &Loader,
        folder: &str,
        others: &[&'static str],
    ) -> Result<Self, LoadError> {
        Self { files: Vec::new() }.and(loader, folder, &[&[CSS, ART], others].concat()).await
    }

    /// Adds more files of a folder, loaded as by [`load`](Self::load).
    pub async fn and(
        self,
        loader: &Loader,
        folder: &str,
        names: &[&'static str],
    ) -> Result<Self, LoadError> {
        let kit = RefCell::new(Ok(self));
        let load = async |&name: &&'static str| {
            let loaded = loader.bytes(&format!("{folder}/{name}")).await;
            match (&mut *kit.borrow_mut(), loaded) {
                (Ok(kit), Ok(bytes)) => kit.files.push((name, bytes)),
                (kit, Err(error)) => *kit = Err(error),
                (Err(_), Ok(_)) => {}
            }
        };
        together(names.iter().map(load)).await;
        kit.into_inner()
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

    /// Fills a node with the art's `poster` symbol, held still, as it looks on the stage with this
    /// name. It lives in a shadow tree, so the ids of many kits on one page do not clash.
    /// It may use the symbols of a `shared` kit too.
    pub fn poster(&self, node: Node, stage_name: &str, shared: &Self) {
        let options = ShadowRootInit::new(ShadowRootMode::Open);
        if let Some(Ok(shadow)) = node.element().map(|element| element.attach_shadow(&options)) {
            let (css, art) = (self.text(CSS), [self.text(ART), shared.text(ART)].concat());
            shadow.set_inner_html(&format!(
                include_str!("poster.html"),
                name = stage_name,
                css = css,
                art = art
            ));
        }
    }

    fn text(&self, name: &str) -> &str {
        str::from_utf8(self.file(name)).unwrap_or_else(|_| panic!("{name} is not UTF-8"))
    }

    /// Has a stage [wear](Stage::wear) the style sheet and the art.
    pub fn dress(&self, stage: &Stage) {
        stage.wear(self.text(CSS), self.text(ART));
    }
}

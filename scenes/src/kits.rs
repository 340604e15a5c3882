//! The games' files, each loaded once and ahead of its round.

use promenade::assets::{LoadError, Loader};
use promenade::prelude::*;
use promenade::round::Kit;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The style sheets and art of the quick games and of `common`: every id, then their CSS, then
/// their SVG, with form feeds between.
const PACK: &str = "games/quick.txt";

pub struct Kits {
    loaded: RefCell<Vec<(&'static str, Rc<Kit>)>>,
    /// Wears the art that all games share.
    wardrobe: Stage,
    pack: OnceCell<String>,
}

impl Kits {
    pub fn new(screen: &Screen) -> Self {
        Self { loaded: RefCell::default(), wardrobe: screen.page("common"), pack: OnceCell::new() }
    }

    /// All that a game needs. Resolves at once if it has been loaded before.
    pub async fn load(&self, game: &Minigame) -> Result<Rc<Kit>, LoadError> {
        if let Some((_, kit)) = self.loaded.borrow().iter().find(|(id, _)| *id == game.id) {
            return Ok(kit.clone());
        }
        self.load_pack().await?;
        let (loader, folder) = (Loader::default(), format!("games/{}", game.id));
        let kit = Rc::new(match self.packed(game.id) {
            Some(kit) => kit.and(&loader, &folder, game.files).await?,
            None => game.load(&loader).await?,
        });
        self.loaded.borrow_mut().push((game.id, kit.clone()));
        Ok(kit)
    }

    /// Loads the bosses one after another. A failure is left for the boss's own round to meet.
    pub async fn prefetch(&self) {
        for boss in minigames::BOSSES {
            let _ = self.load(&boss.round).await;
        }
    }

    pub async fn load_pack(&self) -> Result<(), LoadError> {
        if self.pack.get().is_none()
            && self.pack.set(Loader::default().text(PACK).await?).is_ok()
            && let Some(common) = self.packed("common")
        {
            common.dress(&self.wardrobe);
        }
        Ok(())
    }

    /// Fills a frame with a game's picture.
    pub fn hang(&self, kit: &Kit, game: &Minigame, frame: Node) {
        if let Some(common) = self.packed("common") {
            kit.poster(frame, game.id, &common);
        }
    }

    /// A kit of the pack, once that has loaded.
    fn packed(&self, id: &str) -> Option<Kit> {
        let fields: Vec<&str> = self.pack.get()?.split('\x0c').collect();
        let count = fields.len() / 3;
        let index = fields.iter().take(count).position(|&name| name == id)?;
        Some(Kit::new(fields[count + index], fields[2 * count + index]))
    }
}

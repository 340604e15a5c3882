//! The games' files, each loaded once and ahead of its round.

use promenade::assets::{LoadError, Loader};
use promenade::prelude::*;
use promenade::round::Kit;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct Kits {
    loaded: RefCell<Vec<(&'static str, Rc<Kit>)>>,
    /// Wears the art that all games share.
    wardrobe: Stage,
    common: OnceCell<Kit>,
}

impl Kits {
    pub fn new(screen: &Screen) -> Self {
        Self {
            loaded: RefCell::default(),
            wardrobe: screen.page("common"),
            common: OnceCell::new(),
        }
    }

    /// All that a game needs. Resolves at once if it has been loaded before.
    pub async fn load(&self, game: &Minigame) -> Result<Rc<Kit>, LoadError> {
        let (common, kit) = join(self.load_common(), self.load_own(game)).await;
        common.and(kit)
    }

    /// Loads games one after another. A failure is left for the game's own round to meet.
    pub async fn prefetch(&self, games: impl Iterator<Item = &Minigame>) {
        for game in games {
            let _ = self.load_own(game).await;
        }
    }

    pub async fn load_common(&self) -> Result<&Kit, LoadError> {
        if let Some(kit) = self.common.get() {
            return Ok(kit);
        }
        let kit = Kit::load(&Loader::default(), "games/common", &[]).await?;
        Ok(self.common.get_or_init(|| {
            kit.dress(&self.wardrobe);
            kit
        }))
    }

    async fn load_own(&self, game: &Minigame) -> Result<Rc<Kit>, LoadError> {
        if let Some((_, kit)) = self.loaded.borrow().iter().find(|(id, _)| *id == game.id) {
            return Ok(kit.clone());
        }
        let kit = Rc::new(game.load(&Loader::default()).await?);
        self.loaded.borrow_mut().push((game.id, kit.clone()));
        Ok(kit)
    }
}

//! The games' files, each loaded once and ahead of its round.

use promenade::assets::{LoadError, Loader};
use promenade::prelude::*;
use promenade::round::Kit;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The style sheets and art of the quick games and of `common`: every id, then their CSS, then
/// their SVG, with form feeds between.
const PACK: &str = "games/quick.txt";
/// Pictures go up one at a time, since parsing them all at once would hold up the sweep.
const HANG_GAP_MS: u32 = 12;
/// Long enough for a screen to sweep in.
const OPENING_MS: u32 = 250;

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

    /// Fills frames with their games' pictures, in order. A boss whose files are slow keeps no other
    /// waiting, and a frame whose files fail stays empty.
    pub async fn hang_all(&self, frames: &[(&Minigame, Node<'_>)]) {
        if self.load_pack().await.is_err() {
            return;
        }
        let hang = async |(&(game, frame), turn): (&(&Minigame, Node), u32)| {
            self.wardrobe.screen().real_clock().sleep(turn * HANG_GAP_MS).await;
            if let Ok(kit) = self.load(game).await {
                self.hang(&kit, game, frame);
            }
        };
        together(frames.iter().zip(1..).map(hang)).await;
    }

    /// The same once the screen has opened, where the pictures are not what it is for.
    pub async fn hang_later(&self, frames: &[(&Minigame, Node<'_>)]) {
        self.wardrobe.screen().real_clock().sleep(OPENING_MS).await;
        self.hang_all(frames).await;
    }

    /// A kit of the pack, once that has loaded.
    fn packed(&self, id: &str) -> Option<Kit> {
        let fields: Vec<&str> = self.pack.get()?.split('\x0c').collect();
        let count = fields.len() / 3;
        let index = fields.iter().take(count).position(|&name| name == id)?;
        Some(Kit::new(fields[count + index], fields[2 * count + index]))
    }
}

/// Adds a frame for a game's picture, which has the game's colour until that is hung.
pub fn frame<'s>(parent: Node<'s>, game: &Minigame) -> Node<'s> {
    parent.group("picture").style("background", game.colour)
}

/// What players know a game by: a boss's title, or a quick game's prompt.
pub fn caption(game: &Minigame) -> &'static str {
    minigames::find_boss(game.id).map_or(game.prompt, |boss| boss.title)
}

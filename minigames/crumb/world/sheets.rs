//! One `Sprite` for each file of `minigames/sprites/crumb`, made by `build.rs`. The pixels are in an
//! atlas, which the site loads as a file so that they do not hold up the start.

use promenade::stage::Sheet;

include!(concat!(env!("OUT_DIR"), "/crumb_sheets.rs"));

#[cfg(any(test, not(target_arch = "wasm32")))]
#[cfg_attr(not(test), allow(dead_code, reason = "for the terminal example"))]
pub static ATLAS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/crumb_atlas.bin"));

pub struct Sprite {
    side: usize,
    /// Where in the atlas its palette begins, its indices begin, and they end.
    bounds: [usize; 3],
}

impl Sprite {
    pub fn sheet<'a>(&self, atlas: &'a [u8]) -> Sheet<'a> {
        let [palette, indices, end] = self.bounds;
        Sheet {
            side: self.side,
            palette: atlas[palette..indices].as_chunks().0,
            indices: &atlas[indices..end],
        }
    }
}

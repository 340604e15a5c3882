//! Pixel art painted in memory. Nothing here needs a browser.

/// An animation or a set of tiles: square frames side by side, as indices into a palette.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    /// The width and height of one frame.
    pub side: usize,
    /// RGBA colours. Index 0 is never drawn.
    pub palette: &'a [[u8; 4]],
    /// The rows of the whole strip, from the top.
    pub indices: &'a [u8],
}

impl Sheet<'_> {
    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.indices.len() / (self.side * self.side)
    }
}

/// An RGBA framebuffer, for [`Canvas::put_pixels`](super::Canvas::put_pixels) or any other display.
///
/// ```
/// use promenade::stage::{Pixels, Sheet};
///
/// const RED: [u8; 4] = [255, 0, 0, 255];
/// let corner = Sheet { side: 2, palette: &[[0; 4], RED], indices: &[1, 0, 0, 0] };
/// let mut pixels = Pixels::new(3, 1);
/// pixels.draw(&corner, 0, (-1, 0), false);
/// pixels.draw(&corner, 0, (1, 0), true);
/// assert_eq!(pixels.colours(), [[0; 4], [0; 4], RED]);
/// ```
pub struct Pixels {
    width: usize,
    colours: Vec<[u8; 4]>,
}

impl Pixels {
    /// A transparent picture, at least one pixel wide.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, colours: vec![[0; 4]; width * height] }
    }

    /// Every pixel, row by row from the top.
    pub fn colours(&self) -> &[[u8; 4]] {
        &self.colours
    }

    /// The same as bytes.
    pub fn rgba(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// Draws a frame with its top left corner at a place, which may be outside the picture.
    /// Frame numbers wrap around.
    pub fn draw(&mut self, sheet: &Sheet, frame: usize, (x, y): (i32, i32), mirrored: bool) {
        let (side, frames) = (sheet.side as i32, sheet.frames());
        let (left, right) = (x.max(0), (x + side).min(self.width as i32));
        if left >= right {
            return;
        }
        let count = (right - left) as usize;
        let skipped = if mirrored { x + side - right } else { left - x } as usize;
        for row in y.max(0)..(y + side).min((self.colours.len() / self.width) as i32) {
            let from = ((row - y) as usize * frames + frame % frames) * sheet.side + skipped;
            let source = &sheet.indices[from..from + count];
            let target = &mut self.colours[row as usize * self.width + left as usize..][..count];
            // Iterator adapters stay as calls in a build that is optimised for size.
            let mut column = 0;
            while column < count {
                let index = source[if mirrored { count - 1 - column } else { column }];
                if index != 0 {
                    target[column] = sheet.palette[index as usize];
                }
                column += 1;
            }
        }
    }
}

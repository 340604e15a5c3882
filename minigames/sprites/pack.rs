//! Packs a folder of PNG files into one atlas of palettes and indices, so that neither the wasm nor
//! the terminal example needs a decoder. `build.rs` takes the table of contents from it, and `xtask`
//! puts the atlas on the site.

use png::{ColorType, Decoder, Transformations};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A pixel with less alpha is not drawn, and any other is opaque.
const LEAST_ALPHA: u8 = 128;

pub type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The Rust items of one `Sprite` for each file, and the atlas that they point into.
pub fn pack(folder: &Path) -> Fallible<(String, Vec<u8>)> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "png"));
    files.sort();
    let (mut items, mut atlas) = (String::new(), Vec::new());
    for file in files {
        items += &add(&file, &mut atlas).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok((items, atlas))
}

/// Adds one file to the atlas, and returns the item that finds it there.
fn add(file: &Path, atlas: &mut Vec<u8>) -> Fallible<String> {
    let mut decoder = Decoder::new(io::Cursor::new(fs::read(file)?));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let info = reader.next_frame(&mut bytes)?;
    if info.width % info.height != 0 {
        return Err("frames are square, so its width must be a multiple of its height".into());
    }

    let (mut palette, mut indices) = (vec![[0; 4]], Vec::new());
    for pixel in bytes[..info.buffer_size()].chunks(info.color_type.samples()) {
        let colour = match (info.color_type, pixel) {
            (ColorType::Rgba, &[red, green, blue, LEAST_ALPHA..=255]) => [red, green, blue, 255],
            (ColorType::GrayscaleAlpha, &[grey, LEAST_ALPHA..=255]) => [grey, grey, grey, 255],
            _ => [0; 4],
        };
        let index = palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        });
        indices.push(u8::try_from(index).map_err(|_| "it has more than 255 colours")?);
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
    let palette_at = atlas.len();
    atlas.extend(palette.as_flattened());
    let indices_at = atlas.len();
    atlas.extend(indices);
    Ok(format!(
        "pub static {}: Sprite = Sprite {{ side: {}, bounds: {:?} }};\n",
        name.replace('-', "_"),
        info.height,
        [palette_at, indices_at, atlas.len()],
    ))
}

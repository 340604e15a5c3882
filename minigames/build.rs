//! Turns each PNG file of `sprites/crumb` into a `Sheet` named after it, so that neither the wasm
//! nor the terminal example needs a decoder.

use png::{ColorType, Decoder, Transformations};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "sprites/crumb";
/// A pixel with less alpha is not drawn, and any other is opaque.
const LEAST_ALPHA: u8 = 128;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files: Vec<PathBuf> =
        fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "png"));
    files.sort();
    let mut code = String::new();
    for file in files {
        match sheet(&file) {
            Ok(item) => writeln!(code, "{item}")?,
            Err(error) => println!("cargo::error=minigames/{}: {error}", file.display()),
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("crumb_sheets.rs"), code)?)
}

fn sheet(file: &Path) -> Fallible<String> {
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
    Ok(format!(
        "pub static {}: Sheet = Sheet {{ side: {}, palette: &{palette:?}, indices: b\"{}\" }};",
        name.replace('-', "_"),
        info.height,
        indices.escape_ascii(),
    ))
}

//! Pictures, fonts and sound files, which the browser decodes.

use super::{LoadError, Loader};
use crate::dom;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, Blob, FontFace, ImageBitmap, OfflineAudioContext};

/// A decoded picture, for [`Canvas::draw_image`](crate::stage::Canvas::draw_image).
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::assets::Loader;
/// # async fn scene(stage: &Stage) {
/// let image = Loader::default().image("hero.png").await.expect("the picture");
/// let (width, height) = image.size();
/// stage.canvas("hero", width, height).draw_image(&image, Vec2::ZERO);
/// # }
/// ```
#[derive(Clone)]
pub struct Image(pub(crate) ImageBitmap);

impl Image {
    /// Its width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }
}

/// A decoded sound file, for [`Stage::clip`](crate::Stage::clip) or
/// [`Audio::play_clip`](crate::audio::Audio::play_clip).
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::assets::Loader;
/// # async fn scene(stage: &Stage) {
/// if let Ok(bark) = Loader::default().sound("bark.wav").await {
///     stage.clip(&bark);
/// }
/// # }
/// ```
#[derive(Clone)]
pub struct Clip(pub(crate) AudioBuffer);

impl Clip {
    /// Its length.
    pub fn seconds(&self) -> f64 {
        self.0.duration()
    }
}

impl Loader {
    /// Loads a PNG, JPEG or WebP picture.
    pub async fn image(&self, file: &str) -> Result<Image, LoadError> {
        let decode = |bytes: Uint8Array| {
            dom::window().create_image_bitmap_with_blob(&Blob::new_with_u8_array_sequence(
                &Array::of1(&bytes),
            )?)
        };
        Ok(Image(self.decoded(file, "it is not a picture", &decode).await?.unchecked_into()))
    }

    /// Loads a sound file. It needs no gesture, so it can load before the player has touched anything.
    pub async fn sound(&self, file: &str) -> Result<Clip, LoadError> {
        let decode = |bytes: Uint8Array| {
            OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
                2, 1, 44_100.0,
            )?
            .decode_audio_data(&bytes.buffer())
        };
        Ok(Clip(self.decoded(file, "this browser cannot play it", &decode).await?.unchecked_into()))
    }

    /// Loads a font and gives it to the page's CSS under a family name.
    pub async fn font(&self, family: &str, file: &str) -> Result<(), LoadError> {
        let decode =
            |bytes: Uint8Array| FontFace::new_with_array_buffer(family, &bytes.buffer())?.load();
        let face = self.decoded(file, "it is not a font", &decode).await?;
        let _ = dom::document().fonts().add(face.unchecked_ref());
        Ok(())
    }

    async fn decoded(
        &self,
        file: &str,
        complaint: &str,
        decode: &dyn Fn(Uint8Array) -> Result<Promise, JsValue>,
    ) -> Result<JsValue, LoadError> {
        let complain = |_| LoadError::new(file, complaint);
        let decoding = decode(self.bytes(file).await?[..].into()).map_err(complain)?;
        JsFuture::from(decoding).await.map_err(complain)
    }
}

use super::Node;
use crate::assets::Image;
use crate::math::Vec2;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// A node that is painted instead of styled. Coordinates are its pixels.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let canvas = stage.canvas("board", 400, 400);
/// canvas.node.at((500, 500));
/// canvas.stroke(&[vec2(20.0, 20.0), vec2(380.0, 380.0)], "white", 8.0);
/// # }
/// ```
pub struct Canvas<'s> {
    /// The canvas as a node, to place and to move like any other.
    pub node: Node<'s>,
    context: Option<CanvasRenderingContext2d>,
    width: u32,
    height: u32,
}

impl<'s> Canvas<'s> {
    pub(super) fn new(node: Node<'s>, width: u32, height: u32) -> Self {
        let element = node.attr("width", width).attr("height", height).element();
        let context = element
            .and_then(|element| {
                element.dyn_into::<HtmlCanvasElement>().ok()?.get_context("2d").ok()?
            })
            .map(JsCast::unchecked_into::<CanvasRenderingContext2d>);
        Self { node, context, width, height }
    }

    /// Makes every pixel transparent.
    pub fn clear(&self) {
        if let Some(context) = &self.context {
            context.clear_rect(0.0, 0.0, self.width.into(), self.height.into());
        }
    }

    /// Replaces the picture with rows of RGBA bytes.
    pub fn put_pixels(&self, rgba: &[u8]) {
        if let Some(context) = &self.context
            && let Ok(pixels) = ImageData::new_with_u8_clamped_array(Clamped(rgba), self.width)
        {
            let _ = context.put_image_data(&pixels, 0.0, 0.0);
        }
    }

    /// Draws an image with its top left corner at a point.
    pub fn draw_image(&self, image: &Image, corner: Vec2) {
        if let Some(context) = &self.context {
            let _ =
                context.draw_image_with_image_bitmap(&image.0, corner.x.into(), corner.y.into());
        }
    }

    /// Draws a line through the points, with round ends, in a CSS colour.
    pub fn stroke(&self, points: &[Vec2], colour: &str, width: f32) {
        let Some(context) = &self.context else { return };
        context.begin_path();
        for point in points {
            context.line_to(point.x.into(), point.y.into());
        }
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_stroke_style_str(colour);
        context.set_line_width(width.into());
        context.stroke();
    }
}

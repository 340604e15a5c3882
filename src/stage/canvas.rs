use super::Node;
use crate::assets::Image;
use crate::math::Vec2;
use std::cell::Cell;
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
    size: Cell<(u32, u32)>,
}

/// How [`Canvas::batch`] reads its points.
#[derive(Clone, Copy)]
pub enum Shapes {
    /// Each two are the ends of a line of this width. Without a GPU, a width of 1 is much the fastest.
    Lines(f32),
    /// Each so many are the corners of a filled polygon.
    Polygons(usize),
    /// Each two are the top left corner and the size of a filled box. These cost least.
    Boxes,
}

impl<'s> Canvas<'s> {
    pub(super) fn new(node: Node<'s>, width: u32, height: u32) -> Self {
        let element = node.attr("width", width).attr("height", height).element();
        let context = element
            .and_then(|element| {
                element.dyn_into::<HtmlCanvasElement>().ok()?.get_context("2d").ok()?
            })
            .map(JsCast::unchecked_into::<CanvasRenderingContext2d>);
        Self { node, context, size: Cell::new((width, height)) }
    }

    /// Gives it the shape that CSS has given its box, with about this many pixels, and returns its
    /// size. A change of shape wipes it. It reads layout, so no rule may depend on it.
    pub fn fit(&self, pixels: f32) -> Vec2 {
        let shape = self.node.measure().max(Vec2::ONE);
        let size = (shape * (pixels / shape.element_product()).sqrt()).ceil();
        let (width, height) = (size.x as u32, size.y as u32);
        if self.size.replace((width, height)) != (width, height) {
            self.node.attr("width", width).attr("height", height);
        }
        size
    }

    /// Draws many shapes in one CSS colour, with an opacity from 0 to 1.
    pub fn batch(&self, shapes: Shapes, points: &[Vec2], colour: &str, opacity: f32) {
        let Some(context) = self.context.as_ref().filter(|_| !points.is_empty()) else { return };
        context.set_global_alpha(opacity.into());
        let corners = if let Shapes::Polygons(corners) = shapes { corners } else { 2 };
        if let Shapes::Lines(width) = shapes {
            context.set_stroke_style_str(colour);
            context.set_line_width(width.into());
        } else {
            context.set_fill_style_str(colour);
        }
        // Without a GPU, a path of many shapes is drawn far more slowly than a path for each, unless
        // they are hairlines.
        let in_a_path = if let Shapes::Lines(..=1.0) = shapes { points.len() } else { corners };
        for path in points.chunks_exact(in_a_path) {
            if let (Shapes::Boxes, [corner, size]) = (shapes, path) {
                context.fill_rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
                continue;
            }
            context.begin_path();
            for (index, point) in path.iter().enumerate() {
                if index % corners == 0 {
                    context.move_to(point.x.into(), point.y.into());
                } else {
                    context.line_to(point.x.into(), point.y.into());
                }
            }
            if let Shapes::Lines(_) = shapes { context.stroke() } else { context.fill() }
        }
        context.set_global_alpha(1.0);
    }

    /// Makes every pixel transparent.
    pub fn clear(&self) {
        if let Some(context) = &self.context {
            let (width, height) = self.size.get();
            context.clear_rect(0.0, 0.0, width.into(), height.into());
        }
    }

    /// Replaces the picture with rows of RGBA bytes.
    pub fn put_pixels(&self, rgba: &[u8]) {
        if let Some(context) = &self.context
            && let Ok(pixels) =
                ImageData::new_with_u8_clamped_array(Clamped(rgba), self.size.get().0)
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

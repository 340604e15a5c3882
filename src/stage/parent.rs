use super::{Canvas, Key, Node, Path, Stage, Value};
use crate::dom;
use web_sys::Element;

/// Something that nodes can be added to: a stage or another node. Later nodes are drawn on top.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let house = stage.sprite("house").at((500, 600));
/// house.text("number", 1).at((0, -40));
/// house.part(".door").class("open");
/// # }
/// ```
pub trait Parent<'s>: Copy {
    /// The node that new ones go into.
    fn node(self) -> Node<'s>;

    /// An empty box with these classes: a group, or a shape drawn by CSS.
    #[inline(always)]
    fn group(self, classes: &str) -> Node<'s> {
        self.node().kin(self.node().add_group(classes))
    }

    /// A box with these classes and some text.
    #[inline(always)]
    fn text(self, classes: &str, text: impl Value) -> Node<'s> {
        self.node().kin(self.node().add_text(classes, text))
    }

    /// A pickable `<button>` with these classes and words.
    #[inline(always)]
    fn button(self, classes: &str, words: impl Value) -> Node<'s> {
        self.node().kin(self.node().add_button(classes, words))
    }

    /// A copy of the SVG `<symbol>` with this id, as large as its `viewBox`. The id is also its
    /// class, and CSS can reach the shapes inside. The stage's own art is searched first, then the
    /// whole page.
    ///
    /// # Panics
    /// If there is no such symbol.
    #[inline(always)]
    fn sprite(self, id: &str) -> Node<'s> {
        self.node().kin(self.node().add_sprite(id))
    }

    /// An SVG shape with these classes, in its parent's coordinates. CSS gives it `fill` and
    /// `stroke`. Its length counts as 1, so with `stroke-dasharray: 1` a transition of
    /// `stroke-dashoffset` from 1 to 0 draws it.
    #[inline(always)]
    fn path(self, classes: &str, outline: Path) -> Node<'s> {
        self.node().kin(self.node().add_path(classes, outline))
    }

    /// A canvas with these classes and this many pixels. CSS gives it its size on the stage.
    fn canvas(self, classes: &str, width: u32, height: u32) -> Canvas<'s> {
        Canvas::new(self.node().kin(self.node().append("canvas", classes)), width, height)
    }

    /// Adds markup that is part of the program, to be filled in through [`part`](Self::part).
    #[inline(always)]
    fn markup(self, html: &'static str) -> Node<'s> {
        self.node().add_markup(html);
        self.node()
    }

    /// A handle to the first element inside that matches: a piece of a sprite or of markup.
    /// Asking the same parent again gives the same node.
    ///
    /// # Panics
    /// If nothing matches.
    #[inline(always)]
    fn part(self, selector: &str) -> Node<'s> {
        self.node().kin(self.node().find(selector))
    }
}

impl<'s> Parent<'s> for Node<'s> {
    #[inline(always)]
    fn node(self) -> Node<'s> {
        self
    }
}

impl<'s> Parent<'s> for &'s Stage {
    #[inline(always)]
    fn node(self) -> Node<'s> {
        self.floor()
    }
}

/// These return a key, which fits a register, for the reason that `edit.rs` gives.
impl Node<'_> {
    #[inline(always)]
    fn kin(self, key: Key) -> Self {
        Node::new(self.stage, key)
    }

    /// The child of a removed node is born removed.
    fn child(self, make: &dyn Fn(&Element) -> Element) -> Key {
        let Some(element) = self.element() else { return self.key };
        self.stage.screen.graph().insert(make(&element), Some(self.key), &self.stage.clock)
    }

    fn find(self, selector: &str) -> Key {
        let Some(element) = self.element() else { return self.key };
        let Some(part) = dom::find(&element, selector) else {
            panic!("nothing matches {selector}");
        };
        let children = self.read(|entry| entry.children.clone()).unwrap_or_default();
        let known =
            children.into_iter().find(|&key| self.kin(key).element().as_ref() == Some(&part));
        known.unwrap_or_else(|| self.child(&|_| part.clone()))
    }

    fn append(self, tag: &str, classes: &str) -> Key {
        self.child(&|parent| dom::create(tag, &format!("node {classes}"), parent))
    }

    fn add_group(self, classes: &str) -> Key {
        self.append("div", classes)
    }

    fn add_text(self, classes: &str, text: impl Value) -> Key {
        self.group(classes).write(text).key
    }

    fn add_button(self, classes: &str, words: impl Value) -> Key {
        self.kin(self.append("button", classes)).write(words).enlist().key
    }

    fn add_path(self, classes: &str, outline: Path) -> Key {
        let svg = r#"<svg aria-hidden="true"><path pathLength="1"/></svg>"#;
        self.group(classes).class("path").markup(svg).reshape(outline).key
    }

    fn add_markup(self, html: &str) {
        if let Some(element) = self.element() {
            let _ = element.insert_adjacent_html("beforeend", html);
        }
    }

    fn add_sprite(self, id: &str) -> Key {
        let selector = format!("#{id}[viewBox]");
        let symbol = dom::find(&self.stage.element(), &selector);
        let Some(symbol) = symbol.or_else(|| dom::find(&dom::root(), &selector)) else {
            panic!("no <symbol id=\"{id}\"> with a viewBox");
        };
        let frame = symbol.get_attribute("viewBox").unwrap_or_default();
        let mut measures = frame.split_ascii_whitespace().skip(2);
        let sprite = self.group(id).class("sprite");
        if let (Some(element), Some(width), Some(height)) =
            (sprite.element(), measures.next(), measures.next())
        {
            let shapes = symbol.inner_html();
            element.set_inner_html(&format!(
                r#"<svg viewBox="{frame}" aria-hidden="true">{shapes}</svg>"#
            ));
            // Variables, so that a style sheet can still give the sprite another size.
            dom::set(&element, "style", &format!("--width:{width}px;--height:{height}px"));
        }
        sprite.key
    }
}

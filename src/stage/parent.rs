use super::{Canvas, Node, Path, Stage, Value};
use crate::dom;
use web_sys::Element;

/// Something that nodes can be added to: a stage or another node. Later nodes are drawn on top.
pub trait Parent<'s>: Copy {
    /// The node that new ones go into.
    fn node(self) -> Node<'s>;

    /// An empty box with these classes: a group, or a shape drawn by CSS.
    fn group(self, classes: &str) -> Node<'s> {
        self.node().append("div", classes)
    }

    /// A box with these classes and some text.
    fn text(self, classes: &str, text: impl Value) -> Node<'s> {
        self.group(classes).write(text)
    }

    /// A pickable `<button>` with these classes and words.
    fn button(self, classes: &str, words: impl Value) -> Node<'s> {
        self.node().append("button", classes).write(words).enlist()
    }

    /// A copy of the SVG `<symbol>` with this id, as large as its `viewBox`. The id is also its
    /// class, and CSS can reach the shapes inside. The stage's own art is searched first, then the
    /// whole page.
    ///
    /// # Panics
    /// If there is no such symbol.
    fn sprite(self, id: &str) -> Node<'s> {
        self.group(id).draw(id)
    }

    /// An SVG shape with these classes, in its parent's coordinates. CSS gives it `fill` and
    /// `stroke`. Its length counts as 1, so with `stroke-dasharray: 1` a transition of
    /// `stroke-dashoffset` from 1 to 0 draws it.
    fn path(self, classes: &str, outline: Path) -> Node<'s> {
        let svg = r#"<svg aria-hidden="true"><path pathLength="1"/></svg>"#;
        self.group(classes).class("path").markup(svg).reshape(outline)
    }

    /// A canvas with these classes and this many pixels. CSS gives it its size on the stage.
    fn canvas(self, classes: &str, width: u32, height: u32) -> Canvas<'s> {
        Canvas::new(self.node().append("canvas", classes), width, height)
    }

    /// Adds markup that is part of the program, to be filled in through [`part`](Self::part).
    fn markup(self, html: &'static str) -> Node<'s> {
        let node = self.node();
        if let Some(element) = node.element() {
            let _ = element.insert_adjacent_html("beforeend", html);
        }
        node
    }

    /// A handle to the first element inside that matches: a piece of a sprite or of markup.
    /// Asking the same parent again gives the same node.
    ///
    /// # Panics
    /// If nothing matches.
    fn part(self, selector: &str) -> Node<'s> {
        self.node().find(selector)
    }
}

impl<'s> Parent<'s> for Node<'s> {
    fn node(self) -> Node<'s> {
        self
    }
}

impl<'s> Parent<'s> for &'s Stage {
    fn node(self) -> Node<'s> {
        self.floor()
    }
}

impl Node<'_> {
    /// The child of a removed node is born removed.
    fn child(self, make: &dyn Fn(&Element) -> Element) -> Self {
        let Some(element) = self.element() else { return self };
        let key =
            self.stage.screen.graph().insert(make(&element), Some(self.key), &self.stage.clock);
        Node::new(self.stage, key)
    }

    fn find(self, selector: &str) -> Self {
        let Some(element) = self.element() else { return self };
        let Some(part) = dom::find(&element, selector) else {
            panic!("nothing matches {selector}");
        };
        let children = self.read(|entry| entry.children.clone()).unwrap_or_default();
        let mut known = children.into_iter().map(|key| Node::new(self.stage, key));
        known
            .find(|child| child.element().as_ref() == Some(&part))
            .unwrap_or_else(|| self.child(&|_| part.clone()))
    }

    fn append(self, tag: &str, classes: &str) -> Self {
        self.child(&|parent| dom::create(tag, &format!("node {classes}"), parent))
    }

    fn draw(self, id: &str) -> Self {
        let selector = format!("#{id}[viewBox]");
        let symbol = dom::find(&self.stage.element(), &selector);
        let Some(symbol) = symbol.or_else(|| dom::find(&dom::root(), &selector)) else {
            panic!("no <symbol id=\"{id}\"> with a viewBox");
        };
        let frame = symbol.get_attribute("viewBox").unwrap_or_default();
        if let (Some(element), [_, _, width, height]) =
            (self.element(), &frame.split(' ').collect::<Vec<_>>()[..])
        {
            let shapes = symbol.inner_html();
            element.set_inner_html(&format!(
                r#"<svg viewBox="{frame}" aria-hidden="true">{shapes}</svg>"#
            ));
            // Variables, so that a style sheet can still give the sprite another size.
            dom::set(&element, "style", &format!("--width:{width}px;--height:{height}px"));
        }
        self.class("sprite")
    }
}

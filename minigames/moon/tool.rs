//! The tools that a tray can have.

use crate::common::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Pages,
    Back,
    More,
    Hint,
    Pen,
    Ruler,
    Moon,
    Star,
    Erase,
    Undo,
    Redo,
    Go,
}

struct Face {
    /// Its `data-tool`, for outside checks.
    id: &'static str,
    icon: &'static str,
    words: &'static str,
}

impl Tool {
    fn face(self) -> Face {
        let (id, icon, words) = match self {
            Self::Pages => ("Pages", "icon-letter", "Pages"),
            Self::Back => ("Back", "icon-back", "Back"),
            Self::More => ("More", "icon-menu", "More"),
            Self::Hint => ("Hint", "icon-bulb", "Hint"),
            Self::Pen => ("Pen", "icon-squiggle", "Pen"),
            Self::Ruler => ("Ruler", "icon-ruler", "Ruler"),
            Self::Moon => ("Moon", "icon-crescent", "Moon"),
            Self::Star => ("Star", "icon-star", "Star"),
            Self::Erase => ("Erase", "icon-eraser", "Erase"),
            Self::Undo => ("Undo", "icon-undo", "Undo"),
            Self::Redo => ("Redo", "icon-redo", "Redo"),
            Self::Go => ("Go", "icon-play", "Go"),
        };
        Face { id, icon, words }
    }

    pub fn id(self) -> &'static str {
        self.face().id
    }

    /// Whether picking it decides what a press on the page does.
    pub fn can_be_held(self) -> bool {
        matches!(self, Self::Pen | Self::Ruler | Self::Moon | Self::Star | Self::Erase)
    }

    pub fn button(self, tray: Node) -> Node {
        let button = tray.button("tool", self.face().words).attr("data-tool", self.id());
        button.sprite(self.face().icon);
        if self == Self::Go { button.attr("data-first", "") } else { button }
    }
}

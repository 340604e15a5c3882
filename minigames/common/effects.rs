//! Scenery and feedback that look the same in every game.

use super::COLOURS;
use futures::future::LocalBoxFuture;
use promenade::math::{Point, heading};
use promenade::{prelude::*, stage::Value};

/// How long an exit holds, for the verdict and the gag to be enjoyed.
pub const EXIT_MS: u32 = 1_100;

/// Starts a transition on each node, `gap_ms` after the one before, and resolves when all are over.
pub fn stagger<'s>(
    nodes: &[Node<'s>],
    gap_ms: u32,
    start: impl Fn(Node<'s>) -> Transition<'s>,
) -> LocalBoxFuture<'s, ()> {
    in_turn(nodes, gap_ms, &start)
}

fn in_turn<'s>(
    nodes: &[Node<'s>],
    gap_ms: u32,
    start: &dyn Fn(Node<'s>) -> Transition<'s>,
) -> LocalBoxFuture<'s, ()> {
    together(nodes.iter().zip(0..).map(|(&node, index)| start(node).after(index * gap_ms)))
}

/// Shared effects on a stage. None needs awaiting, and what they add goes with the stage.
pub trait Effects {
    /// Adds the game's `backdrop` symbol, whose `viewBox` is the square, and which reaches far
    /// beyond it to fill any screen.
    fn backdrop(&self) -> Node<'_>;
    /// Throws copies of a sprite out from a point, to about `reach` units, where they fade.
    fn burst(&self, sprite: &str, from: impl Point, count: u32, reach: f32);
    /// A shower of paper and stars.
    fn confetti(&self, from: impl Point);
    /// Rings the right answer. Its `--size` is 230 units unless the game's CSS says otherwise.
    fn ring(&self, at: impl Point) -> Node<'_>;
    /// Crosses out a wrong one.
    fn cross(&self, at: impl Point) -> Node<'_>;
    /// A word or a number that jumps up from a point and fades.
    fn float(&self, words: impl Value, from: impl Point) -> Node<'_>;
    /// Jolts the whole stage.
    fn shake(&self);
    /// Gives the stage the class `won` or `missed`, which swaps the art's `calm` parts for its
    /// `glad` or `sad` ones.
    fn mood(&self, won: bool);
    /// Sets the [`mood`](Self::mood), and plays the sound that goes with it.
    fn react(&self, won: bool, win: &Sound, miss: &Sound);
}

impl Effects for Stage {
    fn backdrop(&self) -> Node<'_> {
        self.sprite("backdrop").at((500, 500))
    }

    fn burst(&self, sprite: &str, from: impl Point, count: u32, reach: f32) {
        throw(self, sprite, from.vec2(), count, reach);
    }

    fn confetti(&self, from: impl Point) {
        self.burst("scrap", from, 12, 300.0);
        self.burst("star", from, 5, 220.0);
    }

    fn ring(&self, at: impl Point) -> Node<'_> {
        let ring = self.group("ring").at(at);
        ring.scaled(2.0).scale(1.0, 300).ease(Ease::Back).detach();
        ring
    }

    fn cross(&self, at: impl Point) -> Node<'_> {
        let cross = self.sprite("cross").at(at);
        cross.pop_in(220).detach();
        cross
    }

    fn float(&self, words: impl Value, from: impl Point) -> Node<'_> {
        let label = self.text("shout float", words).at(from).turned(self.whim(-10.0..10.0));
        label.move_by((0, -110), 700).ease(Ease::Out).detach();
        label.fade_out(250).after(500).detach();
        label
    }

    fn shake(&self) {
        self.layer().replay("jolt");
    }

    fn mood(&self, won: bool) {
        self.layer().class(if won { "won" } else { "missed" });
    }

    fn react(&self, won: bool, win: &Sound, miss: &Sound) {
        self.mood(won);
        self.sound(if won { win } else { miss });
    }
}

fn throw(stage: &Stage, sprite: &str, from: Vec2, count: u32, reach: f32) {
    for index in 0..count {
        let way = heading(360.0 * (index as f32 + stage.whim(0.0..0.8)) / count as f32);
        let colour = COLOURS[index as usize % COLOURS.len()];
        let bit = stage.sprite(sprite).class("bit").at(from).style("color", colour);
        bit.scaled(stage.whim(0.6..1.1));
        bit.move_by(way * reach * stage.whim(0.55..1.0), 650).ease(Ease::Out).detach();
        bit.rotate(stage.whim(-240.0..240.0), 800).ease(Ease::Out).detach();
        bit.fade_out(250).after(550).detach();
    }
}

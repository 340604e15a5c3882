//! A hand that has only keys: it walks the focus ring, steers the cursor, and turns and sets the aim.

use super::{Hand, Probe, Seen};
use crate::input::{Aim, Button, Controls, Listener, Spot, route};
use crate::math::{Vec2, degrees, vec2};

/// A key is held at least this long, and rests as long: about eight presses a second.
const KEY_MS: u32 = 60;
/// Close enough, along each axis: about half of what one tap changes.
const CURSOR_SLACK: Vec2 = vec2(9.0, 9.0);
const AIM_SLACK: Vec2 = vec2(0.7, 6.0);
const MOST_CORRECTIONS: u32 = 8;

impl Hand<'_> {
    pub(super) async fn tap_key(&self, probe: &Probe, button: Button) {
        probe.key(button, true).await;
        self.think(KEY_MS).await;
        probe.key(button, false).await;
        self.think(KEY_MS).await;
    }

    pub(super) async fn pick_by_keys(&self, probe: &Probe, listener: &Listener, piece: Seen<'_>) {
        let Some(goal) = piece.element() else { return };
        self.think(2 * KEY_MS).await;
        probe.let_draw().await;
        while self.is_playing()
            && let Some(direction) = route(listener, &goal)
        {
            self.tap_key(probe, direction).await;
        }
        self.tap_key(probe, Button::A).await;
    }

    pub(super) async fn move_by_keys(&self, probe: &Probe, listener: &Listener, point: Vec2) {
        if listener.controls.has_cursor() {
            let cursor = || listener.pointer.get().map_or(Vec2::splat(500.0), Spot::point);
            let goal = point.clamp(Vec2::ZERO, Vec2::splat(1000.0));
            self.close_gap(probe, CURSOR_SLACK, &|| goal - cursor()).await;
        } else if let (Controls::Aim, Some(from)) = (listener.controls, self.pressed_at.get()) {
            let pull = point - from;
            let gap = |aim: Aim| {
                let turn = (degrees(pull) - aim.degrees + 180.0).rem_euclid(360.0) - 180.0;
                vec2(turn, aim.length - pull.length())
            };
            self.close_gap(probe, AIM_SLACK, &|| {
                listener.assist.borrow().aim.map_or(Vec2::ZERO, gap)
            })
            .await;
        }
    }

    /// Holds directions while watching a gap, and lets each go when its part has closed.
    async fn close_gap(&self, probe: &Probe, slack: Vec2, gap: &dyn Fn() -> Vec2) {
        let is_needed = |button: &Button| {
            button.step().is_some_and(|step| gap().dot(step) > slack.dot(step.abs()))
        };
        for _ in 0..MOST_CORRECTIONS {
            let mut held: Vec<Button> = Button::ALL.into_iter().filter(is_needed).collect();
            for &button in &held {
                probe.key(button, true).await;
            }
            self.think(KEY_MS).await;
            if held.is_empty() {
                return;
            }
            while !held.is_empty() {
                match held.iter().position(|button| !is_needed(button) || !self.is_playing()) {
                    Some(done) => probe.key(held.remove(done), false).await,
                    None => self.glance().await,
                }
            }
            self.think(KEY_MS).await;
        }
    }
}

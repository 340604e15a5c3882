//! Where the floor is drawn. A round's room lies still in the square. A whole floor follows the
//! camera, outside the square, since WebKit keeps a layer's pixels at its size before any scaling.

use super::board::TILE;
use super::camera::Camera;
use super::desk::STEP_MS;
use crate::common::*;

const MIDDLE: Vec2 = vec2(500.0, 500.0);
/// How many tiles are kept painted beyond each edge of the screen.
const SLACK: f32 = 2.5;
/// The camera may stray this many tiles from the middle of what is painted.
const STRAY: f32 = 2.0;
const ZOOM_MS: u32 = 400;

pub struct Lens<'s> {
    /// What the floor's nodes go into.
    pub plan: Node<'s>,
    /// The point of the floor that is at the middle of the square.
    centre: Vec2,
    /// The square's units in one of the floor's.
    size: f32,
    rig: Option<Rig<'s>>,
}

struct Rig<'s> {
    /// The room that the HUD leaves, whose shorter side is the square's.
    field: Node<'s>,
    lens: Node<'s>,
    /// Slides with the camera, and has nothing of its own to paint.
    dolly: Node<'s>,
    /// The one layer, which clips the floor to what is near the screen.
    pane: Node<'s>,
    camera: Option<Camera>,
    room: Vec2,
}

impl<'s> Lens<'s> {
    pub fn still(stage: &'s Stage, centre: Vec2) -> Self {
        let plan = stage.group("lens").at(MIDDLE).group("").at(-centre);
        Self { plan, centre, size: 1.0, rig: None }
    }

    /// It shows nothing until it is told whom to [`follow`](Self::follow).
    pub fn roving(stage: &'s Stage) -> Self {
        let field = stage.layer().part(".field");
        let lens = field.group("lens roving");
        let dolly = lens.group("dolly");
        let pane = dolly.group("pane");
        let rig = Rig { field, lens, dolly, pane, camera: None, room: Vec2::ZERO };
        Self { plan: pane.group(""), centre: Vec2::ZERO, size: 1.0, rig: Some(rig) }
    }

    /// The point of the floor under one of the square.
    pub fn under(&self, spot: Vec2) -> Vec2 {
        (spot - MIDDLE) / self.size + self.centre
    }

    /// Where a figure at a point of the floor is drawn, so as to be whole.
    pub fn pin(&self, point: Vec2) -> Vec2 {
        let camera = self.rig.as_ref().and_then(|rig| rig.camera);
        camera.map_or(point, |camera| (camera.pin(point / TILE) * TILE).round())
    }

    /// Resolves when the screen has changed its shape, which a round never hears of.
    pub async fn outgrown(&self) {
        let Some(rig) = &self.rig else { return pending().await };
        loop {
            rig.field.stage().frame().await;
            if rig.field.measure() != rig.room {
                return;
            }
        }
    }

    /// `hero` and `monsters` are in tiles.
    pub fn follow(&mut self, hero: Vec2, monsters: &[Vec2], sight: u8) {
        let Some(rig) = &mut self.rig else { return };
        let room = rig.field.measure();
        let is_new_room = std::mem::replace(&mut rig.room, room) != room;
        let camera = Camera::over(hero, monsters, sight, room);
        let last = rig.camera.replace(camera).filter(|_| !is_new_room);
        if last == Some(camera) {
            return;
        }
        let zoom = camera.tile_px / TILE;
        self.centre = (camera.centre * TILE).round();
        self.size = zoom * 2.0 * MIDDLE.x / room.min_element().max(1.0);
        if last.is_none_or(|last| last.tile_px != camera.tile_px) {
            let screen = rig.field.stage().layer().measure();
            rig.lens.style("zoom", zoom);
            rig.pane.sized((screen / zoom + 2.0 * SLACK * TILE).round());
        }
        let Some(last) = last else {
            rig.dolly.at(-self.centre);
            self.plan.at(-rig.pane.at(self.centre).position());
            return;
        };
        if last.tile_px != camera.tile_px {
            rig.lens.scaled(last.tile_px / camera.tile_px).scale(1.0, ZOOM_MS).detach();
        }
        rig.dolly.move_to(-self.centre, STEP_MS).ease(Ease::Linear).detach();
        if (self.centre - rig.pane.position()).abs().max_element() > STRAY * TILE {
            // Moving the pane paints all of it again, so it goes a step ahead, to last the longer.
            let ahead = (camera.centre - last.centre).clamp_length_max(1.0) * TILE;
            self.plan.at(-rig.pane.at((self.centre + ahead).round()).position());
        }
    }
}

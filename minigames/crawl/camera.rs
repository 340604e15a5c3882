//! What part of a floor is in view, and how large. Places here are in tiles, and rooms in pixels.

use promenade::prelude::*;

/// A fingertip.
pub const LEAST_TILE_PX: f32 = 44.0;
/// From a figure's centre to the edge of its labels.
const FIGURE_REACH: Vec2 = vec2(0.68, 0.76);

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    pub centre: Vec2,
    pub tile_px: f32,
    /// How far from the centre a figure may stand and be whole.
    reach: Vec2,
}

impl Camera {
    /// Shows all that the hero could see, unless the tiles would be too small to tap. Then it leans
    /// towards the monsters.
    pub fn over(hero: Vec2, monsters: &[Vec2], sight: u8, room: Vec2) -> Self {
        let across = 2.0 * (FIGURE_REACH + f32::from(sight));
        let tile_px = (room / across).min_element().floor().max(LEAST_TILE_PX);
        let reach = (room / tile_px / 2.0 - FIGURE_REACH).max(Vec2::ZERO);
        let least = monsters.iter().fold(hero, |least, &at| least.min(at));
        let most = monsters.iter().fold(hero, |most, &at| most.max(at));
        // Where they spread wider than the view, these two have crossed, and any place between will do.
        let (from, to) = (most - reach, least + reach);
        let centre = hero.clamp(from.min(to), from.max(to));
        // The hero's neighbours stay in view, to be stepped on.
        let lean = (reach - 1.0).max(Vec2::ZERO);
        Self { centre: centre.clamp(hero - lean, hero + lean), tile_px, reach }
    }

    /// Where a figure is drawn: at its place, or at the edge of the view if that is beyond it.
    pub fn pin(&self, place: Vec2) -> Vec2 {
        place.clamp(self.centre - self.reach, self.centre + self.reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERO: Vec2 = vec2(10.0, 10.0);
    const PHONE: Vec2 = vec2(360.0, 376.0);

    #[test]
    fn a_large_room_shows_all_that_is_in_sight_from_where_the_hero_stands() {
        let monsters = [HERO + vec2(7.0, 0.0), HERO - vec2(0.0, 7.0)];
        let camera = Camera::over(HERO, &monsters, 7, vec2(900.0, 720.0));
        assert_eq!((camera.centre, monsters.map(|at| camera.pin(at))), (HERO, monsters));
    }

    #[test]
    fn a_phone_keeps_its_tiles_and_leans_just_far_enough() {
        let monster = HERO + vec2(4.0, 1.0);
        let camera = Camera::over(HERO, &[monster], 4, PHONE);
        assert_eq!((camera.tile_px, camera.centre.y), (LEAST_TILE_PX, HERO.y));
        assert!(camera.pin(monster).abs_diff_eq(monster, 0.001) && camera.centre.x < HERO.x + 1.0);
    }

    #[test]
    fn monsters_on_both_sides_of_a_small_room_are_pinned_whole_at_its_edges() {
        let monsters = [HERO + vec2(7.0, 0.0), HERO - vec2(6.0, 0.0)];
        let camera = Camera::over(HERO, &monsters, 7, PHONE);
        assert_eq!(camera.centre, HERO);
        for at in monsters {
            let edge = ((camera.pin(at) - HERO).abs().x + FIGURE_REACH.x) * camera.tile_px;
            assert!((edge - PHONE.x / 2.0).abs() < 0.01, "{edge}");
        }
    }
}

//! A player for the tests, who goes by what is on the screen.

use super::rules::foes::Kind;
use super::rules::ship::{CORE, Intent, LEFT, RIGHT, STEER};
use super::rules::{World, towards};

/// The ticks between two decisions.
pub const LOOK_TICKS: u32 = 4;
/// The distance between the places that it weighs, in turns: what one decision steers.
const STRIDE: f32 = STEER * LOOK_TICKS as f32;
const FORESIGHT_TICKS: f32 = 45.0;

/// Steers for the nearby place that is safest, and then nearest to a target.
pub fn steer(world: &World) -> Intent {
    let ship = &world.ship;
    let resting = ship.angle + ship.turn * 2.3;
    let targets = world.foes.iter().filter(|foe| (3.0..12.0).contains(&foe.z));
    let target = targets.max_by_key(|foe| (foe.kind as u8, -foe.z as i32));
    let cost = |strides: i32| {
        let offset = strides as f32 * STRIDE;
        let danger = |angle: f32, ticks: f32, width: f32| {
            let reach = STEER * (ticks - 2.0).max(0.0);
            let miss = towards(resting + offset.clamp(-reach, reach), angle).abs();
            let is_close = (0.0..FORESIGHT_TICKS).contains(&ticks) && miss < width + 0.014;
            if is_close {
                (if miss < width + 0.004 { 90.0 } else { 20.0 }) / (ticks + 8.0)
            } else {
                0.0
            }
        };
        let mut cost =
            0.2 * offset.abs() + 30.0 * world.track.overhang(resting + offset, 3.0).abs();
        for bullet in world.bullets.iter().filter(|bullet| bullet.z < 4.5) {
            let ticks = bullet.z / (ship.headwind() - bullet.speed);
            cost += danger(bullet.angle + bullet.turn * ticks, ticks, CORE);
        }
        for foe in world.foes.iter().filter(|foe| foe.kind != Kind::Boss) {
            cost += danger(foe.angle, foe.z / foe.closing(ship), foe.kind.half_width() + 0.01);
        }
        let wide = target.map_or(0.0, |foe| {
            towards(resting + offset, foe.angle).abs() - 0.6 * foe.kind.half_width()
        });
        cost + wide.max(0.0)
    };
    let best = (-5..=5).map(|strides| (cost(strides), strides)).min_by(|a, b| a.0.total_cmp(&b.0));
    match best.map_or(0, |(_, strides)| strides) {
        ..0 => LEFT,
        0 => 0,
        1.. => RIGHT,
    }
}

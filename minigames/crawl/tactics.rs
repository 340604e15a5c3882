//! A player of whole runs, for tests and tuning. It is shown only what a person would see.

use super::world::data::{Item, Step, item};
use super::world::hearts::{Hearts, MOST, Mark};
use super::world::map::{Tile, beside, steps, within};
use super::world::monsters::Monster;
use super::world::{Action, PACK, World};
use promenade::Rng;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Style {
    Careful,
    /// Fights and picks items as well, but leaves the focus at the end of the row.
    Unfocused,
    /// Fights as well, but never uses or throws anything.
    Itemless,
}

/// A copy with no unseen ground or monsters, no plan beyond the step shown, and no dice.
pub fn as_seen(world: &World) -> World {
    let mut seen = world.clone();
    seen.queue.retain(|monster| world.map.tiles[monster.at].lit);
    for monster in &mut seen.queue {
        monster.plan = &monster.plan[..monster.plan.len().min(1)];
    }
    for tile in seen.map.tiles.iter_mut().filter(|tile| !tile.known) {
        *tile = Tile::default();
    }
    if !seen.map.tiles[seen.map.stairs].known {
        seen.map.stairs = 0;
    }
    (seen.rng, seen.hero.seed, seen.log) = (Rng::new(0), 0, Vec::new());
    seen
}

/// What to do in a world from [`as_seen`]. `None` is to explore, and then take the stairs.
pub fn decide(world: &World, style: Style) -> Option<Action> {
    let has_items = style != Style::Itemless;
    if !world.is_hunted() {
        return has_items.then(|| snipe(world).or_else(|| dress(world, style, false))).flatten();
    }
    let harm = |at| -> u8 {
        let threats = world.seen().filter(|monster| world.threatens(monster, at));
        threats.map(|monster| monster.kind.damage).sum()
    };
    let (might, hearts) = (world.stat(Mark::Might), world.hero.hearts.0.len());
    let beside_hero = world.seen().filter(|monster| steps(monster.at, world.at) == 1);
    let foe = beside_hero.min_by_key(|foe| (foe.health.div_ceil(might), !foe.kind.damage));
    let towards = |monster: &Monster| world.map.route(world.at, &|at| at == monster.at);
    let strike = foe.and_then(towards).map(Action::Step);
    let spared = foe.filter(|foe| foe.health <= might && world.threatens(foe, world.at));
    let coming = harm(world.at) - spared.map_or(0, |foe| foe.kind.damage);

    let is_dodgeable = world.seen().any(|monster| {
        world.threatens(monster, world.at) && monster.plan.first() != Some(&Step::Track)
    });
    let nearest = world.target(0);
    let ways = (0..4).filter(|&way| world.is_free(beside(world.at, way)));
    let dodge = ways.min_by_key(|&way| {
        let to = beside(world.at, way);
        (harm(to), steps(to, nearest))
    });
    if let Some(way) = dodge.filter(|&way| is_dodgeable && harm(beside(world.at, way)) < coming) {
        return Some(Action::Step(way));
    }
    if has_items {
        let is_low = hearts <= usize::from(coming) + 3;
        let rescue = is_low.then(|| dress(world, style, true)).flatten();
        if let Some(action) = rescue.or_else(|| snipe(world)) {
            return Some(action);
        }
    }
    if strike.is_some() {
        return strike;
    }
    // Let a hunter walk into the first blow, but not for ever: it may be stuck behind a wall.
    let way = world.map.route(world.at, &|at| at == nearest)?;
    let is_patient =
        !world.hero.turns.is_multiple_of(8) && harm(beside(world.at, way)) > harm(world.at);
    Some(if is_patient { Action::Wait } else { Action::Step(way) })
}

/// A boost is worth more the more hearts shield it, and a curse less the sooner it is knocked off.
fn worth(hearts: &Hearts) -> i32 {
    let value = |(shields, mark): (usize, &Mark)| {
        let life = 1 + shields.min(7) as i32;
        20 + match mark {
            Mark::Plain => 0,
            Mark::Might => 7 * life,
            Mark::Speed => 3 * life,
            Mark::Sight | Mark::Aim => life,
            Mark::Shell | Mark::Thorn => 24 - 2 * life,
            Mark::Weak => -7 * life,
            Mark::Slow => -3 * life,
            Mark::Blind => -life,
        }
    };
    hearts.0.iter().rev().enumerate().map(value).sum()
}

/// The best use of an item on the hearts, if it is worth the item.
fn dress(world: &World, style: Style, is_urgent: bool) -> Option<Action> {
    let (hearts, pack) = (&world.hero.hearts, &world.hero.pack);
    let is_full = pack.len() == PACK;
    let mut best = (if is_full { 0 } else { 19 }, None);
    for (slot, used) in pack.iter().map(|&index| item(index)).enumerate() {
        let is_wasted = used.adds && hearts.0.len() + used.hearts.len() > MOST;
        if (is_wasted && !is_full) || (is_urgent && !used.adds) {
            continue;
        }
        let last = hearts.last_focus(used);
        for focus in if style == Style::Unfocused { last } else { 0 }..=last {
            let gain = worth(&hearts.with(used, focus)) - worth(hearts);
            if gain > best.0 {
                best = (gain, Some(Action::Use(slot, focus)));
            }
        }
    }
    best.1
}

/// The throw that saves most hearts, if it saves enough.
fn snipe(world: &World) -> Option<Action> {
    let (might, aim) = (world.stat(Mark::Might), world.stat(Mark::Aim));
    let saved = |thrown: &Item, monster: &Monster| {
        let damage = (thrown.damage + aim) * (1 + u8::from(monster.plan.is_empty()));
        let blows = |health: u8| i32::from(health.div_ceil(might).max(1)) - 1;
        let left = monster.health.saturating_sub(damage);
        let dazed = (thrown.plan.len() as i32).min(blows(left));
        let lost_blow = i32::from(steps(monster.at, world.at) == 1 && left > 0);
        (blows(monster.health) - blows(left) + dazed - lost_blow) * i32::from(monster.kind.damage)
    };
    let mut best = (if world.hero.pack.len() == PACK { 0 } else { 1 }, None);
    for (slot, thrown) in world.hero.pack.iter().map(|&index| item(index)).enumerate() {
        let kept = if thrown.adds { thrown.hearts.len() as i32 } else { 0 };
        for target in world.seen() {
            let hit = world.seen().filter(|other| within(other.at, target.at, thrown.blast.into()));
            let gain = hit.map(|other| saved(thrown, other)).sum::<i32>() - kept;
            if gain > best.0 {
                best = (gain, Some(Action::Throw(slot, target.at)));
            }
        }
    }
    best.1
}

/// Plays a run to its end, or for `most_turns`.
#[cfg(any(test, not(target_arch = "wasm32")))]
#[allow(dead_code, reason = "for the tests and the example")]
pub fn run(seed: u32, style: Style, most_turns: u32) -> World {
    use super::world::{End, Hero};
    let mut world = World::floor(Hero::new(seed));
    while world.hero.turns < most_turns {
        let seen = as_seen(&world);
        let to_stairs = || seen.map.route(seen.at, &|at| at == seen.map.stairs);
        let onward = || seen.explore().or_else(to_stairs).map(Action::Step);
        assert!(world.play(decide(&seen, style).or_else(onward).unwrap_or(Action::Wait)));
        match world.end {
            Some(End::Stairs) => world = world.below(),
            Some(_) => break,
            None => {}
        }
    }
    world
}

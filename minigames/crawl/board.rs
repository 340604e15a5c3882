//! The floor as nodes: a tile for each place seen so far, and a figure for each creature.

use super::desk::STEP_MS;
use super::intent::Intent;
use super::lens::Lens;
use super::world::data::{Look, item};
use super::world::map::{AREA, HEIGHT, WIDTH, span};
use super::world::{World, arena, hearts::Mark, monsters::Monster};
use crate::common::*;

/// In a round, 45 pixels on a phone that is 360 across.
pub const TILE: f32 = 125.0;
/// The camera draws back for a sight beyond this.
const CLOSE_SIGHT: u8 = 4;
/// From remembered ground to the brightest.
const LIGHTS: [&str; 4] = ["dark ", "dim ", "soft ", ""];

pub fn point(at: usize) -> Vec2 {
    vec2((at % WIDTH) as f32, (at / WIDTH) as f32) * TILE
}

pub fn picture<'s>(parent: Node<'s>, look: &Look) -> Node<'s> {
    parent.sprite(look.art).style("fill", look.colour)
}

/// A node, and a number that stands for what it shows, so that it is written only on a change.
#[derive(Clone, Copy)]
pub struct Shown<'s>(pub Node<'s>, usize);

impl Shown<'_> {
    fn turns_to(&mut self, look: usize) -> bool {
        std::mem::replace(&mut self.1, look) != look
    }
}

pub struct Board<'s> {
    pub stage: &'s Stage,
    pub hero: Node<'s>,
    pub sparks: Node<'s>,
    /// When the last spark will have faded, on the stage's clock.
    pub sparks_end: u64,
    /// The monsters by id, from when they are first seen.
    pub figures: Vec<Option<Shown<'s>>>,
    pub lens: Lens<'s>,
    ground: Node<'s>,
    tiles: Vec<Option<Shown<'s>>>,
}

impl<'s> Board<'s> {
    pub fn new(stage: &'s Stage, world: &World, hue: u32) -> Self {
        stage.layer().class("dungeon").style("--hue", hue);
        let lens = if world.is_arena {
            Lens::still(stage, point(arena::CENTRE))
        } else {
            Lens::roving(stage)
        };
        let ground = lens.plan.group("");
        let hero = lens.plan.group("figure you").at(point(world.at));
        hero.sprite("hero");
        let (sparks, tiles) = (lens.plan.group("sparks"), vec![None; AREA]);
        Self { stage, hero, sparks, sparks_end: 0, figures: Vec::new(), lens, ground, tiles }
    }

    /// The place under a point of the square, or that of a monster that is pinned there.
    pub fn place_under(&self, world: &World, spot: Vec2) -> usize {
        let pressed = self.lens.under(spot);
        let is_pinned_there = |&at: &usize| {
            let drawn = self.lens.pin(point(at));
            drawn != point(at) && (drawn - pressed).abs().max_element() < TILE / 2.0
        };
        let place = pressed / TILE + 0.5;
        let tile = (place.y as usize).min(HEIGHT - 1) * WIDTH + (place.x as usize).min(WIDTH - 1);
        world.seen().map(|monster| monster.at).find(is_pinned_there).unwrap_or(tile)
    }

    pub fn draw(&mut self, world: &World, target: usize) {
        let monsters: Vec<Vec2> = world.seen().map(|monster| point(monster.at) / TILE).collect();
        let sight = world.stat(Mark::Sight).max(CLOSE_SIGHT);
        self.lens.follow(point(world.at) / TILE, &monsters, sight);
        if walk(self.hero, point(world.at)) {
            self.stage.sound_pitched(super::music::STEP, (world.at % 3) as f32);
        }
        for at in (0..AREA).filter(|&at| world.map.tiles[at].known) {
            self.draw_tile(world, at);
        }
        self.figures.resize(world.spawned, None);
        for id in 0..world.spawned {
            match world.seen().find(|monster| monster.id == id) {
                Some(monster) => self.draw_monster(world, monster, monster.at == target),
                None => {
                    if let Some(figure) = &mut self.figures[id]
                        && figure.turns_to(0)
                    {
                        figure.0.class("gone");
                    }
                }
            }
        }
    }

    fn draw_tile(&mut self, world: &World, at: usize) {
        let tile = world.map.tiles[at];
        let reach = if world.is_arena { 9 } else { usize::from(world.stat(Mark::Sight)) };
        let light =
            if tile.lit { 3 - (span(at, world.at) * 3 / (reach * reach)).min(2) } else { 0 };
        let is_risky = tile.lit && tile.open && world.is_risky(at);
        let loot = tile.item.map_or(0, |index| usize::from(index) + 1);
        let shown = self.tiles[at]
            .get_or_insert_with(|| Shown(self.ground.group("").at(point(at)), usize::MAX));
        let (node, old_loot) = (shown.0, shown.1 / 8);
        if !shown.turns_to(loot * 8 + light * 2 + usize::from(is_risky)) {
            return;
        }
        let is_face = world.map.tiles.get(at + WIDTH).is_some_and(|below| below.open);
        let (kind, decor) = match (tile.open, is_face) {
            (true, _) => ("tile floor ", ["bones", "moss", "crack"].get(at * at / 7 % 23)),
            (false, true) => ("tile wall face ", ["torch", "banner"].get(at % 6)),
            (false, false) => ("tile wall ", None),
        };
        let risk = if is_risky { "risky" } else { "" };
        node.attr("class", ["node ", kind, LIGHTS[light], risk].concat());
        if old_loot != loot {
            node.clear();
            if let Some(index) = tile.item {
                picture(node, &item(index).look).class("loot");
            } else if at == world.map.stairs && tile.open {
                node.sprite("stairs");
            } else if let Some(decor) = decor {
                node.sprite(decor);
            }
        }
    }

    fn draw_monster(&mut self, world: &World, monster: &Monster, is_target: bool) {
        let place = self.lens.pin(point(monster.at));
        let figure = self.figures[monster.id].get_or_insert_with(|| {
            let node = self.lens.plan.group("figure").at(place);
            picture(node, &monster.kind.look);
            Shown(node.markup(r#"<b class="intent"></b><b class="health"></b>"#), 0)
        });
        let node = figure.0;
        walk(node, place);
        let beyond = point(monster.at) - place;
        node.toggle("beyond", beyond != Vec2::ZERO);
        if beyond != Vec2::ZERO {
            node.style("--out", beyond.normalize() * TILE / 2.0);
        }
        let intent = Intent::of(world, monster);
        let look = usize::from(monster.health) * 32 + intent as usize * 2 + usize::from(is_target);
        if figure.turns_to(look) {
            node.toggle("gone", false).toggle("target", is_target);
            node.toggle("angry", intent.is_attack());
            node.part(".intent").write(intent.words(monster.kind.damage));
            node.part(".health").write(monster.health);
        }
    }
}

/// Sends a figure to a point, and says whether it was elsewhere.
fn walk(figure: Node, to: Vec2) -> bool {
    let way = to - figure.position();
    if way.x != 0.0 {
        figure.toggle("left", way.x < 0.0);
    }
    if way != Vec2::ZERO {
        figure.move_to(to, STEP_MS).ease(Ease::Linear).detach();
    }
    way != Vec2::ZERO
}

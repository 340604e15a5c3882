//! The whole game: five floors, kept in the save after every action.

use super::menus::{Card, pack_choice};
use super::turns::Table;
use super::world::{End, Hero, World, data::FLOORS};
use super::{BOSS, music};
use crate::common::*;

const RUN: &str = "run";
const VERSION: u8 = 1;

/// A run that is over is forgotten at once, so that a reload cannot undo a death.
pub fn keep(memory: &dyn Memory, world: &World) {
    let is_over = !matches!(world.end, None | Some(End::Stairs));
    memory.keep_text(RUN, &if is_over { String::new() } else { code::encode(VERSION, &world.log) });
}

pub fn read(text: &str) -> Option<World> {
    World::resume(&code::decode::<Vec<u32>>(VERSION, text).ok()?)
}

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let (memory, mut seeds) = (visit.memory, Rng::new(visit.seed));
    // A run from a link leaves the player's own alone.
    let keeper = Some(memory).filter(|_| visit.code.is_none());
    let mut next = read(visit.code.unwrap_or(&memory.text(RUN).unwrap_or_default()));
    let mut finished = None;
    loop {
        screen.audio().play(&music::DESCENDING);
        let page = BOSS.round.stage(screen, visit.kit);
        let card = match &finished {
            Some(world) => Card::ending(&page, memory, world),
            None => Card::title(&page, memory, next.is_some()),
        };
        let choice = card.choose();
        #[cfg(feature = "bots")]
        let choice = super::bot::beside_card(choice, &page, visit);
        let mut world = match (choice.await, next.take()) {
            (0, Some(world)) => world,
            (0, None) | (1, Some(_)) => World::floor(Hero::new(seeds.seed())),
            _ => return,
        };
        drop(page);
        while matches!(world.end, None | Some(End::Stairs)) {
            if world.end.is_some() {
                world = world.below();
            }
            let stage = BOSS.round.stage(screen, visit.kit);
            let floor = floor(&stage, world, keeper);
            #[cfg(feature = "bots")]
            let floor = alongside(floor, super::bot::crawl(&stage, visit));
            world = floor.await;
        }
        finished = Some(world);
    }
}

async fn floor(stage: &Stage, world: World, keeper: Option<&dyn Memory>) -> World {
    let floor = &FLOORS[world.hero.depth];
    if floor.boss.is_some() {
        stage.screen().audio().play(&music::HALL);
    }
    let mut table = Table::new(stage, world, floor.hue);
    if table.world.hero.turns == 0 {
        table
            .hud
            .say(&["Find the stairs. Walk into monsters to strike, and keep off the stripes."]);
    }
    loop {
        table.play(&stage.listen(Controls::Pad), keeper).await;
        keeper.inspect(|memory| keep(*memory, &table.world));
        if let Some(end) = table.world.end {
            table.board.finish(!matches!(end, End::Slain(_)));
            stage.sleep(EXIT_MS).await;
            return table.world;
        }
        let button = Card::pack(stage, &table.world).choose().await;
        table.desk.begin(&table.world, pack_choice(&table.world, button));
    }
}

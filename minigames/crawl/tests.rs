use super::saved::Run;
use super::tactics::{self, Style};
use super::world::data::{FLOORS, ITEMS, MONSTERS, Step};
use super::world::hearts::{Hearts, MOST, Mark::*};
use super::world::map::{AREA, Map, WIDTH, beside};
use super::world::{Action, End, Hero, World};
use crate::common::*;

#[path = "../dungeon/compile.rs"]
mod compile;

fn read(text: &str) -> Option<World> {
    Run::from_text(text)?.world()
}

fn named(name: &str) -> u8 {
    let monster = MONSTERS.iter().position(|kind| kind.look.name == name);
    monster.or(ITEMS.iter().position(|item| item.look.name == name)).expect(name) as u8
}

const HERE: usize = 10 * WIDTH + 10;

/// An open hall, with monsters some steps to the right of the hero.
fn hall(monsters: &[(&str, usize)]) -> World {
    let mut world = World::floor(Hero::new(0));
    (world.map, world.at) = (Map { stairs: WIDTH + 1, ..Map::solid() }, HERE);
    world.map.dig(WIDTH + 1, AREA - WIDTH - 2);
    world.map.light(HERE, 4);
    world.queue.clear();
    monsters.iter().for_each(|&(name, steps)| world.spawn(named(name), HERE + steps));
    world
}

#[test]
fn every_floor_is_connected() {
    for seed in 0..1_500 {
        let world = World::floor(Hero { depth: seed as usize % FLOORS.len(), ..Hero::new(seed) });
        let (mut tiles, mut edge) = (world.map.tiles.clone(), vec![world.at]);
        while let Some(at) = edge.pop() {
            // The stairs end a floor, so nothing may lie only beyond them.
            if std::mem::take(&mut tiles[at].open) && at != world.map.stairs {
                edge.extend((0..4).map(|way| beside(at, way)));
            }
        }
        assert!(tiles.iter().all(|tile| !tile.open), "seed {seed}");
    }
}

#[test]
fn random_actions_across_deaths_and_restarts_never_panic_or_stall() {
    let (mut rng, mut deaths, mut way) = (Rng::new(1), 0, 0);
    let mut world = World::floor(Hero::new(0));
    for _ in 0..100_000 {
        world.act(match rng.below(8) {
            0 => Action::Use(rng.below(7), usize::MAX >> rng.below(64) >> 1),
            1 => Action::Throw(rng.below(7), world.target(rng.below(3))),
            2 => Action::numbered(rng.seed()),
            3 | 4 => Action::Step(std::mem::replace(&mut way, rng.below(4))),
            // A walk with no memory would seldom leave its room.
            5 => Action::Step(world.explore().unwrap_or(way)),
            _ => Action::Step(way),
        });
        assert!((0..500).any(|_| !world.monster_turn()), "the hero's turn never came");
        assert!(world.queue.is_sorted_by_key(|monster| monster.due));
        assert!(world.hero.hearts.0.len() <= MOST);
        world.cues.clear();
        match world.end {
            Some(End::Stairs) => world = world.below(),
            Some(_) => {
                deaths += 1;
                let pack = (0..5).map(|_| rng.below(ITEMS.len()) as u8).collect();
                let depth = rng.below(FLOORS.len());
                world = World::floor(Hero { depth, pack, ..Hero::new(rng.seed()) });
            }
            None => {}
        }
    }

    assert!(deaths > 50, "only {deaths} deaths");
}

#[test]
fn a_boost_counts_double_near_the_end_and_goes_with_its_heart() {
    let mut hearts = Hearts(vec![Might, Plain, Plain, Might]);
    assert_eq!(hearts.stat(Might), 2 + 1 + 2);
    hearts.suffer(1, Weak);
    assert_eq!(hearts.0, [Might, Plain, Weak]);
    assert_eq!(hearts.stat(Might), 2 + 2 - 2);
    let mut hearts = Hearts(vec![Plain, Shell, Thorn]);
    assert_eq!(hearts.suffer(9, Slow), (1, 1));
    assert_eq!(hearts.0, [Plain, Plain]);
}

#[test]
fn the_focus_chooses_the_hearts_and_stays_in_the_row() {
    let (brew, apple) =
        (&ITEMS[usize::from(named("Rage brew"))], &ITEMS[usize::from(named("Apple"))]);
    assert_eq!(Hearts(vec![Aim; 4]).with(brew, 0).0, [Might, Might, Blind, Aim]);
    assert_eq!(Hearts(vec![Aim; 4]).with(brew, usize::MAX).0, [Aim, Might, Might, Blind]);
    assert_eq!(Hearts(vec![Aim]).with(brew, 5).0, [Might]);
    assert_eq!(Hearts(vec![Aim; 2]).with(apple, 1).0, [Aim, Plain, Plain, Aim]);
}

#[test]
fn a_monster_notices_only_within_its_own_range_and_the_heros_sight() {
    let mut world = hall(&[("Goblin", 3), ("Rat", 4), ("Slinger", 5)]);
    world.play(Action::Wait);
    let awake = world.queue.iter().filter(|monster| !monster.plan.is_empty());
    assert_eq!(awake.map(|monster| monster.kind.look.name).collect::<Vec<_>>(), ["Rat"]);
}

#[test]
fn an_orcs_yell_sets_unseen_goblins_on_the_hero() {
    let mut world = hall(&[("Orc", 4), ("Goblin", 12), ("Rat", 13)]);
    (0..5).for_each(|_| assert!(world.play(Action::Wait)));
    assert!(world.monster_at(HERE + 12).is_none() && world.monster_at(HERE + 13).is_some());
}

#[test]
fn speed_sets_how_many_turns_a_monster_gets() {
    let mut world = hall(&[("Bat", 20), ("Slime", 22)]);
    world.queue.iter_mut().for_each(|monster| monster.plan = &[Step::Wait; 20]);
    (0..4).for_each(|_| assert!(world.play(Action::Wait)));
    let mut turns: Vec<_> = world.queue.iter().map(|monster| 20 - monster.plan.len()).collect();
    turns.sort();
    assert_eq!(turns, [2, 8]);
}

#[test]
fn a_throw_is_shown_ahead_and_can_be_dodged() {
    let mut world = hall(&[("Slinger", 4)]);
    world.play(Action::Wait);
    assert!(world.is_risky(HERE) && !world.is_risky(HERE - WIDTH));
    for (action, lost) in [(Action::Wait, 1), (Action::Step(2), 0)] {
        let mut after = world.clone();
        after.play(action);
        assert_eq!(world.hero.hearts.0.len() - after.hero.hearts.0.len(), lost);
    }
}

#[test]
fn every_room_of_the_round_has_a_way_out() {
    for seed in 0..101 {
        let mut world = World::arena(&mut Rng::new(seed), Level(seed as u8));
        let actions = world.escape().expect("an answer");
        assert!(actions.into_iter().rev().all(|action| world.play(action)));
        assert_eq!(world.end, Some(End::Stairs));
    }
}

#[test]
fn a_run_resumes_where_it_was_or_at_the_stairs_if_the_rules_have_changed() {
    for seed in 0..4 {
        let world = tactics::run(seed, Style::Careful, 300);
        let resumed = read(&code::encode(1, &world.log)).expect("a run");
        assert_eq!((&resumed.hero, &resumed.map, resumed.at), (&world.hero, &world.map, world.at));

        let mut log = world.log.clone();
        log[0] ^= 1;
        let afresh = World::resume(&log).expect("a run");
        assert!(afresh.hero.depth == world.hero.depth && afresh.hero.turns < world.hero.turns);
    }
}

#[test]
fn a_damaged_run_is_refused_or_played_but_never_panics() {
    let (log, mut rng) = (tactics::run(1, Style::Careful, 20).log, Rng::new(2));
    let mut refused = 0;
    for _ in 0..300 {
        let mut log = log[..1 + rng.below(log.len())].to_vec();
        let index = rng.below(log.len());
        log[index] = rng.seed() >> rng.below(32);
        refused += u32::from(World::resume(&log).is_none());
    }
    assert!((1..300).contains(&refused));
}

#[test]
fn a_run_saved_by_version_1_still_loads() {
    let hero = read(include_str!("../fixtures/crawl-v1.txt").trim()).expect("a run").hero;
    assert_eq!((hero.seed, hero.depth), (7, 4));
    assert_eq!(hero.hearts.0[..5], [Might, Might, Might, Might, Speed]);
}

#[test]
fn a_mistake_in_the_data_names_its_file_and_line() {
    let files = [
        ("monsters.toml", include_str!("../dungeon/monsters.toml")),
        ("items.toml", include_str!("../dungeon/items.toml")),
        ("floors.toml", include_str!("../dungeon/floors.toml")),
    ];
    for (file, right, wrong, complaint) in [
        (0, "health = 2", "health = 0", "nonzero"),
        (0, "heeds = true", "heads = true", "unknown field `heads`"),
        (0, "art = \"bat\"", "art = \"cat\"", "`cat` is not one of"),
        (0, "name = \"Bat\"", "name = \"Rat\"", "repeated"),
        (0, "\"yell\", \"become hunter\"", "\"become hunter\"", "`become` goes last"),
        (1, "[\"might\"]", "[\"mite\"]", "`mite` is not one of"),
        (1, "damage = 3", "damage = = 3", ""),
        (2, "boss = \"Zero\"", "boss = \"Nero\"", "`Nero` is not one of"),
        (2, "rows = 2", "rows = 4", "1 to 3 rows"),
    ] {
        let (name, text) = files[file];
        let line = text.lines().position(|line| line.contains(right)).expect(right) + 1;
        let spoilt = text.replacen(right, wrong, 1);
        let mut sources = files.map(|(name, text)| compile::Source(name, text));
        sources[file].1 = &spoilt;
        let error = compile::compile(sources, include_str!("art.svg")).expect_err(wrong);
        assert!(
            error.starts_with(&format!("{name}:{line}: ")) && error.contains(complaint),
            "{error}"
        );
    }
}

//! The whole game: a menu over the last race's replay, and a race through endless zones.

use super::grade::Grade;
use super::keeper::{Keeper, Summary};
use super::menu::{Start, choose};
use super::tape::Tape;
use super::view::{View, held};
use super::{BOSS, GAG_TICKS, sound};
use crate::common::*;
use promenade::input::Signal;

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let (mut start, mut seeds) = (Start { grade: Grade::Normal, zone: 1 }, Rng::new(visit.seed));
    let mut result = None;
    screen.audio().play(&sound::DRIVE);
    while let Some(chosen) = choose(screen, visit, start, result).await {
        start = chosen;
        let tape = Tape::new(seeds.seed(), start.grade as u8, start.zone);
        result = Some(race(screen, visit, tape).await);
    }
}

async fn race(screen: &Screen, visit: &Visit<'_>, tape: Tape) -> Summary {
    let stage = BOSS.round.stage(screen, visit.kit);
    let view = View::new(&stage, tape.world(), true);
    let keeper = Keeper::new(visit.book, &view.world, tape);
    let (input, mut has_begun) = (stage.listen(Controls::Pad), false);
    let flight = async {
        view.fly(&mut |world| {
            let intent = world.end.is_none().then(|| held(&input, &mut has_begun))?;
            keeper.record(world, intent);
            Some(intent)
        })
        .await;
    };
    // A page that is closed or reloaded drops nothing, but it does give a signal.
    let interruptions = async {
        loop {
            screen.signal(&[Signal::Pause, Signal::Away]).await;
            keeper.keep();
        }
    };
    #[cfg(feature = "bots")]
    let flight = alongside(flight, super::bot::race(&stage, visit));
    alongside(flight, interruptions).await;

    let summary = keeper.finish();
    view.eject(false);
    view.coast(GAG_TICKS).await;
    summary
}

//! What the browser tests measure. `code` is `paint` or `replays`.

use super::bot::play;
use super::journey::travel;
use super::keeper::Keeper;
use super::view::atlas;
use super::world::paint::{blank, paint};
use super::world::run::Run;
use super::world::scenery::{OLD_TRAIL, STAGES, stage_course};
use crate::common::*;
use promenade::testing::Player;

pub async fn run(screen: &Screen, visit: &Visit<'_>, code: &str) {
    match code {
        "paint" => paint_many(screen, &atlas(visit.kit)).await,
        "replays" => compare_replays(screen, visit).await,
        _ => panic!("Crumb has no bench called {code}"),
    }
}

/// Makes the journey with a person's error and some blind jumps, and again from the log alone. Marks
/// the page with both results.
async fn compare_replays(screen: &Screen, visit: &Visit<'_>) {
    let mut log = Vec::new();
    for name in ["live", "replayed"] {
        let stage = super::BOSS.round.stage(screen, visit.kit);
        let (input, hand) = (stage.listen(Controls::Pad), Hand::new(&stage, Player::Human, 1));
        let player = async {
            if !log.is_empty() {
                return input.replay(&log).await;
            }
            hand.button_in(0, Button::Right, true).await;
            for press in 0..60 {
                hand.button_in(330, Button::A, press % 2 == 0).await;
            }
            play(&hand).await;
        };
        let keeper = Keeper::begin(visit.book, visit.seed, OLD_TRAIL);
        alongside(travel(&stage, &input, visit, &keeper), player).await;
        let tally = keeper.journey().tally;
        screen.mark(name, format!("{tally:?} after {} ms", input.elapsed()));
        log = input.log();
    }
}

/// Paints 1,000 frames of each stage between two marks on the page, for a test to time.
async fn paint_many(screen: &Screen, atlas: &[u8]) {
    let mut pixels = blank();
    // The page sees a mark only between callbacks, which takes a clock that has caught up.
    screen.real_clock().sleep(500).await;
    screen.mark("paint", "begun");
    screen.real_clock().sleep(20).await;
    for (number, scenery) in STAGES.iter().enumerate() {
        let course = stage_course(OLD_TRAIL, number);
        for step in 0..1_000 {
            let mut run = Run::new(&course);
            run.flag_x += step * course.home_x() / 1_000;
            paint(&mut pixels, atlas, scenery, &course, &run.retry(&course), true);
            std::hint::black_box(pixels.rgba());
        }
    }
    screen.mark("paint", "done");
}

use super::world::course::Course;
use super::world::run::Run;
use super::world::solver::{HOLD_TICKS, plan};
use crate::common::*;
use promenade::testing::Player;
use std::rc::Rc;

/// Holds right, and jumps when the solver says.
pub async fn play(hand: &Hand<'_>) {
    let ms = |ticks: i32| ticks as u32 * 1000 / 60;
    hand.button_in(300, Button::Right, true).await;
    loop {
        let (course, run) = &*hand.view::<(Rc<Course>, Run)>();
        match plan(course, *run).filter(|_| run.end.is_none() && run.tick > 0) {
            Some(jump) => {
                hand.button_in(ms(jump.wait), Button::A, true).await;
                hand.button_in(ms(HOLD_TICKS), Button::A, false).await;
            }
            None => hand.think(100).await,
        }
    }
}

pub async fn travel(stage: &Stage, visit: &Visit<'_>) {
    if !matches!(visit.player, Player::Idle) {
        play(&Hand::new(stage, visit.player, visit.seed)).await;
    }
}

use super::pilot::{LOOK_TICKS, steer};
use super::rules::World;
use super::rules::ship::{LEFT, RIGHT};
use crate::common::*;
use promenade::testing::Player;
use std::{cell::RefCell, rc::Rc};

pub async fn play(hand: &Hand<'_>) {
    hand.button_in(200, Button::A, true).await;
    fly_while(hand, |_| true).await;
}

/// Races through one zone and its boss, and then lets the time run out.
pub async fn race(stage: &Stage, visit: &Visit<'_>) {
    if matches!(visit.player, Player::Idle) {
        return;
    }
    let hand = Hand::new(stage, visit.player, visit.seed);
    let zone = hand.view::<Rc<RefCell<World>>>().borrow().zone;
    hand.button_in(0, Button::B, true).await;
    hand.button_in(1_500, Button::B, false).await;
    hand.button_in(0, Button::Up, true).await;
    hand.button_in(0, Button::A, true).await;
    fly_while(&hand, |world| world.zone == zone).await;
    hand.button_in(0, Button::A, false).await;
    hand.button_in(0, Button::Up, false).await;
}

async fn fly_while(hand: &Hand<'_>, goes_on: impl Fn(&World) -> bool) {
    let (world, mut held) = (hand.view::<Rc<RefCell<World>>>(), 0);
    loop {
        let goes_on = goes_on(&world.borrow());
        let wanted = if goes_on { steer(&world.borrow()) } else { 0 };
        for (bit, button) in [(LEFT, Button::Left), (RIGHT, Button::Right)] {
            if (wanted ^ held) & bit != 0 {
                hand.button_in(0, button, wanted & bit != 0).await;
            }
        }
        if !goes_on {
            return;
        }
        held = wanted;
        hand.think(LOOK_TICKS * 1000 / 60).await;
    }
}

use super::desk::{Desk, Mode};
use super::tactics::{Style, as_seen, decide};
use super::turns::Table;
use super::world::{Action, World};
use crate::common::*;
use promenade::testing::Player;
use std::rc::Rc;

pub fn show(table: &Table) {
    let Table { world, board, desk, .. } = table;
    if world.is_arena {
        board.stage.show(world);
    } else {
        board.stage.show(&(as_seen(world), desk.clone()));
    }
}

async fn push(hand: &Hand<'_>, button: Button) {
    hand.button_in(150, button, true).await;
    hand.button_in(30, button, false).await;
}

/// The picture, once it is the hero's turn and he stands still.
async fn look(hand: &Hand<'_>) -> Rc<(World, Desk)> {
    loop {
        hand.ready().await;
        hand.think(100).await;
        let view = hand.view::<(World, Desk)>();
        if view.0.end.is_none() && !view.0.is_monsters_turn() && !view.1.is_walking() {
            return view;
        }
    }
}

/// Follows the generator's answer. All of the room is in sight, but unlike a person the bot also
/// knows where a wanderer will go.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    hand.think(1_000).await;
    let actions = hand.view::<World>().escape().unwrap_or_default();
    for action in actions.into_iter().rev() {
        hand.think(300).await;
        push(hand, if let Action::Step(way) = action { Button::ALL[way] } else { Button::A }).await;
    }
}

/// Plays a floor with the careful tactics, through the same buttons and menus as a person.
pub async fn crawl(stage: &Stage, visit: &Visit<'_>) {
    if matches!(visit.player, Player::Idle) {
        return;
    }
    let hand = &Hand::new(stage, visit.player, visit.seed);
    loop {
        let world = &look(hand).await.0;
        let (button, wanted) = match decide(world, Style::Careful) {
            Some(Action::Use(slot, focus)) => (format!("[data-action=use-{slot}]"), focus),
            Some(Action::Throw(slot, at)) => {
                let rank = (0..).take_while(|&rank| world.target(rank) != at).count();
                (format!("[data-action=throw-{slot}]"), rank)
            }
            Some(Action::Step(way)) => {
                push(hand, Button::ALL[way]).await;
                continue;
            }
            Some(Action::Wait) | None => {
                push(hand, Button::A).await;
                continue;
            }
        };
        hand.button_in(150, Button::B, true).await;
        hand.until(|| hand.spot(".pack").is_some()).await;
        hand.button_in(30, Button::B, false).await;
        let choice = hand.see(&button)[0];
        hand.pick(choice).await;
        if hand.spot(".pack").is_some() {
            // A menu ignores a press that comes, in real time, hard on the heels of the last.
            stage.screen().real_clock().sleep(1_000).await;
            hand.pick(choice).await;
        }
        loop {
            let desk = &look(hand).await.1;
            assert!(matches!(desk.mode, Mode::Use(_) | Mode::Throw(_)), "the pack took no pick");
            if desk.cursor == wanted {
                break push(hand, Button::A).await;
            }
            push(hand, if desk.cursor < wanted { Button::Right } else { Button::Left }).await;
        }
    }
}

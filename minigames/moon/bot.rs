use super::drawing::Drawing;
use super::script::Page;
use super::slide::line_under;
use super::tool::Tool;
use crate::common::*;
use promenade::testing::Player;

/// Draws under the one parabola that passes through the three stars, and again if that fails.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let drawing = hand.view::<Drawing>();
    let [a, b, c] = [0, 1, 2].map(|index| drawing.stars[index]);
    let slope = |from: Vec2, to: Vec2| (to.y - from.y) / (to.x - from.x);
    let bend = (slope(b, c) - slope(a, b)) / (c.x - a.x);
    let height = |x: f32| a.y + (x - a.x) * (slope(a, b) + bend * (x - b.x));
    loop {
        hand.think(900).await;
        draw(hand, &line_under(&height, drawing.moon.x, c.x)).await;
        hand.think(100).await;
        hand.until(|| hand.spot(".moon.awake").is_none()).await;
    }
}

pub async fn draw(hand: &Hand<'_>, points: &[Vec2]) {
    hand.move_to(points[0]).await;
    hand.press_in(0).await;
    for &point in &points[1..] {
        hand.move_to(point).await;
    }
    hand.release_in(0).await;
}

pub async fn use_tool(hand: &Hand<'_>, tool: Tool) {
    hand.pick(hand.see(&format!("[data-tool={}]", tool.id()))[0]).await;
}

/// Draws what the hint would show, and presses Go.
pub async fn play_page(stage: &Stage, visit: &Visit<'_>, page: &Page) {
    if matches!(visit.player, Player::Idle) {
        return;
    }
    let hand = Hand::new(stage, visit.player, visit.seed);
    for line in &page.answer {
        draw(&hand, &line.points).await;
    }
    if matches!(visit.player, Player::Keys(_)) {
        hand.button_in(0, Button::B, true).await;
        hand.button_in(60, Button::B, false).await;
    }
    use_tool(&hand, Tool::Go).await;
    hand.think(40_000).await;
    panic!("the bot lost page {}", hand.see(".status")[0].text());
}

/// Picks the leading button.
pub async fn play_menu(stage: &Stage, visit: &Visit<'_>) {
    if !matches!(visit.player, Player::Idle) {
        let hand = Hand::new(stage, visit.player, visit.seed);
        // A menu ignores a press that may be left over from the scene before.
        stage.screen().real_clock().sleep(500).await;
        hand.pick(hand.see("[data-first]")[0]).await;
    }
}

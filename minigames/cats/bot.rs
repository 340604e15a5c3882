use crate::common::*;

/// Follows each cat from where it appears to where it vanishes, and keeps a count for each door.
pub async fn play(hand: &Hand<'_>) {
    let mut counts = [0; 5];
    let mut running: Vec<(Seen, Vec2)> = Vec::new();
    let houses = hand.see(".house");
    let door_at = |place: Vec2| houses.iter().position(|house| house.position().x == place.x);
    loop {
        let cats = hand.see(".running");
        for &(_, last) in running.iter().filter(|(cat, _)| !cats.contains(cat)) {
            door_at(last).into_iter().for_each(|house| counts[house] += 1);
        }
        for new in cats.iter().filter(|&&cat| running.iter().all(|&(known, _)| known != cat)) {
            door_at(new.position()).into_iter().for_each(|house| counts[house] -= 1);
        }
        running = cats.into_iter().map(|cat| (cat, cat.position())).collect();
        if hand.is_playing() {
            break;
        }
        hand.think(100).await;
    }
    hand.think(100 * houses.len() as u32).await;
    if let Some(house) = counts.iter().position(|&count| count == 1) {
        hand.pick(houses[house]).await;
    }
}

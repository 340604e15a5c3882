use super::rules::Link;
use crate::common::*;

/// Tries strokes in its head until one takes in every line, then draws it.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let (links, stars) = (hand.view::<Vec<Link>>(), hand.see(".twinkler"));
    hand.think(130 * links.len() as u32).await;
    let stroke = (0..stars.len()).find_map(|start| stroke_ending_at(start, &links));
    for star in stroke.unwrap_or_default() {
        hand.pick(stars[star]).await;
    }
}

fn stroke_ending_at(star: usize, links: &[Link]) -> Option<Vec<usize>> {
    if links.is_empty() {
        return Some(vec![star]);
    }
    links.iter().filter(|&&(a, b)| a == star || b == star).find_map(|&(a, b)| {
        let rest: Vec<Link> = links.iter().copied().filter(|&other| other != (a, b)).collect();
        let mut stroke = stroke_ending_at(a + b - star, &rest)?;
        stroke.push(star);
        Some(stroke)
    })
}

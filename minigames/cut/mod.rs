//! Drag one line to halve a lumpy cake between two bears.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Cake, Cut, PLATE};

pub const GAME: Minigame =
    minigame!("cut", "One cut, two halves!", play).controls(Controls::Draw).colour(PINK);

/// A shorter drag has no clear direction.
const LEAST_DRAG: f32 = 100.0;
const LINE_REACH: f32 = 470.0;
/// How far each piece slides from the cut.
const SLIDE: f32 = 30.0;
const ICINGS: [&str; 4] = ["#a85a3c", "#8be8c8", "#b7a6ff", "#ffd966"];

const SLICE: &Sound =
    &[Tone::noise(6500.0, 160).to(1500.0).gain(0.6), Tone::sine(210.0, 120).to(90.0).after(110)];
const YUM: &Sound = &[
    Tone::triangle(330.0, 130).to(440.0).held(),
    Tone::triangle(440.0, 260).to(620.0).after(170).wobble(10.0, 0.03),
];
const WAIL: &Sound = &[Tone::saw(640.0, 800).to(380.0).swell(90).wobble(7.0, 0.06).gain(0.25)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let cake = rules::generate(&mut round.rng, round.level);
    let icing = round.rng.pick(&ICINGS);
    let toppings = scatter(stage, &cake);

    stage.backdrop();
    stage.show(&cake);
    let dish = stage.group("dish").style("color", icing);
    dish.sprite("plate").at(PLATE);
    let whole = bake(dish, &cake.outline, &toppings, |_| true);
    let bears = [(135, "#d9915e"), (865, PAPER)]
        .map(|(x, fur)| stage.sprite("bear").at((x, 860)).style("color", fur).mirrored(x > 500));
    let guide = stage.path("guide", Path::default());
    let knife = stage.sprite("knife").at((500, 945));
    stage.sound(sounds::WHOOSH);
    join(dish.arrive((0, -1200), 550), stagger(&bears, 120, |bear| bear.pop_in(400))).await;

    let preview = |drag: Option<Drag>| {
        let drag = drag.filter(|drag| drag.offset().length() > LEAST_DRAG / 4.0);
        let ends = drag.map(|drag| Cut::along(drag).ends(LINE_REACH));
        guide.reshape(ends.map(Path::through).unwrap_or_default());
        if let Some(drag) = drag {
            knife.at(drag.to).turned(math::degrees(drag.offset()));
        }
    };
    let played = round
        .play(8_000, async |input| {
            // A line that misses the cake does not use up the one cut.
            loop {
                let cut = Cut::along(input.drag(LEAST_DRAG, preview).await);
                if (1.0..99.0).contains(&cake.share(cut)) {
                    break cut;
                }
                preview(None);
            }
        })
        .await;

    guide.remove();
    let Some(cut) = played.value else {
        show_fair_cut(stage, &cake, Vec2::X);
        bears.into_iter().for_each(cry);
        let outcome = played.miss();
        stage.sleep(EXIT_MS).await;
        return outcome;
    };

    stage.sound(SLICE);
    let [from, to] = cut.ends(LINE_REACH);
    knife.at(from).turned(math::degrees(to - from)).move_to(to, 150).await;
    knife.fade_out(150).detach();
    whole.remove();
    let right = cake.share(cut).round() as u32;
    for (side, share, x) in [(cut.flipped(), 100 - right, 375), (cut, right, 625)] {
        let piece = bake(dish, &side.piece(&cake.outline), &toppings, |at| side.height(at) > 30.0);
        piece.move_by(side.normal * SLIDE, 300).ease(Ease::Back).detach();
        stage.text("tag", format!("{share}%")).at((x, 930)).pop_in(250).after(100).detach();
    }
    stage.sleep(300).await;

    let merit = cake.merit(right as f32);
    if merit.is_some() {
        stage.sound(YUM);
        for bear in bears {
            stage.burst("heart", bear.class("happy").class("hop").position(), 5, 230.0);
        }
    } else {
        show_fair_cut(stage, &cake, cut.normal);
        bears[usize::from(right > 50)].class("happy").scale(1.25, 300).ease(Ease::Back).detach();
        cry(bears[usize::from(right < 50)]);
    }
    let outcome = if merit.is_some() { played } else { played.saying("Not fair!") }.grade(merit);
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Places for toppings, each with its sprite.
fn scatter(stage: &Stage, cake: &Cake) -> Vec<(Vec2, &'static str)> {
    let topping = |(index, &edge): (usize, &Vec2)| {
        let (sprite, out) = match index % 4 {
            0 => ("berry", stage.whim(0.6..0.74)),
            2 => ("cream", stage.whim(0.66..0.78)),
            _ => ("sprinkle", stage.whim(0.2..0.6)),
        };
        (cake.heart.lerp(edge, out), sprite)
    };
    cake.outline.iter().step_by(3).enumerate().map(topping).collect()
}

/// Draws a cake or a piece of one, with the toppings that `keeps` accepts.
fn bake<'s>(
    dish: Node<'s>,
    shape: &[Vec2],
    toppings: &[(Vec2, &str)],
    keeps: impl Fn(Vec2) -> bool,
) -> Node<'s> {
    let piece = dish.group("piece");
    let outline = Path::through(shape.iter().copied()).close();
    piece.path("sponge", outline.clone()).at((0, 20));
    piece.path("icing", outline);
    for &(spot, sprite) in toppings.iter().filter(|&&(spot, _)| keeps(spot)) {
        piece.sprite(sprite).at(spot).turned(spot.x * 7.0);
    }
    piece
}

fn show_fair_cut(stage: &Stage, cake: &Cake, normal: Vec2) {
    let line = Path::through(cake.fair_cut(normal).ends(LINE_REACH - 50.0));
    for classes in ["fair", "fair core"] {
        stage.path(classes, line.clone()).fade_in(200).detach();
    }
}

fn cry(bear: Node) {
    let stage = bear.class("crying").class("shiver").stage();
    stage.sound(WAIL);
    stage.burst("drop", bear.position(), 8, 240.0);
}

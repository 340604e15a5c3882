//! A crowd of aliens jiggles on the moon. Pick the one that differs, and its saucer takes it home.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("odd", "Spot the odd one!", play).colour(GRAPE);

const MIDDLE: Vec2 = vec2(500.0, 590.0);
/// The room that the crowd shares, and what one alien of natural size needs.
const GROUND: Vec2 = vec2(980.0, 800.0);
const SLOT: Vec2 = vec2(180.0, 205.0);
/// From this level each row has its own colour, which hides the difference and singles out nobody.
const MOTLEY: Level = Level(60);
const SKINS: [&str; 4] = [MINT, SUN, PINK, SKY];

const CHATTER: &Sound = &[Tone::triangle(420.0, 480).to(900.0).wobble(17.0, 0.3).gain(0.25)];
const BEAM: &Sound = &[Tone::sine(300.0, 800).to(1700.0).wobble(11.0, 0.08).held().gain(0.2)];
const RASPBERRY: &Sound = &[Tone::saw(110.0, 600).to(75.0).wobble(31.0, 0.45).held().gain(0.3)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let crowd = rules::generate(&mut round.rng, round.level);
    let first_skin = round.rng.below(SKINS.len());
    let limit_ms = round.level.between(4_500, 7_000);

    stage.backdrop();
    let saucer = stage.sprite("saucer").class("sway").at((500, 80));
    saucer.arrive((-900, -200), 600).detach();
    let count = crowd.looks.len();
    let room = GROUND / vec2(crowd.columns as f32, (count / crowd.columns) as f32);
    let size = (room / SLOT).min_element();
    let mut aliens = Vec::new();
    for (look, place) in crowd.looks.iter().zip(layout::grid(count, crowd.columns, MIDDLE, room)) {
        let row = if round.level < MOTLEY { 0 } else { aliens.len() / crowd.columns };
        let alien = stage.sprite("alien").at(place).sized(SLOT * size).pickable(look.join(", "));
        alien.style("color", SKINS[(first_skin + row) % SKINS.len()]);
        alien.style("--lag", (stage.whim(-1.0..0.0), "s"));
        aliens.push(look.iter().fold(alien, |alien, feature| alien.class(feature)));
    }
    stage.sound(CHATTER);
    stagger(&aliens, 360 / count as u32, |alien| alien.pop_in(300)).await;

    let outcome = choose(round, limit_ms, &aliens).await.reveal(crowd.answer);

    let odd = aliens[crowd.answer];
    stage.mood(outcome.won());
    if outcome.won() {
        beam_up(odd, saucer).await;
    } else {
        stage.sound(RASPBERRY);
        saucer.move_by((1_500, -300), 800).ease(Ease::Windup).detach();
        odd.scale(1.2, 250).ease(Ease::Back).await;
        stage.sleep(EXIT_MS).await;
    }
    outcome
}

async fn beam_up(alien: Node<'_>, saucer: Node<'_>) {
    let overhead = alien.position() - Vec2::Y * 270.0;
    saucer.move_to(overhead, 250).ease(Ease::Out).await;
    saucer.class("beaming").stage().sound(BEAM);
    let rise = alien.move_to(overhead, 650).ease(Ease::Windup);
    join3(rise, alien.rotate(200.0, 650).ease(Ease::In), alien.pop_out(650)).await;
    saucer.toggle("beaming", false).move_by((500, -1_400), 350).ease(Ease::Windup).await;
}

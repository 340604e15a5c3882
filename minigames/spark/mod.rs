//! Set off one burst among drifting fireworks. The chain must catch enough of them to wake the moon.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{BURN_TICKS, Burst, GROW_TICKS, Sky};

pub const GAME: Minigame =
    minigame!("spark", "One spark, big bang!", play).controls(Controls::Point).colour(GRAPE);

/// The radius of the pictures of the burst and the sight.
const BURST_RADIUS: f32 = 100.0;
/// Where the sight waits until there is a pointer to follow.
const MIDDLE: Vec2 = vec2(500.0, 480.0);
const TRAIL_DOTS: u32 = 30;

const STRIKE: &Sound = &[Tone::noise(3000.0, 200).to(7000.0).gain(0.5)];
const BANG: &Sound = &[
    Tone::noise(700.0, 260).to(200.0).gain(0.35),
    Tone::triangle(392.0, 300).gain(0.25),
    Tone::noise(6000.0, 200).after(120).wobble(30.0, 0.3).gain(0.1),
];
const FIZZLE: &Sound = &[Tone::sine(1400.0, 700).to(260.0).gain(0.2), Tone::noise(5000.0, 500)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (sky, good_place) = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    stage.show(&sky);
    let moon = stage.sprite("moon").at((830, 140));
    let trails = stage.path("trails", trails(&sky));
    let rocket = |index: usize| stage.sprite("rocket").style("color", colour(Some(index)));
    let rockets: Vec<Node> = (0..sky.flights.len()).map(rocket).collect();
    let counter = stage.text("tag", format!("Catch {} in one go", sky.goal)).at((500, 935));
    let sight = stage.sprite("sight").at(MIDDLE).scaled(sky.reach / BURST_RADIUS);
    fly(&sky, &rockets, 0);
    stage.sound(sounds::WHOOSH);
    trails.fade_in(600).detach();
    stagger(&rockets, 20, |rocket| rocket.pop_in(350)).await;

    let drift = async {
        let mut ticks = stage.clock().ticks();
        loop {
            fly(&sky, &rockets, ticks.next().await);
        }
    };
    let show = async {
        let played = round.play(8_000, async |input| {
            let place = alongside(input.press(), aim(sight, input)).await;
            sky.chain(place, ticks_in(input.elapsed()))
        });
        let played = played.await;
        sight.remove();
        trails.fade_out(300).detach();
        let bursts = played.value.as_deref().unwrap_or_default();
        let mut shown_ms = bursts.first().map_or(0, |spark| ms_of(spark.tick));
        for (caught, burst) in bursts.iter().enumerate() {
            stage.sleep(ms_of(burst.tick) - shown_ms).await;
            shown_ms = ms_of(burst.tick);
            explode(stage, burst, sky.reach, caught);
            burst.firework.into_iter().for_each(|index| rockets[index].remove());
            counter.write(format!("{caught} / {}", sky.goal)).toggle("met", caught >= sky.goal);
        }
        stage.sleep(400).await;
        played
    };
    let played = alongside(show, drift).await;

    let merit = played.value.as_ref().and_then(|bursts| sky.merit(bursts.len() - 1));
    let outcome = played.grade(merit);
    if outcome.won() {
        stage.sound_pitched(BANG, -8.0);
        moon.class("awake").class("sway").scale(1.3, 300).ease(Ease::Back).detach();
        stage.sprite("finale").at(MIDDLE).pop_in(450).detach();
        stage.burst("star", MIDDLE, 14, 520.0);
        stage.sleep(EXIT_MS).await;
    } else {
        stage.sound(FIZZLE);
        stage.ring(good_place);
        stage.float("Zzz", moon.position() + vec2(-150.0, 70.0));
        fizzle(stage, &sky, &rockets).await;
    }
    outcome
}

/// Shows how far a spark at the pointer would reach.
async fn aim(sight: Node<'_>, input: &Input) {
    let mut ticks = input.ticks();
    loop {
        ticks.next().await;
        sight.glide(input.pointer().unwrap_or(MIDDLE));
    }
}

/// What is left shows the bunch that was there to be caught, and then drops into the harbour.
async fn fizzle(stage: &Stage, sky: &Sky, rockets: &[Node<'_>]) {
    for (flight, rocket) in sky.flights.iter().zip(rockets) {
        rocket.move_to(flight.place(sky.phase(sky.period_ticks / 2)), 300).detach();
    }
    stage.sleep(750).await;
    for rocket in rockets {
        rocket.class("dud").rotate(180.0, 300).detach();
        let sea = (rocket.position().x, stage.whim(850.0..900.0));
        rocket.move_to(sea, 500).ease(Ease::Bounce).detach();
    }
    stage.sleep(550).await;
}

fn colour(firework: Option<usize>) -> &'static str {
    firework.map_or(PAPER, |index| COLOURS[index % COLOURS.len()])
}

/// Every loop in dots, which crowd together where the fireworks will.
fn trails(sky: &Sky) -> Path {
    let mut path = Path::default();
    for dot in 0..TRAIL_DOTS {
        let phase = sky.phase(dot * sky.period_ticks / TRAIL_DOTS);
        for spot in sky.flights.iter().map(|flight| flight.place(phase)) {
            path = path.move_to(spot).line_to(spot);
        }
    }
    path
}

fn fly(sky: &Sky, rockets: &[Node], tick: u32) {
    let (now, next) = (sky.phase(tick), sky.phase(tick + 1));
    for (flight, rocket) in sky.flights.iter().zip(rockets) {
        let place = flight.place(now);
        rocket.turned(math::degrees(flight.place(next) - place) + 90.0);
        if tick == 0 {
            rocket.at(place)
        } else {
            rocket.glide(place)
        };
    }
}

/// A burst as large and as long as the rules have it. Each is a semitone above the last.
fn explode(stage: &Stage, burst: &Burst, reach: f32, caught: usize) {
    stage.sound_pitched(if caught == 0 { STRIKE } else { BANG }, caught as f32);
    let bloom = stage.sprite("burst").at(burst.place).style("color", colour(burst.firework));
    bloom.scaled(0.0).scale(reach / BURST_RADIUS, ms_of(GROW_TICKS)).ease(Ease::Linear).detach();
    bloom.rotate(stage.whim(-30.0..30.0), 900).ease(Ease::Out).detach();
    bloom.fade_out(300).after(ms_of(BURN_TICKS) - 60).detach();
}

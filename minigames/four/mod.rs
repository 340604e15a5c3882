//! A smug walrus has missed your threat. Drop the disc that makes four in a row.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("four", "Win in one!", play).colour(PINK);

const BOARD_BOTTOM_Y: f32 = 970.0;
const BOARD_SIZE: Vec2 = vec2(930.0, 660.0);
/// The side of a hole's sprite and of a disc's.
const CELL: f32 = 130.0;
const WAITING: Vec2 = vec2(640.0, 170.0);

const CLACK: &Sound = &[
    Tone::triangle(520.0, 50).gain(0.6),
    Tone::triangle(560.0, 40).after(140).gain(0.3),
    Tone::triangle(600.0, 30).after(220).gain(0.15),
];
const GASP: &Sound = &[Tone::saw(180.0, 400).to(520.0).swell(150).wobble(12.0, 0.05).gain(0.2)];
const GUFFAW: &Sound = &[
    Tone::saw(190.0, 140).to(130.0),
    Tone::saw(170.0, 140).to(120.0).after(190),
    Tone::saw(150.0, 260).to(90.0).after(380),
];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (board, answer) = rules::generate(&mut round.rng, round.level);
    stage.show(&board);
    let cells = vec2(board.columns as f32, board.rows as f32);
    let side = (BOARD_SIZE / cells).min_element();
    let (size, zoom) = (cells * side, side / CELL);
    let middle = vec2(500.0, BOARD_BOTTOM_Y - size.y / 2.0);
    let top = BOARD_BOTTOM_Y - size.y;
    let place = |(column, row): (usize, usize)| {
        middle + (vec2(column as f32, row as f32) + 0.5 - cells / 2.0) * vec2(side, -side)
    };

    stage.backdrop();
    let walrus = stage.sprite("walrus").at((290.0, top - 135.0));
    stage.group("rack").at(middle).sized(size + 40.0);
    let disc = stage.sprite("mine").class("hop").at(WAITING).scaled(zoom);
    let yours = stage.text("tag yours", "Yours").at(WAITING + vec2(200.0, -20.0)).turned(6.0);
    let (mut discs, mut chutes, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for column in 0..board.columns {
        let mut label = format!("column {}", column + 1);
        for row in 0..board.rows {
            for (owned, sprite) in [(board.mine, "mine"), (board.theirs, "theirs")] {
                if owned & rules::cell(column, row) != 0 {
                    discs.push(stage.sprite(sprite).at(place((column, row))).scaled(zoom));
                    label += &format!(", {sprite}");
                }
            }
            stage.sprite("hole").at(place((column, row))).scaled(zoom);
        }
        if board.landing(column).is_some() {
            let chute = stage.group("chute").at((place((column, 0)).x, middle.y - 30.0));
            chutes.push(chute.sized((side, size.y + 60.0)).pickable(label));
            open.push(column);
        }
    }
    stage.sound(CLACK);
    let dealt = stagger(&discs, 14, |disc| disc.arrive((0, -1500), 500).ease(Ease::Bounce));
    join3(dealt, walrus.arrive((0, 300), 500), yours.pop_in(300)).await;

    let ms = round.level.between(5_000, 8_000);
    let played = round.play(ms, async |input| open[input.pick(&chutes).await]).await;

    for chute in chutes {
        chute.retire();
    }
    yours.pop_out(150).detach();
    let landing = |column| place((column, board.landing(column).unwrap_or_default()));
    if let Some(column) = played.value {
        stage.sound(sounds::TAP);
        disc.toggle("hop", false).move_to((landing(column).x, top - side * 0.7), 150).await;
        let fall = disc.move_to(landing(column), 450).ease(Ease::Bounce);
        stage.sleep(180).await;
        stage.sound(CLACK);
        fall.await;
    }
    let outcome = played.judge(|column| column == answer);
    let ends = board.win(answer).into_iter().flatten().map(place);
    draw_along(stage.path("streak", Path::through(ends)), 300).detach();
    stage.react(outcome.won(), GASP, GUFFAW);
    if outcome.won() {
        stage.confetti(landing(answer));
    } else {
        stage.ring(landing(answer)).style("--size", (side + 30.0, "px"));
        walrus.class("hop");
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

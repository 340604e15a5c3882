//! Replays that no one would play, written as `docs/formats.md` describes them.

use anyhow::Result;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

/// The milliseconds since the input before, the event's tag, and the step from the place before.
pub type Step = (u32, u8, i16, i16);

/// The code of One Life with some rounds of one game, each won with the same inputs.
pub fn repeated(game: &str, revision: u16, rounds: usize, inputs: &[Step]) -> Result<String> {
    let (version, one_life, seed, pace, level, judged) = (2_u8, 3_u8, 7_u32, 0_u8, 50_u8, 2_u8);
    let round = (game, revision, seed, level, judged, (true, 100_u32), Some(inputs));
    let run = (version, one_life, seed, pace, "", vec![round; rounds]);
    let code =
        BASE64_URL_SAFE_NO_PAD.encode(postcard::to_allocvec(&run).map_err(anyhow::Error::msg)?);
    let add = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    Ok(format!("{code}{:06x}", code.bytes().fold(0x811c_9dc5, add) % (1 << 24)))
}

/// One stroke that scribbles to and fro, a point each millisecond.
pub fn scribble(points: u32) -> Vec<Step> {
    const SWING: u32 = 100;
    let (press, glide, release) = (1, 2, 3);
    let way = |point: u32, swing: u32| if (point / swing).is_multiple_of(2) { 1 } else { -1 };
    let moves = (0..points).map(|point| (1, glide, 7 * way(point, SWING), way(point, 7 * SWING)));
    [(1, press, 150, 200)].into_iter().chain(moves).chain([(1, release, 0, 0)]).collect()
}

//! Picking the right one of many.

use super::{Effects, sounds};
use promenade::prelude::*;

/// A pick that has been made, or not made in time, and is yet to be judged.
pub struct Choice<'s> {
    /// The index of the piece that the player picked.
    pub picked: Option<usize>,
    pieces: Vec<Node<'s>>,
    played: Played<usize>,
}

/// Plays a round in which the first pick among `pieces` decides. The piece answers with a bump and
/// a sound, and gets the class `picked`.
pub async fn choose<'s>(round: Round<'_>, ms: u32, pieces: &[Node<'s>]) -> Choice<'s> {
    let played = round.play(ms, async |input| input.pick(pieces).await).await;
    if let Some(piece) = played.value.map(|index| pieces[index]) {
        piece.class("picked").replay("bump").stage().sound(sounds::TAP);
    }
    for piece in pieces {
        piece.retire();
    }
    Choice { picked: played.value, pieces: pieces.to_vec(), played }
}

impl Choice<'_> {
    /// Gives the verdict. The right piece gets the class `answer`, and confetti or a ring; a wrong
    /// pick gets a cross. The pieces must be children of the stage, or of a group at (0, 0).
    pub fn reveal(self, answer: usize) -> Outcome {
        let right = self.pieces[answer].class("answer");
        let stage = right.stage();
        if self.picked == Some(answer) {
            stage.confetti(right.position());
        } else {
            stage.ring(right.position());
            if let Some(wrong) = self.picked {
                stage.cross(self.pieces[wrong].position());
            }
        }
        self.played.judge(|picked| picked == answer)
    }
}

use super::Hand;
use crate::input::{Button, Controls};

impl Hand<'_> {
    /// Does anything that the controls allow, quickly and for ever.
    pub(super) async fn mash(&self) {
        let controls = self.listener().await.controls;
        let int = |range| self.rng.borrow_mut().int(range);
        let anywhere = || (int(0..1000), int(0..1000));
        loop {
            let pause_ms = int(30..120) as u32;
            if controls.picks() {
                let pieces = self.see("[data-pick]:not([aria-disabled])");
                self.think(pause_ms + 50).await;
                if let Some(piece) = pieces.get(int(0..pieces.len().max(1) as i32) as usize)
                    && let Some(number) = piece.0.piece()
                {
                    self.send(crate::input::Event::Pick(
                        number,
                        crate::input::Spot::near(piece.position()),
                    ))
                    .await;
                }
            } else if controls == Controls::Pad {
                self.button_in(pause_ms, Button::ALL[int(0..6) as usize], int(0..2) == 0).await;
            } else if matches!(controls, Controls::Tap | Controls::Hold) {
                self.tap_in(pause_ms).await;
            } else {
                self.move_to(anywhere()).await;
                self.press_in(0).await;
                self.move_to(anywhere()).await;
                self.release_in(pause_ms).await;
            }
        }
    }
}

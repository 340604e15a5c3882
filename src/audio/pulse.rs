//! Noticing an audio clock that stands still. After a lock or a call, iOS can leave a context
//! silent for good while its state says `running`.

/// Longer than a sound card takes to wake.
const STALL_MS: f64 = 700.0;

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(super) enum Health {
    /// Its time has not been seen to move since it was last started.
    #[default]
    Unproven,
    Well,
    /// It has stood still, and has been stopped and started to cure that.
    Restarted,
    /// That did not help. Only a new context will.
    Dead,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pulse {
    pub health: Health,
    /// The audio time last seen, and since when on the page's clock it has been waited on.
    last: Option<(f64, f64)>,
}

impl Pulse {
    pub fn is_watched(self) -> bool {
        self.last.is_some()
    }

    pub fn has_stalled(self) -> bool {
        matches!(self.health, Health::Restarted | Health::Dead)
    }

    /// The pulse after a look at both clocks.
    pub fn after(self, audio_seconds: f64, now_ms: f64) -> Self {
        let health = match (self.last, self.health) {
            (None, health) => health,
            (Some((seen, _)), _) if seen != audio_seconds => Health::Well,
            (Some((_, since_ms)), _) if now_ms - since_ms < STALL_MS => return self,
            (_, Health::Unproven | Health::Well) => Health::Restarted,
            (_, Health::Restarted | Health::Dead) => Health::Dead,
        };
        Self { health, last: Some((audio_seconds, now_ms)) }
    }

    /// How soon to look again. A clock that is well is looked at only when the page is busy anyway.
    pub fn wait_ms(self, now_ms: f64) -> Option<f64> {
        let (_, since_ms) = self.last?;
        matches!(self.health, Health::Unproven | Health::Restarted)
            .then_some(since_ms + STALL_MS - now_ms)
    }
}

#[test]
fn a_still_clock_is_restarted_once_then_given_up_and_recovers_if_it_moves() {
    let mut pulse = Pulse::default();
    for (audio_seconds, now_ms, health, is_awaited) in [
        (0.0, 0.0, Health::Unproven, true),
        (0.5, 500.0, Health::Well, false),
        (0.5, 600.0, Health::Well, false),
        (0.5, 1_300.0, Health::Restarted, true),
        (0.5, 2_100.0, Health::Dead, false),
        (0.6, 9_000.0, Health::Well, false),
    ] {
        pulse = pulse.after(audio_seconds, now_ms);
        assert_eq!((pulse.health, pulse.wait_ms(now_ms).is_some()), (health, is_awaited));
    }
}

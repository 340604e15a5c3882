//! Monsters go round and round. Each starts as the crumb comes near, so a steady runner always
//! meets it at the same point of its round.

/// The ticks of one round.
pub const PERIOD: i32 = 96;
const BEETLE_REACH: i32 = 10;
const HEDGEHOG_REACH: i32 = 15;
const LEAP: i32 = 26;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Beetle,
    Hedgehog,
    Frog,
    Wasp,
}

impl Kind {
    pub fn walks(self) -> bool {
        matches!(self, Self::Beetle | Self::Hedgehog)
    }

    /// Whether it hurts even from above.
    pub fn is_sharp(self) -> bool {
        matches!(self, Self::Hedgehog | Self::Wasp)
    }
}

#[derive(Clone, Copy)]
pub struct Monster {
    pub kind: Kind,
    pub x: i32,
    pub ground: i32,
    pub phase: i32,
}

impl Monster {
    /// Where its feet are, this many ticks after a steady runner would reach it.
    pub fn place(self, ticks: i32) -> (i32, i32) {
        const HALF: i32 = PERIOD / 2;
        const QUARTER: i32 = PERIOD / 4;
        // From 0 up to HALF and back.
        let swing = HALF - ((ticks + self.phase).rem_euclid(PERIOD) - HALF).abs();
        let pace = |reach| (self.x + reach - 2 * reach * swing / HALF, self.ground);
        match self.kind {
            Kind::Beetle => pace(BEETLE_REACH),
            Kind::Hedgehog => pace(HEDGEHOG_REACH),
            Kind::Frog => {
                let drop = LEAP * (HALF - swing).pow(2) / QUARTER.pow(2);
                (self.x, self.ground + (LEAP - drop).max(0))
            }
            Kind::Wasp => {
                let eased = swing * swing * (3 * HALF - 2 * swing);
                (self.x, self.ground + 1 + LEAP * eased / HALF.pow(3))
            }
        }
    }

    pub fn faces_right(self, ticks: i32) -> bool {
        self.kind.walks() && (ticks + self.phase).rem_euclid(PERIOD) >= PERIOD / 2
    }
}

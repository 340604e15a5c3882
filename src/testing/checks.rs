//! The checks that every minigame shares.

use super::{Census, Hand, Player, targets::Presses};
use crate::input::Logged;
use crate::round::{Kit, Minigame, Recording, Ticket, Verdict};
use crate::{Rng, Screen, alongside, dom};

const LEVELS: [u8; 3] = [0, 50, 100];
/// No round may last longer, entrance and exit included.
const LONGEST_ROUND_MS: u32 = 60_000;
/// Laying a round out is slow, so presses are tried on one seed in this many.
const SEEDS_PER_LOOK: u32 = 10;
/// The game time that a pick is given to have its effect. The bot's next comes later than this.
const SETTLE_MS: u32 = 200;

/// What the checks found.
#[derive(Default)]
pub struct Report {
    /// A line of figures for each level.
    pub figures: Vec<String>,
    /// A line for each broken promise. Empty if the game passes.
    pub failures: Vec<String>,
}

/// Plays one round on a stage of its own, at whatever rate the screen's clock has.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::{round::Kit, testing::{Player, trial}};
/// # async fn scene(screen: &Screen, game: &Minigame, kit: &Kit) {
/// let (verdict, _) = trial(screen, game, kit, &game.ticket(7, 100), Player::Exact, None).await;
/// assert!(verdict.won);
/// # }
/// ```
///
/// # Panics
/// If the round does not end within a minute of game time.
pub async fn trial(
    screen: &Screen,
    game: &Minigame,
    kit: &Kit,
    ticket: &Ticket,
    player: Player<'_>,
    replay: Option<&[Logged]>,
) -> (Verdict, Recording) {
    let stage = game.stage(screen, kit);
    let round = game.run(&stage, kit, ticket, replay, async_channel::unbounded().0);
    let round = alongside(round, player.play(game, &stage, ticket.seed));
    let ended = screen.clock().timeout(LONGEST_ROUND_MS, round).await;
    ended.unwrap_or_else(|| panic!("{ticket:?} never ends")).0
}

/// Fast-forwards a game through `seeds` seeds at each of three levels, and checks that:
///
/// - the bot wins, and with a person's error still wins four times in five;
/// - an idle player scores nothing, and a masher averages under half of the bot;
/// - each round replays to the same verdict and log;
/// - nothing is left behind, however the round ends;
/// - in a game of picking, a press on a piece's drawing picks that piece, or the one drawn over it.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(screen: &Screen, game: &Minigame, kit: &promenade::round::Kit) {
/// let report = promenade::testing::check(screen, game, kit, 20).await;
/// assert!(report.failures.is_empty(), "{:?}", report.failures);
/// # }
/// ```
pub async fn check(screen: &Screen, game: &Minigame, kit: &Kit, seeds: u32) -> Report {
    let rate = screen.clock().rate();
    screen.clock().set_rate(f64::INFINITY);
    let mut checker = Checker { screen, game, kit, report: Report::default() };
    if game.controls.picks() {
        checker.targets(seeds.div_ceil(SEEDS_PER_LOOK)).await;
    }
    // Styling and painting thousands of rounds that nobody sees would take most of the time.
    dom::write_style(screen.body(), "display", "none");
    for level in LEVELS {
        checker.level(level, seeds).await;
    }
    dom::write_style(screen.body(), "display", "");
    screen.clock().set_rate(rate);
    checker.report
}

struct Checker<'a> {
    screen: &'a Screen,
    game: &'a Minigame,
    kit: &'a Kit,
    report: Report,
}

impl Checker<'_> {
    async fn level(&mut self, level: u8, seeds: u32) {
        let (mut bot_points, mut masher_points, mut human_wins) = (0, 0, 0);
        for seed in 0..seeds {
            let ticket = self.game.ticket(seed, level);
            let before = Census::of(self.screen);
            let bot = self.play(&ticket, Player::Exact).await;
            self.expect(bot.won, &ticket, "the bot missed");
            bot_points += bot.points;
            human_wins += u32::from(self.trial(&ticket, Player::Human, None).await.0.won);
            masher_points += self.play(&ticket, Player::Masher).await.points;
            let idle = self.trial(&ticket, Player::Idle, None).await.0;
            self.expect(idle == Verdict::default(), &ticket, "an idle player scored");

            let quit_ms = Rng::new(seed).int(0..5_000) as u32;
            self.screen.clock().timeout(quit_ms, self.trial(&ticket, Player::Exact, None)).await;
            let after = Census::of(self.screen);
            let left = format!("something was left behind: {before:?} became {after:?}");
            self.expect(after == before, &ticket, &left);
        }
        let figures = format!(
            "level {level}: bot {} points, masher {}, wins with a person's error {human_wins} of {seeds}",
            bot_points / seeds,
            masher_points / seeds,
        );
        if masher_points * 2 >= bot_points {
            self.report.failures.push(format!("mashing pays at {figures}"));
        }
        if human_wins * 5 < seeds * 4 {
            self.report.failures.push(format!("too hard for a person at {figures}"));
        }
        self.report.figures.push(figures);
    }

    async fn targets(&mut self, seeds: u32) {
        let (mut tried, mut astray) = (0, 0);
        for level in LEVELS {
            for seed in 0..seeds {
                let ticket = self.game.ticket(seed, level);
                let presses = self.press_all_over(&ticket).await;
                if let Some(first) = presses.astray.first() {
                    self.expect(false, &ticket, first);
                }
                tried += presses.tried;
                astray += presses.astray.len();
            }
        }
        if tried == 0 {
            self.report.failures.push("no piece is drawn where it can be pressed".to_owned());
        }
        self.report.figures.push(format!("presses on drawn pieces: {astray} of {tried} go astray"));
    }

    /// Tries presses as play begins, and again whenever the bot's picks have moved the pieces.
    async fn press_all_over(&self, ticket: &Ticket) -> Presses {
        let (game, stage) = (self.game, self.game.stage(self.screen, self.kit));
        let (mut presses, mut rng) = (Presses::default(), Rng::new(ticket.seed));
        let watch = async {
            let hand = Hand::new(&stage, Player::Idle, ticket.seed);
            let mut inputs = hand.listener().await.log.follow();
            while hand.is_playing() {
                presses.look(&stage, &mut rng);
                inputs.find(Some).await;
                hand.think(SETTLE_MS).await;
            }
        };
        let round = game.run(&stage, self.kit, ticket, None, async_channel::unbounded().0);
        let round =
            alongside(alongside(round, watch), Player::Exact.play(game, &stage, ticket.seed));
        self.screen.clock().timeout(LONGEST_ROUND_MS, round).await;
        presses
    }

    /// Plays a round, and then its replay.
    async fn play(&mut self, ticket: &Ticket, player: Player<'_>) -> Verdict {
        let live = self.trial(ticket, player, None).await;
        let replayed = self.trial(ticket, Player::Idle, Some(&live.1.inputs)).await;
        self.expect(replayed == live, ticket, "the replay differs");
        live.0
    }

    async fn trial(
        &self,
        ticket: &Ticket,
        player: Player<'_>,
        replay: Option<&[Logged]>,
    ) -> (Verdict, Recording) {
        trial(self.screen, self.game, self.kit, ticket, player, replay).await
    }

    fn expect(&mut self, holds: bool, ticket: &Ticket, complaint: &str) {
        if !holds {
            self.report
                .failures
                .push(format!("{complaint} at level {}, seed {}", ticket.level, ticket.seed));
        }
    }
}

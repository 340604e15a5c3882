//! The checks that every minigame shares.

use super::{Census, Player};
use crate::input::Logged;
use crate::round::{Kit, Minigame, Recording, Ticket, Verdict};
use crate::{Rng, Screen, alongside, dom};

const LEVELS: [u8; 3] = [0, 50, 100];
/// No round may last longer, entrance and exit included.
const LONGEST_ROUND_MS: u32 = 60_000;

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
/// - nothing is left behind, however the round ends.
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
    // Styling and painting thousands of rounds that nobody sees would take most of the time.
    dom::write_style(screen.body(), "display", "none");
    let mut checker = Checker { screen, game, kit, report: Report::default() };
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
            self.expect(Census::of(self.screen) == before, &ticket, "something was left behind");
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

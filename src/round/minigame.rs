use super::{Kit, Level, Live, Outcome, Progress, Recording, Round, Ticket, Verdict};
use crate::assets::{LoadError, Loader};
use crate::input::{Controls, Feed, Logged};
use crate::{Rng, Screen, Stage};
use async_channel::Sender;
use futures::future::LocalBoxFuture;

/// A minigame's async function, boxed.
pub type Play = for<'s> fn(&'s Stage, Round<'s>) -> LocalBoxFuture<'s, Outcome>;

/// A minigame: its function, and what a run needs to know about it. Begin one with [`minigame!`](crate::minigame).
///
/// ```
/// use promenade::prelude::*;
///
/// const GAME: Minigame = minigame!("tap", "Tap!", play).controls(Controls::Tap).revision(2);
///
/// async fn play(_: &Stage, round: Round<'_>) -> Outcome {
///     round.play(3_000, async |input| input.press().await).await.judge(|_| true)
/// }
/// # mod bot { pub async fn play<T>(_: T) {} }
/// # fn main() {
/// assert_eq!(GAME.ticket(7, 50).revision, 2);
/// # }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Minigame {
    /// Its permanent name: in links, in saves, and of its folder.
    pub id: &'static str,
    /// About three words that name the goal.
    pub prompt: &'static str,
    /// How it is played.
    pub controls: Controls,
    /// The CSS colour of its prompt card.
    pub colour: &'static str,
    /// The revision of its rules.
    pub revision: u16,
    /// Whether modes that speed the clock up must leave it alone.
    pub real_time: bool,
    /// Whether it keeps a beat of its own, which music and a ticking fuse would fight.
    pub own_beat: bool,
    /// Whether it is a boss, which is worth twice the points.
    pub boss: bool,
    /// The files of its folder that it needs besides its style sheet and its art.
    pub files: &'static [&'static str],
    play: Play,
    #[cfg(feature = "bots")]
    pub(crate) bot: Option<crate::testing::Bot>,
}

/// Begins a [`Minigame`] from its id, its prompt and its async function.
///
/// If the calling crate is built with its `bots` feature, `bot::play` is the game's bot.
#[macro_export]
macro_rules! minigame {
    ($id:literal, $prompt:literal, $play:path) => {{
        let game = $crate::round::Minigame::new($id, $prompt, |stage, round| {
            Box::pin($play(stage, round))
        });
        #[cfg(feature = "bots")]
        let game = game.bot(|hand| Box::pin(bot::play(hand)));
        game
    }};
}

impl Minigame {
    /// A game played by picking, at revision 1.
    pub const fn new(id: &'static str, prompt: &'static str, play: Play) -> Self {
        Self {
            id,
            prompt,
            controls: Controls::Pick,
            colour: "white",
            revision: 1,
            real_time: false,
            own_beat: false,
            boss: false,
            files: &[],
            play,
            #[cfg(feature = "bots")]
            bot: None,
        }
    }

    /// Says how it is played.
    pub const fn controls(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    /// Colours its prompt card.
    pub const fn colour(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    /// Raise this whenever the same seed and inputs could give another result.
    pub const fn revision(self, revision: u16) -> Self {
        Self { revision, ..self }
    }

    /// Marks a game that measures the player against real time.
    pub const fn real_time(self) -> Self {
        Self { real_time: true, ..self }
    }

    /// Marks a game that keeps a beat of its own.
    pub const fn own_beat(self) -> Self {
        Self { own_beat: true, ..self }
    }

    /// Marks a boss.
    pub const fn boss(self) -> Self {
        Self { boss: true, ..self }
    }

    /// Names more files of its folder to load ahead, for [`Kit::file`].
    pub const fn files(self, files: &'static [&'static str]) -> Self {
        Self { files, ..self }
    }

    /// Gives it its bot.
    #[cfg(feature = "bots")]
    pub const fn bot(self, bot: crate::testing::Bot) -> Self {
        Self { bot: Some(bot), ..self }
    }

    /// The most points that a round gives.
    pub fn most_points(&self) -> u32 {
        if self.boss { 200 } else { 100 }
    }

    /// The ticket of a round under today's rules.
    pub fn ticket(&self, seed: u32, level: u8) -> Ticket {
        Ticket { game: self.id.to_owned(), revision: self.revision, seed, level }
    }

    /// Loads its files from `games/ID/` beside the page.
    pub async fn load(&self, loader: &Loader) -> Result<Kit, LoadError> {
        Kit::load(loader, &format!("games/{}", self.id), self.files).await
    }

    /// A square stage that wears its art.
    pub fn stage(&self, screen: &Screen, kit: &Kit) -> Stage {
        let stage = screen.square(self.id);
        kit.dress(&stage);
        stage
    }

    /// Plays one round from entrance to exit, by the player or from a log, and reports on a channel
    /// as it goes. Starts when polled; dropping it ends the round with no verdict.
    pub async fn run(
        &self,
        stage: &Stage,
        kit: &Kit,
        ticket: &Ticket,
        replay: Option<&[Logged]>,
        progress: Sender<Progress>,
    ) -> (Verdict, Recording) {
        let log = Feed::default();
        let _playing =
            Playing::begin(&stage.screen, Live { ticket: ticket.clone(), log: log.clone() });
        stage.seed_whim(ticket.seed);
        let (level, rng) = (Level(ticket.level), Rng::new(ticket.seed));
        let round =
            Round { level, rng, kit, game: self, stage, log: log.clone(), replay, progress };
        let Outcome(verdict) = (self.play)(stage, round).await;
        (verdict, Recording { ticket: ticket.clone(), inputs: log.all() })
    }
}

/// Keeps a round known to the panic hook for as long as it runs.
struct Playing<'a>(&'a Screen);

impl<'a> Playing<'a> {
    fn begin(screen: &'a Screen, live: Live) -> Self {
        screen.live().replace(Some(live));
        Self(screen)
    }
}

impl Drop for Playing<'_> {
    fn drop(&mut self) {
        self.0.live().take();
    }
}

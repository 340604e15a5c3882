//! The round number, the live score, the fuse, the verdict and Uno.

use super::Grade;
use crate::menu::name_tag;
use crate::run::{Run, Turn, plan::ROUNDS};
use crate::shell::Shell;
use async_channel::Receiver;
use minigames::common::save::Book;
use promenade::prelude::*;
use promenade::round::{Progress, Verdict};
use std::cell::{Cell, RefCell};

/// With this little left, Uno sweats and the fuse ticks.
const HURRY_MS: u32 = 2_000;
const TICK_EVERY_MS: u32 = 500;
const TICK: &Sound = &[Tone::square(1400.0, 40).gain(0.14)];
const LIGHT: &Sound = &[Tone::noise(5000.0, 160).gain(0.14)];

pub struct Hud {
    /// The terms of its rounds.
    pub book: Book,
    /// Whether a round has been shown that is yet to be judged.
    pub is_undecided: Cell<bool>,
    stage: Stage,
    /// The number and the prompt of the round that is on.
    round: Cell<(usize, &'static str)>,
    of_rounds: Option<usize>,
    /// The points of the rounds that are over.
    banked: Cell<u32>,
    /// The points as they are shown, with those of this round.
    shown: Cell<u32>,
    race: RefCell<Option<Race>>,
}

/// The two sides of a challenge.
struct Race {
    names: [String; 2],
    /// The rival's points before this round and after it.
    theirs: [u32; 2],
}

impl Hud {
    /// `of_rounds` is how many rounds there will be, if they end. `skip` is the label of a button that
    /// gives the Skip signal, which practice has in any case.
    pub fn new(shell: &Shell, book: Book, of_rounds: Option<usize>, skip: Option<&str>) -> Self {
        let stage = shell.screen.page("hud");
        stage.markup(include_str!("hud.html")).markup(include_str!("tools.html")).sprite("uno");
        stage.part(".tools").group("pill sun score");
        if let Some(label) = skip.or(book.is_practice().then_some("Skip")) {
            let button =
                r#"<button class="button small" data-signal="skip" data-action="skip"></button>"#;
            stage.part(".count").markup(button).part("button").write(label);
        }
        let hud = Self {
            book,
            is_undecided: Cell::new(false),
            stage,
            round: Cell::new((1, "")),
            of_rounds,
            banked: Cell::new(0),
            shown: Cell::new(0),
            race: RefCell::default(),
        };
        hud.bank(0);
        hud
    }

    pub fn set_score(&self, score: u32) {
        self.banked.set(score);
        self.show_score(0);
    }

    pub fn bank(&self, points: u32) {
        self.set_score(self.banked.get() + points);
    }

    /// Where the player is, for the pause.
    pub fn whereabouts(&self) -> String {
        let (number, prompt) = self.round.get();
        format!("Round {number} · {} points\n{prompt}", self.shown.get())
    }

    /// Shows how a run stood before one of its rounds. `names` are those of a challenge's two sides.
    pub fn show_run(&self, run: &Run, index: usize, names: [&str; 2]) {
        self.set_score(run.score_before(index));
        self.race.replace(run.mode.rival().map(|rival| Race {
            names: names.map(str::to_owned),
            theirs: [index, index + 1].map(|rounds| rival.score_before(rounds)),
        }));
        let trail = self.stage.part(".aside").clear().group("trail");
        for (round, turn) in run.turns.iter().enumerate().take(ROUNDS) {
            trail.group(if round < index { Grade::of(turn).id() } else { "" });
        }
        self.show_race(0, 0);
    }

    /// Shows a few words between rounds, in place of any before.
    pub fn aside(&self, words: &str) -> Node<'_> {
        self.stage.part(".aside").clear().text("pill", words)
    }

    /// Two bars, of which the leader's is full. `moment` is 0 before the round and 1 after it.
    fn show_race(&self, moment: usize, this_round: u32) {
        let Some(Race { names, theirs }) = &*self.race.borrow() else { return };
        let theirs = theirs[moment];
        let (mine, aside) = (self.banked.get() + this_round, self.stage.part(".aside"));
        if moment == 0 {
            aside.clear().markup(
                r#"<div class="panel race"><div class="mine"></div><div class="theirs"></div></div>"#,
            );
        }
        for (lane, name, score) in [(".mine", &names[0], mine), (".theirs", &names[1], theirs)] {
            let share = score as f32 / mine.max(theirs).max(1) as f32;
            let lane = aside.part(lane).clear().style("background-size", (share * 100.0, "%"));
            name_tag(lane, "who", name);
            lane.markup(" ").text("", score);
        }
    }

    pub fn begin(&self, number: usize, turn: &Turn) {
        let of = self.of_rounds.map(|rounds| format!(" / {rounds}")).unwrap_or_default();
        self.stage.part(".round").write(format!("{number}{of}"));
        let prompt = turn.game().map_or("", |game| game.prompt);
        self.round.set((number, prompt));
        self.is_undecided.set(false);
        self.stage.part(".prompt").write(prompt);
        self.stage.layer().unset("data-verdict");
        self.stage.screen().mark("phase", "prompt");
    }

    /// Shows a round's progress from its entrance, and resolves when it has no more to report.
    pub async fn follow(
        &self,
        game: &Minigame,
        reports: Receiver<Progress>,
        on_verdict: &dyn Fn(Verdict),
    ) {
        let (stage, screen) = (&self.stage, self.stage.screen());
        let fuse = [stage.part(".rope"), stage.part(".tip")];
        let burnt = |share: f32| (share * -100.0, "%");
        let uno = stage
            .part(".uno")
            .toggle("worried", false)
            .toggle("cheer", false)
            .toggle("slump", false);
        let (mut limit_ms, mut timed_out) = (1, false);
        screen.mark("phase", "enter");
        while let Ok(report) = reports.recv().await {
            match report {
                Progress::Lit(ms) => {
                    limit_ms = ms;
                    screen.mark("phase", "play");
                    stage.sound(LIGHT);
                    for part in fuse {
                        part.style("translate", burnt(0.0))
                            .animate("translate", burnt(1.0), ms)
                            .ease(Ease::Linear)
                            .detach();
                    }
                }
                Progress::TimeLeft(ms) if ms <= HURRY_MS => {
                    uno.class("worried");
                    if ms % TICK_EVERY_MS < TICK_EVERY_MS / 2 && !game.own_beat {
                        stage.sound(TICK);
                    }
                }
                Progress::TimeLeft(_) => {}
                Progress::Score(points) => self.show_score(points),
                Progress::Stopped(ms) => {
                    screen.mark("phase", "leave");
                    for part in fuse {
                        part.style("translate", burnt(1.0 - ms as f32 / limit_ms as f32));
                    }
                    timed_out = ms == 0;
                }
                Progress::Judged(verdict, remark) => {
                    on_verdict(verdict);
                    self.is_undecided.set(false);
                    let too_slow = (timed_out && !verdict.won).then_some("Time's up!");
                    uno.toggle("worried", false).class(if verdict.won { "cheer" } else { "slump" });
                    self.announce(game, verdict, remark.or(too_slow));
                }
            }
        }
    }

    fn announce(&self, game: &Minigame, verdict: Verdict, remark: Option<&str>) {
        let (stage, grade) = (&self.stage, Grade::out_of(game.most_points(), verdict));
        let remark = remark.unwrap_or(grade.remarks()[stage.whim(0.0..3.99) as usize]);
        stage.part(".remark").write(remark);
        stage.part(".earned").write(if verdict.points > 0 {
            format!("+{}", verdict.points)
        } else {
            String::new()
        });
        stage.layer().attr("data-verdict", grade.id());
        stage.sound(grade.jingle());
        self.show_score(verdict.points);
        self.show_race(1, verdict.points);
        let total = self.banked.get() + verdict.points;
        let words = format!("{}: {remark} {} points, {total} in all.", grade.id(), verdict.points);
        stage.screen().fill("#announcer", None, &words);
    }

    fn show_score(&self, this_round: u32) {
        let total = self.banked.get() + this_round;
        self.shown.set(total);
        let pill = self.stage.part(".tools").part(".score").write(total);
        if this_round > 0 {
            pill.replay("gain");
        }
        self.stage.screen().mark("score", total);
    }
}

//! Telling what a file or a pasted text is. Whatever the game can open from a link, it opens from these.

use super::challenge::{self, Challenge};
use super::{round, watch};
use crate::roster;
use crate::run::Run;
use minigames::common::code;
use minigames::common::paste::Paste;
use promenade::round::Recording;

const NOT_TEXT: &str =
    "That is a picture or some other file that is not text, so Only One cannot open it.";
const EMPTY: &str = "That is empty.";
const NOT_OURS: &str = "That is not a save, a replay, a challenge or a level of Only One.";
/// Bytes that are not text are read as a mark. Text has fewer than one in this many.
const LETTERS_A_MARK: usize = 20;

#[derive(PartialEq, Debug)]
pub enum Brought {
    /// Its sealed code, which is yet to be read.
    Save(String),
    Replay(Run),
    Challenge(Challenge),
    Round(Recording),
    /// The code of a level of Moon.
    Level(String),
}

type Read = fn(&str) -> Result<Brought, String>;

/// Each kind, by the name that comes before its code.
const KINDS: [(&str, Read); 5] = [
    ("watch", |code| watch::open(code).map(Brought::Replay)),
    ("vs", |code| challenge::open(code).map(Brought::Challenge)),
    ("replay", |code| round::open(code, roster::find).map(|(_, round)| Brought::Round(round))),
    ("code", |code| minigames::moon_level_in(code).map(Brought::Level).map_err(str::to_owned)),
    ("save", |code| {
        super::open("save file", code, &|code| code::unseal(code).map(code::seal))
            .map(Brought::Save)
    }),
];

impl Brought {
    /// The first thing in a text that opens. The error is a message for the player.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.matches('\u{fffd}').count() > 2 + text.len() / LETTERS_A_MARK {
            return Err(NOT_TEXT.to_owned());
        }
        let (paste, mut complaint) = (Paste::new(text), None);
        if paste.letters().is_empty() {
            return Err(EMPTY.to_owned());
        }
        for (before, code) in paste.named() {
            match KINDS.iter().find(|(name, _)| before.ends_with(name)).map(|(_, read)| read(&code))
            {
                Some(Ok(brought)) => return Ok(brought),
                Some(Err(cause)) => complaint = complaint.or(Some(cause)),
                None => {}
            }
        }
        let bare = paste.bare().filter(|_| complaint.is_none());
        let opened =
            bare.as_ref().and_then(|code| KINDS.iter().find_map(|(_, read)| read(code).ok()));
        let damaged = || "That code is cut short or altered. Get a whole copy and try again.";
        let cause = || bare.map_or(NOT_OURS, |_| damaged()).to_owned();
        opened.ok_or_else(|| complaint.unwrap_or_else(cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::tests::any_run;
    use promenade::Rng;

    const SITE: &str = "https://a.example/only-one/";
    const LEVEL: &str = include_str!("../../../minigames/fixtures/moon-v1.txt");

    fn as_people_bring(link: &str) -> Vec<String> {
        let wrap = |width: usize, joint: &str| {
            let lines: Vec<_> =
                link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            lines.join(joint)
        };
        let escape = |text: &str| {
            percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC)
                .to_string()
        };
        vec![
            format!("\u{feff}{link}\r\n\r\n"),
            format!("\u{fffd}\u{fffd}{}", link.replace("", "\0")),
            format!("Look at this one, Al: <{link}>."),
            format!("“{link}” beat that"),
            format!("[mine]({link})"),
            format!("{link}&utm_source=chat&fbclid=IwAR0"),
            format!("> {}\n>\n> Sent from my phone", wrap(72, "\r\n> ")),
            wrap(60, "%0D%0A"),
            wrap(45, "%20"),
            wrap(30, "\u{200b}"),
            link.replace('_', "\\_").replace("--", "—"),
            format!("https://mail.example/out?url={}&data=05%7C02", escape(link)),
            format!("https://mail.example/out?url={}", escape(&escape(link))),
        ]
    }

    #[test]
    fn every_kind_opens_as_the_clean_one_does_however_it_is_brought_and_without_its_name() {
        let round = promenade::round::Recording {
            ticket: minigames::ALL[0].ticket(1, 50),
            ..round::tests::every_event()
        };
        let mut kinds = Vec::new();
        for (start, code) in [
            (format!("{SITE}#watch="), watch::code(&any_run(&mut Rng::new(1))).as_str()),
            (format!("{SITE}?vs="), include_str!("../../fixtures/challenge-v2.txt")),
            (format!("{SITE}?replay="), &round::code(&round)),
            (format!("{SITE}?scene=arcade&game=moon&code="), LEVEL),
            ("save=".to_owned(), &include_str!("../../fixtures/save-file-v2.txt")["save=".len()..]),
        ] {
            let link = start + code.trim();
            let clean = Brought::read(&link);
            kinds.push(std::mem::discriminant(clean.as_ref().unwrap()));
            let unnamed = [code.to_owned(), format!("Here: {code} Enjoy!")];
            for brought in as_people_bring(&link).into_iter().chain(unnamed) {
                assert!(Brought::read(&brought) == clean, "{brought}");
            }
            let cut = Brought::read(&link[..link.len() - 9]).unwrap_err();
            assert!(cut.contains("cut short or altered"), "{cut}");
        }
        kinds.dedup();
        assert_eq!(kinds.len(), KINDS.len());
    }

    #[test]
    fn what_does_not_open_is_told_its_own_cause() {
        let mut rng = Rng::new(1);
        let photo: Vec<u8> = (0..500_000).map(|_| rng.seed() as u8).collect();
        assert_eq!(Brought::read(&String::from_utf8_lossy(&photo)), Err(NOT_TEXT.to_owned()));
        assert_eq!(Brought::read("\u{feff}\r\n"), Err(EMPTY.to_owned()));
        for text in ["<b>hello", "a=b&c=d"] {
            assert_eq!(Brought::read(text), Err(NOT_OURS.to_owned()));
        }
        let mut run = any_run(&mut rng);
        for (rounds, is_opened) in [(1_001, true), (10_001, false)] {
            run.turns.resize(rounds, run.turns[0].clone());
            let read = Brought::read(&format!("watch={}", watch::code(&run)));
            assert_eq!(
                read.err().map(|cause| cause.contains("10,000 rounds")),
                (!is_opened).then_some(true)
            );
        }
    }
}

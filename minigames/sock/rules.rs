//! A wash in which every sock has a twin but one.

use crate::common::*;

/// Each word is the class that draws it.
const PRINTS: [&str; 6] = ["striped", "dotted", "zigzag", "checked", "ribbed", "starry"];
const TOES: [&str; 2] = ["white-toed", "dark-toed"];

#[derive(Clone, Copy, PartialEq)]
pub struct Sock {
    pub print: &'static str,
    pub toe: &'static str,
    pub colour: &'static str,
}

pub struct Wash {
    pub socks: Vec<Sock>,
    pub answer: usize,
}

pub fn generate(rng: &mut Rng, level: Level) -> Wash {
    let (mut prints, mut colours) = (PRINTS, COLOURS);
    rng.shuffle(&mut prints);
    rng.shuffle(&mut colours);
    // With more kinds than prints, some kinds differ only in their heels and toes.
    let (print_count, colour_count) = (level.between(5, 4), level.between(5, 3));
    let kind = |index: usize| {
        let (print, lap) = (index % print_count, index / print_count);
        Sock {
            print: prints[print],
            toe: TOES[(print + lap) % 2],
            colour: colours[print % colour_count],
        }
    };
    let mut kinds: Vec<Sock> = (0..level.between(3, 8)).map(kind).collect();
    let lone = kinds.swap_remove(rng.below(kinds.len()));

    let mut socks = kinds.repeat(2);
    rng.shuffle(&mut socks);
    let answer = rng.below(socks.len() + 1);
    socks.insert(answer, lone);
    Wash { socks, answer }
}

#[test]
fn even_without_colour_every_sock_but_the_answer_has_one_twin() {
    sweep(|rng, level| {
        let Wash { socks, answer } = generate(rng, level);
        socks.iter().enumerate().all(|(index, sock)| {
            let alike = |other: &&Sock| (other.print, other.toe) == (sock.print, sock.toe);
            socks.iter().filter(alike).count() == if index == answer { 1 } else { 2 }
        })
    });
}

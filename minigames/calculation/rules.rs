//! Wheels of digits and operators, some choice from which makes 1. Sums go from left to right.

use crate::common::*;

/// From these levels there are three numbers, then × and ÷, then a third term on every wheel.
const LONG_SUMS: Level = Level(35);
const PRODUCTS: Level = Level(60);
const FULL_WHEELS: Level = Level(85);
/// At most one choice in this many is right, so that guessing does not pay.
const LEAST_ODDS: usize = 7;
const OPERATORS: [char; 4] = ['+', '−', '×', '÷'];

pub type Wheel = Vec<char>;

/// An exact number, since (1 ÷ 3) × 3 is a true answer.
#[derive(Clone, Copy)]
pub struct Fraction {
    pub above: i32,
    pub below: i32,
}

impl Fraction {
    pub fn is_one(self) -> bool {
        self.above == self.below
    }

    pub fn written(self) -> String {
        let divides = |&factor: &i32| self.above % factor == 0 && self.below % factor == 0;
        let common = (1..=self.below).rfind(divides).unwrap_or(1);
        let sign = if self.above < 0 { "−" } else { "" };
        match (self.above.abs() / common, self.below / common) {
            (whole, 1) => format!("{sign}{whole}"),
            (above, below) => format!("{sign}{above}/{below}"),
        }
    }
}

/// The value of digits with an operator between each two.
pub fn evaluate(terms: &[char]) -> Fraction {
    let digit = |term: char| term as i32 - '0' as i32;
    let first = Fraction { above: digit(terms[0]), below: 1 };
    terms[1..].chunks(2).fold(first, |Fraction { above, below }, step| {
        let number = digit(step[1]);
        match step[0] {
            '+' => Fraction { above: above + number * below, below },
            '−' => Fraction { above: above - number * below, below },
            '×' => Fraction { above: above * number, below },
            _ => Fraction { above, below: below * number },
        }
    })
}

/// Every choice of one term from each wheel that makes 1.
pub fn solutions(wheels: &[Wheel]) -> Vec<Vec<char>> {
    let mut terms = vec!['1'; wheels.len()];
    let mut found = Vec::new();
    for mut choice in 0..choices(wheels) {
        for (term, wheel) in terms.iter_mut().zip(wheels) {
            *term = wheel[choice % wheel.len()];
            choice /= wheel.len();
        }
        if evaluate(&terms).is_one() {
            found.push(terms.clone());
        }
    }
    found
}

fn choices(wheels: &[Wheel]) -> usize {
    wheels.iter().map(Vec::len).product()
}

/// The wheels, and an answer that needs no fractions or negative numbers on the way.
pub fn generate(rng: &mut Rng, level: Level) -> (Vec<Wheel>, Vec<char>) {
    let length = if level < LONG_SUMS { 3 } else { 5 };
    let digits: Vec<char> = ('1'..='9').take(level.between(5, 9)).collect();
    let operators = &OPERATORS[..if level < PRODUCTS { 2 } else { 4 }];
    let digits_on_a_wheel = if (LONG_SUMS..FULL_WHEELS).contains(&level) { 2 } else { 3 };
    // Five wheels are so close that their rows must line up, or the arrow keys would skip one.
    let operators_on_a_wheel = if level < FULL_WHEELS { 2 } else { 3 };
    // The largest machines have too many choices to search for a single answer in the time.
    let least_answers = if level < FULL_WHEELS { 1 } else { 8 };
    let stock = |wheel: usize| {
        [(&digits[..], digits_on_a_wheel), (operators, operators_on_a_wheel)][wheel % 2]
    };
    loop {
        let answer: Vec<char> = (0..length).map(|wheel| rng.pick(stock(wheel).0)).collect();
        let halfway = evaluate(&answer[..3]);
        if !evaluate(&answer).is_one() || halfway.above < 0 || halfway.above % halfway.below != 0 {
            continue;
        }
        let wheels: Vec<Wheel> =
            (0..length).map(|wheel| fill(rng, answer[wheel], stock(wheel))).collect();
        if (least_answers..=choices(&wheels) / LEAST_ODDS).contains(&solutions(&wheels).len()) {
            return (wheels, answer);
        }
    }
}

/// A wheel of `count` different terms, `right` among them.
fn fill(rng: &mut Rng, right: char, (stock, count): (&[char], usize)) -> Wheel {
    let others = rng.order(stock.len()).into_iter().map(|index| stock[index]);
    let mut wheel: Wheel = others.filter(|&term| term != right).take(count - 1).collect();
    wheel.insert(rng.below(count), right);
    wheel
}

#[test]
fn the_answer_is_on_the_wheels_and_makes_one() {
    sweep(|rng, level| {
        let (wheels, answer) = generate(rng, level);
        let number = |term: char| f64::from(term.to_digit(10).unwrap());
        let value = answer[1..].chunks(2).fold(number(answer[0]), |sum, step| match step[0] {
            '+' => sum + number(step[1]),
            '−' => sum - number(step[1]),
            '×' => sum * number(step[1]),
            _ => sum / number(step[1]),
        });
        value == 1.0 && wheels.iter().zip(&answer).all(|(wheel, term)| wheel.contains(term))
    });
}

#[test]
fn fractions_are_exact_and_written_in_lowest_terms() {
    assert!(evaluate(&['1', '÷', '3', '×', '3']).is_one());
    assert_eq!(evaluate(&['2', '−', '8', '÷', '4']).written(), "−3/2");
    assert_eq!(evaluate(&['2', '−', '2', '÷', '4']).written(), "0");
}

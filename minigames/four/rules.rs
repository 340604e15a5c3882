//! A game of four in a row, stopped where the player has exactly one winning drop.

use crate::common::*;

/// Cells as bits, from the bottom of the first column up.
pub type Cells = u64;

/// The bits to a column. Those to spare keep a line from wrapping into the next.
const STRIDE: usize = 8;
const UPRIGHT: usize = 1;
const FLAT: usize = STRIDE;
const SLANTS: [usize; 2] = [STRIDE - 1, STRIDE + 1];
/// With fewer columns to choose from, guessing would pay.
const LEAST_OPEN: usize = 5;

#[derive(Clone)]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
    pub mine: Cells,
    pub theirs: Cells,
}

pub fn cell(column: usize, row: usize) -> Cells {
    1 << (column * STRIDE + row)
}

/// The two ends of a line of four, as bit numbers.
fn line(cells: Cells) -> Option<(usize, usize)> {
    [UPRIGHT, FLAT, SLANTS[0], SLANTS[1]].into_iter().find_map(|step| {
        let pairs = cells & (cells >> step);
        let fours = pairs & (pairs >> (2 * step));
        let first = fours.trailing_zeros() as usize;
        (fours != 0).then_some((first, first + 3 * step))
    })
}

impl Board {
    /// The row at which a disc would land, unless the column is full.
    pub fn landing(&self, column: usize) -> Option<usize> {
        let height = ((self.mine | self.theirs) >> (column * STRIDE)).trailing_ones() as usize;
        (height < self.rows).then_some(height)
    }

    /// The column and row of each end of the line that the player's drop would make.
    pub fn win(&self, column: usize) -> Option<[(usize, usize); 2]> {
        let (first, last) = line(self.mine | cell(column, self.landing(column)?))?;
        Some([first, last].map(|bit| (bit / STRIDE, bit % STRIDE)))
    }

    /// Drops a disc that makes no line, if it can, and passes the turn.
    fn quiet_move(&mut self, rng: &mut Rng) -> Option<()> {
        let first = rng.below(self.columns);
        let moved = (first..first + self.columns).find_map(|index| {
            let column = index % self.columns;
            let cells = self.mine | cell(column, self.landing(column)?);
            line(cells).is_none().then_some(cells)
        })?;
        (self.mine, self.theirs) = (self.theirs, moved);
        Some(())
    }
}

/// A board, and the column that wins.
pub fn generate(rng: &mut Rng, level: Level) -> (Board, usize) {
    let (columns, rows) = (level.between(5, 7), level.between(4, 5));
    let slanted = rng.chance(level.between(-0.3, 0.9));
    loop {
        let mut board = Board { columns, rows, mine: 0, theirs: 0 };
        if !(0..2 * level.between(3, 12)).all(|_| board.quiet_move(rng).is_some()) {
            continue;
        }
        let mut wins = (0..columns).filter_map(|column| Some((column, board.win(column)?)));
        if let (Some((answer, [from, to])), None) = (wins.next(), wins.next())
            && (from.0 != to.0 && from.1 != to.1) == slanted
            && (0..columns).filter_map(|column| board.landing(column)).count() >= LEAST_OPEN
        {
            return (board, answer);
        }
    }
}

#[test]
fn nobody_has_won_and_only_the_answer_wins() {
    let has_four = |cells: Cells| {
        let holds = |x: i32, y: i32| x < 7 && y >= 0 && cells & cell(x as usize, y as usize) != 0;
        (0..35).any(|at| {
            let runs = |&(dx, dy)| (0..4).all(|n: i32| holds(at / 5 + n * dx, at % 5 + n * dy));
            holds(at / 5, at % 5) && [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(runs)
        })
    };
    sweep(|rng, level| {
        let (board, answer) = generate(rng, level);
        let wins = |x| board.landing(x).is_some_and(|y| has_four(board.mine | cell(x, y)));
        !has_four(board.mine)
            && !has_four(board.theirs)
            && (0..board.columns).all(|column| wins(column) == (column == answer))
    });
}

//! Health as a row of hearts, which carry the hero's stats. Blows take them from the right.

use super::data::Item;

pub const MOST: usize = 12;
/// The marks on this many hearts at the end of the row count double.
pub const BURNING: usize = 3;

/// What a heart carries. Saves store these by number.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Mark {
    Plain,
    Might,
    Speed,
    Sight,
    Aim,
    /// Stops a blow, and is worn off by it.
    Shell,
    /// Hurts whoever takes it.
    Thorn,
    Weak,
    Slow,
    Blind,
}

use Mark::*;

pub const MARKS: [Mark; 10] = [Plain, Might, Speed, Sight, Aim, Shell, Thorn, Weak, Slow, Blind];
/// The base, least and most of Might, Speed, Sight and Aim.
const STATS: [[i8; 3]; 4] = [[2, 1, 30], [6, 3, 18], [4, 2, 7], [0, 0, 30]];
/// A curse's number is this much above that of the stat that it lowers.
const CURSE: u8 = Weak as u8 - Might as u8;

#[derive(Clone, PartialEq, Debug)]
pub struct Hearts(pub Vec<Mark>);

impl Hearts {
    pub fn is_burning(&self, index: usize) -> bool {
        index + BURNING >= self.0.len()
    }

    /// The value of `Might`, `Speed`, `Sight` or `Aim`.
    pub fn stat(&self, stat: Mark) -> u8 {
        let [mut value, least, most] = STATS[stat as usize - 1];
        for (index, &mark) in self.0.iter().enumerate() {
            let sign = i8::from(mark == stat) - i8::from(mark as u8 == stat as u8 + CURSE);
            value += sign << u8::from(self.is_burning(index));
        }
        value.max(least).min(most) as u8
    }

    /// The furthest right that the focus goes for an item. It counts from the left, and is only
    /// ever cut down to this, so no sum can take it below zero.
    pub fn last_focus(&self, item: &Item) -> usize {
        let (len, span) = (self.0.len(), item.hearts.len());
        if item.adds { len.min(MOST.saturating_sub(span)) } else { len.saturating_sub(span) }
    }

    /// The row after using an item. New hearts push any beyond the twelfth off the end.
    pub fn with(&self, item: &Item, focus: usize) -> Self {
        let mut row = self.0.clone();
        for (index, &mark) in (focus.min(self.last_focus(item))..).zip(item.hearts) {
            if item.adds {
                row.insert(index, mark);
            } else if let Some(heart) = row.get_mut(index) {
                *heart = mark;
            }
        }
        row.truncate(MOST);
        Self(row)
    }

    /// Takes a blow, whose curse settles on the last plain heart. Gives the hearts lost, and how
    /// many of them had thorns.
    pub fn suffer(&mut self, damage: u8, curse: Mark) -> (u8, u8) {
        let (mut lost, mut thorns) = (0, 0);
        while lost < damage {
            let Some(mark) = self.0.pop() else { break };
            if mark == Shell {
                self.0.push(Plain);
                return (lost, thorns);
            }
            lost += 1;
            thorns += u8::from(mark == Thorn);
        }
        if let Some(heart) = self.0.iter_mut().rfind(|heart| **heart == Plain) {
            *heart = curse;
        }
        (lost, thorns)
    }
}

//! The rules: one crumb on one course, a tick at a time, in whole numbers. It runs a pixel a tick.

use super::course::{Course, MOST_COLUMNS, Prop, START_X, TILE};
use std::ops::Range;

/// Heights and upward speeds are in these parts of a pixel.
const FINE: i32 = 64;
const GRAVITY: i32 = 10;
const JUMP: i32 = 185;
/// Letting go of a jump cuts its speed to this.
const HOP: i32 = 70;
const BOUNCE: i32 = 130;
const SPRING: i32 = 225;
/// A press this long before landing still jumps.
const BUFFER_TICKS: u8 = 7;
/// So does one this long after leaving an edge.
const GRACE_TICKS: u8 = 6;

/// Bodies are smaller than their pictures, so that a near miss is a miss.
const HALF_WIDTH: i32 = 3;
const HEIGHT: i32 = 8;
const MONSTER_REACH: i32 = 7;
const MONSTER_HEIGHT: i32 = 6;
const BRAMBLE_HEIGHT: i32 = 5;
const TOADSTOOL_HEIGHT: i32 = 8;
const SEED_REACH: i32 = 9;
/// The water lies this far under its banks.
pub const WATER_DEPTH: i32 = 5;

/// The picture follows the crumb back this far, and then its edge is a wall.
const LOOK_BACK: i32 = 40;
/// A monster starts its round at this distance, just out of sight.
const WAKE_DISTANCE: i32 = 96;
/// No more than this many lairs are ever between the wall behind and the waking distance.
const MOST_AWAKE: usize = 4;

/// What the player does in one tick.
#[derive(Clone, Copy, Default)]
pub struct Intent {
    /// -1, 0 or 1.
    pub heading: i32,
    pub jump_pressed: bool,
    pub jump_held: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Fate {
    Home,
    Hurt,
    Soaked,
}

/// Something to be heard.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Jump,
    Seed,
    Stomp,
    Spring,
    Flag,
}

#[derive(Clone, Copy, Default)]
pub struct Awake {
    /// The tick at which a steady runner reaches it.
    pub due: i32,
    pub squashed_at: Option<i32>,
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    pub tick: i32,
    pub x: i32,
    fine_y: i32,
    pub rise: i32,
    pub faces_left: bool,
    pub is_moving: bool,
    pub is_grounded: bool,
    pub landed_at: i32,
    /// How it ended, and at which tick.
    pub end: Option<(Fate, i32)>,
    pub seeds: u32,
    /// Where and when the last seed was taken.
    pub sparkle: Option<(i32, i32, i32)>,
    /// The last flag passed.
    pub flag_x: i32,
    furthest: i32,
    buffer: u8,
    grace: u8,
    can_cut: bool,
    taken: [u32; MOST_COLUMNS / 32],
    woken: usize,
    awake: [Awake; MOST_AWAKE],
}

impl Run {
    pub fn new(course: &Course) -> Self {
        Self { flag_x: START_X, ..Self::default() }.retry(course)
    }

    /// Back at the last flag, with the same seeds and the clock still going.
    pub fn retry(self, course: &Course) -> Self {
        let Self { tick, flag_x: x, seeds, taken, .. } = self;
        let fine_y = course.at(x).ground * FINE;
        let fresh = Self { is_grounded: true, landed_at: tick, ..Self::default() };
        let mut run = Self { tick, x, fine_y, flag_x: x, furthest: x, seeds, taken, ..fresh };
        run.wake(course);
        run
    }

    /// The height of its feet.
    pub fn y(&self) -> i32 {
        self.fine_y / FINE
    }

    /// The left edge of the picture.
    pub fn camera(&self) -> i32 {
        (self.x.max(self.furthest - LOOK_BACK) - START_X).max(0)
    }

    pub fn has_taken(&self, column: usize) -> bool {
        self.taken[column / 32] >> (column % 32) & 1 == 1
    }

    /// The numbers of the monsters that are about.
    pub fn company(&self) -> Range<usize> {
        self.woken.saturating_sub(MOST_AWAKE)..self.woken
    }

    pub fn monster(&self, number: usize) -> Awake {
        self.awake[number % MOST_AWAKE]
    }

    pub fn finish(&mut self, fate: Fate) {
        self.end.get_or_insert((fate, self.tick));
    }

    /// Plays one tick. After the end, only the clock moves.
    pub fn step(&mut self, course: &Course, intent: Intent) -> Option<Cue> {
        self.tick += 1;
        if self.end.is_some() {
            return None;
        }
        self.walk(course, intent.heading);
        let jumped = self.jump(intent);
        let was_falling = self.rise < 0;
        self.fall(course);
        self.wake(course);
        let met = self.meet_monsters(course, was_falling);
        let touched = self.touch_prop(course, was_falling);
        let taken = self.take_seed(course);
        if self.x >= course.home_x() && self.is_grounded {
            self.finish(Fate::Home);
        }
        met.or(touched).or(jumped).or(taken)
    }

    fn walk(&mut self, course: &Course, heading: i32) {
        let x = self.x + heading;
        let is_inside = x - HALF_WIDTH > self.camera() && x <= course.home_x();
        self.is_moving =
            heading != 0 && is_inside && course.at(x + heading * HALF_WIDTH).top() <= self.y();
        if self.is_moving {
            self.x = x;
            self.furthest = self.furthest.max(x);
        }
        if heading != 0 {
            self.faces_left = heading < 0;
        }
    }

    fn jump(&mut self, intent: Intent) -> Option<Cue> {
        self.buffer =
            if intent.jump_pressed { BUFFER_TICKS } else { self.buffer.saturating_sub(1) };
        self.grace = if self.is_grounded { GRACE_TICKS } else { self.grace.saturating_sub(1) };
        if self.buffer > 0 && self.grace > 0 {
            self.launch(JUMP);
            (self.buffer, self.can_cut) = (0, true);
            return Some(Cue::Jump);
        }
        if self.can_cut && !intent.jump_held {
            self.rise = self.rise.min(HOP);
        }
        None
    }

    fn launch(&mut self, rise: i32) {
        (self.rise, self.grace, self.can_cut, self.is_grounded) = (rise, 0, false, false);
    }

    fn fall(&mut self, course: &Course) {
        let floor = course.at(self.x - HALF_WIDTH).top().max(course.at(self.x + HALF_WIDTH).top());
        self.rise -= GRAVITY;
        self.fine_y += self.rise;
        let is_grounded = self.fine_y <= floor * FINE;
        if is_grounded {
            (self.fine_y, self.rise) = (floor * FINE, 0);
            if !self.is_grounded {
                self.landed_at = self.tick;
            }
        }
        self.is_grounded = is_grounded;
    }

    fn wake(&mut self, course: &Course) {
        while let Some(monster) = course.monsters.get(self.woken)
            && monster.x - self.x <= WAKE_DISTANCE
        {
            let due = self.tick + monster.x - self.x;
            self.awake[self.woken % MOST_AWAKE] = Awake { due, squashed_at: None };
            self.woken += 1;
        }
    }

    fn meet_monsters(&mut self, course: &Course, was_falling: bool) -> Option<Cue> {
        for number in self.company() {
            let (monster, awake) = (course.monsters[number], self.monster(number));
            if (monster.x - self.x).abs() > 3 * TILE || awake.squashed_at.is_some() {
                continue;
            }
            let (x, y) = monster.place(self.tick - awake.due);
            let above = self.y() - y;
            if (x - self.x).abs() < MONSTER_REACH && (-HEIGHT..MONSTER_HEIGHT).contains(&above) {
                if was_falling && above >= 0 && !monster.kind.is_sharp() {
                    self.awake[number % MOST_AWAKE].squashed_at = Some(self.tick);
                    self.launch(BOUNCE);
                    return Some(Cue::Stomp);
                }
                self.finish(Fate::Hurt);
            }
        }
        None
    }

    fn touch_prop(&mut self, course: &Course, was_falling: bool) -> Option<Cue> {
        let column = course.at(self.x);
        let above = self.y() - column.ground;
        let is_near = |x| course.at(x).prop == Prop::Toadstool;
        match column.prop {
            Prop::Water if above < -WATER_DEPTH => self.finish(Fate::Soaked),
            Prop::Bramble if above < BRAMBLE_HEIGHT => self.finish(Fate::Hurt),
            Prop::Flag if self.x >= self.flag_x + TILE => {
                self.flag_x = self.x;
                return Some(Cue::Flag);
            }
            _ if was_falling
                && above < TOADSTOOL_HEIGHT
                && (is_near(self.x - HALF_WIDTH) || is_near(self.x + HALF_WIDTH)) =>
            {
                self.launch(SPRING);
                return Some(Cue::Spring);
            }
            _ => {}
        }
        None
    }

    fn take_seed(&mut self, course: &Course) -> Option<Cue> {
        for x in [self.x - HALF_WIDTH, self.x + HALF_WIDTH] {
            let column = (x / TILE) as usize;
            if let Some(y) = course.at(x).seed
                && (y - self.y() - HEIGHT / 2).abs() <= SEED_REACH
                && !self.has_taken(column)
            {
                self.taken[column / 32] |= 1 << (column % 32);
                self.seeds += 1;
                self.sparkle = Some((column as i32 * TILE, y, self.tick));
                return Some(Cue::Seed);
            }
        }
        None
    }
}

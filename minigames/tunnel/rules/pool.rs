//! Storage that is taken once, so that a race allocates nothing.

use std::ops::{Deref, DerefMut};

pub struct Pool<T>(Vec<T>);

impl<T> Pool<T> {
    pub fn new(most: usize) -> Self {
        Self(Vec::with_capacity(most))
    }

    /// Says whether there was room.
    pub fn add(&mut self, item: T) -> bool {
        let has_room = self.0.len() < self.0.capacity();
        if has_room {
            self.0.push(item);
        }
        has_room
    }

    /// Visits every item, and keeps those for which `visit` says so. The order is not kept.
    pub fn sweep(&mut self, visit: &mut dyn FnMut(&mut T) -> bool) {
        for index in (0..self.0.len()).rev() {
            if !visit(&mut self.0[index]) {
                self.0.swap_remove(index);
            }
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// A bullet, a shot or a spark. `turn`, `speed` and `rise` are a tick's change of the other three.
#[derive(Clone, Copy)]
pub struct Mote {
    pub angle: f32,
    pub z: f32,
    /// Above the wall.
    pub height: f32,
    pub turn: f32,
    pub speed: f32,
    pub rise: f32,
    pub life: i32,
}

impl Mote {
    pub fn new(angle: f32, z: f32, turn: f32, speed: f32, life: i32) -> Self {
        Self { angle, z, height: 0.1, turn, speed, rise: 0.0, life }
    }

    /// Moves it by a tick, and says whether it lives on.
    pub fn drift(&mut self) -> bool {
        self.angle += self.turn;
        self.z += self.speed;
        self.height += self.rise;
        self.life -= 1;
        self.life > 0
    }
}

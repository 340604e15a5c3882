//! The game without a browser: courses, rules, a solver and the painter. The terminal example
//! includes this module too.

pub mod course;
pub mod monster;
pub mod paint;
pub mod run;
pub mod scenery;
pub mod sheets;
#[cfg(any(test, feature = "bots", not(target_arch = "wasm32")))]
#[cfg_attr(not(any(test, feature = "bots")), allow(dead_code, reason = "for the example's demo"))]
pub mod solver;

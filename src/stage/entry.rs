//! The model of one node, and how it is written to the DOM.

use super::{Ease, Key, value::point_over};
use crate::dom;
use crate::math::Vec2;
use crate::time::{Clock, TICK_SECONDS};
use std::fmt::Write;
use web_sys::Element;

pub(crate) struct Entry {
    pub element: Element,
    pub clock: Clock,
    pub parent: Option<Key>,
    pub children: Vec<Key>,
    /// Belongs to the page, so it is hidden instead of removed.
    pub adopted: bool,
    /// Its number among the stage's pickable nodes.
    pub piece: Option<u16>,
    pub retired: bool,
    /// Where it is, or is heading.
    pub position: Vec2,
    /// Where it was before its last step, and when that was.
    pub glide: Option<(Vec2, u64)>,
    /// Classes to add after the browser has seen the node without them.
    pub replays: Vec<&'static str>,
    /// Is in the graph's list of nodes to write.
    pub queued: bool,
    /// Has never been styled by the browser, so no transition could start on it.
    fresh: bool,
    tracks: Vec<Track>,
    /// The `transition` list as last written.
    listed: String,
}

/// One CSS property of one node.
struct Track {
    property: &'static str,
    from: Option<String>,
    target: String,
    timing: Option<Timing>,
    /// The target has not been written yet.
    dirty: bool,
    /// The browser has not seen `from`, so it must be written first.
    unseen: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// Tells a transition from a later one on the same property.
    pub id: u32,
    pub start: u64,
    pub ms: u32,
    pub ease: Ease,
}

impl Track {
    fn running(&self, now: u64) -> Option<Timing> {
        self.timing.filter(|timing| timing.ms > 0 && now < timing.start + u64::from(timing.ms))
    }
}

impl Entry {
    pub fn new(element: Element, parent: Option<Key>, clock: &Clock) -> Self {
        Self {
            element,
            clock: clock.clone(),
            parent,
            children: Vec::new(),
            adopted: false,
            piece: None,
            retired: false,
            position: Vec2::ZERO,
            glide: None,
            replays: Vec::new(),
            queued: false,
            fresh: true,
            tracks: Vec::new(),
            listed: String::new(),
        }
    }

    /// Sends a property to a value: at once, or over a timing.
    pub fn aim(&mut self, property: &'static str, target: String, timing: Option<Timing>) {
        let now = self.clock.now();
        let Some(track) = self.tracks.iter_mut().find(|track| track.property == property) else {
            let track = Track { property, from: None, target, timing, dirty: true, unseen: false };
            return self.tracks.push(track);
        };
        let previous = std::mem::replace(&mut track.target, target);
        // A transition that is replaced before it was written never left its start.
        if !(track.dirty && track.running(now).is_some()) {
            track.unseen = track.dirty;
            track.from = Some(previous);
        }
        track.timing = timing;
        track.dirty = true;
    }

    /// Changes or ends the transition with this id, unless another has replaced it.
    pub fn retime(&mut self, id: u32, timing: Option<Timing>) {
        let is_it = |track: &&mut Track| track.timing.is_some_and(|timing| timing.id == id);
        if let Some(track) = self.tracks.iter_mut().find(is_it) {
            track.timing = timing;
            track.dirty = true;
        }
    }

    /// Has every unfinished transition written afresh, for when the browser's picture and the clock
    /// have parted. Says whether there are any.
    pub fn resync(&mut self) -> bool {
        let mut any = false;
        for track in self.tracks.iter_mut().filter(|track| track.timing.is_some()) {
            (track.dirty, track.unseen, any) = (true, true, true);
        }
        any
    }

    /// First pass: writes the values that transitions start from. Says whether the browser must
    /// work out styles before the second pass.
    pub fn write_starts(&mut self) -> bool {
        self.write_glide();
        let (now, fresh) = (self.clock.now(), std::mem::take(&mut self.fresh));
        let unseen = |track: &Track| track.dirty && (fresh || track.unseen);
        let restarts = self.clock.rate().is_finite()
            && self.tracks.iter().any(|track| unseen(track) && track.running(now).is_some());
        if restarts {
            self.write_list(|track| !unseen(track));
            for track in self.tracks.iter().filter(|track| unseen(track)) {
                dom::write_style(
                    &self.element,
                    track.property,
                    track.from.as_deref().unwrap_or(""),
                );
            }
        }
        restarts || (!fresh && !self.replays.is_empty())
    }

    /// Second pass: writes the timings and the targets.
    pub fn write_targets(&mut self) {
        let now = self.clock.now();
        self.write_list(|_| true);
        for track in &mut self.tracks {
            if std::mem::take(&mut track.dirty) {
                dom::write_style(&self.element, track.property, &track.target);
            }
            track.unseen = false;
            track.timing = track.running(now);
        }
        for class in self.replays.drain(..) {
            let _ = self.element.class_list().add_1(class);
        }
    }

    /// Leaving a property out of the list cancels its transition, so running ones stay in it. One
    /// that starts late gets a negative delay, which is why sequences do not drift.
    fn write_list(&mut self, include: impl Fn(&Track) -> bool) {
        let (now, rate) = (self.clock.now(), self.clock.rate());
        let mut list = String::new();
        for track in self.tracks.iter().filter(|track| include(track) && rate.is_finite()) {
            if let Some(Timing { start, ms, ease, .. }) = track.running(now) {
                let duration = (f64::from(ms) / rate) as i32;
                let delay = ((start as f64 - now as f64) / rate) as i32;
                let comma = if list.is_empty() { "" } else { "," };
                let _ =
                    write!(list, "{comma}{} {duration}ms {} {delay}ms", track.property, ease.css());
            }
        }
        if list != self.listed {
            dom::write_style(&self.element, "transition", &list);
            self.listed = list;
        }
    }

    fn write_glide(&mut self) {
        if let Some((from, since)) = self.glide {
            let between = (self.clock.now() - since) as f32 / (TICK_SECONDS * 1000.0);
            // A glide has no use for the value before the last, so it writes over that.
            let track = self.tracks.iter_mut().find(|track| track.property == "translate");
            let spare = track.and_then(|track| track.from.take()).unwrap_or_default();
            let point = from.lerp(self.position, between.min(1.0));
            self.aim("translate", point_over(spare, point), None);
            if between >= 1.0 {
                self.glide = None;
            }
        }
    }
}

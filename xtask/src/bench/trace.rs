//! What the page's main thread did, from the browser's own trace. Times are processor time.

use super::{FRAME_MS, percentile, slow_down};
use anyhow::{Context, Result};
use serde_json::Value;
use std::ops::Range;
use xtask::browser::Browser;

/// The trace's names for each kind of work. The game runs in microtasks.
const KINDS: [(&str, &[&str]); 5] = [
    ("script", &["RunMicrotasks", "FunctionCall"]),
    ("style", &["UpdateLayoutTree"]),
    ("layout", &["Layout"]),
    ("paint", &["PrePaint", "Paint", "Layerize"]),
    // Without a GPU, a canvas is rasterised here.
    ("commit", &["Commit", "CanvasResourceProvider::FlushCanvas"]),
];

const CATEGORIES: [&str; 3] =
    ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];

/// In milliseconds.
struct Span {
    name: String,
    start: f64,
    end: f64,
    cpu: f64,
}

pub struct Trace {
    /// By their start, each before those inside it.
    spans: Vec<Span>,
    watched: Range<f64>,
}

impl Trace {
    /// Of a page that stays open meanwhile, on a CPU that is some times slower.
    pub fn of(
        browser: &Browser,
        slowdown: u32,
        meanwhile: impl FnOnce() -> Result<()>,
    ) -> Result<Self> {
        let text = browser.trace(&CATEGORIES, || {
            slow_down(browser, slowdown)?;
            browser.eval("console.timeStamp('from')")?;
            meanwhile()?;
            browser.eval("console.timeStamp('to')")?;
            slow_down(browser, 1)
        })?;
        let parse = |line: &str| serde_json::from_str::<Value>(line.trim_end_matches(',')).ok();
        let stamp = |name: &str| {
            let field = format!(r#""message":"{name}""#);
            text.lines().find(|line| line.contains(&field)).and_then(parse).context("no time stamp")
        };
        let (from, to) = (stamp("from")?, stamp("to")?);
        let thread = format!(r#""tid":{},"#, to["tid"]);
        let ms = |event: &Value, field: &str| event[field].as_f64().unwrap_or_default() / 1000.0;
        let watched = ms(&from, "ts")..ms(&to, "ts");
        let mut spans: Vec<Span> = text
            .lines()
            .filter(|line| line.contains(&thread))
            .filter_map(parse)
            .filter(|event| event["pid"] == to["pid"])
            .filter(|event| watched.contains(&ms(event, "ts")))
            .map(|event| Span {
                name: event["name"].as_str().unwrap_or_default().to_owned(),
                start: ms(&event, "ts"),
                end: ms(&event, "ts") + ms(&event, "dur"),
                cpu: ms(&event, "tdur"),
            })
            .collect();
        spans.sort_by(|a, b| a.start.total_cmp(&b.start).then(b.end.total_cmp(&a.end)));
        Ok(Self { spans, watched })
    }

    /// Only the last so many milliseconds.
    pub fn ending(mut self, ms: u64) -> Self {
        self.watched.start = self.watched.end - ms as f64;
        self.spans.retain(|span| self.watched.contains(&span.start));
        self
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(move |span| span.name == name)
    }

    pub fn longest_task_ms(&self) -> f64 {
        self.named("RunTask").map(|task| task.cpu).fold(0.0, f64::max)
    }

    pub fn total_ms(&self) -> f64 {
        self.named("RunTask").map(|task| task.cpu).sum()
    }

    /// Frames drawn by the main thread in a second.
    pub fn frame_rate(&self) -> f64 {
        self.named("Commit").count() as f64 * 1000.0 / (self.watched.end - self.watched.start)
    }

    /// A percentile of the work in a frame: the tasks up to one that commits a picture, or those that
    /// begin within a sixtieth of a second. A sixtieth with no task is a frame with no work.
    pub fn frame_ms(&self, share: f64) -> f64 {
        let (mut frames, mut began, mut ended) = (Vec::new(), f64::NEG_INFINITY, None);
        let mut is_drawn = false;
        for span in &self.spans {
            is_drawn |= span.name == "Commit";
            if span.name != "RunTask" {
                continue;
            }
            if std::mem::take(&mut is_drawn) || span.start - began > FRAME_MS {
                let idle = (span.start - ended.unwrap_or(span.start)) / FRAME_MS;
                frames.extend(vec![0.0; idle as usize + 1]);
                began = span.start;
            }
            *frames.last_mut().expect("a frame has begun") += span.cpu;
            ended = Some(span.end);
        }
        percentile(&frames, share)
    }

    /// Each kind's share of the whole, or of the longest task, as `script 40, style 25, …`.
    pub fn profile(&self, of_longest: bool) -> String {
        let longest = self.named("RunTask").max_by(|a, b| a.cpu.total_cmp(&b.cpu));
        let (within, whole) = match longest.filter(|_| of_longest) {
            Some(task) => (task.start..task.end, task.cpu),
            None => (0.0..f64::INFINITY, self.total_ms()),
        };
        let (mut times, mut open) = ([0.0; KINDS.len()], Vec::<(f64, usize)>::new());
        for span in self.spans.iter().filter(|span| within.contains(&span.start)) {
            let Some(kind) = KINDS.iter().position(|kind| kind.1.contains(&span.name.as_str()))
            else {
                continue;
            };
            // Style that a script forces counts as style alone.
            open.retain(|&(end, _)| end > span.start);
            if let Some(&(_, outer)) = open.last() {
                times[outer] -= span.cpu;
            }
            times[kind] += span.cpu;
            open.push((span.end, kind));
        }
        let mut shares: Vec<_> =
            times.map(|ms| 100.0 * ms / whole).into_iter().zip(KINDS).collect();
        shares.sort_by(|a, b| b.0.total_cmp(&a.0));
        let large = shares.iter().filter(|(share, _)| *share >= 10.0);
        large.map(|(share, (name, _))| format!("{name} {share:.0}")).collect::<Vec<_>>().join(", ")
    }
}

//! Frame times, for `--stats`.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

/// An hour's worth; later frames are not counted.
const MOST_FRAMES: usize = 216_000;

/// How frames have gone since the program started. Times are in milliseconds.
#[derive(Debug)]
pub struct Timings {
    started: Instant,
    first_frame: Option<f64>,
    last_shown: Option<Instant>,
    /// From a frame's ticks to its presenting, from one presenting to the next, and from a key's
    /// arrival to the presenting of the first frame that could show it.
    work: Vec<f64>,
    intervals: Vec<f64>,
    latencies: Vec<f64>,
    key_waiting: Option<Instant>,
    stages: BTreeMap<&'static str, Vec<f64>>,
}

impl Timings {
    pub fn since(started: Instant) -> Self {
        let (first_frame, last_shown, work, intervals, latencies, key_waiting) = Default::default();
        Self {
            started,
            first_frame,
            last_shown,
            work,
            intervals,
            latencies,
            key_waiting,
            stages: BTreeMap::new(),
        }
    }

    pub fn key_pressed(&mut self) {
        self.key_waiting.get_or_insert_with(Instant::now);
    }

    /// The host is resting, so the next interval is not a late frame.
    pub fn rest(&mut self) {
        self.last_shown = None;
    }

    /// A frame whose ticks began at `began` has been presented.
    pub fn shown(&mut self, began: Instant, stages: &[(&'static str, Duration)]) {
        let now = Instant::now();
        self.first_frame.get_or_insert(milliseconds(now - self.started));
        if self.work.len() < MOST_FRAMES {
            stages.iter().for_each(|&(name, time)| {
                self.stages.entry(name).or_default().push(milliseconds(time));
            });
            self.work.push(milliseconds(now - began));
            self.intervals
                .extend(self.last_shown.replace(now).map(|last| milliseconds(now - last)));
            self.latencies.extend(
                self.key_waiting.take_if(|key| *key <= began).map(|key| milliseconds(now - key)),
            );
        }
    }

    pub fn report(mut self) -> Value {
        let spread = |times: &mut Vec<f64>| json!({"p1": percentile(times, 1), "median": percentile(times, 50), "p99": percentile(times, 99)});
        json!({
            "first_frame_ms": self.first_frame.map(f64::round),
            "frames": self.work.len(),
            "work_ms": spread(&mut self.work),
            "stages": BTreeMap::from_iter(self.stages.iter_mut().map(|(name, times)| (name, percentile(times, 50)))),
            "interval_ms": spread(&mut self.intervals),
            "key_to_pixel_ms": spread(&mut self.latencies),
        })
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The time, to a thousandth, that this share of them are within.
pub fn percentile(times: &mut [f64], percent: usize) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    times.get(times.len() * percent / 100).map(|time| (time * 1000.0).round() / 1000.0)
}

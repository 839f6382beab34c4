//! One sample being played.

use std::sync::Arc;

use super::{RATE, sample::Sample};

/// The quickest that a voice is faded, in seconds; any quicker would click.
const QUICKEST_FADE: f32 = 0.008;

/// Left, right, and what is sent to the echo and to the room.
pub type Sends = [f32; 4];

/// A sample, a place in it, and where its sound goes.
#[derive(Debug)]
pub struct Voice {
    sample: Arc<Sample>,
    /// With 32 bits of fraction.
    position: u64,
    speed: u64,
    sends: Sends,
    /// Falls by `fade` each sample, and is heard as at most 1.
    envelope: f32,
    fade: f32,
    /// The song's track that it belongs to; `None` for an effect.
    pub track: Option<usize>,
}

impl Voice {
    /// A voice that plays to the sample's end.
    pub fn new(
        sample: Arc<Sample>,
        pitch: f32,
        volume: f32,
        pan: f32,
        [echo, reverb]: [f32; 2],
    ) -> Self {
        let speed = f64::from(pitch.clamp(0.1, 10.0)) * f64::from(sample.rate) / f64::from(RATE);
        let right = (pan.clamp(-1.0, 1.0) + 1.0) / 2.0;
        let sends = [(1.0 - right).sqrt(), right.sqrt(), echo, reverb].map(|share| share * volume);
        Self {
            sample,
            position: 0,
            speed: ((speed * (1u64 << 32) as f64) as u64).max(1),
            sends,
            envelope: 1.0,
            fade: 0.0,
            track: None,
        }
    }

    /// Fades it out over `fading` seconds, starting after `held`.
    pub fn release(&mut self, [held, fading]: [f32; 2]) {
        let fading = fading.max(QUICKEST_FADE);
        self.fade = 1.0 / (fading * RATE as f32);
        self.envelope = self.envelope.min(1.0) + held / fading;
    }

    /// Adds its next samples under a gain that moves between two values; false once it has ended.
    pub fn add_to(&mut self, out: &mut [Sends], [from, to]: [f32; 2]) -> bool {
        let (mut gain, step) = (from, (to - from) / out.len() as f32);
        for out in out {
            let fraction = ((self.position as u32) >> 8) as f32 / (1 << 24) as f32;
            let Some(value) = self.sample.at((self.position >> 32) as usize, fraction) else {
                return false;
            };
            let value = value * gain * self.envelope.clamp(0.0, 1.0);
            *out = std::array::from_fn(|send| out[send] + value * self.sends[send]);
            self.position += self.speed;
            self.envelope -= self.fade;
            gain += step;
        }
        self.envelope > 0.0
    }
}

//! A sound as data: layers of oscillator, filter and envelope, rendered with fundsp.

use fundsp::prelude32::{
    AudioUnit, bandpass, dcblock, highpass, lowpass, noise, pass, poly_saw, poly_square, sine,
    sink, triangle,
};
use serde::Deserialize;
use vectorcade_kit::math::{exp, pow, sin};

use super::{RATE, sample::Sample};

/// Envelopes and sweeps are worked out once in this many samples.
const BLOCK: usize = 16;

/// An effect or an instrument. An instrument is written as it sounds at 440 Hz.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    /// Its peak, where 1 is full scale.
    pub volume: f32,
    /// How much of it is sent to the room.
    #[serde(default)]
    pub reverb: f32,
    /// Seconds that an instrument takes to fall silent after its note ends.
    #[serde(default)]
    pub release: f32,
    layers: Vec<Layer>,
}

/// Times are in seconds. A pair is a value's start and its end.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Layer {
    wave: Wave,
    level: f32,
    hertz: [f32; 2],
    /// The pitch covers about two thirds of its way in this time.
    glide: f32,
    start: f32,
    attack: f32,
    length: f32,
    /// The level falls as this power of the time left: 0.3 holds, 1 is straight, 4 is a pluck.
    decay: f32,
    /// Copies of the oscillator, spread over `detune` cents to either side.
    unison: u8,
    detune: f32,
    /// Rate in hertz and depth in cents.
    vibrato: [f32; 2],
    filter: Filter,
    cutoff: [f32; 2],
    /// As `glide`, for the cutoff.
    sweep: f32,
    resonance: f32,
    /// Gain into a soft clip; 0 is clean.
    drive: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            level: 1.0,
            hertz: [440.0; 2],
            glide: 0.05,
            start: 0.0,
            attack: 0.002,
            length: 0.2,
            decay: 2.0,
            unison: 1,
            detune: 0.0,
            vibrato: [0.0; 2],
            filter: Filter::Low,
            cutoff: [12_000.0; 2],
            sweep: 0.1,
            resonance: 0.7,
            drive: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Filter {
    Low,
    Band,
    High,
}

impl Patch {
    /// The sound with its pitch multiplied by `ratio`, and no longer than `longest` seconds.
    pub fn render(&self, ratio: f32, longest: f32) -> Sample {
        let seconds =
            self.layers.iter().map(|layer| layer.start + layer.length).fold(0.0, f32::max);
        let mut values = vec![0.0; samples(seconds.min(longest))];
        for (index, layer) in (0..).zip(&self.layers) {
            let start = samples(layer.start).min(values.len());
            layer.add_to(&mut values[start..], ratio, index);
        }

        let mut centred = dcblock();
        centred.set_sample_rate(RATE.into());
        let (count, fade) = (values.len(), samples(0.004));
        for (index, value) in values.iter_mut().enumerate() {
            *value = centred.filter_mono(*value) * ((count - index) as f32 / fade as f32).min(1.0);
        }
        let peak = values.iter().fold(f32::EPSILON, |peak, value| peak.max(value.abs()));
        Sample::new(values.iter().map(|value| value / peak), RATE)
    }
}

impl Layer {
    fn add_to(&self, out: &mut [f32], ratio: f32, index: u64) {
        let mut oscillators: Vec<_> =
            (0..self.unison).map(|copy| self.oscillator(index * 16 + u64::from(copy))).collect();
        let mut filter: Box<dyn AudioUnit> = match self.filter {
            Filter::Low => Box::new(lowpass()),
            Filter::Band => Box::new(bandpass()),
            Filter::High => Box::new(highpass()),
        };
        filter.set_sample_rate(RATE.into());

        let length = samples(self.length).min(out.len());
        let mut level = 0.0;
        for (number, block) in out[..length].chunks_mut(BLOCK).enumerate() {
            let time = ((number + 1) * BLOCK) as f32 / RATE as f32;
            let slide =
                |[from, to]: [f32; 2], seconds: f32| to * pow(from / to, exp(-time / seconds));
            let wobble = self.vibrato[1]
                * sin(time * self.vibrato[0] * std::f32::consts::TAU)
                * (time * 4.0).min(1.0);
            let mut mixed = [0.0; BLOCK];
            for (copy, oscillator) in oscillators.iter_mut().enumerate() {
                let spread = if self.unison > 1 {
                    copy as f32 / f32::from(self.unison - 1) * 2.0 - 1.0
                } else {
                    0.0
                };
                let hertz = slide(self.hertz, self.glide)
                    * ratio
                    * pow(2.0, (spread * self.detune + wobble) / 1200.0);
                for value in &mut mixed {
                    *value += oscillator.filter_mono(hertz) / f32::from(self.unison).sqrt();
                }
            }

            let cutoff = slide(self.cutoff, self.sweep);
            let target = self.level
                * (time / self.attack).min(1.0)
                * pow((1.0 - time / self.length).max(0.0), self.decay);
            let step = (target - level) / BLOCK as f32;
            for (out, value) in block.iter_mut().zip(mixed) {
                let driven = if self.drive > 0.0 {
                    fundsp::math::softsign(value * self.drive)
                } else {
                    value
                };
                let mut filtered = [0.0];
                filter.tick(&[driven, cutoff, self.resonance], &mut filtered);
                level += step;
                *out += filtered[0] * level;
            }
        }
    }

    /// Takes a frequency and gives a value. The seed sets its phase, so that copies do not start as one.
    fn oscillator(&self, seed: u64) -> Box<dyn AudioUnit> {
        let phase = (seed as f32 * 0.618).fract();
        let mut unit: Box<dyn AudioUnit> = match self.wave {
            Wave::Sine => Box::new(sine().phase(0.0)),
            Wave::Triangle => Box::new(triangle().phase(0.0)),
            Wave::Saw => Box::new(poly_saw().phase(phase)),
            Wave::Square => Box::new(poly_square().phase(phase)),
            Wave::Noise => Box::new((sink() | noise().seed(seed + 1)) >> pass()),
        };
        unit.set_sample_rate(RATE.into());
        unit
    }
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

//! A finished sound in memory.

use std::path::Path;

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavReader};

/// One channel of 16-bit values.
#[derive(Debug)]
pub struct Sample {
    values: Vec<i16>,
    /// Values a second.
    pub rate: u32,
}

impl Sample {
    /// The longest WAV that can replace a sound.
    const LONGEST_SECONDS: u32 = 30;
    const FASTEST_RATE: u32 = 768_000;

    /// From values between -1 and 1.
    pub fn new(values: impl IntoIterator<Item = f32>, rate: u32) -> Self {
        // Silence at both ends lets interpolation read past them.
        let values = [0.0].into_iter().chain(values).chain([0.0; 2]);
        Self { values: values.map(|value| (value * f32::from(i16::MAX)) as i16).collect(), rate }
    }

    /// A WAV file of any rate and depth, with its channels mixed to one.
    pub fn read(path: &Path) -> Result<Self> {
        let mut wav = WavReader::open(path)?;
        let spec = wav.spec();
        ensure!(
            (1..=Self::FASTEST_RATE).contains(&spec.sample_rate),
            "its rate is {} Hz",
            spec.sample_rate
        );
        let longest = Self::LONGEST_SECONDS;
        ensure!(
            wav.duration() <= longest * spec.sample_rate,
            "it is over the limit of {longest} seconds"
        );
        let values: Result<Vec<f32>, _> = match spec.sample_format {
            SampleFormat::Float => wav.samples().collect(),
            SampleFormat::Int => {
                let full = (1u64 << (spec.bits_per_sample.clamp(1, 32) - 1)) as f32;
                wav.samples::<i32>().map(|value| value.map(|value| value as f32 / full)).collect()
            }
        };
        let mix = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
        Ok(Self::new(values?.chunks(spec.channels.into()).map(mix), spec.sample_rate))
    }

    /// The value at a place between two, or `None` past the end.
    #[inline]
    pub fn at(&self, index: usize, fraction: f32) -> Option<f32> {
        let [a, b, c, d] = self.values.get(index..)?.first_chunk()?.map(f32::from);
        Some(fundsp::math::spline(a, b, c, d, fraction) / f32::from(i16::MAX))
    }
}

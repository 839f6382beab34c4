//! A stretch of a replay as a WAV file.

use std::{
    io::{Seek, Write},
    ops::RangeInclusive,
};

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use vectorcade_kit::TICKS_PER_SECOND;

use super::with_progress;
use crate::{
    audio::{Bank, Library, Mixer, RATE, listen},
    host::message::warn,
    replay::Playback,
};

const SAMPLES_A_TICK: usize = (RATE / TICKS_PER_SECOND) as usize;
/// The format counts its bytes in 32 bits.
const MOST_TICKS: u32 = 6 * 3600 * TICKS_PER_SECOND;

/// Writes what is heard from the first tick to the last, as 16-bit stereo.
pub fn write_wav(
    playback: &mut Playback,
    bank: Bank,
    mut library: Library,
    ticks: RangeInclusive<u32>,
    out: impl Write + Seek,
) -> Result<()> {
    ensure!(
        ticks.end() - ticks.start() <= MOST_TICKS,
        "a WAV holds at most 6 hours; use --from and --to"
    );
    let spec = WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let (mut wav, mut mixer) = (WavWriter::new(out, spec)?, Mixer::default());
    let mut samples = [[0.0; 2]; SAMPLES_A_TICK];
    // From the very start, so that the song and every tail are where they were.
    for tick in with_progress(1..=*ticks.end(), 1) {
        playback.seek(tick);
        for heard in listen(bank, playback.timeline()) {
            mixer.obey(library.command(heard)?);
        }
        mixer.mix(&mut samples);
        if tick > *ticks.start() {
            let mut writer = wav.get_i16_writer(2 * SAMPLES_A_TICK as u32);
            samples
                .as_flattened()
                .iter()
                .for_each(|value| writer.write_sample((value * f32::from(i16::MAX)) as i16));
            writer.flush()?;
        }
    }
    library.complaints.drain(..).for_each(warn);
    Ok(wav.finalize()?)
}

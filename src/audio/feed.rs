//! Fits the mixer's output to a device's rate and channels.

use rtrb::Consumer;

use super::{Command, Mixer, RATE};

const BLOCK: usize = 128;
/// A cubic needs this many samples before the one that it starts from.
const HISTORY: usize = 3;

/// What a sound device's callback owns. Like the mixer, it takes no lock and never allocates.
pub struct Feed {
    mixer: Mixer,
    commands: Consumer<Command>,
    channels: usize,
    /// The mixer's samples in one of the device's.
    stride: f64,
    position: f64,
    mixed: [[f32; 2]; HISTORY + BLOCK],
}

impl Feed {
    /// For a device with this rate and this many channels.
    pub fn new(commands: Consumer<Command>, rate: u32, channels: usize) -> Self {
        let stride = f64::from(RATE) / f64::from(rate.max(1));
        Self {
            mixer: Mixer::default(),
            commands,
            channels: channels.max(1),
            stride,
            position: BLOCK as f64,
            mixed: [[0.0; 2]; _],
        }
    }

    /// Fills interleaved frames. Left and right go to the first two channels, and the rest are silent.
    pub fn fill<T>(&mut self, out: &mut [T], convert: impl Fn(f32) -> T) {
        while let Ok(command) = self.commands.pop() {
            self.mixer.obey(command);
        }
        for frame in out.chunks_mut(self.channels) {
            while self.position >= BLOCK as f64 {
                self.mixed.copy_within(BLOCK.., 0);
                self.mixer.mix(&mut self.mixed[HISTORY..]);
                self.position -= BLOCK as f64;
            }
            let index = self.position as usize;
            let (near, fraction) =
                (&self.mixed[index..index + 4], (self.position - index as f64) as f32);
            let side = |side: usize| {
                fundsp::math::spline(
                    near[0][side],
                    near[1][side],
                    near[2][side],
                    near[3][side],
                    fraction,
                )
            };
            let sides = if self.channels == 1 {
                [(side(0) + side(1)) / 2.0, 0.0]
            } else {
                [side(0), side(1)]
            };
            for (channel, out) in frame.iter_mut().enumerate() {
                *out = convert(sides.get(channel).map_or(0.0, |value| value.clamp(-1.0, 0.9999)));
            }
            self.position += self.stride;
        }
    }
}

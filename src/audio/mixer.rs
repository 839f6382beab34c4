//! Plays voices and a song through an echo, a room and a limiter.
//!
//! It runs in the sound device's callback, so it takes no lock and neither allocates nor frees: the
//! library keeps every sample and song alive for as long as the mixer holds it.

use std::sync::Arc;

use fundsp::prelude32::{AudioUnit, dcblock, limiter_stereo, reverb_stereo};

use super::{
    RATE,
    song::{MOST_TRACKS, Song},
    voice::{Sends, Voice},
};

const MOST_VOICES: usize = 64;
/// Effects cannot take these last voices from the music.
const KEPT_FOR_MUSIC: usize = 24;
/// Gains are worked out once in this many samples.
const BLOCK: usize = 64;
/// The music's level at full volume, which leaves the effects standing above it.
const MUSIC_LEVEL: f32 = 0.42;
/// Seconds for a track to come in, and to leave.
const TRACK_FADES: [f32; 2] = [0.5, 3.0];
/// The echo is a dotted eighth note.
const ECHO_STEPS: usize = 3;
const ECHO_FEEDBACK: f32 = 0.42;
/// After this long with no voice the tails have died, and mixing stops.
const TAIL: usize = 3 * RATE as usize;
/// The limiter's output stays this far below full scale.
const CEILING: f32 = 0.92;

/// An order for the mixer.
#[derive(Debug)]
pub enum Command {
    /// Start an effect.
    Play(Voice),
    /// Play this song from the top, unless it is the one playing, at this intensity.
    Music(Arc<Song>, f32),
    /// Let the song wait where it is.
    Hush,
    /// The effects' volume and the music's, from 0 to 1.
    Volumes([f32; 2]),
}

/// Turns commands into stereo samples at [`RATE`].
pub struct Mixer {
    voices: Vec<Voice>,
    song: Option<Arc<Song>>,
    hushed: bool,
    intensity: f32,
    /// Samples into the song, and the first of its notes that has not started.
    position: usize,
    next_note: usize,
    /// How far each track has come in, and its gain with pumping and volume.
    presence: [f32; MOST_TRACKS],
    gains: [f32; MOST_TRACKS],
    volumes: [f32; 2],
    echo: Vec<[f32; 2]>,
    echo_position: usize,
    /// It is most of the mixer's work and has no treble, so it runs at half the rate, between the
    /// last thing sent to it and the last that it gave back.
    room: Box<dyn AudioUnit>,
    room_edges: (f32, [f32; 2]),
    limiter: Box<dyn AudioUnit>,
    quiet_for: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        let mut room: Box<dyn AudioUnit> = Box::new(reverb_stereo(14.0, 1.9, 0.6));
        let mut limiter: Box<dyn AudioUnit> =
            Box::new((dcblock() | dcblock()) >> limiter_stereo(0.003, 0.15));
        for (unit, rate) in [(&mut room, RATE / 2), (&mut limiter, RATE)] {
            unit.set_sample_rate(rate.into());
            unit.allocate();
        }
        Self {
            voices: Vec::with_capacity(MOST_VOICES),
            song: None,
            hushed: false,
            intensity: 0.0,
            position: 0,
            next_note: 0,
            presence: [0.0; MOST_TRACKS],
            gains: [0.0; MOST_TRACKS],
            volumes: [1.0; 2],
            echo: vec![[0.0; 2]; 2 * RATE as usize],
            echo_position: 0,
            room,
            room_edges: Default::default(),
            limiter,
            quiet_for: TAIL,
        }
    }
}

impl Mixer {
    /// Takes an order. An effect for which there is no voice left is dropped.
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play(voice) if self.voices.len() < MOST_VOICES - KEPT_FOR_MUSIC => {
                self.voices.push(voice);
            }
            Command::Play(_) => {}
            Command::Music(song, intensity) => {
                (self.intensity, self.hushed) = (intensity, false);
                if !self.song.as_ref().is_some_and(|playing| Arc::ptr_eq(playing, &song)) {
                    self.release_notes();
                    for (presence, track) in self.presence.iter_mut().zip(&song.tracks) {
                        *presence = if intensity >= track.enters { 1.0 } else { 0.0 };
                    }
                    (self.song, self.position, self.next_note) = (Some(song), 0, 0);
                }
            }
            Command::Hush if !self.hushed => {
                self.hushed = true;
                self.release_notes();
            }
            Command::Hush => {}
            Command::Volumes(volumes) => self.volumes = volumes.map(|volume| volume * volume),
        }
    }

    /// Fills `out` with the next left and right samples, each within ±1.
    pub fn mix(&mut self, mut out: &mut [[f32; 2]]) {
        while !out.is_empty() {
            let before = self.gains;
            let length = self.play_song(out.len().min(BLOCK));
            let block;
            (block, out) = out.split_at_mut(length);
            self.quiet_for =
                if self.voices.is_empty() { (self.quiet_for + length).min(TAIL) } else { 0 };
            if self.quiet_for == TAIL {
                block.fill([0.0; 2]);
                continue;
            }

            let mut sends = [Sends::default(); BLOCK];
            self.voices.retain_mut(|voice| {
                let gains = voice
                    .track
                    .map_or([self.volumes[0]; 2], |track| [before[track], self.gains[track]]);
                voice.add_to(&mut sends[..length], gains)
            });
            for (out, sends) in block.iter_mut().zip(sends) {
                *out = self.finish(sends);
            }
        }
    }

    fn release_notes(&mut self) {
        for voice in self.voices.iter_mut().filter(|voice| voice.track.is_some()) {
            voice.release([0.0, 0.15]);
        }
    }

    /// Starts the notes that are due, and moves on by up to `most` samples: never past a step.
    fn play_song(&mut self, most: usize) -> usize {
        let Some(song) = self.song.as_ref().filter(|_| !self.hushed) else { return most };
        if self.position == song.steps * song.samples_a_step {
            (self.position, self.next_note) = (0, 0);
        }
        while let Some(note) = song
            .notes
            .get(self.next_note)
            .filter(|note| note.step * song.samples_a_step <= self.position)
        {
            self.next_note += 1;
            if self.presence[note.track] > 0.0
                && self.volumes[1] > 0.0
                && self.voices.len() < MOST_VOICES
            {
                let sends = [song.tracks[note.track].echo, note.reverb];
                let mut voice = Voice::new(
                    Arc::clone(&song.samples[note.sample]),
                    1.0,
                    note.volume,
                    note.pan,
                    sends,
                );
                voice.track = Some(note.track);
                if let Some(gate) = note.gate {
                    voice.release(gate);
                }
                self.voices.push(voice);
            }
        }

        let length = most.min(song.samples_a_step - self.position % song.samples_a_step);
        self.position += length;
        let beat =
            (self.position % (4 * song.samples_a_step)) as f32 / (4 * song.samples_a_step) as f32;
        // The gain dips just ahead of each beat, and swells back through it.
        let duck = (1.0 - beat * 1.6).max(0.0).max((beat - 0.97) / 0.03);
        for ((track, presence), gain) in
            song.tracks.iter().zip(&mut self.presence).zip(&mut self.gains)
        {
            let rate = if self.intensity >= track.enters {
                1.0 / TRACK_FADES[0]
            } else {
                -1.0 / TRACK_FADES[1]
            };
            *presence = (*presence + rate * length as f32 / RATE as f32).clamp(0.0, 1.0);
            *gain = *presence * (1.0 - track.pump * duck * duck) * self.volumes[1] * MUSIC_LEVEL;
        }
        length
    }

    fn finish(&mut self, [left, right, echo, reverb]: Sends) -> [f32; 2] {
        // A steady trace, far below hearing, keeps dying tails out of slow subnormal arithmetic.
        const TRACE: f32 = 1e-12;
        let delay = self.song.as_ref().map_or(1, |song| song.samples_a_step * ECHO_STEPS);
        self.echo_position = (self.echo_position + 1) % self.echo.len();
        let [echo_left, echo_right] =
            self.echo[(self.echo_position + self.echo.len() - delay) % self.echo.len()];
        self.echo[self.echo_position] =
            [echo + echo_right * ECHO_FEEDBACK + TRACE, echo_left * ECHO_FEEDBACK];

        let (sent, last) = &mut self.room_edges;
        let (mut room, mut out) = (*last, [0.0; 2]);
        if self.echo_position.is_multiple_of(2) {
            self.room.tick(&[(*sent + reverb) / 2.0 + TRACE; 2], last);
            room = [(room[0] + last[0]) / 2.0, (room[1] + last[1]) / 2.0];
        }
        *sent = reverb;
        self.limiter.tick(&[left + echo_left + room[0], right + echo_right + room[1]], &mut out);
        out.map(|value| (value * CEILING).clamp(-1.0, 1.0))
    }
}

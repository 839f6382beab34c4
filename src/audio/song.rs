//! A song as data, compiled to a list of notes. `docs/sound.md` describes the format.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;
use vectorcade_kit::{ContentError, Source, math::pow};

use super::{RATE, patch::Patch, sample::Sample};

const STEPS_IN_A_BAR: usize = 16;
const STEPS_IN_A_BEAT: f32 = 4.0;
/// The MIDI number of 440 Hz, at which instruments are written.
const CONCERT_A: i32 = 69;
/// The most tracks in a song.
pub const MOST_TRACKS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SongFile {
    /// Beats a minute.
    tempo: f32,
    order: Vec<String>,
    tracks: BTreeMap<String, Track>,
    /// For each section, `chords` and a pattern for each track that plays.
    sections: BTreeMap<String, BTreeMap<String, String>>,
    /// Added to the cabinet's, or replacing them.
    #[serde(default)]
    instruments: BTreeMap<String, Patch>,
}

/// One part, and its place in the mix.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    instrument: String,
    level: Option<f32>,
    /// Where chord tones lie: the root is the one nearest this octave's C.
    octave: i32,
    pan: f32,
    /// How far successive notes alternate to either side.
    spread: f32,
    pub echo: f32,
    /// How far it ducks on each beat.
    pub pump: f32,
    /// The intensity from which it plays.
    pub enters: f32,
}

/// A song ready to play.
#[derive(Debug)]
pub struct Song {
    pub tracks: Vec<Track>,
    pub samples: Vec<Arc<Sample>>,
    /// In order of their steps.
    pub notes: Vec<Note>,
    /// Sixteenth notes before it repeats.
    pub steps: usize,
    pub samples_a_step: usize,
}

/// One note of one track.
#[derive(Debug)]
pub struct Note {
    pub step: usize,
    pub track: usize,
    /// An index into the song's samples.
    pub sample: usize,
    pub volume: f32,
    pub pan: f32,
    pub reverb: f32,
    /// How long it is held, and how long it then takes to fade, in seconds; `None` rings out.
    pub gate: Option<[f32; 2]>,
}

/// A note as written.
struct Written {
    step: usize,
    steps: usize,
    /// `None` for a drum.
    pitch: Option<i32>,
    accent: f32,
}

impl Song {
    /// Parses a song and synthesises each of its different notes.
    pub fn compile(
        source: &Source,
        shared: &BTreeMap<String, Patch>,
    ) -> Result<Self, ContentError> {
        let file: SongFile = source.parse()?;
        source.require((40.0..=300.0).contains(&file.tempo), "tempo", "must be from 40 to 300")?;
        source.require(
            file.tracks.len() <= MOST_TRACKS,
            "tracks",
            format_args!("at most {MOST_TRACKS}"),
        )?;
        let step_seconds = 60.0 / file.tempo / STEPS_IN_A_BEAT;
        let (parts, steps) = file.write_out(source)?;
        source.require(steps > 0, "order", "needs a section with chords")?;

        let (mut notes, mut samples) = (Vec::new(), Vec::new());
        for (index, ((name, track), part)) in file.tracks.iter().zip(parts).enumerate() {
            let patch = file.instruments.get(&track.instrument).or(shared.get(&track.instrument));
            let patch = patch.ok_or_else(|| {
                source.error(&format!("tracks.{name}.instrument"), "no such instrument")
            })?;
            let gate = |note: &Written| {
                note.pitch.map(|_| [note.steps as f32 * step_seconds, patch.release])
            };
            let mut longest = BTreeMap::<_, f32>::new();
            for note in &part {
                let seconds = longest.entry(note.pitch).or_default();
                *seconds =
                    seconds.max(gate(note).map_or(f32::MAX, |[held, fading]| held + fading + 0.02));
            }
            let render = |(pitch, seconds): (Option<i32>, f32)| {
                let ratio = pow(2.0, (pitch.unwrap_or(CONCERT_A) - CONCERT_A) as f32 / 12.0);
                samples.push(Arc::new(patch.render(ratio, seconds)));
                (pitch, samples.len() - 1)
            };
            let rendered: BTreeMap<_, _> = longest.into_iter().map(render).collect();
            notes.extend(part.iter().zip([-1.0, 1.0].into_iter().cycle()).map(|(note, side)| {
                Note {
                    step: note.step,
                    track: index,
                    sample: rendered[&note.pitch],
                    volume: patch.volume * track.level.unwrap_or(1.0) * note.accent,
                    pan: track.pan + track.spread * side,
                    reverb: patch.reverb,
                    gate: gate(note),
                }
            }));
        }
        notes.sort_by_key(|note| note.step);
        let samples_a_step = (step_seconds * RATE as f32) as usize;
        Ok(Self {
            tracks: file.tracks.into_values().collect(),
            samples,
            notes,
            steps,
            samples_a_step,
        })
    }

    /// Whether a voice still holds one of its notes.
    pub fn is_sounding(&self) -> bool {
        self.samples.iter().any(|sample| Arc::strong_count(sample) > 1)
    }

    /// How long it plays before it repeats.
    pub fn seconds(&self) -> f32 {
        (self.steps * self.samples_a_step) as f32 / RATE as f32
    }
}

impl SongFile {
    /// Each track's notes from start to end, and how many steps that is.
    fn write_out(&self, source: &Source) -> Result<(Vec<Vec<Written>>, usize), ContentError> {
        let mut parts: Vec<Vec<Written>> = self.tracks.keys().map(|_| Vec::new()).collect();
        let mut start = 0;
        for name in &self.order {
            let section = self
                .sections
                .get(name)
                .ok_or_else(|| source.error("order", format_args!("no section `{name}`")))?;
            let error = |key: &str, message: String| {
                source.error(&format!("sections.{name}.{key}"), message)
            };
            let chords =
                section.get("chords").into_iter().flat_map(|chords| chords.split_whitespace());
            let chords: Vec<_> = chords
                .map(chord)
                .collect::<Result<_, _>>()
                .map_err(|message| error("chords", message))?;
            for (key, text) in section.iter().filter(|(key, _)| *key != "chords") {
                let track = self.tracks.iter().enumerate().find(|(_, (name, _))| *name == key);
                let (index, (_, track)) =
                    track.ok_or_else(|| error(key, "no such track".into()))?;
                let notes = if text.contains(':') {
                    melody(text, chords.len())
                } else {
                    pattern(text, &chords, track.octave)
                };
                let notes = notes.map_err(|message| error(key, message))?;
                parts[index].extend(
                    notes.into_iter().map(|note| Written { step: start + note.step, ..note }),
                );
            }
            start += chords.len() * STEPS_IN_A_BAR;
        }
        Ok((parts, start))
    }
}

/// Semitones above C of a letter and any sharp or flat, and the rest of the text.
fn pitch_class(text: &str) -> Option<(i32, &str)> {
    let natural = "c d ef g a b".find(text.chars().next()?.to_ascii_lowercase())? as i32;
    let rest = &text[1..];
    let altered = |sign, by: i32| rest.strip_prefix(sign).map(|rest| (natural + by, rest));
    altered('#', 1).or(altered('b', -1)).or(Some((natural, rest)))
}

/// A chord's tones in semitones from the C nearest its root.
fn chord(name: &str) -> Result<Vec<i32>, String> {
    let unknown =
        || format!("`{name}` is not a chord such as C, F#m, Bb7, Am7, Fmaj7, Dsus2 or Esus4");
    let (root, quality) = pitch_class(name).ok_or_else(unknown)?;
    let intervals: &[i32] = match quality {
        "" => &[0, 4, 7],
        "m" => &[0, 3, 7],
        "7" => &[0, 4, 7, 10],
        "m7" => &[0, 3, 7, 10],
        "maj7" => &[0, 4, 7, 11],
        "sus2" => &[0, 2, 7],
        "sus4" => &[0, 5, 7],
        _ => return Err(unknown()),
    };
    Ok(intervals.iter().map(|interval| (root + 7) % 12 - 7 + interval).collect())
}

/// A character a step, repeated to fill the section.
fn pattern(text: &str, chords: &[Vec<i32>], octave: i32) -> Result<Vec<Written>, String> {
    let marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
    let marks: Vec<char> =
        marks.iter().copied().cycle().take(chords.len() * STEPS_IN_A_BAR).collect();
    let mut notes = Vec::new();
    for (step, &mark) in marks.iter().enumerate() {
        let (tones, middle) = (&chords[step / STEPS_IN_A_BAR], (octave + 1) * 12);
        let steps = 1 + marks[step + 1..].iter().take_while(|&&next| next == '-').count();
        let mut play = |pitch, accent| notes.push(Written { step, steps, pitch, accent });
        match (mark, mark.to_digit(10)) {
            ('.' | '-', _) => {}
            ('x', _) => play(None, 1.0),
            ('o', _) => play(None, 0.45),
            // Folded into one octave, so that each chord moves as little as it can from the last.
            ('c', _) => {
                tones.iter().for_each(|tone| play(Some(middle - 5 + (tone + 17) % 12), 1.0));
            }
            (_, Some(digit)) => {
                play(Some(middle + tones[digit as usize % 3] + digit as i32 / 3 * 12), 1.0);
            }
            _ => return Err(format!("`{mark}` is not one of x o c . - or a digit")),
        }
    }
    Ok(notes)
}

/// Words such as `f#5:4` and `r:2`, repeated to fill the section.
fn melody(text: &str, bars: usize) -> Result<Vec<Written>, String> {
    let word = |word: &str| {
        let (name, steps) = word.split_once(':')?;
        let steps: usize = steps.parse().ok().filter(|&steps| steps > 0)?;
        let pitch = |(class, octave): (i32, &str)| {
            Some(class + (i32::from(octave.parse::<u8>().ok()?) + 1) * 12)
        };
        Some((if name == "r" { None } else { Some(pitch(pitch_class(name)?)?) }, steps))
    };
    let words = text.split_whitespace().filter(|&word| word != "|");
    let words = words.map(|text| {
        word(text).ok_or(format!("`{text}` is not a note and its steps, such as f#5:4 or r:2"))
    });
    let words: Vec<_> = words.collect::<Result<_, _>>()?;
    let (length, total) = (words.iter().map(|word| word.1).sum::<usize>(), bars * STEPS_IN_A_BAR);
    if !total.is_multiple_of(length) {
        return Err(format!("its {length} steps do not fill the section's {total}"));
    }
    let timed = words.iter().cycle().scan(0, |next, &(pitch, steps)| {
        Some(Written { step: std::mem::replace(next, *next + steps), steps, pitch, accent: 1.0 })
    });
    Ok(timed.take_while(|note| note.step < total).filter(|note| note.pitch.is_some()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pitches(notes: Vec<Written>) -> Vec<(usize, usize, i32)> {
        notes.iter().map(|note| (note.step, note.steps, note.pitch.unwrap())).collect()
    }

    #[test]
    fn a_pattern_follows_the_chords() {
        let chords = [chord("Am").unwrap(), chord("Bb").unwrap()];
        let notes = pitches(pattern("0--- 1... 3... ....", &chords, 4).unwrap());
        assert_eq!(
            notes,
            [(0, 4, 57), (4, 1, 60), (8, 1, 69), (16, 4, 58), (20, 1, 62), (24, 1, 70)]
        );
    }

    #[test]
    fn a_melody_must_fill_its_section() {
        assert_eq!(pitches(melody("a4:6 r:2 | f#5:8", 1).unwrap()), [(0, 6, 69), (8, 8, 78)]);
        assert!(melody("a4:6 r:3", 1).is_err());
    }
}

use std::path::PathBuf;

use anyhow::Result;

use super::{
    prelude::*,
    viewer_deck::{Command, Deck, Readout},
};
use crate::{
    cabinet::{context::heard, screen::Stage, session::Session},
    machine::Rom,
    replay::Playback,
    roms,
};

/// Speeds are powers of two, from an eighth to sixteen.
const SPEEDS: std::ops::RangeInclusive<i32> = -3..=4;
/// Ticks indexed ahead in each of the cabinet's: half an hour in about three seconds.
const INDEXING_TICKS: u32 = 600;

/// A replay, with the controls of a tape deck.
pub struct Viewer {
    rom: &'static Rom,
    playback: Playback,
    path: PathBuf,
    deck: Deck,
    paused: bool,
    speed: i32,
    /// How far through its last step the game is.
    fraction: f32,
    is_indexed: bool,
}

impl Viewer {
    pub fn new(playback: Playback, path: PathBuf) -> Result<Self> {
        let rom = roms::find(&playback.recording().header.rom)?;
        Ok(Self {
            rom,
            playback,
            path,
            deck: Deck::default(),
            paused: false,
            speed: 0,
            fraction: 1.0,
            is_indexed: false,
        })
    }

    fn rate(&self) -> f32 {
        f32::from(1u8 << (self.speed - SPEEDS.start())) / 8.0
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Go {
        let (tick, end) = (self.playback.timeline().tick(), self.playback.recording().ticks());
        match command {
            Command::Play if self.paused && tick == end => {
                self.playback.seek(0);
                self.paused = false;
            }
            Command::Play => self.paused = !self.paused,
            Command::Speed(step) => {
                self.speed = (self.speed + step).clamp(*SPEEDS.start(), *SPEEDS.end());
            }
            Command::Step(ticks) => {
                self.playback.seek(tick.saturating_add_signed(ticks));
                self.paused = true;
            }
            Command::Skip(ticks) => self.playback.seek(tick.saturating_add_signed(ticks)),
            Command::Seek(share) => {
                self.playback.seek((f64::from(share) * f64::from(end)).round() as u32);
            }
            Command::TakeOver if context.credits().is_some() => context.beep("refuse"),
            Command::TakeOver if self.playback.timeline().is_over() => {
                context.notify("Go back before the end to take over".into());
            }
            Command::TakeOver => {
                self.paused = true;
                let session = Session::take_over(self.rom, &mut self.playback, context);
                return context
                    .or_warn(session)
                    .map_or(Go::Stay, |session| Go::Play(Box::new(session)));
            }
            Command::Keep if context.store.replays.can_keep(&self.path) => {
                let kept = context.store.replays.keep(&self.path);
                if let Some(path) = context.or_warn(kept) {
                    context.notify(format!("Kept as {}", path.display()));
                    self.path = path;
                }
            }
            Command::Keep => context.notify("This replay is already kept".into()),
            Command::Leave => return Go::Back,
        }
        Go::Stay
    }

    fn run(&mut self, context: &mut Context) {
        self.fraction += self.rate();
        while self.fraction >= 1.0 && !self.paused {
            self.fraction -= 1.0;
            self.paused = !self.playback.step();
            // At other speeds the sounds would pile up or straggle, but the music can stay.
            let mut heard = heard(self.rom, self.playback.timeline());
            heard.truncate(if self.speed == 0 && !self.paused { usize::MAX } else { 1 });
            context.hear(heard);
        }
        if self.speed < 0 {
            context.hear(heard(self.rom, self.playback.timeline()).drain(..1).collect());
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "Replay"
    }

    fn pace(&self) -> Pace {
        if self.paused && self.is_indexed { Pace::Still } else { Pace::Watching }
    }

    fn shade(&self) -> f32 {
        0.0
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let stage = Stage::new(self.playback.timeline(), self.rom.info.aspect, false);
        Some(if self.paused {
            stage
        } else {
            Stage { fraction: self.fraction, speed: self.rate(), ..stage }
        })
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.is_indexed = !self.playback.index(INDEXING_TICKS);
        context.music = crate::audio::Heard::Hush;
        let go = self
            .deck
            .tick(context, self.paused)
            .map_or(Go::Stay, |command| self.obey(command, context));
        if self.paused {
            self.fraction = 0.0;
        } else {
            self.run(context);
        }
        go
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        let (recording, tick) = (self.playback.recording(), self.playback.timeline().tick());
        let input = recording.input(tick.saturating_sub(1));
        let speed = if self.speed < 0 {
            format!("1/{}", 1 << -self.speed)
        } else {
            (1 << self.speed).to_string()
        };
        let pads = &input.pads[..recording.header.setup.seats.len()];
        self.deck.draw(
            ui,
            &Readout {
                tick,
                end: recording.ticks(),
                speed,
                paused: self.paused,
                pads,
                buttons: self.rom.info.buttons,
            },
        );
        if self.playback.has_drifted() {
            ui.centred("The rules have changed: following the stored states", 0.66, GOLD * 1.8);
        } else if let Some(flaw) =
            recording.end.as_ref().err().filter(|_| tick == recording.ticks())
        {
            ui.centred(&words(&flaw.to_string()), 0.66, GOLD * 1.8);
        }
    }
}

//! What a window and a terminal share: signals, pads, the speaker and screenshots.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::Result;
use glam::Vec2;
use signal_hook::consts::{SIGINT, SIGTERM};
use vectorcade_kit::Medium;

use super::{Options, message::warn, pads::Pads, speaker::Speaker};
use crate::{
    audio::Heard,
    cabinet::{Cabinet, Request},
    export::{to_image, write_png},
    show::{Painter, Viewport},
};

pub struct Peripherals {
    options: Options,
    told_to_stop: Arc<AtomicBool>,
    /// Opened on the first turn, which comes after the first frame.
    devices: Option<(Option<Pads>, Option<Speaker>)>,
    /// What to play again after being silenced.
    music: Option<Heard>,
}

impl Peripherals {
    pub fn new(options: Options) -> Result<Self> {
        let told_to_stop = Arc::default();
        for signal in [
            SIGINT,
            SIGTERM,
            #[cfg(unix)]
            signal_hook::consts::SIGHUP,
            #[cfg(unix)]
            signal_hook::consts::SIGQUIT,
        ] {
            signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
        }
        Ok(Self { options, told_to_stop, devices: None, music: None })
    }

    /// Whether the player has quit, or a signal has asked the program to end.
    pub fn should_stop(&self, cabinet: &Cabinet) -> bool {
        cabinet.is_closed() || self.told_to_stop.load(Ordering::Relaxed)
    }

    /// Reads the pads, runs the ticks that are due and carries out what they ask.
    pub fn turn(&mut self, cabinet: &mut Cabinet, elapsed: Duration, screen: glam::UVec2) {
        let (pads, speaker) = self.devices.get_or_insert_with(|| {
            let pads = Pads::open()
                .map_err(|error| warn(format_args!("playing without pads: {error}")))
                .ok();
            (pads, (!self.options.mute).then(|| Speaker::start(&cabinet.store().folders.sounds())))
        });
        if let Some(pads) = pads {
            pads.poll(|event| cabinet.handle(event));
        }
        cabinet.advance(elapsed);
        for request in cabinet.requests() {
            match request {
                Request::Hear(heard) => {
                    if matches!(heard, Heard::Music { .. } | Heard::Hush) {
                        self.music = Some(heard);
                    }
                    speaker.iter().for_each(|speaker| speaker.play(heard));
                }
                Request::Rumble(id, strength, length) => {
                    pads.iter_mut().for_each(|pads| pads.rumble(id, strength, length));
                }
                Request::Log(message) => warn(message),
                Request::Screenshot => {
                    let saved = screenshot(cabinet, screen, &self.options);
                    cabinet.notify(saved.unwrap_or_else(|error| format!("{error:#}")));
                }
            }
        }
        speaker.iter().flat_map(Speaker::complaints).for_each(warn);
    }

    /// Stops the music while nobody can see the picture, or starts it again.
    pub fn silence(&self, silent: bool) {
        if let (Some((_, Some(speaker))), Some(music)) = (&self.devices, self.music) {
            speaker.play(if silent { Heard::Hush } else { music });
        }
    }
}

/// Drawn afresh, so that it is at full quality whatever is being shown.
fn screenshot(cabinet: &mut Cabinet, size: glam::UVec2, options: &Options) -> Result<String> {
    let (viewport, look) =
        (Viewport::new(size, cabinet.rotation(), cabinet.aspect()), cabinet.look());
    let mut pixels = vec![0; size.element_product() as usize];
    Painter::new(options.simd).paint(
        cabinet.draw(&viewport, Medium::Pixels, Vec2::ZERO),
        &look,
        &viewport,
        &mut pixels,
    );
    let path = cabinet.store().folders.screenshot()?;
    write_png(&to_image(&pixels, size), &path)?;
    Ok(format!("Saved {}", path.display()))
}

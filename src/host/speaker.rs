//! The sound device, kept on a thread that synthesises for it and reopens it when it goes.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use rtrb::{Producer, RingBuffer};

use crate::audio::{Command, Feed, Heard, Library};

/// The wait before trying again starts at the first of these, and doubles up to the second.
const RETRY: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(30)];
/// A stream that has asked for nothing for this long is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(2);
/// With the music hushed and nothing else asked for this long, every tail has died, and the stream is
/// paused: a sound server costs more to feed with silence than all the rest of a paused game.
const LULL: Duration = Duration::from_secs(2);
/// Buffers of about 12 ms.
const BUFFERS_A_SECOND: u32 = 80;

/// Plays what is heard, if there is a device; if not, it says so once and keeps trying.
pub struct Speaker {
    heard: Sender<Heard>,
    complaints: Receiver<String>,
}

impl Speaker {
    /// WAV files in `replacements` take the place of sounds.
    pub fn start(replacements: &Path) -> Self {
        let ((heard, orders), (complain, complaints)) = (mpsc::channel(), mpsc::channel());
        let library = Library::with_replacements(replacements);
        thread::spawn(move || serve(library, &orders, &complain));
        Self { heard, complaints }
    }

    /// Never waits.
    pub fn play(&self, heard: Heard) {
        _ = self.heard.send(heard);
    }

    /// What has gone wrong since this was last called.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        self.complaints.try_iter()
    }
}

/// The default device and its format, if it opens.
pub fn describe() -> Result<String> {
    let _quiet = quieten_alsa();
    Ok(Output::open()?.description)
}

fn serve(mut library: Library, orders: &Receiver<Heard>, complain: &Sender<String>) {
    let (mut output, mut has_complained) = (None::<Output>, false);
    let (mut next_try, mut wait) = (Instant::now(), RETRY[0]);
    // What a fresh stream must be told to carry on.
    let (mut volumes, mut music) = (None, None);
    let mut quiet = None;
    loop {
        let mut orders_now = Vec::new();
        if output.take_if(Output::is_lost).is_some() {
            next_try = Instant::now() + wait;
        }
        if output.is_none() && Instant::now() >= next_try {
            drop(quiet.replace(quieten_alsa()));
            match Output::open() {
                Ok(opened) => {
                    (output, wait, orders_now) =
                        (Some(opened), RETRY[0], volumes.into_iter().chain(music).collect());
                }
                Err(error) => {
                    if !std::mem::replace(&mut has_complained, true) {
                        _ = complain.send(format!("playing without sound: {error:#}"));
                    }
                    (next_try, wait) = (Instant::now() + wait, (wait * 2).min(RETRY[1]));
                }
            }
        }

        match orders.recv_timeout(if orders_now.is_empty() { RETRY[0] / 2 } else { Duration::ZERO })
        {
            Ok(heard) => orders_now.push(heard),
            Err(RecvTimeoutError::Timeout) if music == Some(Heard::Hush) => {
                output.iter_mut().for_each(Output::rest);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        for heard in orders_now {
            match heard {
                Heard::Volumes { .. } => volumes = Some(heard),
                Heard::Music { .. } | Heard::Hush => music = Some(heard),
                Heard::Sound { .. } => {}
            }
            let Some(output) = &mut output else { continue };
            match library.command(heard) {
                Ok(command) => output.send(command),
                Err(error) => library.complaints.push(format!("{error:#}")),
            }
        }
        library.complaints.drain(..).for_each(|complaint| _ = complain.send(complaint));
    }
}

/// ALSA prints eight lines each time that it fails; this sends them, on this thread, to a buffer.
fn quieten_alsa() -> impl Sized {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()
}

struct Output {
    stream: Stream,
    last_sent: Instant,
    is_resting: bool,
    description: String,
    commands: Producer<Command>,
    health: Arc<Health>,
    checked: Instant,
}

#[derive(Default)]
struct Health {
    has_asked: AtomicBool,
    is_gone: AtomicBool,
}

impl Output {
    fn open() -> Result<Self> {
        let device =
            cpal::default_host().default_output_device().context("there is no output device")?;
        let supported = device.default_output_config().context("no output device opens")?;
        let (format, mut config) = (supported.sample_format(), supported.config());
        if let SupportedBufferSize::Range { min, max } = *supported.buffer_size() {
            config.buffer_size =
                BufferSize::Fixed((config.sample_rate / BUFFERS_A_SECOND).min(max).max(min));
        }
        Self::start(&device, config, format).or_else(|_| {
            Self::start(
                &device,
                StreamConfig { buffer_size: BufferSize::Default, ..config },
                format,
            )
        })
    }

    fn start(device: &Device, config: StreamConfig, format: SampleFormat) -> Result<Self> {
        let ((commands, queue), health) = (RingBuffer::new(256), Arc::default());
        let build = match format {
            SampleFormat::F32 => stream::<f32>,
            SampleFormat::F64 => stream::<f64>,
            SampleFormat::I8 => stream::<i8>,
            SampleFormat::I16 => stream::<i16>,
            SampleFormat::I24 => stream::<cpal::I24>,
            SampleFormat::I32 => stream::<i32>,
            SampleFormat::U8 => stream::<u8>,
            SampleFormat::U16 => stream::<u16>,
            SampleFormat::U24 => stream::<cpal::U24>,
            SampleFormat::U32 => stream::<u32>,
            other => bail!("the device wants {other} samples"),
        };
        let stream = build(
            device,
            config,
            Feed::new(queue, config.sample_rate, config.channels.into()),
            &health,
        )?;
        stream.play()?;
        let description =
            format!("{} Hz, {} channels, {format}", config.sample_rate, config.channels);
        Ok(Self {
            stream,
            last_sent: Instant::now(),
            is_resting: false,
            description,
            commands,
            health,
            checked: Instant::now(),
        })
    }

    fn send(&mut self, command: Command) {
        self.last_sent = Instant::now();
        if std::mem::take(&mut self.is_resting) {
            // If it does not wake, it will be found to be lost.
            (_, self.checked) = (self.stream.play(), self.last_sent);
        }
        _ = self.commands.push(command);
    }

    fn rest(&mut self) {
        self.is_resting =
            self.is_resting || self.last_sent.elapsed() > LULL && self.stream.pause().is_ok();
    }

    fn is_lost(&mut self) -> bool {
        if self.is_resting || self.checked.elapsed() < PATIENCE {
            return self.health.is_gone.load(Ordering::Relaxed);
        }
        self.checked = Instant::now();
        !self.health.has_asked.swap(false, Ordering::Relaxed)
    }
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut feed: Feed,
    health: &Arc<Health>,
) -> Result<Stream> {
    let (asking, failing) = (Arc::clone(health), Arc::clone(health));
    let fill = move |out: &mut [T], _: &_| {
        asking.has_asked.store(true, Ordering::Relaxed);
        feed.fill(out, T::from_sample);
    };
    // Other errors, underruns above all, are reported by streams that go on playing.
    let fail = move |error: cpal::Error| {
        if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
            failing.is_gone.store(true, Ordering::Relaxed);
        }
    };
    Ok(device.build_output_stream(config, fill, fail, None)?)
}

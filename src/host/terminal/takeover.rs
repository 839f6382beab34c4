//! Takes the terminal over, and gives it back as it was: on exit, on a panic and for a suspend.

use std::{
    fs::File,
    io::{self, IsTerminal, Seek},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::Result;
use crossterm::{
    cursor::{Hide, Show},
    event::{
        DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
        KeyboardEnhancementFlags as Flags, PopKeyboardEnhancementFlags,
        PushKeyboardEnhancementFlags,
    },
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

/// `Some` while the terminal is ours. It is global so that a panic can reach it.
static TAKEN: Mutex<Option<Option<HeldErrors>>> = Mutex::new(None);

/// The terminal is ours until this is dropped.
pub struct Takeover {
    told_to_suspend: Arc<AtomicBool>,
    was_continued: Arc<AtomicBool>,
}

impl Takeover {
    pub fn begin() -> Result<Self> {
        let takeover = Self { told_to_suspend: Arc::default(), was_continued: Arc::default() };
        #[cfg(unix)]
        for (signal, flag) in [
            (signal_hook::consts::SIGTSTP, &takeover.told_to_suspend),
            (signal_hook::consts::SIGCONT, &takeover.was_continued),
        ] {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
        // First, so that the message lands where it can be read.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        take()?;
        Ok(takeover)
    }

    /// Stops the process if a key or a signal has asked for that. True if it has been stopped, by
    /// this or by anyone, and the screen must be drawn again.
    pub fn suspend_if_asked(&self, by_key: bool) -> Result<bool> {
        #[cfg(unix)]
        if self.told_to_suspend.swap(false, Ordering::Relaxed) || by_key {
            give_back();
            signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        }
        let was_stopped = self.was_continued.swap(false, Ordering::Relaxed) || by_key;
        if was_stopped {
            give_back();
            take()?;
        }
        Ok(was_stopped)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> Result<()> {
    *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = Some(HeldErrors::start());
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Hide,
        DisableLineWrap,
        EnableMouseCapture,
        EnableFocusChange
    )?;
    // Terminals that cannot report releases ignore this; Windows refuses it, and reports them anyway.
    let flags = Flags::DISAMBIGUATE_ESCAPE_CODES
        | Flags::REPORT_EVENT_TYPES
        | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    _ = execute!(io::stdout(), PushKeyboardEnhancementFlags(flags));
    Ok(())
}

/// Each step is tried whatever became of the last, since the terminal may be gone.
fn give_back() {
    let Some(held) = TAKEN.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    let mut out = io::stdout();
    _ = execute!(out, PopKeyboardEnhancementFlags);
    _ = execute!(
        out,
        DisableFocusChange,
        DisableMouseCapture,
        EnableLineWrap,
        SetAttribute(Attribute::Reset),
        Show,
        LeaveAlternateScreen
    );
    _ = terminal::disable_raw_mode();
    _ = held.map(HeldErrors::release);
}

/// Standard error, diverted to a file so that no library writes across the picture.
struct HeldErrors {
    written: File,
    #[cfg(unix)]
    real: std::os::fd::OwnedFd,
}

impl HeldErrors {
    fn start() -> Option<Self> {
        let written =
            tempfile::tempfile().ok().filter(|_| cfg!(unix) && io::stderr().is_terminal())?;
        #[cfg(unix)]
        let real = rustix::io::dup(io::stderr())
            .ok()
            .filter(|_| rustix::stdio::dup2_stderr(&written).is_ok())?;
        Some(Self {
            written,
            #[cfg(unix)]
            real,
        })
    }

    fn release(mut self) -> io::Result<u64> {
        #[cfg(unix)]
        rustix::stdio::dup2_stderr(&self.real)?;
        self.written.rewind()?;
        io::copy(&mut self.written, &mut io::stderr())
    }
}

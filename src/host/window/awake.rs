//! Keeps the screen from blanking, since to the desktop a player with a pad is idle.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

const NUDGE_EVERY: Duration = Duration::from_secs(1);

/// On a thread of its own, because the desktop may be slow to answer.
pub struct Awake {
    wishes: Sender<bool>,
    is_on: bool,
}

impl Awake {
    /// While it is on, the desktop is asked to stay awake, and `nudge` is called every second.
    pub fn start(nudge: impl Fn() + Send + 'static) -> Self {
        let (wishes, wished) = mpsc::channel();
        thread::spawn(move || {
            let mut request = None;
            loop {
                match wished.recv_timeout(NUDGE_EVERY) {
                    Ok(on) => request = bool::then(on, ask_desktop),
                    Err(RecvTimeoutError::Timeout) if request.is_some() => nudge(),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self { wishes, is_on: false }
    }

    pub fn set(&mut self, on: bool) {
        if std::mem::replace(&mut self.is_on, on) != on {
            _ = self.wishes.send(on);
        }
    }
}

/// It holds until it is dropped; `None` where no desktop listens.
fn ask_desktop() -> Option<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        .reason("Playing")
        .app_name("Vectorcade")
        .app_reverse_domain("vectorcade")
        .create()
        .ok()
}

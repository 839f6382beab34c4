//! What a screen is.

use vectorcade_kit::View;

use super::{context::Context, session::Session, ui::Ui};
use crate::{machine::Machine, show::Frame, timeline::Timeline};

/// One page of the cabinet. Only the top one ticks and is drawn.
pub trait Screen {
    fn name(&self) -> &'static str;

    fn tick(&mut self, context: &mut Context) -> Go;

    fn draw(&self, context: &Context, ui: &mut Ui);

    fn pace(&self) -> Pace {
        Pace::Menu
    }

    /// How far to dim what is behind it.
    fn shade(&self) -> f32 {
        0.55
    }

    /// What is behind it, if not the game being played, a demo or the sunset.
    fn stage(&self) -> Option<Stage<'_>> {
        None
    }

    /// Shakes or flashes the frame, to show what a setting does.
    fn preview(&self, _frame: &mut Frame) {}
}

/// What a screen needs of the host and the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Menu,
    /// A game has the controls.
    Playing,
    /// A replay is running.
    Watching,
    /// Nothing moves unless something is pressed.
    Still,
    /// Every key is the screen's own, short cuts included.
    Capturing,
}

/// Where to go after a tick.
pub enum Go {
    Stay,
    Push(Box<dyn Screen>),
    /// In place of this screen.
    Swap(Box<dyn Screen>),
    Back,
    /// Into a game, ending any other.
    Play(Box<Session>),
    /// Out of the game, to wherever it was started from.
    Leave,
    /// To the title or the attract loop.
    Home,
    Quit,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn swap(screen: impl Screen + 'static) -> Self {
        Self::Swap(Box::new(screen))
    }
}

/// A game on show.
pub struct Stage<'a> {
    pub timeline: &'a Timeline,
    pub aspect: f32,
    /// The best run, now and at its finish.
    pub ghost: Option<[&'a dyn Machine; 2]>,
    /// How far through its last step the game was at the cabinet's last tick.
    pub fraction: f32,
    /// The game's ticks in one of the cabinet's.
    pub speed: f32,
}

impl<'a> Stage<'a> {
    /// A game that steps with the cabinet, or stands still.
    pub fn new(timeline: &'a Timeline, aspect: f32, is_moving: bool) -> Self {
        Self { timeline, aspect, ghost: None, fraction: f32::from(!is_moving), speed: 1.0 }
    }

    pub fn draw(&self, frame: &mut Frame, view: View) {
        let view = View { fraction: (self.fraction + view.fraction * self.speed).min(1.0), ..view };
        frame.draw(self.timeline, &view);
        if let Some([now, finish]) = self.ghost {
            self.timeline.machine.draw_ghost(now, finish, &view, &mut frame.picture);
        }
    }
}

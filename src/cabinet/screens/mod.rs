//! A file for each screen.

mod attract;
mod how_to;
mod initials;
mod input_test;
mod last_chance;
mod line_up;
mod lobby;
mod online;
mod operator;
mod options;
mod pause;
mod picker;
mod play;
mod rebind;
mod replays;
mod results;
mod rooms;
mod scores;
mod seats;
mod setup;
mod title;
mod viewer;
mod viewer_deck;

pub use attract::Attract;
pub use lobby::Lobby;
pub use operator::Operator;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;

/// What every screen's file needs.
mod prelude {
    pub use glam::{Vec2, vec2};
    pub use vectorcade_kit::{Align, TICKS_PER_SECOND};

    pub use crate::cabinet::{
        context::Context,
        menu::{Menu, Place, Row},
        screen::{Go, Pace, Screen},
        ui::{BODY, CYAN, GOLD, LINE, PALE, PINK, Ui, VIOLET, cycled, time, words},
    };
}

use std::path::PathBuf;

use anyhow::Context as _;
use jiff::ZonedDateTime;

use super::{Viewer, prelude::*};
use crate::{host::files, replay::Playback, roms, store::ReplayFile};

const PLACE: Place = Place::centred(0.55, 1.2, 12);

/// The recordings in the data folder, newest first.
pub struct Replays {
    rows: Vec<Row<Option<String>>>,
    menu: Menu,
    /// Whether the viewer has been open since the folder was listed, and may have changed it.
    stale: bool,
}

impl Replays {
    pub fn new(context: &Context) -> Self {
        let mut rows = Vec::from_iter(context.store.replays.list().iter().map(row));
        rows.push(Row::new(None, "Back").note(if rows.is_empty() {
            "Every game you play is recorded"
        } else {
            ""
        }));
        Self { rows, menu: Menu::default(), stale: false }
    }
}

fn row(replay: &ReplayFile) -> Row<Option<String>> {
    let played = replay
        .path
        .metadata()
        .and_then(|facts| facts.modified())
        .ok()
        .and_then(|time| ZonedDateTime::try_from(time).ok());
    let played = played.map(|time| time.strftime("%e %b %H:%M").to_string()).unwrap_or_default();
    let label = words(replay.name.trim_end_matches(".replay").trim_start_matches('0'));
    Row::new(Some(replay.name.clone()), label).note(format!(
        "{}{}",
        if replay.kept { "Kept, " } else { "" },
        played.trim()
    ))
}

/// Opens the viewer, or says why not.
pub fn watch(path: Option<PathBuf>, context: &mut Context) -> Go {
    let viewer = path.context("that replay is no longer here").and_then(|path| {
        let recording = files::read_recording(&path)?;
        let rom = roms::find(&recording.header.rom)?;
        Viewer::new(Playback::new(recording, rom)?, path)
    });
    context.or_warn(viewer).map_or(Go::Stay, Go::push)
}

impl Screen for Replays {
    fn name(&self) -> &'static str {
        "Replays"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if self.stale {
            *self = Self { menu: self.menu, ..Self::new(context) };
        }
        match self.menu.tick(context, &PLACE, &self.rows) {
            Some((Some(name), _)) => {
                self.stale = true;
                watch(context.store.replays.find(&name), context)
            }
            Some((None, _)) => Go::Back,
            None => Go::Stay,
        }
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, "Replays", &self.rows);
    }
}

use super::{prelude::*, setup::Setup};
use crate::{cabinet::demo::Demo, machine::Rom};

const PLACE: Place = Place::centred(-0.62, 0.62, 3);

/// The games, with the one that is chosen playing itself behind.
pub struct Picker {
    roms: Vec<&'static Rom>,
    people: usize,
    is_hosting: bool,
    menu: Menu,
}

impl Picker {
    pub fn new(people: usize, context: &Context) -> Self {
        Self { roms: context.roms(), people, is_hosting: false, menu: Menu::default() }
    }

    /// Only games for several, to open a room for.
    pub fn to_host(people: usize, context: &Context) -> Self {
        let mut picker = Self { is_hosting: true, ..Self::new(people, context) };
        picker.roms.retain(|rom| rom.info.modes.iter().any(|mode| *mode.players.end() > people));
        picker
    }

    fn rows(&self) -> Vec<Row<Option<&'static Rom>>> {
        self.roms
            .iter()
            .map(|&rom| Row::new(Some(rom), rom.info.title))
            .chain([Row::new(None, "Back")])
            .collect()
    }
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "Games"
    }

    fn shade(&self) -> f32 {
        0.1
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let chosen = self.menu.tick(context, &PLACE, &self.rows());
        let rom = self.roms[self.menu.selected.min(self.roms.len() - 1)];
        if context.demo.as_ref().is_none_or(|demo| demo.rom.info.id != rom.info.id) {
            context.demo = Some(Demo::new(rom, 0));
        }
        match chosen {
            Some((Some(rom), _)) if self.is_hosting => {
                Go::push(Setup::to_host(rom, self.people, context))
            }
            Some((Some(rom), _)) => Go::push(Setup::new(rom, self.people, context)),
            Some((None, _)) => Go::Back,
            None => Go::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        if let Some(demo) = &context.demo {
            banner(demo.rom, ui);
        }
        self.menu.draw(ui, &PLACE, "", &self.rows());
    }
}

/// A game's title and its idea, across the top of the screen.
pub fn banner(rom: &Rom, ui: &mut Ui) {
    let top = ui.metrics.corner.y.min(1.3) - 0.08;
    ui.panel(vec2(-1.15, top - 0.36), vec2(1.15, top), VIOLET * 1.3);
    ui.heading(rom.info.title, vec2(0.0, top - 0.125));
    ui.centred(rom.info.blurb, top - 0.26, PALE * 1.3);
}

use vectorcade_kit::{TICK, math};

use super::{prelude::*, rebind::Rebind};
use crate::{
    cabinet::menu::nudged,
    show::{Frame, Look},
};

/// To one side, so that the picture beside it shows each change.
const PLACE: Place = Place { top: vec2(-0.48, 0.58), half_width: 0.78, rows: 12 };
const JOLT_TICKS: u32 = 24;

/// Picture, sound and controls.
#[derive(Default)]
pub struct Options {
    menu: Menu,
    /// Ticks left of the shake and flash that show those two settings.
    jolt: u32,
}

#[derive(Clone, Copy)]
enum Item {
    Strength(usize),
    ColourBlind,
    Effects,
    Music,
    Fullscreen,
    Rumble,
    Controls,
    Back,
}

fn rows(context: &Context) -> Vec<Row<Item>> {
    let settings = context.store.settings();
    let mut look = settings.picture;
    let strengths = look.strengths().into_iter().enumerate();
    let mut rows = Vec::from_iter(strengths.map(|(index, (name, strength))| {
        Row::new(Item::Strength(index), name).gauge(*strength / Look::STRONGEST)
    }));
    rows.extend([
        Row::new(Item::ColourBlind, "Colour-blind").switch(look.colour_blind),
        Row::new(Item::Effects, "Sound").gauge(settings.sound.effects),
        Row::new(Item::Music, "Music").gauge(settings.sound.music),
        Row::new(Item::Fullscreen, "Fullscreen").switch(context.fullscreen),
        Row::new(Item::Rumble, "Rumble").switch(settings.pads.rumble),
    ]);
    // A player who could rebind a panel could make any button a coin.
    rows.extend(
        (!context.is_arcade() || context.in_service).then(|| Row::new(Item::Controls, "Controls")),
    );
    rows.push(Row::new(Item::Back, "Back"));
    rows
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "Options"
    }

    fn shade(&self) -> f32 {
        0.01
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.jolt = self.jolt.saturating_sub(1);
        let Some((item, step)) = self.menu.tick(context, &PLACE, &rows(context)) else {
            return Go::Stay;
        };
        match item {
            Item::Strength(index) => context.change_settings(|settings| {
                let (name, strength) = &mut settings.picture.strengths()[index];
                **strength = nudged(**strength / Look::STRONGEST, step) * Look::STRONGEST;
                if matches!(*name, "Shake" | "Flashes") && self.jolt == 0 {
                    self.jolt = JOLT_TICKS;
                }
            }),
            Item::ColourBlind => {
                context.change_settings(|settings| settings.picture.colour_blind ^= true);
            }
            Item::Effects => context.change_settings(|settings| {
                settings.sound.effects = nudged(settings.sound.effects, step);
            }),
            Item::Music => context.change_settings(|settings| {
                settings.sound.music = nudged(settings.sound.music, step);
            }),
            Item::Fullscreen => context.toggle_fullscreen(),
            Item::Rumble => context.change_settings(|settings| settings.pads.rumble ^= true),
            Item::Controls => return Go::push(Rebind::new(context)),
            Item::Back => return Go::Back,
        }
        Go::Stay
    }

    fn preview(&self, frame: &mut Frame) {
        let (left, seconds) = (self.jolt as f32 / JOLT_TICKS as f32, self.jolt as f32 * TICK);
        frame.shake += vec2(math::sin(seconds * 18.0), math::sin(seconds * 11.0))
            * (frame.picture.camera.reach * 0.04 * left);
        if left > frame.pulse {
            (frame.pulse, frame.tint) = (left, glam::vec3(0.4, 0.0, 0.02));
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, "Options", &rows(context));
    }
}

//! Draws a frame, as pixels or for a terminal. Both look through the camera that the rules aim by.

mod board;
mod cursor;
mod dock;
mod hud;
mod landmarks;
mod robots;
mod sky;
mod terminal;
mod towers;
mod words;

use glam::{FloatExt, Vec2, Vec3};
use vectorcade_kit::{Align, Colour, Ink, Medium, Picture, TICK, View, math};

use crate::{
    Content, OutlanderRush,
    content::Tile,
    palette::{BLUE, WHITE},
    rules::{Phase, Robot},
    screen,
};

/// One moment between two ticks, and the picture being made of it.
struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a OutlanderRush,
    previous: &'a OutlanderRush,
    content: &'a Content,
    view: &'a View,
    /// The battle's clock, in ticks.
    clock: f32,
    /// Whether this is the whole map's overview, with every portal open.
    is_overview: bool,
}

pub fn frame(
    game: &OutlanderRush,
    previous: &OutlanderRush,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    let mut canvas = Canvas::new(game, previous, content, view, picture);
    canvas.picture.camera = content.camera;
    if view.medium == Medium::Pixels {
        canvas.scenery();
        canvas.towers();
        canvas.shots();
        canvas.robots();
        canvas.cursor();
        canvas.hud();
    } else {
        canvas.diagram();
    }
    if view.debug {
        canvas.coordinates();
    }
    if game.phase == Phase::Lost {
        canvas.turn_blue();
    }
}

pub fn map(game: &OutlanderRush, content: &Content, view: &View, picture: &mut Picture) {
    let mut canvas =
        Canvas { is_overview: true, ..Canvas::new(game, game, content, view, picture) };
    canvas.picture.camera = screen::framing(&content.map, view.corner - 0.1, 0.0);
    canvas.scenery();
}

impl<'a> Canvas<'a> {
    fn new(
        game: &'a OutlanderRush,
        previous: &'a OutlanderRush,
        content: &'a Content,
        view: &'a View,
        picture: &'a mut Picture,
    ) -> Self {
        let clock = (previous.clock as f32).lerp(game.clock as f32, view.fraction);
        Self { picture, game, previous, content, view, clock, is_overview: false }
    }

    fn scenery(&mut self) {
        self.sky();
        self.board();
        self.routes();
        self.portals();
        self.base();
    }

    /// An angle that makes `rate` turns in a second of battle.
    fn spin(&self, rate: f32) -> f32 {
        math::spin(f64::from(self.clock * TICK), rate)
    }

    /// From -1 to 1 and smoothly back, `rate` times a second.
    fn wave(&self, rate: f32, phase: f32) -> f32 {
        math::sin(self.spin(rate) + phase)
    }

    /// Seconds of battle since the clock read `then`.
    fn since(&self, then: u32) -> f32 {
        ((self.clock - then as f32) * TICK).max(0.0)
    }

    /// From 1, when the clock read `then`, down to 0 after `length` seconds.
    fn fading(&self, then: Option<u32>, length: f32) -> f32 {
        then.map_or(0.0, |then| (1.0 - self.since(then) / length).max(0.0))
    }

    fn on_screen(&self, at: Vec3) -> Vec2 {
        self.picture.camera.projection().project(at).unwrap_or_default()
    }

    /// A robot as it is at this moment.
    fn between_ticks(&self, robot: &Robot) -> Robot {
        let before = self.previous.robots.binary_search_by_key(&robot.id, |it| it.id);
        let from = before.map_or(0.0, |index| self.previous.robots[index].along);
        Robot { along: from.lerp(robot.along, self.view.fraction), ..*robot }
    }

    /// Whether the wave under way, or the one to come after a rest, uses a portal.
    fn is_open(&self, door: usize) -> bool {
        let mut groups = self.content.map.waves.groups(self.game.spawner.wave);
        self.is_overview || groups.any(|group| group.door() == door)
    }

    /// Each block's column and row, and under a road's the steps left to the base.
    fn coordinates(&mut self) {
        let (map, ink) = (&self.content.map, Ink::new(WHITE * 1.8, 1.8));
        for cell in map.tiles.cells().filter(|&cell| map.tile(cell) != Tile::Void) {
            let at = self.on_screen(map.top(cell));
            self.picture.hud.text(format!("{},{}", cell.x, cell.y), at, 0.036, Align::Centre, ink);
            if let Some(steps) =
                map.field.steps(cell).filter(|_| self.view.medium == Medium::Pixels)
            {
                self.picture.hud.text(
                    steps.to_string(),
                    at + Vec2::Y * 0.045,
                    0.026,
                    Align::Centre,
                    ink * 0.6,
                );
            }
        }
    }

    /// The loss screen: everything takes the outlanders' colour.
    fn turn_blue(&mut self) {
        let share = math::ease(self.since(self.game.since) / 0.8);
        let tint = |colour: &mut Colour| *colour = colour.lerp(BLUE * colour.max_element(), share);
        let picture = &mut *self.picture;
        for layer in [&mut picture.floor, &mut picture.world, &mut picture.hud] {
            let inks = layer.beams.iter_mut().flat_map(|beam| &mut beam.inks);
            let inks = inks.chain(layer.texts.iter_mut().map(|text| &mut text.ink));
            inks.for_each(|ink| tint(&mut ink.colour));
            layer.faces.iter_mut().flat_map(|face| &mut face.colours).for_each(tint);
        }
        picture.lights.iter_mut().for_each(|light| tint(&mut light.colour));
        picture.marks.iter_mut().for_each(|mark| tint(&mut mark.colour));
        picture.ambient = picture.ambient.lerp(BLUE * 0.07, share);
    }
}

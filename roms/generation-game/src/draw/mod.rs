//! The picture: a drawing board on the left, and its rules on the right.

mod banners;
mod board;
mod bodies;
mod pointer;
mod words;

use std::f32::consts::TAU;

use glam::Vec2;
use vectorcade_kit::{Camera, Medium, Picture, TICK, View, math};

use crate::{
    content::Content,
    design::Design,
    game::{GenerationGame, Phase},
    screen::{self, SCALE, Screen},
    world::World,
};

struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a GenerationGame,
    content: &'a Content,
    view: &'a View,
    /// What is on the board: the game, or the generator's candidate.
    design: &'a Design,
    world: &'a World,
    /// The same bodies a tick ago, if they are moving.
    before: &'a World,
    screen: Screen,
    /// In view units.
    cursor: Vec2,
    time: f64,
}

pub fn frame(
    game: &GenerationGame,
    previous: &GenerationGame,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    let target = screen::to_field(Vec2::ZERO).extend(0.0);
    picture.camera = Camera { target, distance: 30.0, reach: 1.0 / SCALE, ..Camera::default() };
    let candidate = game.search.as_ref().map(|it| (&it.candidate, World::new(&it.candidate)));
    let (design, world) =
        candidate.as_ref().map_or((&*game.design, &game.world), |it| (it.0, &it.1));
    let is_moving = game.phase == Phase::Playing && previous.phase == Phase::Playing;
    let mut canvas = Canvas {
        picture,
        game,
        content,
        view,
        design,
        world,
        before: if is_moving { &previous.world } else { world },
        screen: Screen::of(game),
        cursor: previous.cursor.at.lerp(game.cursor.at, view.fraction),
        time: (f64::from(game.ticks) + f64::from(view.fraction)) * f64::from(TICK),
    };
    canvas.board();
    // Candidates pass too quickly for anything bright.
    if candidate.is_none() {
        canvas.goal();
    }
    canvas.bodies();
    canvas.words();
    canvas.banners();
    canvas.pointer();
}

impl Canvas<'_> {
    fn is_text(&self) -> bool {
        self.view.medium != Medium::Pixels
    }

    /// An angle that makes `rate` turns a second.
    fn spin(&self, rate: f32) -> f32 {
        math::spin(self.time, rate)
    }

    /// From 0 up to 1, `rate` times a second.
    fn ramp(&self, rate: f32) -> f32 {
        self.spin(rate) / TAU
    }

    fn throb(&self) -> f32 {
        0.85 + 0.15 * math::sin(self.spin(0.8))
    }
}

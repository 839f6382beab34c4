//! The whole level at once, with its rooms named and its coordinates along the edges.

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Blend, Camera, Colour, Ink, Picture, View};

use super::Canvas;
use crate::{NeonFire, content::Content, palette, space::Area};

/// Room for the title and the coordinates, in view units.
const BORDER: Vec2 = vec2(0.26, 0.2);

pub fn map(game: &NeonFire, content: &Content, view: &View, picture: &mut Picture) {
    let bounds = content.walls.floor.bounds;
    let reach = ((bounds.max - bounds.min) / 2.0 / (view.corner - BORDER)).max_element().max(6.0);
    picture.camera = Camera {
        target: bounds.centre().extend(0.0),
        distance: reach * 6.0,
        reach,
        ..Camera::default()
    };
    picture.ambient = content.palette.floor * 0.09;
    let seen = bounds.grown(4.0);
    let mut canvas =
        Canvas { picture, game, previous: game, content, view, time: 0.0, lag: 0.0, seen };
    canvas.plan();
    canvas.fields();
    canvas.markings();
    canvas.fixtures();
    canvas.traps();
    for enemy in game.roster(content) {
        canvas.enemy(&enemy);
    }
    // Beams that suit a close view would run together.
    let (thinning, picture) = ((16.0 / reach).clamp(0.45, 1.0), &mut *canvas.picture);
    for ink in picture.world.beams.iter_mut().flat_map(|beam| &mut beam.inks) {
        ink.width *= thinning;
    }
    picture.lights.clear();
    canvas.labels(bounds);
}

impl Canvas<'_> {
    fn plan(&mut self) {
        let far = self.picture.camera.reach * self.view.corner.max_element();
        let (content, world) = (self.content, &mut self.picture.world);
        let rock = |at: Vec2| (at.extend(-0.3), content.palette.wall * 0.02);
        for triangle in &content.scenery.tops {
            world.fill(Blend::Solid, triangle.map(rock));
        }
        // The view of a long, thin level reaches past the rock that play ever shows.
        let corners = |margin: f32| {
            let Area { min, max } = content.walls.floor.bounds.grown(margin);
            [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
        };
        let (inner, outer) = (corners(4.0), corners(far));
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            world
                .fill(Blend::Solid, [inner[this], outer[this], outer[next], inner[next]].map(rock));
        }
        for points in &content.walls.floor.loops {
            world.outline(points.iter().copied(), Ink::new(content.palette.rim * 2.2, 5.0));
        }
    }

    fn label(&mut self, text: String, at: Vec2, lift: f32, hue: Colour) {
        if let Some(seen) = self.picture.camera.projection().project(at.extend(0.0)) {
            let (at, half) =
                (seen + Vec2::Y * lift, vec2(text.chars().count() as f32 * 0.012 + 0.008, 0.022));
            let plate = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|it| at + half * Vec2::from(it));
            self.picture.hud.fill(Blend::Solid, plate.map(|corner| (corner, hue * 0.02)));
            self.picture.hud.text(text, at, 0.027, Align::Centre, Ink::new(hue * 2.0, 2.0));
        }
    }

    fn labels(&mut self, bounds: Area) {
        let (level, corner) = (&self.content.level, self.view.corner);
        for (index, room) in level.rooms.iter().enumerate() {
            self.picture.world.circle(room.entrance, 0.65, Ink::new(palette::ship(0) * 2.4, 2.4));
            let name = format!("{} {}", index + 1, room.name.to_uppercase());
            // Away from the way in, where a door would be under it.
            let inward = self.content.rooms[index].zone.bounds.centre().y - room.entrance.y;
            let lift = if inward > 3.0 { 0.05 } else { -0.05 };
            self.label(name.trim_end().into(), room.entrance, lift, palette::WHITE);
        }
        let switched = self.content.switches.iter().fold(0, |set, it| set | it.opens | it.closes);
        for (index, door) in self.content.doors_in(switched) {
            self.label(level.doors[index].name.clone(), door.middle(), 0.0, palette::DOOR);
        }
        if let Some(goal) = level.goal {
            self.label("GOAL".into(), goal, 0.07, palette::GOAL);
        }
        let (hue, ink) = (self.content.palette.rim, Ink::new(palette::WHITE * 2.2, 3.0));
        self.picture.hud.text(
            level.title.to_uppercase(),
            vec2(0.0, corner.y - 0.1),
            0.055,
            Align::Centre,
            ink,
        );

        let reach = self.picture.camera.reach;
        let (pitch, edge) =
            ((reach / 50.0).ceil() * 10.0, bounds.centre() - (corner - 0.11) * reach);
        let [low, high] =
            [(bounds.min / pitch).ceil(), (bounds.max / pitch).floor()].map(|it| it.as_ivec2());
        let grid = Ink::new(hue * 0.14, 1.2);
        for x in (low.x..=high.x).map(|it| it as f32 * pitch) {
            self.label(format!("{x}"), vec2(x, edge.y), 0.0, hue * 0.7);
            self.picture.world.line(vec2(x, bounds.min.y - 2.0), vec2(x, bounds.max.y + 2.0), grid);
        }
        for y in (low.y..=high.y).map(|it| it as f32 * pitch) {
            self.label(format!("{y}"), vec2(bounds.min.x - 0.12 * reach, y), 0.0, hue * 0.7);
            self.picture.world.line(vec2(bounds.min.x - 2.0, y), vec2(bounds.max.x + 2.0, y), grid);
        }
    }
}

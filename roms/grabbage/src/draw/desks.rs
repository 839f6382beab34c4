//! Each player's traveller, their bubble, their reach, and what they are pointing at.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, Vec2, Vec3, vec2};
use vectorcade_kit::{
    Align, Blend, Colour, Ink, Outcome, TICK,
    math::{ease, ease_out, sin},
    shapes::{chevron, rectangle, star},
};

use super::{
    BELT, Canvas, bags,
    travellers::{Mood, traveller},
};
use crate::{
    palette::{self, ALARM, SIGN, WHITE},
    rules::{Desk, Mode, Verdict, WALK_TICKS},
};

/// Where travellers stand, and how far apart they queue.
const STAND: f32 = -11.9;
const QUEUE: f32 = 4.2;

impl Canvas<'_> {
    pub(super) fn desks(&mut self) {
        self.reach();
        for (seat, desk) in self.game.desks.iter().enumerate() {
            let (x, colour) = (self.stand(seat), palette::player(desk.colour));
            let seconds = self.seconds_at(desk);
            self.picture.light(vec2(x, STAND + 1.0), 6.0, colour * 0.8);
            self.picture.world.circle(vec2(x, STAND + 0.1), 1.4, Ink::new(colour * 1.6, 2.6));
            self.people(desk, x, seconds);
            if self.game.outcome == Outcome::Unfinished {
                // In a contest each bubble is on its player's own side.
                let side = if self.game.desks.len() > 1 && seat == 0 { -1.0 } else { 1.0 };
                self.bubble(
                    desk,
                    vec2(x, STAND),
                    side,
                    ease_out((seconds - WALK_TICKS as f32 * TICK + 0.1) * 5.0),
                );
                self.choice(seat, colour);
            }
        }
    }

    fn seconds_at(&self, desk: &Desk) -> f32 {
        match self.game.outcome {
            Outcome::Unfinished => (desk.ticks as f32 + self.view.fraction - 1.0).max(0.0) * TICK,
            _ => desk.ticks as f32 * TICK + self.since(self.game.ended),
        }
    }

    fn brackets(&mut self, middle: Vec3, half: Vec2, ink: Ink) {
        let drawn = self.picture.drawn();
        let mut figure = self.picture.cutout(middle, Vec2::ONE);
        figure.width = ink.width;
        for corner in rectangle(Vec2::ZERO, half) {
            let arms = -corner.signum() * 0.45;
            figure
                .stroke([corner + arms.with_y(0.0), corner, corner + arms.with_x(0.0)], ink.colour);
        }
        self.picture.bring_forward(drawn, 7.0);
    }

    fn over_bag(&self, place: usize) -> Vec3 {
        (self.position(place) + Vec2::Y * 0.2).extend(BELT + 0.9)
    }

    fn reach(&mut self) {
        let (spot, colour) = (
            self.content.hall.spot(),
            if self.game.desks.len() > 1 {
                SIGN
            } else {
                palette::player(self.game.desks[0].colour)
            },
        );
        let corners = rectangle(spot, vec2(self.content.tuning.grab.reach, 1.1))
            .map(|it| it.extend(BELT + 0.2));
        self.picture.world.fill(
            Blend::Glow,
            corners.into_iter().zip([0.3, 0.3, 0.05, 0.05].map(|it| colour * it)),
        );
        self.picture.world.outline(corners, Ink::new(colour * 2.0, 3.4));
        let is_in_reach =
            |&place: &usize| self.position(place).distance(spot) <= self.content.tuning.grab.reach;
        let pointed = self.game.pointed_bag(0, self.content).filter(is_in_reach);
        if let Some(place) = pointed.or(self.game.nearest_in_reach(self.content)) {
            self.brackets(self.over_bag(place), vec2(1.4, 1.35), Ink::new(colour * 2.0, 3.0));
        }
    }

    fn people(&mut self, desk: &Desk, x: f32, seconds: f32) {
        let (walk, time) = (seconds / (WALK_TICKS as f32 * TICK), self.since(0) % 3600.0);
        let (stride, behind) = ((walk < 1.0).then_some(seconds * 12.6), QUEUE * (1.0 - ease(walk)));
        let is_fretting = desk.patience[0] < 5.0 && self.game.mode != Mode::Tutorial;
        let is_cross = is_fretting
            || matches!(desk.verdict, Some((Verdict::Wrong(_), then)) if self.since(then) < 1.0);
        let mut figure = self.picture.cutout(vec2(x - behind, STAND), Vec2::ONE);
        figure.pose = Affine2::from_translation(
            Vec2::Y * 0.12 * sin(time * 14.0).abs() * f32::from(is_fretting),
        );
        traveller(
            &mut figure,
            desk.looks[0],
            stride,
            if is_cross { Mood::Cross } else { Mood::Waiting },
            0.9 + 1.2 * ease(walk),
        );
        if self.game.desks.len() == 1 {
            let place = vec2(x - QUEUE - behind * 2.5, STAND);
            traveller(
                &mut self.picture.cutout(place, Vec2::ONE),
                desk.looks[1],
                stride,
                Mood::Waiting,
                0.9 * ease(walk * 2.0),
            );
        }

        let Some(leaver) = desk.leaver.filter(|_| seconds < 4.0) else { return };
        let (gone, mood) =
            ((seconds - 0.3).max(0.0), if leaver.bag.is_some() { Mood::Glad } else { Mood::Cross });
        let feet = vec2(x + 9.0 * gone + 3.0 * gone * gone, STAND - 0.7 * ease(gone * 3.0));
        let drawn = self.picture.drawn();
        let mut figure = self.picture.cutout(feet, Vec2::ONE);
        let hand = traveller(&mut figure, leaver.looks, Some(gone * 16.0), mood, 2.1);
        let held = figure.place(hand - Vec2::Y * 1.6);
        if let Some((bag, from)) = leaver.bag {
            let at = from.extend(BELT).lerp(held + Vec3::Z * 0.5, ease(seconds * 3.3));
            bags::bag(&mut self.picture.cutout(at, Vec2::ONE), bag, time);
        }
        self.picture.bring_forward(drawn, 8.0);
    }

    fn bubble(&mut self, desk: &Desk, feet: Vec2, side: f32, opened: f32) {
        if opened <= 0.0 {
            return;
        }
        let (time, left) =
            (self.since(0) % 3600.0, (desk.patience[0] / desk.patience[1]).clamp(0.0, 1.0));
        let middle = vec2(5.3 * side, 2.75);
        let mut figure = self.picture.cutout(feet, Vec2::ONE);
        (figure.fill, figure.width) = (0.012, 3.4);
        figure.oval((1.3 * side, 4.3), Vec2::splat(0.17 * opened), WHITE * 1.9);
        figure.oval((2.0 * side, 4.25), Vec2::splat(0.3 * opened), WHITE * 1.9);
        figure.pose = Affine2::from_scale_angle_translation(Vec2::splat(opened), 0.0, middle);
        let cloud = star(9, &[(0.0, 0.88), (0.2, 0.98), (0.5, 1.02), (0.8, 0.98)]);
        figure.part(cloud.into_iter().map(|it| it * vec2(2.9, 2.35)), WHITE * 1.9);
        figure.pose *=
            Affine2::from_scale_angle_translation(Vec2::splat(1.25), 0.0, vec2(-0.1, -1.35));
        bags::bag(&mut figure, desk.wanted, time);
        if self.game.mode == Mode::Tutorial {
            return;
        }
        // The time left, as a clock beside it.
        let (dial, colour) = (
            middle + vec2(4.1 * side, -0.9),
            if desk.patience[0] < 5.0 { ALARM + 0.1 } else { SIGN } * 2.2,
        );
        figure.pose = Affine2::IDENTITY;
        let arc = (0..=32_u8).map(|step| {
            dial + Vec2::from_angle(FRAC_PI_2 + TAU * left * f32::from(step) / 32.0) * 1.05
        });
        figure.thick_stroke(arc, colour * opened, 2.0);
        let at = self
            .picture
            .camera
            .projection()
            .project(self.picture.cutout(feet, Vec2::ONE).place(dial));
        self.picture.hud.text(
            format!("{:.0}", desk.patience[0].ceil()),
            at.unwrap_or_default(),
            0.072,
            Align::Centre,
            Ink::new(colour * opened, 3.0),
        );
    }

    /// The switch that a button would work, the pointer, and in the tutorial the bag itself.
    fn choice(&mut self, seat: usize, colour: Colour) {
        let (game, desk) = (self.game, &self.game.desks[seat]);
        let chosen = if desk.is_pointing {
            game.pointed_switch(seat, self.content)
        } else {
            Some(desk.selected)
        };
        if let Some(switch) = chosen.and_then(|it| self.content.hall.switches.get(it)) {
            self.brackets(
                switch.at.extend(0.0),
                Vec2::splat(1.05 + 0.22 * seat as f32),
                Ink::new(colour * 2.4, 4.0),
            );
        }
        if let Some(at) = desk.pointer.filter(|_| desk.is_pointing).map(|it| it.position()) {
            self.picture.hud.circle(at, 0.02, Ink::new((colour + 0.4) * 2.2, 3.4));
        }
        if let Some(place) = game.place_of(desk.wanted).filter(|_| self.points_it_out()) {
            let (drawn, bob) = (self.picture.drawn(), 0.25 * sin(self.since(0) * 6.0));
            let over = self.over_bag(place);
            let mut arrow = self.picture.cutout(over, Vec2::ONE);
            for rise in [0.0, 0.45] {
                arrow.thick_stroke(
                    chevron(Vec2::Y * (1.5 + rise + bob), Vec2::NEG_Y, 0.5),
                    WHITE * 2.8,
                    1.8,
                );
            }
            self.picture.bring_forward(drawn, 9.0);
        }
    }
}

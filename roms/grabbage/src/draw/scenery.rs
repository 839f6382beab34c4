//! What a wide screen sees beside the belts.

use glam::{Affine2, Vec2, vec2};
use vectorcade_kit::{Align, Cutout, Ink, Rng, math::sin, shapes::rectangle};

use super::Canvas;
use crate::palette::{GO, SIGN, STEEL};

const DESTINATIONS: [&str; 12] = [
    "LIMA", "OSLO", "CAIRO", "TOKYO", "PERTH", "ACCRA", "QUITO", "DELHI", "ROME", "SEOUL", "DAKAR",
    "HANOI",
];
/// From the middle of the hall.
const ASIDE: f32 = 19.3;

impl Canvas<'_> {
    pub(super) fn scenery(&mut self) {
        let time = self.since(0) % 3600.0;
        for (side, heading) in [(-1.0, "ARRIVALS"), (1.0, "DEPARTURES")] {
            self.board(vec2(ASIDE * side, 1.0), heading);
            palm(
                &mut self.picture.cutout(vec2((ASIDE - 0.8) * side, -7.5), Vec2::ONE),
                time + side,
            );
        }
    }

    /// A flight leaves the top with each round.
    fn board(&mut self, foot: Vec2, heading: &str) {
        let mut board = self.picture.cutout(foot, Vec2::ONE);
        board.fill = 0.03;
        [-1.6, 1.6].into_iter().for_each(|x| board.stroke([(x, 0.0), (x, 1.6)], STEEL * 1.3));
        board.part(rectangle(vec2(0.0, 4.7), vec2(2.6, 3.1)), STEEL * 1.4);
        board.stroke([(-2.6, 6.6), (2.6, 6.6)], STEEL);
        let places = [7.2, 5.8, 4.7, 3.6, 2.5].map(|y| board.place((0.0, y)));
        let projection = self.picture.camera.projection();
        for (row, at) in (0..).zip(places.into_iter().filter_map(|at| projection.project(at))) {
            let flight = &mut Rng::new(u64::from(self.game.round) + row, heading.len() as u64);
            let text = if row == 0 {
                heading.into()
            } else {
                format!("{} {}", flight.pick(&DESTINATIONS), 1 + flight.below(40))
            };
            self.picture.hud.text(
                text,
                at,
                0.038,
                Align::Centre,
                Ink::new(SIGN * if row == 0 { 1.4 } else { 0.8 }, 2.0),
            );
        }
        self.picture.light(foot, 7.0, SIGN * 0.3);
    }
}

fn palm(figure: &mut Cutout, time: f32) {
    figure.stroke([(0.0, 1.2), (0.15, 2.4), (0.0, 3.4)], SIGN * 0.7);
    figure.part([(-0.55, 0.0), (0.55, 0.0), (0.75, 1.2), (-0.75, 1.2)], STEEL * 1.3);
    for (side, lift) in [(-1.0, -0.15), (1.0, -0.15), (-1.0, 0.55), (1.0, 0.55), (1.0, 1.35)] {
        let frond = Affine2::from_angle(lift + 0.04 * sin(time + lift * 3.0));
        figure.pose =
            Affine2::from_scale_angle_translation(vec2(side, 1.0), 0.0, vec2(0.0, 3.4)) * frond;
        figure.patch([(0.0, 0.0), (0.9, 0.05), (1.9, -0.45), (1.3, 0.35), (0.6, 0.42)], GO * 0.7);
    }
}

//! The player's best run: a ship that is only an outline, and how each room compares.

use glam::vec2;
use vectorcade_kit::{Align, Ghost, Ink, Medium, Picture, TICK, View};

use crate::{NeonFire, models, palette};

/// How long a split stays up.
const SPLIT_TICKS: u32 = 240;

pub fn ghost(game: &NeonFire, ghost: Ghost<NeonFire>, view: &View, picture: &mut Picture) {
    let (ship, before) = (&ghost.now.ships[0], &ghost.previous.ships[0]);
    if ship.is_flying() && !ghost.now.is_won() {
        let moved = before.at.distance(ship.at) < super::JUMP;
        let at = if moved { before.at.lerp(ship.at, view.fraction) } else { ship.at };
        if view.medium == Medium::Pixels {
            let (pose, ink) =
                (models::pose(at, ship.facing, 1.0), Ink::new(palette::WHITE * 0.9, 2.4));
            for ends in models::SHIP.edges() {
                let rim = ends.iter().all(|end| end.z == 0.0);
                let [from, to] = ends.map(|end| pose.transform_point3(end));
                picture.world.line(from, to, if rim { ink } else { ink * 0.1 });
            }
            let fading = (0..8_u8).map(|it| ink * (0.5 - f32::from(it) * 0.07));
            picture.world.trail(ship.trail.into_iter().skip(1).zip(fading));
        } else {
            picture.mark(at, "(g)", palette::WHITE);
        }
    }

    let split =
        |run: &NeonFire| run.splits.get(game.room.checked_sub(1)?).copied().filter(|&it| it > 0);
    let times = if game.is_won() {
        Some((game.elapsed, ghost.finish.elapsed))
    } else {
        split(game)
            .zip(split(ghost.finish))
            .filter(|times| game.elapsed.saturating_sub(times.0) < SPLIT_TICKS)
    };
    if let Some((ours, best)) = times {
        let behind = (ours as f32 - best as f32) * TICK;
        let hue = if behind > 0.0 { palette::DRONE } else { palette::SWITCH };
        let at = vec2(0.0, view.corner.y - 0.36);
        picture.hud.text(
            format!("{behind:+.2}"),
            at,
            0.07,
            Align::Centre,
            Ink::new(hue * 2.6, 3.4),
        );
    }
}

//! The picture: paper figures on a garden seen from above.

mod cast;
mod creatures;
mod ground;
mod hud;
mod people;
mod props;
mod scenes;
mod terminal;

use glam::{IVec2, Vec2, vec2};
use vectorcade_kit::{Medium, Picture, Rng, TICK, View, math::ease, plane::Area};

use crate::{
    content::Content,
    rules::{FAINTING, HoseWoes, Phase},
};

struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a HoseWoes,
    previous: &'a HoseWoes,
    content: &'a Content,
    view: &'a View,
    /// Seconds into the phase.
    time: f32,
    /// The ground in view, and a margin for what stands on it.
    seen: Area,
}

pub fn frame(
    game: &HoseWoes,
    previous: &HoseWoes,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    picture.camera = previous.camera.lerp(&game.camera, view.fraction);
    let projection = picture.camera.projection();
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| view.corner.min(Vec2::splat(2.5)) * vec2(x, y));
    let seen =
        Area::around(corners.into_iter().filter_map(|it| projection.unproject(it, 0.0))).grown(1.5);
    // Every sway and bob repeats within an hour, and a time that long is still exact.
    let time = ((game.phase_ticks % 216_000) as f32 + view.fraction) * TICK;
    let mut canvas = Canvas { picture, game, previous, content, view, time, seen };

    match game.phase {
        Phase::Preview => return canvas.preview(),
        Phase::Opening => return canvas.opening(),
        Phase::Ending => return canvas.ending(),
        Phase::Gardening => {}
        Phase::Fainting(cause) => {
            canvas.picture.fade = ease(time - 0.4).min(ease((FAINTING - time) * 1.2));
            canvas.explanation(cause);
        }
        Phase::Lost(cause) => {
            canvas.picture.fade = ease(time - 0.4) * 0.8;
            canvas.explanation(cause);
        }
    }
    if canvas.is_text() {
        canvas.diagram();
    } else {
        canvas.ground();
        canvas.cast();
    }
    canvas.hud();
    if view.debug {
        canvas.colliders();
    }
}

impl Canvas<'_> {
    fn is_text(&self) -> bool {
        self.view.medium != Medium::Pixels
    }

    /// Where something is, between its last tick and this.
    fn moving(&self, at: Vec2, velocity: Vec2) -> Vec2 {
        let is_running = self.game.phase == Phase::Gardening;
        at - velocity * TICK * (1.0 - self.view.fraction) * f32::from(is_running)
    }

    fn gardener_at(&self) -> Vec2 {
        self.previous.gardener.at.lerp(self.game.gardener.at, self.view.fraction)
    }

    /// Whether something that stands at a place could show.
    fn shows(&self, at: Vec2) -> bool {
        self.seen.grown(2.5).contains(at + Vec2::Y * 2.0)
    }
}

/// Dice that belong to a point of the ground. Nothing is tiled, so there are no seams.
fn dice(point: IVec2) -> Rng {
    let mut rng = Rng::new((point.x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15), point.y as u64);
    rng.bits();
    rng
}

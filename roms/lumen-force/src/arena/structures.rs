//! What arenas are built from. A structure is a few bodies that touch, and encloses nothing.

use glam::{Vec2, vec2};
use vectorcade_kit::{
    Rng,
    shapes::{rectangle, star},
};

use crate::{
    content::Structure,
    matter::{Body, Hull, Material, Statue},
};

/// Half the thickness of a ruin's walls.
const MASONRY: f32 = 0.38;
/// Left between parts, so that light leaves one before it meets the next.
const JOINT: f32 = 0.03;

/// Of its usual size and form, unless there are dice to vary it.
pub fn build(kind: Structure, at: Vec2, facing: Vec2, mut dice: Option<&mut Rng>) -> Vec<Body> {
    let mut vary = |low: f32, high: f32| {
        dice.as_mut().map_or(low.midpoint(high), |dice| dice.range(low..high))
    };
    let part = |material, outline: Vec<Vec2>| Body::new(material, &Hull(outline), at, facing);
    let slab = |half: Vec2| rectangle(Vec2::ZERO, half).to_vec();
    match kind {
        Structure::Mirror => vec![part(Material::Mirror, slab(vec2(vary(1.1, 1.6), 0.22)))],
        Structure::Pane => vec![part(Material::Glass, slab(vec2(vary(1.0, 1.4), 0.66)))],
        Structure::Prism => {
            // With two sides equal, light that is reflected inside would come out white again.
            let radius = vary(1.2, 1.5);
            vec![part(Material::Crystal, star(1, &[0.25, 0.63, 0.88].map(|share| (share, radius))))]
        }
        Structure::Pillar => vec![part(Material::Stone, star(6, &[(0.0, vary(0.65, 0.85))]))],
        Structure::Statue => {
            let statue = if vary(0.0, 1.0) < 0.6 { Statue::Angel } else { Statue::Owl };
            let oval = star(8, &[(0.5, 1.0)]).into_iter().map(|it| it * vec2(1.55, 0.8)).collect();
            vec![Body { statue: Some((statue, Vec2::ZERO)), ..part(Material::Stone, oval) }]
        }
        Structure::Ruin => {
            // The corner of a house: a long wall with a window, and a short one. Both end raggedly.
            let (long, short, window) = (vary(1.7, 2.2), vary(1.7, 2.5), vary(0.45, 0.7));
            let [thick, ragged, torn] = [MASONRY, vary(0.2, 0.6), vary(0.2, 0.6)];
            let wall = |from: f32, to: f32, slant: f32| {
                vec![
                    vec2(from, -thick),
                    vec2(to, -thick),
                    vec2(to - slant, thick),
                    vec2(from, thick),
                ]
            };
            let (sill, inner, foot) = (window + JOINT, 2.0 * thick - long, thick + JOINT);
            let wing = vec![
                vec2(-long, foot),
                vec2(inner, foot),
                vec2(inner, short - torn),
                vec2(-long, short),
            ];
            vec![
                part(Material::Stone, wall(-long, -sill, 0.0)),
                part(Material::Stone, wall(sill, long + 0.2, ragged)),
                part(Material::Stone, wing),
                part(Material::Glass, slab(vec2(window, thick * 0.6))),
            ]
        }
    }
}

//! Hues, each with its brightest channel at 1: an emerald hall, in which light itself is the colour.

use glam::vec3;
use vectorcade_kit::{Character, Colour, MAX_SEATS};

use crate::{
    LumenForce,
    content::Tuning,
    matter::Material,
    rules::{Charge, Gift, Goal, Species, Weapon},
};

pub const WHITE: Colour = vec3(0.92, 0.95, 1.0);
pub const WALL: Colour = vec3(0.04, 1.0, 0.62);
pub const FLOOR: Colour = vec3(0.03, 0.85, 1.0);
pub const GOLD: Colour = vec3(1.0, 0.74, 0.16);
pub const EMBER: Colour = vec3(1.0, 0.3, 0.03);
pub const DANGER: Colour = vec3(1.0, 0.06, 0.1);
pub const VACUUM: Colour = vec3(0.45, 0.25, 1.0);
pub const HEALTH: Colour = vec3(0.1, 1.0, 0.85);

pub const CAST: [Character; MAX_SEATS] = [
    Character { name: "Snell", colour: "blue", hue: vec3(0.05, 0.62, 1.0) },
    Character { name: "Fresnel", colour: "pink", hue: vec3(1.0, 0.12, 0.55) },
    Character { name: "Huygens", colour: "green", hue: vec3(0.4, 1.0, 0.08) },
    Character { name: "Newton", colour: "yellow", hue: vec3(1.0, 0.85, 0.06) },
];

const RAINBOW: [(f32, Colour); 7] = [
    (433.0, vec3(0.55, 0.08, 1.0)),
    (455.0, vec3(0.08, 0.2, 1.0)),
    (481.0, vec3(0.03, 0.8, 1.0)),
    (525.0, vec3(0.04, 1.0, 0.1)),
    (552.0, vec3(1.0, 0.95, 0.04)),
    (597.0, vec3(1.0, 0.38, 0.02)),
    (660.0, vec3(1.0, 0.03, 0.04)),
];

pub fn light(wavelength: Option<u16>) -> Colour {
    let Some(wavelength) = wavelength.map(f32::from) else { return WHITE };
    let next = RAINBOW.partition_point(|stop| stop.0 < wavelength).clamp(1, RAINBOW.len() - 1);
    let ((from, low), (to, high)) = (RAINBOW[next - 1], RAINBOW[next]);
    let hue = low.lerp(high, ((wavelength - from) / (to - from)).clamp(0.0, 1.0));
    hue / hue.max_element()
}

/// A seat's own colour, or with flags a shade of its side's.
pub fn fighter(game: &LumenForce, seat: usize) -> Colour {
    let player = &game.players[seat];
    let mates_before = game.players[..seat].iter().filter(|it| it.side == player.side).count();
    match game.goal {
        Goal::Flags(_) => side(player.side) + Colour::Y * 0.32 * (mates_before % 2) as f32,
        _ => CAST[usize::from(player.colour) % MAX_SEATS].hue,
    }
}

/// Of the sides that play for flags.
pub fn side(side: u8) -> Colour {
    if side == 0 { vec3(0.06, 0.5, 1.0) } else { vec3(1.0, 0.12, 0.08) }
}

pub fn material(material: Material) -> Colour {
    match material {
        Material::Mirror => vec3(0.86, 0.93, 1.0),
        Material::Glass => vec3(0.08, 0.85, 1.0),
        Material::Crystal => vec3(1.0, 0.25, 0.95),
        Material::Stone => vec3(0.36, 0.3, 1.0),
    }
}

pub fn weapon(weapon: Weapon, tuning: &Tuning) -> Colour {
    light(Some(tuning.gun(weapon).wavelength as u16).filter(|&it| it > 0))
}

pub fn gift(gift: Gift, tuning: &Tuning) -> Colour {
    match gift {
        Gift::Health => HEALTH,
        Gift::Weapon(it) => weapon(it, tuning),
    }
}

pub fn charge(charge: Charge) -> Colour {
    if charge == Charge::Blast { EMBER } else { VACUUM }
}

pub fn pest(species: Species) -> Colour {
    match species {
        Species::Moth => vec3(1.0, 0.08, 0.2),
        Species::Wasp => vec3(1.0, 0.42, 0.03),
        Species::Scarab => vec3(1.0, 0.1, 0.05),
    }
}

//! The games in the cabinet.

use anyhow::{Context, Result};
use vectorcade_kit::Source;

use crate::machine::Rom;

/// In the order that menus list them.
pub static ROMS: &[Rom] = &[
    Rom::of::<vectorcade_neon_fire::NeonFire>(),
    Rom::of::<vectorcade_boom_boom_go::BoomBoomGo>(),
    Rom::of::<vectorcade_lumen_force::LumenForce>(),
    Rom::of::<vectorcade_outlander_rush::OutlanderRush>(),
    Rom::of::<vectorcade_trigger_happy_turrets::TriggerHappyTurrets>(),
    Rom::of::<vectorcade_generation_game::GenerationGame>(),
    Rom::of::<vectorcade_hose_woes::HoseWoes>(),
    Rom::of::<vectorcade_grabbage::Grabbage>(),
];

/// The game with this id.
pub fn find(id: &str) -> Result<&'static Rom> {
    ROMS.iter().find(|rom| rom.info.id.eq_ignore_ascii_case(id)).with_context(|| {
        format!(
            "there is no game `{id}`; the games are {}",
            listed(ROMS.iter().map(|rom| rom.info.id))
        )
    })
}

/// The games that a level could be for, sound or not: those that know the most of its fields.
pub fn likeliest_for(level: &Source) -> Vec<&'static Rom> {
    let keys = level.keys();
    let known = Vec::from_iter(ROMS.iter().map(|rom| rom.recognises(&keys)));
    let most = known.iter().max();
    ROMS.iter().zip(&known).filter(|(_, count)| Some(*count) == most).map(|(rom, _)| rom).collect()
}

/// Names joined by commas, for a message that offers them.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names).join(", ")
}

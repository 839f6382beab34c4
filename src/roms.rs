//! The games in the cabinet.

use anyhow::{Context, Result};

use crate::machine::Rom;

/// In the order that menus list them.
pub static ROMS: &[Rom] = &[Rom::of::<vectorcade_neon_fire::NeonFire>()];

/// The game with this id.
pub fn find(id: &str) -> Result<&'static Rom> {
    ROMS.iter().find(|rom| rom.info.id.eq_ignore_ascii_case(id)).with_context(|| {
        format!(
            "there is no game `{id}`; the games are {}",
            listed(ROMS.iter().map(|rom| rom.info.id))
        )
    })
}

/// Names joined by commas, for a message that offers them.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names).join(", ")
}

//! Things to see and hear that the rules announce and can never read back.
//!
//! The cabinet logs cues by tick and works out each particle from its cue and its age, so a frame
//! is the same after a seek or a rollback. Lengths are world units, and times seconds.

use glam::{Affine3A, Vec2, Vec3};

use crate::{Colour, Model};

/// One effect, starting on the tick that wrote it. A `life` is cut to [`Cue::LONGEST_LIFE`].
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Cue {
    /// `count` particles thrown along `direction`, up to `spread` radians to either side (π for
    /// all round). The fastest slows to a stop `reach` away.
    Burst {
        at: Vec3,
        direction: Vec2,
        spread: f32,
        reach: f32,
        count: u16,
        particle: Particle,
        colour: Colour,
        life: f32,
    },
    /// A shock ring that grows to `radius` as it fades.
    Ring { at: Vec3, radius: f32, colour: Colour, life: f32 },
    /// A white-hot star that swells to `radius`, collapses, and lights the floor round it.
    Flare { at: Vec3, radius: f32, colour: Colour, life: f32 },
    /// A model flying apart into its own edges, which are also carried `drift` away.
    Shatter { model: &'static Model, pose: Affine3A, drift: Vec2, colour: Colour, life: f32 },
    /// A wave that lifts and lights the floor as it spreads to `radius`.
    Ripple { at: Vec2, radius: f32, colour: Colour, life: f32 },
    /// Points scored, rising and fading.
    Points { at: Vec3, points: u32, colour: Colour },
    /// The camera trembles by up to `distance`, dying away.
    Shake { distance: f32, life: f32 },
    /// The tube takes a blow. At `strength` 1 aberration is tenfold, curvature is inverted, grain
    /// rises and the vignette turns to `tint`.
    Pulse { strength: f32, tint: Colour, life: f32 },
    /// The game's sound of that name, from a place or from everywhere. A `pitch` and a `volume` of
    /// 1 play it as written.
    Sound { name: &'static str, at: Option<Vec2>, pitch: f32, volume: f32 },
    /// Something to do with the player's files. Only live play runs it: never a replay, a seek or a
    /// script, so a game must not wait for the answer.
    Errand(Errand),
}

/// What a game can ask about its documents, which are the player's own levels for it. The answer
/// comes later, as an [`Event`](crate::Event).
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "they are what they say")]
pub enum Errand {
    List,
    Open(String),
    Save { name: String, text: String },
    Delete(String),
}

impl Cue {
    /// No cue is seen or heard for longer, so a seek need start only this far back.
    pub const LONGEST_LIFE: f32 = 4.0;

    /// A [`Self::Burst`] all round.
    pub fn burst(
        at: Vec3,
        reach: f32,
        count: u16,
        particle: Particle,
        colour: Colour,
        life: f32,
    ) -> Self {
        let (direction, spread) = (Vec2::X, std::f32::consts::PI);
        Self::Burst { at, direction, spread, reach, count, particle, colour, life }
    }

    /// A [`Self::Sound`] from a place, higher or lower than written.
    pub fn pitched(name: &'static str, at: Vec2, pitch: f32) -> Self {
        Self::Sound { name, at: Some(at), pitch, volume: 1.0 }
    }
}

/// What a burst throws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Particle {
    /// A streak that starts white-hot.
    Spark,
    /// A tumbling triangle of about this radius.
    Triangle(f32),
}

/// Where `step` writes its cues.
#[derive(Debug, Default)]
pub struct Cues {
    written: Vec<Cue>,
    muted: bool,
}

impl Cues {
    /// Cues that are thrown away, for a bot trying out futures.
    pub fn muted() -> Self {
        Self { written: Vec::new(), muted: true }
    }

    /// Announces one.
    pub fn push(&mut self, cue: Cue) {
        if !self.muted {
            self.written.push(cue);
        }
    }

    /// Announces a sound, as written, from a place.
    pub fn sound(&mut self, name: &'static str, at: Vec2) {
        self.push(Cue::pitched(name, at, 1.0));
    }

    /// Announces a sound, as written, from everywhere.
    pub fn announce(&mut self, name: &'static str) {
        self.push(Cue::Sound { name, at: None, pitch: 1.0, volume: 1.0 });
    }

    /// Asks for an errand to be run.
    pub fn ask(&mut self, errand: Errand) {
        self.push(Cue::Errand(errand));
    }

    /// Everything written, for the cabinet. Taking `self` keeps it from `step`.
    pub fn into_vec(self) -> Vec<Cue> {
        self.written
    }
}

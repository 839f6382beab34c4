//! The shooter, as some later release might have changed it.

use serde::{Deserialize, Serialize};
use vectorcade_kit::{
    Bot, ContentError, Cues, Game, Hearing, Info, Input, Pad, Picture, Rng, Setup, Skill, Sources,
    Status, Stick, View,
};
use vectorcade_neon_fire::{Content, NeonFire};

/// Under rules `REVISIONS` later, with thrust at `THRUST` percent. At none, it panics.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Variant<const REVISIONS: u32, const THRUST: u8>(NeonFire);

#[derive(Clone)]
pub struct Idler;

impl<const REVISIONS: u32, const THRUST: u8> Game for Variant<REVISIONS, THRUST> {
    const INFO: Info = Info { rules: NeonFire::INFO.rules + REVISIONS, ..NeonFire::INFO };
    type Content = Content;
    type Bot = Idler;

    fn load(sources: &Sources) -> Result<Content, ContentError> {
        NeonFire::load(sources)
    }

    fn start(content: &Content, setup: &Setup) -> Self {
        Self(NeonFire::start(content, setup))
    }

    fn step(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        assert!(THRUST > 0, "the engine has stalled");
        let weakened = |pad: Pad| Pad {
            movement: Stick::new(pad.movement.axes() * f32::from(THRUST) / 100.0),
            ..pad
        };
        self.0.step(content, &Input { pads: input.pads.map(weakened), ..input.clone() }, cues);
    }

    fn draw(&self, previous: &Self, content: &Content, view: &View, picture: &mut Picture) {
        self.0.draw(&previous.0, content, view, picture);
    }

    fn status(&self, content: &Content) -> Status {
        self.0.status(content)
    }

    fn generator(&self) -> &Rng {
        self.0.generator()
    }

    fn fits(&self, content: &Content) -> bool {
        self.0.fits(content)
    }

    fn hearing(&self, content: &Content) -> Hearing {
        self.0.hearing(content)
    }
}

impl<G: Game> Bot<G> for Idler {
    fn new(_: &G::Content, _: usize, _: Skill, _: u64) -> Self {
        Self
    }

    fn pad(&mut self, _: &G::Content, _: &G) -> Pad {
        Pad::default()
    }
}

//! A player in the arena: what the controls do, and how it ends.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cues, Pad, Stick, TICK, math};

use super::{Block, Power, Round, cell_of, effects, stride::Stride};
use crate::Content;

/// How near a warp's middle takes a jester through it.
const WARP_REACH: f32 = 0.3;
/// Cells covered by a left step and a right.
const GAIT: f32 = 1.5;
/// The spring that a hat's bells hang on.
const HAT_STIFFNESS: f32 = 110.0;
const HAT_DAMPING: f32 = 5.5;

/// The part of a pad that this game reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand(Stick, u8);

impl Hand {
    pub fn of(pad: Pad) -> Self {
        Self(pad.movement, pad.buttons)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jester {
    pub colour: u8,
    pub team: u8,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The side that the stick last pointed to, where a throw goes.
    pub side: IVec2,
    pub bombs: u8,
    pub range: u8,
    /// Speed pick-ups.
    pub boots: u8,
    pub kicks: bool,
    pub throws: bool,
    pub has_remote: bool,
    /// Still standing on the warp that it came out of.
    pub has_warped: bool,
    pub death: Option<Death>,
    /// In this round.
    pub score: u32,
    held: u8,
    /// These are only for the picture: an angle, a share of the gait, and how far the bells trail.
    pub facing: f32,
    pub gait: f32,
    pub sway: Vec2,
    sway_speed: Vec2,
    /// The tick of its last drop or throw.
    pub stooped: Option<u32>,
    /// Its last pick-up, and when.
    pub latest: Option<(Power, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    pub tick: u32,
    /// Whose blast it was, unless it was the arena's doing.
    pub by: Option<u8>,
}

impl Jester {
    pub(super) fn new(content: &Content, corner: IVec2, colour: u8, team: u8) -> Self {
        Self {
            colour,
            team,
            at: corner.as_vec2(),
            velocity: Vec2::ZERO,
            side: IVec2::NEG_Y,
            bombs: content.tuning.jester.bombs as u8,
            range: content.tuning.jester.range as u8,
            boots: 0,
            kicks: false,
            throws: false,
            has_remote: false,
            has_warped: false,
            death: None,
            score: 0,
            // A button that is still down from the scoreboard drops nothing.
            held: u8::MAX,
            facing: -FRAC_PI_2,
            gait: 0.0,
            sway: Vec2::ZERO,
            sway_speed: Vec2::ZERO,
            stooped: None,
            latest: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    pub fn cell(&self) -> IVec2 {
        cell_of(self.at)
    }

    pub fn speed(&self, content: &Content) -> f32 {
        let tuning = &content.tuning.jester;
        (tuning.speed + tuning.speed_step * f32::from(self.boots)).min(tuning.top_speed)
    }

    pub(super) fn earn(&mut self, points: f32) {
        self.score = self.score.saturating_add(points as u32);
    }

    /// Moves at `velocity` and turns towards `looking`, as far as the picture is concerned.
    pub(super) fn animate(&mut self, velocity: Vec2, looking: Vec2) {
        self.velocity = velocity;
        if looking != Vec2::ZERO {
            self.facing = (self.facing + math::turn(self.facing, looking.to_angle()) * 0.3) % TAU;
        }
        self.gait = (self.gait + velocity.length() * TICK / GAIT).fract();
        let pull = (velocity * -0.035 - self.sway) * HAT_STIFFNESS - self.sway_speed * HAT_DAMPING;
        self.sway_speed += pull * TICK;
        self.sway += self.sway_speed * TICK;
        // Left to shrink for ever, these would reach the slow, subnormal numbers.
        if self.sway.length() + self.sway_speed.length() < 1e-4 {
            (self.sway, self.sway_speed) = (Vec2::ZERO, Vec2::ZERO);
        }
    }
}

impl Round {
    pub(super) fn act(&mut self, content: &Content, seat: usize, hand: Hand, cues: &mut Cues) {
        let Hand(stick, buttons) = hand;
        self.walk(content, seat, stick.vector(), cues);
        self.warp(content, seat, cues);
        self.collect(content, seat, cues);

        let held = std::mem::replace(&mut self.jesters[seat].held, buttons);
        let pressed = Pad { buttons: buttons & !held, ..Pad::default() };
        if pressed.holds(Button::Fire) && !self.throw_bomb(content, seat, cues) {
            self.drop_bomb(content, seat, cues);
        }
        if pressed.holds(Button::Alt) {
            self.press_remote(seat, cues);
        }
    }

    /// Kills whoever is in a flame or under a block.
    pub(super) fn reap(&mut self, content: &Content, cues: &mut Cues) {
        for seat in 0..self.jesters.len() {
            let jester = self.jesters[seat];
            let blast = self.blasts.iter().find(|it| it.burns(content, self.tick, jester.at));
            if !jester.is_alive() || blast.is_none() && self.blocks[jester.cell()] != Block::Fallen
            {
                continue;
            }
            let by = blast.and_then(|blast| blast.owner);
            self.jesters[seat].death = Some(Death { tick: self.tick, by });
            effects::knockout(&jester, cues);
            let killer = by.map(|by| &mut self.jesters[usize::from(by)]);
            if let Some(killer) = killer.filter(|killer| killer.team != jester.team) {
                killer.earn(content.tuning.score.knockout);
            }
            // Nobody is left to press the button.
            let fuse = math::ticks(content.tuning.bomb.fuse);
            for bomb in self.bombs.iter_mut().filter(|bomb| bomb.is_of(seat)) {
                (bomb.is_remote, bomb.fuse) = (false, bomb.fuse.min(fuse));
            }
        }
    }

    fn walk(&mut self, content: &Content, seat: usize, stick: Vec2, cues: &mut Cues) {
        let (mut jester, tuning) = (self.jesters[seat], &content.tuning);
        let (tile, mut velocity) =
            (content.arena.tiles[jester.cell()], stick * jester.speed(content));
        if tile.is_icy() {
            velocity = jester.velocity.lerp(velocity, tuning.hazards.ice_grip * TICK);
        }
        if stick != Vec2::ZERO {
            let axis = stick.abs().max_position();
            jester.side = IVec2::AXES[axis] * stick[axis].signum() as i32;
        }

        let is_solid = |cell| {
            !self.is_clear(cell) || self.bomb_in(cell).is_some_and(|it| self.bombs[it].is_solid)
        };
        let stride = Stride { radius: tuning.jester.radius, is_solid };
        let walked = stride.walk(jester.at, velocity * TICK);
        let (moved, gait) = ((walked - jester.at) / TICK, jester.gait);
        let carried =
            tile.belt().map_or(Vec2::ZERO, |way| way.as_vec2() * tuning.hazards.belt_speed);
        jester.at = stride.walk(walked, carried * TICK);
        jester.animate(moved, if moved.length() > 0.5 && !tile.is_icy() { moved } else { stick });
        if (gait < 0.5) != (jester.gait < 0.5) {
            effects::footstep(&jester, tile.is_icy(), cues);
        }
        self.jesters[seat] = jester;

        let lean = (jester.at - jester.cell().as_vec2()).dot(jester.side.as_vec2());
        if jester.kicks && stick.length() > 0.5 && lean > 0.49 - tuning.jester.radius {
            self.kick_bomb(content, jester.cell() + jester.side, jester.side, cues);
        }
    }

    fn warp(&mut self, content: &Content, seat: usize, cues: &mut Cues) {
        let cell = self.jesters[seat].cell();
        let exit = content.arena.exits[cell].filter(|&exit| self.is_clear(exit));
        let jester = &mut self.jesters[seat];
        jester.has_warped &= exit.is_some();
        let is_in = (jester.at - cell.as_vec2()).abs().max_element() < WARP_REACH;
        if let Some(exit) = exit.filter(|_| is_in && !jester.has_warped) {
            (jester.at, jester.has_warped) = (exit.as_vec2(), true);
            effects::warp(jester, cell, cues);
        }
    }
}

//! Gamepads and arcade encoders, through gilrs.

use std::time::Duration;

use anyhow::{Result, anyhow};
use gilrs::{
    Axis, Button, EventType, Filter, Gilrs, GilrsBuilder,
    ev::{Code, filter::axis_dpad_to_button},
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};

use crate::input::{Control, Event};

/// Every pad, as they come and go. `SDL_GAMECONTROLLERCONFIG` adds layouts.
pub struct Pads {
    gilrs: Gilrs,
    /// An effect stops when it is dropped, so each pad's last is kept.
    rumbles: Vec<(usize, Effect)>,
}

impl Pads {
    /// Starts listening.
    pub fn open() -> Result<Self> {
        // Without its filters, since the dead zone is the player's to set.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
        Ok(Self { gilrs: gilrs.map_err(|error| anyhow!("{error}"))?, rumbles: Vec::new() })
    }

    /// The names of those plugged in.
    pub fn names(&self) -> Vec<String> {
        self.gilrs.gamepads().map(|(_, pad)| pad.name().to_owned()).collect()
    }

    /// Passes on what has happened since the last call.
    pub fn poll(&mut self, mut handle: impl FnMut(Event)) {
        while let Some(event) =
            self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)
        {
            self.gilrs.update(&event);
            translate(event.id.into(), event.event).into_iter().for_each(&mut handle);
        }
    }

    /// Shakes a pad, if it can be shaken.
    pub fn rumble(&mut self, id: usize, strength: f32, length: Duration) {
        let Some((pad, _)) = self
            .gilrs
            .gamepads()
            .find(|(pad, facts)| usize::from(*pad) == id && facts.is_ff_supported())
        else {
            return;
        };
        let (magnitude, play_for) =
            ((strength * f32::from(u16::MAX)) as u16, Ticks::from_ms(length.as_millis() as u32));
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            builder.add_effect(BaseEffect {
                kind,
                scheduling: Replay { play_for, ..Replay::default() },
                ..BaseEffect::default()
            });
        }
        let effect = builder.repeat(Repeat::For(play_for)).gamepads(&[pad]).finish(&mut self.gilrs);
        self.rumbles.retain(|(other, _)| *other != id);
        self.rumbles
            .extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|effect| (id, effect)));
    }
}

/// One of gilrs's events as the cabinet's. A control that has no name goes by its raw code.
pub fn translate(id: usize, event: EventType) -> Vec<Event> {
    let raw = |code: Code| code.into_u32() & 0xffff;
    let control = |name: String, value: f32| {
        Control::named(&name).map(|control| Event::Pad(id, control, value))
    };
    match event {
        // Each press and release comes as a change too, and a trigger's with its travel.
        EventType::ButtonChanged(button, value, code) => {
            let named = Some(button)
                .filter(|button| !matches!(button, Button::Unknown | Button::C | Button::Z));
            Vec::from_iter(control(
                named.map_or(format!("button{}", raw(code)), |button| format!("{button:?}")),
                value,
            ))
        }
        EventType::AxisChanged(axis, value, code) => {
            let name = if axis == Axis::Unknown {
                format!("axis{}", raw(code))
            } else {
                format!("{axis:?}")
            };
            [("+", value), ("-", -value)]
                .into_iter()
                .filter_map(|(way, value)| control(format!("{name}{way}"), value.max(0.0)))
                .collect()
        }
        EventType::Disconnected => vec![Event::PadLost(id)],
        _ => Vec::new(),
    }
}

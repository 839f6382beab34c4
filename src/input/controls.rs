//! What is held on every device, between one tick and the next.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use vectorcade_kit::{Button, MAX_SEATS, Pad, Pointer, Stick};

use super::{Action, Bindings, Control, Profile, Source};

/// An axis or a trigger counts as pressed from here.
const PRESSED: f32 = 0.5;
/// With no word of its release, a key is held for this many ticks: long enough at first for the
/// keyboard's repeat to begin, and then only from one repeat to the next.
const TIMED_HOLD: [u32; 2] = [30, 8];
/// A key that comes again sooner than this is repeating, not being pressed again.
const REPEAT_TICKS: u32 = 6;

/// What a host tells the cabinet.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key or a mouse button went down, or up.
    Key(Control, bool),
    /// A key was struck in a terminal that does not report releases.
    Tap(Control),
    /// What is printed on a key, in the player's layout.
    Label(Control, char),
    /// A character was typed, in the player's layout.
    Typed(char),
    /// The pointer moved, in view units.
    Pointer(Vec2),
    /// A control of the pad with this id is now at a value from 0 to 1.
    Pad(usize, Control, f32),
    /// A pad was unplugged.
    PadLost(usize),
    /// The window is no longer the one that keys go to.
    FocusLost,
}

/// Where a control is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    /// The keyboard or the mouse.
    Keyboard,
    /// The pad in this slot.
    Pad(usize),
}

impl From<Source> for Device {
    fn from(source: Source) -> Self {
        match source {
            Source::Keys(_) => Self::Keyboard,
            Source::Pad(slot) => Self::Pad(slot),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    value: f32,
    /// Pressed since the last tick. It counts as held for one tick however soon it was let go.
    fresh: bool,
    /// Pressed in a menu, and not to be seen by the game until it is let go.
    spent: bool,
    /// The tick on which a timed hold ends.
    expires: Option<u32>,
    last_tap: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Slot {
    #[default]
    Free,
    Taken(usize),
    /// Kept for the pad that was unplugged from it.
    Held(usize),
}

/// Every device's state, read through the bindings.
#[derive(Debug)]
pub struct Controls {
    /// What the keyboard is.
    pub profile: Profile,
    /// Which control does what.
    pub bindings: Bindings,
    /// The share of a stick's travel that counts as none.
    pub dead_zone: f32,
    /// The pointer, if it has been used since a key last aimed.
    pub pointer: Option<Vec2>,
    /// Whether the pointer has moved since the last tick.
    pub pointer_moved: bool,
    /// The characters typed since the last tick.
    pub typed: String,
    /// Whether the keyboard gives no word of releases, so that the first two buttons toggle.
    pub toggles: bool,
    /// Which of the two do, which is those that the game is played by holding.
    pub holds: [bool; 2],
    /// Whether a game is taking the keys as text, so that none is a stick or a button.
    pub keys_are_text: bool,
    /// The device last pressed.
    pub last_used: Device,
    levels: BTreeMap<Device, BTreeMap<Control, Level>>,
    labels: BTreeMap<Control, char>,
    slots: [Slot; MAX_SEATS],
    tick: u32,
}

impl Controls {
    /// With nothing held.
    pub fn new(profile: Profile, bindings: Bindings, dead_zone: f32) -> Self {
        let (pointer, pointer_moved, typed, levels, labels, slots, tick) = Default::default();
        let last_used = Device::Keyboard;
        Self {
            profile,
            bindings,
            dead_zone,
            pointer,
            pointer_moved,
            typed,
            toggles: profile == Profile::Terminal,
            holds: [true; 2],
            keys_are_text: false,
            last_used,
            levels,
            labels,
            slots,
            tick,
        }
    }

    /// Takes an event. Taps are stretched into holds only while `playing`.
    pub fn handle(&mut self, event: Event, playing: bool) {
        match event {
            Event::Key(control, down) => {
                self.toggles &= control.is_mouse();
                self.set(Device::Keyboard, control, f32::from(down));
            }
            Event::Tap(control) => self.tap(control, playing),
            Event::Label(control, label) => _ = self.labels.insert(control, label),
            Event::Typed(character) => self.typed.push(character),
            Event::Pointer(_) if self.profile == Profile::Panel => {}
            Event::Pointer(at) => {
                (self.pointer, self.pointer_moved, self.last_used) =
                    (Some(at), true, Device::Keyboard);
            }
            Event::Pad(id, control, value) => {
                if let Some(slot) =
                    self.slot_of(id).or_else(|| (value >= PRESSED).then(|| self.seat_pad(id))?)
                {
                    self.set(Device::Pad(slot), control, value);
                }
            }
            Event::PadLost(id) => {
                if let Some(slot) = self.slot_of(id) {
                    self.slots[slot] = Slot::Held(id);
                    self.levels.remove(&Device::Pad(slot));
                }
            }
            Event::FocusLost => self.levels.clear(),
        }
    }

    /// Forgets the presses that a tick has used.
    pub fn end_tick(&mut self) {
        self.tick = self.tick.wrapping_add(1);
        self.pointer_moved = false;
        self.typed.clear();
        for level in self.levels.values_mut().flat_map(BTreeMap::values_mut) {
            if level.expires == Some(self.tick) {
                (level.value, level.expires) = (0.0, None);
            }
            (level.fresh, level.spent) = (false, level.spent && level.value >= PRESSED);
        }
    }

    /// Hides the buttons that are down from the next screen, and ends a terminal's timed holds.
    pub fn spend_presses(&mut self) {
        for level in self.levels.values_mut().flat_map(BTreeMap::values_mut) {
            level.value = if level.last_tap.take().is_some() { 0.0 } else { level.value };
            level.spent = level.value >= PRESSED;
        }
    }

    /// The pad that a player holds who has these sources.
    pub fn pad(&self, sources: &[Source]) -> Pad {
        // Alone at a panel, a player aims with the second seat's stick.
        let borrowed = Some(Source::Keys(1)).filter(|second| {
            self.profile == Profile::Panel && sources.len() > 2 && sources.contains(second)
        });
        let movers = sources.iter().filter(|&&source| Some(source) != borrowed);
        let movement: Vec2 = movers.map(|&source| self.stick(source, Action::MOVES)).sum();
        let aims = sources.iter().map(|&source| self.stick(source, Action::AIMS));
        let aim: Vec2 = aims.chain(borrowed.map(|source| self.stick(source, Action::MOVES))).sum();
        // The mouse is put aside once its owner picks up a pad.
        let on_a_pad = self.last_used != Device::Keyboard
            && sources.iter().any(|&source| self.last_used == source.into());
        let pointer = self
            .pointer
            .filter(|_| sources.contains(&Source::Keys(0)) && !on_a_pad)
            .map(Pointer::new);

        let mut pad =
            Pad { movement: Stick::new(movement), aim: Stick::new(aim), pointer, buttons: 0 };
        for (action, button) in Action::BUTTONS.into_iter().zip(Button::ALL) {
            let mut levels = sources.iter().flat_map(|&source| self.levels_of(source, action));
            if levels.any(|level| level.fresh || level.value >= PRESSED && !level.spent) {
                pad = pad.holding(button);
            }
        }
        pad
    }

    /// The sources on which an action has been pressed since the last tick.
    pub fn pressers(&self, action: Action) -> impl Iterator<Item = Source> {
        self.profile
            .sources()
            .filter(move |&source| self.levels_of(source, action).any(|level| level.fresh))
    }

    /// Whether anyone has pressed an action since the last tick.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressers(action).next().is_some()
    }

    /// Whether anyone holds an action that they pressed on this screen.
    pub fn held(&self, action: Action) -> bool {
        self.profile.sources().any(|source| {
            self.levels_of(source, action).any(|level| level.value >= PRESSED && !level.spent)
        })
    }

    /// Whether the key with this name has been pressed since the last tick, whatever it is bound to.
    pub fn key_pressed(&self, name: &str) -> bool {
        self.fresh().any(|(device, control)| device == Device::Keyboard && control.name() == name)
    }

    /// Every control pressed since the last tick.
    pub fn fresh(&self) -> impl Iterator<Item = (Device, &Control)> {
        self.all(|level| level.fresh)
    }

    /// Every control that is down.
    pub fn down(&self) -> impl Iterator<Item = (Device, &Control)> {
        self.all(|level| level.fresh || level.value >= PRESSED)
    }

    /// The controls that a source has for an action.
    pub fn bound(&self, source: Source, action: Action) -> &[Control] {
        self.bindings
            .get(self.profile.map_name(source))
            .and_then(|map| map.get(&action))
            .map_or(&[], Vec::as_slice)
    }

    /// A control's name on this player's keyboard.
    pub fn label(&self, control: &Control) -> String {
        self.labels.get(control).map_or(control.to_string(), |label| label.to_uppercase().collect())
    }

    /// The id of the pad in a slot, if it is plugged in.
    pub fn pad_in(&self, slot: usize) -> Option<usize> {
        if let Slot::Taken(id) = self.slots[slot] { Some(id) } else { None }
    }

    /// The slot that a pad has taken.
    pub fn slot_of(&self, id: usize) -> Option<usize> {
        self.slots.iter().position(|&slot| slot == Slot::Taken(id))
    }

    /// Its old slot; else one that a pad has left, since a pad may come back under another id.
    fn seat_pad(&mut self, id: usize) -> Option<usize> {
        let preference = |slot: Slot| match slot {
            Slot::Held(held) => Some(u8::from(held != id)),
            Slot::Free => Some(2),
            Slot::Taken(_) => None,
        };
        let (_, slot) =
            (0..MAX_SEATS).filter_map(|slot| Some((preference(self.slots[slot])?, slot))).min()?;
        self.slots[slot] = Slot::Taken(id);
        Some(slot)
    }

    fn set(&mut self, device: Device, control: Control, value: f32) {
        let aims = device == Device::Keyboard
            && self.action_of(&control).is_some_and(|action| Action::AIMS.contains(&action));
        let level = self.levels.entry(device).or_default().entry(control).or_default();
        if value >= PRESSED && level.value < PRESSED {
            (level.fresh, self.last_used) = (true, device);
            self.pointer = self.pointer.filter(|_| !aims);
        }
        (level.value, level.expires) = (value, None);
    }

    fn tap(&mut self, control: Control, playing: bool) {
        let action = self.action_of(&control).filter(|_| playing && !self.keys_are_text);
        let opposite = [Action::MOVES, Action::AIMS].into_iter().find_map(|stick| {
            Some(stick[(stick.iter().position(|&way| Some(way) == action)? + 2) % 4])
        });
        for control in
            opposite.map_or(Vec::new(), |opposite| self.bound(Source::Keys(0), opposite).to_vec())
        {
            self.set(Device::Keyboard, control, 0.0);
        }

        let before = self.level(Device::Keyboard, &control).copied().unwrap_or_default();
        let was_down = before.value >= PRESSED;
        let repeating =
            before.last_tap.is_some_and(|last| self.tick.wrapping_sub(last) < REPEAT_TICKS);
        let (down, ticks) = match action {
            Some(button @ (Action::Fire | Action::Alt))
                if self.holds[usize::from(button == Action::Alt)] =>
            {
                (was_down == repeating, None)
            }
            _ if opposite.is_some() => (true, Some(TIMED_HOLD[usize::from(was_down && repeating)])),
            _ => (true, Some(1)),
        };
        self.set(Device::Keyboard, control.clone(), f32::from(down));
        if let Some(level) = self.levels.entry(Device::Keyboard).or_default().get_mut(&control) {
            (level.expires, level.last_tap) =
                (ticks.map(|ticks| self.tick.wrapping_add(ticks)), Some(self.tick));
        }
    }

    /// The dead zone is round, and travel past it is stretched back to the full range.
    fn stick(&self, source: Source, actions: [Action; 4]) -> Vec2 {
        let strength =
            |level: &Level| if level.fresh && level.value < PRESSED { 1.0 } else { level.value };
        let [up, left, down, right] =
            actions.map(|action| self.levels_of(source, action).map(strength).fold(0.0, f32::max));
        let position = vec2(right - left, up - down);
        position.normalize_or_zero()
            * ((position.length() - self.dead_zone) / (1.0 - self.dead_zone)).max(0.0)
    }

    fn action_of(&self, key: &Control) -> Option<Action> {
        Action::all().find(|&action| self.bound(Source::Keys(0), action).contains(key))
    }

    fn level(&self, device: Device, control: &Control) -> Option<&Level> {
        self.levels.get(&device)?.get(control)
    }

    fn levels_of(&self, source: Source, action: Action) -> impl Iterator<Item = &Level> {
        self.bound(source, action)
            .iter()
            .filter(move |control| {
                !self.keys_are_text || control.is_mouse() || matches!(source, Source::Pad(_))
            })
            .filter_map(move |control| self.level(source.into(), control))
    }

    fn all(&self, wanted: fn(&Level) -> bool) -> impl Iterator<Item = (Device, &Control)> {
        self.levels.iter().flat_map(move |(&device, levels)| {
            levels
                .iter()
                .filter(move |(_, level)| wanted(level))
                .map(move |(control, _)| (device, control))
        })
    }
}

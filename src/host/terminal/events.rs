//! crossterm's events as the cabinet's.

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent,
    MouseEventKind,
};
use glam::uvec2;

use crate::{
    input::{Control, Event},
    show::{Cells, Viewport},
};

/// What an event asks for.
#[derive(Debug, PartialEq)]
pub enum Meaning {
    Events(Vec<Event>),
    Resize,
    /// Ctrl+Z and Ctrl+C, which a raw terminal passes on as keys.
    Suspend,
    Interrupt,
}

#[derive(Debug, Default)]
pub struct Translator {
    /// Learnt from the first release, since asking a terminal that does not answer takes seconds.
    reports_releases: bool,
}

impl Translator {
    pub fn translate(&mut self, event: TerminalEvent, viewport: &Viewport) -> Meaning {
        let is_chord = |key: &KeyEvent, letter| {
            key.modifiers.contains(KeyModifiers::CONTROL)
                && key.code == KeyCode::Char(letter)
                && key.is_press()
        };
        Meaning::Events(match event {
            TerminalEvent::Key(key) if is_chord(&key, 'c') => return Meaning::Interrupt,
            TerminalEvent::Key(key) if is_chord(&key, 'z') => return Meaning::Suspend,
            TerminalEvent::Resize(..) => return Meaning::Resize,
            TerminalEvent::Key(key) => self.key(key),
            TerminalEvent::Mouse(event) => mouse(event, viewport),
            TerminalEvent::FocusLost => vec![Event::FocusLost],
            _ => Vec::new(),
        })
    }

    fn key(&mut self, key: KeyEvent) -> Vec<Event> {
        self.reports_releases |= key.is_release();
        let pressed = control(key.code).map(|control| match key.kind {
            _ if !self.reports_releases => Event::Tap(control),
            kind => Event::Key(control, kind != KeyEventKind::Release),
        });
        key.code
            .as_char()
            .filter(|_| key.is_press())
            .map(Event::Typed)
            .into_iter()
            .chain(pressed)
            .collect()
    }
}

fn control(code: KeyCode) -> Option<Control> {
    const PUNCTUATION: [(&str, &str); 10] = [
        (" ", "space"),
        ("-_", "minus"),
        ("=+", "equal"),
        (",<", "comma"),
        (".>", "period"),
        ("/?", "slash"),
        (";:", "semicolon"),
        ("'\"", "quote"),
        ("[{", "bracketleft"),
        ("]}", "bracketright"),
    ];
    Control::named(&match code {
        KeyCode::Char(character) => PUNCTUATION
            .iter()
            .find(|(on_key, _)| on_key.contains(character))
            .map_or(character.into(), |(_, name)| name.to_string()),
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => format!("arrow{code:?}"),
        KeyCode::F(number) => format!("f{number}"),
        KeyCode::Esc => "escape".into(),
        _ => format!("{code:?}"),
    })
}

fn mouse(event: MouseEvent, viewport: &Viewport) -> Vec<Event> {
    let button = |button, down| {
        Control::named(&format!("mouse{button:?}")).map(|control| Event::Key(control, down))
    };
    let pressed = match event.kind {
        MouseEventKind::Down(which) => button(which, true),
        MouseEventKind::Up(which) => button(which, false),
        MouseEventKind::ScrollUp => Control::named("wheelup").map(Event::Tap),
        MouseEventKind::ScrollDown => Control::named("wheeldown").map(Event::Tap),
        _ => None,
    };
    let at = viewport.to_view(Cells::middle_of(uvec2(event.column.into(), event.row.into())));
    [Event::Pointer(at)].into_iter().chain(pressed).collect()
}

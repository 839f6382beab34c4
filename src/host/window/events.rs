//! winit's key and button events as the cabinet's.

use winit::{
    event::{MouseScrollDelta, WindowEvent},
    keyboard::PhysicalKey,
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

use crate::input::{Control, Event};

/// The control at a place on the keyboard.
pub fn control_at(key: PhysicalKey) -> Option<Control> {
    let PhysicalKey::Code(code) = key else { return None };
    Control::named(&format!("{code:?}"))
}

/// What is printed on a key, unless it is better known by its name. Digits are left alone, since on
/// AZERTY they are the shifted characters of their keys.
pub fn label(control: Control, printed: char) -> Option<Event> {
    let is_digit = control.name().ends_with(|last: char| last.is_ascii_digit())
        || control.name().starts_with("numpad");
    (printed.is_alphabetic() && !is_digit).then_some(Event::Label(control, printed))
}

pub fn translate(event: WindowEvent) -> Vec<Event> {
    match event {
        // Keys that are already down when the focus arrives belong to whatever had it before.
        WindowEvent::KeyboardInput { event, is_synthetic, .. }
            if !event.repeat && !is_synthetic =>
        {
            let (control, is_down) = (control_at(event.physical_key), event.state.is_pressed());
            let printed =
                event.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
            let typed = event
                .text
                .iter()
                .flat_map(|text| text.chars())
                .filter(|_| is_down)
                .map(Event::Typed);
            let labelled =
                control.clone().zip(printed).and_then(|(control, printed)| label(control, printed));
            typed
                .chain(labelled)
                .chain(control.map(|control| Event::Key(control, is_down)))
                .collect()
        }
        WindowEvent::MouseInput { state, button, .. } => Vec::from_iter(
            Control::named(&format!("mouse{button:?}"))
                .map(|control| Event::Key(control, state.is_pressed())),
        ),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. }
            if lines.abs() >= 0.5 =>
        {
            Vec::from_iter(
                Control::named(if lines > 0.0 { "wheelup" } else { "wheeldown" }).map(Event::Tap),
            )
        }
        _ => Vec::new(),
    }
}

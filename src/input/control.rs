//! The name of one key, button or direction of an axis.

use std::fmt;

use serde::{Deserialize, Serialize};

const NAMES: &str = "arrowup arrowdown arrowleft arrowright space enter tab escape backspace insert delete home end \
    pageup pagedown capslock shiftleft shiftright controlleft controlright altleft altright superleft superright \
    backquote minus equal bracketleft bracketright backslash intlbackslash semicolon quote comma period slash \
    numpadadd numpadsubtract numpadmultiply numpaddivide numpaddecimal numpadenter \
    mouseleft mouseright mousemiddle mouseback mouseforward wheelup wheeldown \
    south east north west lefttrigger lefttrigger2 righttrigger righttrigger2 select start mode leftthumb rightthumb \
    dpadup dpaddown dpadleft dpadright";
const AXES: &str = "leftstickx leftsticky leftz rightstickx rightsticky rightz dpadx dpady";

/// A control's name, in lower case: `w`, `5`, `arrowup`, `f3`, `numpad8`, `mouseleft`, `south`,
/// `leftstickx+`, or a pad's raw `button288` or `axis5-`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Control(String);

impl Control {
    /// From a name in any case, with or without the `Key` and `Digit` of the web's key codes.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let name = name.strip_prefix("key").or(name.strip_prefix("digit")).unwrap_or(&name);
        let numbered = |name: &str, prefix| {
            name.strip_prefix(prefix).is_some_and(|number: &str| number.parse::<u16>().is_ok())
        };
        let among = |name, names: &str| names.split(' ').any(|known| known == name);
        let known = match name.strip_suffix(['+', '-']) {
            Some(axis) => among(axis, AXES) || numbered(axis, "axis"),
            None => {
                matches!(name.as_bytes(), [single] if single.is_ascii_alphanumeric())
                    || among(name, NAMES)
                    || ["f", "numpad", "button"].into_iter().any(|prefix| numbered(name, prefix))
            }
        };
        known.then(|| Self(name.into()))
    }

    /// As settings spell it.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Whether it is a mouse button.
    pub fn is_mouse(&self) -> bool {
        self.0.starts_with("mouse")
    }
}

/// As a player would say it.
impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const WORDS: [(&str, &str); 18] = [
            ("mouseleft", "click"),
            ("mouseright", "right click"),
            ("arrow", ""),
            ("controlleft", "left ctrl"),
            ("controlright", "right ctrl"),
            ("shiftleft", "left shift"),
            ("shiftright", "right shift"),
            ("altleft", "left alt"),
            ("altright", "right alt"),
            ("lefttrigger2", "LT"),
            ("righttrigger2", "RT"),
            ("lefttrigger", "LB"),
            ("righttrigger", "RB"),
            ("leftstick", "left stick "),
            ("rightstick", "right stick "),
            ("numpad", "keypad "),
            ("dpad", "d-pad "),
            ("button", "button "),
        ];
        let reworded = WORDS
            .iter()
            .find_map(|(name, words)| Some(format!("{words}{}", self.0.strip_prefix(name)?)));
        let words = reworded.unwrap_or(self.0.clone());
        let (first, rest) = words.split_at(1);
        write!(out, "{}{rest}", first.to_uppercase())
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name)
            .ok_or(format!("`{name}` is not a control; the input test shows each one's name"))
    }
}

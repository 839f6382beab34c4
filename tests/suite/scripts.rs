use glam::vec2;
use proptest::prelude::*;
use vectorcade::replay::{Script, ScriptError};
use vectorcade_kit::{Button, Pad, Stick};

use crate::support::{FIRST_DOOR, Scratch, seeded};

const BUTTONS: [&str; 3] = ["fire", "alt", "retry"];

fn parse(text: &str) -> Result<Script, ScriptError> {
    Script::parse(text, &BUTTONS)
}

#[test]
fn a_line_is_ticks_and_what_each_seat_holds() {
    let script = parse("seed 9\n2 move=1,1\n1 aim=-1,0 fire | move=0,-1 retry\n0 alt\n1").unwrap();
    let inputs = Vec::from_iter(script.inputs());
    assert_eq!((script.seed, script.players, inputs.len()), (Some(9), 2, 4));
    assert_eq!(
        inputs[2].pads[0],
        Pad { aim: Stick::new(vec2(-1.0, 0.0)), ..Pad::default() }.holding(Button::Fire)
    );
    assert!(inputs[2].pads[1].holds(Button::Third) && inputs[3].pads == [Pad::default(); 4]);
}

#[test]
fn the_way_that_it_is_typed_makes_no_difference() {
    let clean = parse("seed 3\n30 move=1,-0.5 fire|alt\n5\n").unwrap();
    assert_eq!(
        parse("  SEED = 3 # lucky\r\n\r\n\t30\tMove = +1 ,\t-.50  FIRE | Alt # go\r\n# wait\r\n5"),
        Ok(clean)
    );

    let scratch = Scratch::new();
    scratch.write("plain.inputs", FIRST_DOOR);
    scratch.write(
        "wide.inputs",
        Vec::from_iter(format!("\u{feff}{FIRST_DOOR}").encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let [plain, wide] = ["plain", "wide"]
        .map(|name| scratch.run(&format!("run neon-fire --inputs {name}.inputs")).json());
    assert!(plain == wide && plain["seats"][0]["score"].as_u64() >= Some(1000));
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (mistake, saying) in [
        ("fire 30", "number of ticks"),
        ("-3 fire", "whole number"),
        ("1.5", "whole number"),
        ("3 fier", "retry"),
        ("3 move=1", "two numbers"),
        ("3 move=0,5,1", "two numbers"),
        ("3 aim=nan,0", "two numbers"),
        ("3 point=640,360", "off the screen"),
        ("3 move=1,0 move=0,1", "twice"),
        ("3 ||||", "at most 4"),
        ("seed 4", "before"),
        ("99999999999", "12 hours"),
    ] {
        let error = parse(&format!("1\n\n{mistake}\n1")).unwrap_err();
        assert!(error.line == 3 && error.message.contains(saying), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_script_survives_being_written_out(text in r"((\d{1,2}( (move|aim|point)=-?\d?\.\d{1,5},-?\d?\.\d{1,5}| fire| alt| continue| \||[ -~é]){0,4})\n){0,3}") {
        if let Ok(script) = parse(&text) {
            prop_assert!(parse(&script.to_text(&BUTTONS)).unwrap().inputs().eq(script.inputs()));
        }
    }
}

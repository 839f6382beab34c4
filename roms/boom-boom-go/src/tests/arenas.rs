use vectorcade_kit::{Source, Sources};

use super::*;
use crate::{ARENAS, Content};

fn sources(level: &str) -> Sources {
    let tuning = Source::new("tuning.toml", BoomBoomGo::INFO.tuning);
    Sources { tuning, level: Source::new("arena.toml", level) }
}

fn complaints(map: &str) -> String {
    let sources = sources(&arena(map));
    let faults = Content::load(&sources).map(|content| BoomBoomGo::inspect(&content, &sources));
    Vec::from_iter(faults.unwrap_or_else(|error| vec![error]).iter().map(|it| it.to_string()))
        .join("\n")
}

#[test]
fn four_start_in_the_corners_of_arenas_that_are_the_same_from_each() {
    for level in ARENAS {
        let play = Play::of("battle", level.name, 1, &[None; 4]);
        let (round, last) = (&play.game.round, play.game.round.blocks.size() - 1);
        let corners = [ivec2(0, last.y), ivec2(last.x, 0), last, IVec2::ZERO];
        assert!(round.jesters.iter().map(Jester::cell).eq(corners));
        assert!(round.blocks.iter().all(|(cell, block)| {
            *block == round.blocks[last - cell]
                && *block == round.blocks[cell.with_x(last.x - cell.x)]
        }));
        assert_eq!(round.blocks[last / 2], Block::Crate);
        assert_eq!(BoomBoomGo::inspect(&play.content, &sources(level.text)), []);
        assert_eq!(BoomBoomGo::suits(&play.content, "classic"), level.name == "big-top");
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    assert_eq!(complaints(OPEN), "");
    for (map, message) in [
        (with_row(". . ? . . . . . ."), "line 5: map: cell 3 is `?`"),
        (with_row(". . . . . . . ."), "line 5: map: this row has 8 cells, not 9"),
        (with_row(". 2 . . . . . . ."), "line 5: map: cell 2 is a warp"),
        (with_row(". x . . . . . x ."), "line 7: map: cell 2 differs from its mirror image top to"),
        (OPEN.replacen('.', "x", 1), "line 3: map: cell 1 is where a jester starts"),
        (with_row("# # # # # # # # #"), "line 3: map: cell 9 is walled off"),
        (OPEN.replace(". . . . . . . . .", ". x . . . . . x ."), "no corner to hide round"),
        ("\n".to_owned() + &". . . . .\n".repeat(22), "each side must be from 5 to 21"),
    ] {
        assert!(complaints(&map).contains(message), "{}", complaints(&map));
    }
}

#[test]
fn a_state_is_small_and_only_fits_if_it_is_safe_to_step() {
    let mut play = Play::of("teams", "big-top", 1, &[Some(vectorcade_kit::Skill::Casual); 4]);
    for _ in 0..40 {
        let text = serde_json::to_string(&play.wait(97).game).unwrap();
        assert!(text.len() < 24_000, "{}", text.len());
        let state: BoomBoomGo = serde_json::from_str(&text).unwrap();
        assert!(state.fits(&play.content) && state.round == play.game.round);
    }
    assert!(!play.game.fits(&fight(OPEN).content));
    play.jester(2).at.x = 40.0;
    assert!(!play.game.fits(&play.content));
}

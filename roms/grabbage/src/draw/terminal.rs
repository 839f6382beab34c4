//! The hall in characters. A bag is three: its shape, its pattern and its tag.

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Colour, Ink};

use super::Canvas;
use crate::{
    bag::{Bag, Pattern, Shape, Tag},
    palette::{self, SIGN, STEEL, WHITE},
    rules::Mode,
};

fn spelt(bag: Bag) -> String {
    let shape = match bag.shape {
        Shape::Suitcase => 'S',
        Shape::Trolley => 'T',
        Shape::Holdall => 'H',
        Shape::Rucksack => 'R',
        Shape::Guitar => 'G',
        Shape::Handbag => 'B',
    };
    let pattern = match bag.pattern {
        Pattern::Plain => '_',
        Pattern::Stripes => '"',
        Pattern::Spots => ':',
        Pattern::Zigzag => 'w',
        Pattern::Cross => 'x',
    };
    let tag = match bag.tag {
        Tag::Ring => 'o',
        Tag::Triangle => '^',
        Tag::Star => '*',
        Tag::Ticket => '!',
    };
    String::from_iter([shape, pattern, tag])
}

impl Canvas<'_> {
    fn letter(&mut self, text: impl Into<String>, at: Vec2, colour: Colour) {
        self.picture.world.text(text, at, 1.0, Align::Centre, Ink::new(colour * 2.0, 2.0));
    }

    pub(super) fn diagram(&mut self) {
        let (game, hall) = (self.game, &self.content.hall);
        for belt in &hall.belts {
            (0..belt.slots() * 4)
                .for_each(|dot| self.letter(".", belt.point(dot as f32 / 4.0).0, STEEL * 0.4));
        }
        for (index, (switch, lever)) in hall.switches.iter().zip(&game.levers).enumerate() {
            let [left, right] = [0, 1].map(|seat| {
                game.desks
                    .get(seat)
                    .or(game.desks.first())
                    .is_some_and(|desk| desk.selected == index)
            });
            let text = format!(
                "{}{}{}",
                if left { ">" } else { "" },
                if lever.is_set { "[><]" } else { "[==]" },
                if right { "<" } else { "" }
            );
            self.letter(text, switch.at, if lever.is_set { SIGN } else { WHITE });
        }
        for (place, load) in game.loads.iter().enumerate() {
            let Some(load) = load else { continue };
            let is_marked = self.points_it_out() && load.bag == game.desks[0].wanted;
            let text = if is_marked { format!(">{}<", spelt(load.bag)) } else { spelt(load.bag) };
            self.letter(text, self.position(place), palette::bag(load.bag.colour));
        }
        self.letter("\\__ grab __/", hall.spot() - Vec2::Y * 1.4, SIGN);
        for (seat, desk) in game.desks.iter().enumerate() {
            let (x, colour) = (self.stand(seat) * 2.0, palette::player(desk.colour));
            for (row, line) in [" O ", "/|\\", "/ \\"].into_iter().enumerate() {
                self.letter(line, vec2(x - 2.0, -8.4 - 1.12 * row as f32), colour);
            }
            if desk.is_ready() {
                self.letter(
                    format!("o( {} )", spelt(desk.wanted)),
                    vec2(x + 1.6, -8.4),
                    palette::bag(desk.wanted.colour),
                );
            }
            if game.mode != Mode::Tutorial {
                self.letter(format!("{:.0}s", desk.patience[0].ceil()), vec2(x + 1.6, -10.6), SIGN);
            }
        }
    }
}

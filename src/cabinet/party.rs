//! What the people at the cabinet have said about themselves, kept from game to game.

use vectorcade_kit::{Info, MAX_SEATS, Mode};

use crate::{lineup::Lineup, net::Visitor};

/// In order of seat.
#[derive(Clone, Debug, Default)]
pub struct Party {
    /// Empty until one is entered.
    pub names: [String; MAX_SEATS],
    /// These two are empty until they are changed.
    pub colours: Vec<u8>,
    pub teams: Vec<u8>,
    /// For online play; each is empty until it is entered.
    pub server: String,
    pub room: String,
    pub password: String,
}

impl Party {
    /// `None` for the local network.
    pub fn server(&self) -> Option<&str> {
        Some(self.server.as_str()).filter(|it| !it.is_empty())
    }

    /// The first `people`, on their way into a room.
    pub fn visitor(&self, people: usize) -> Visitor {
        let name = |(index, name): (usize, &String)| {
            if name.is_empty() { format!("P{}", index + 1) } else { name.clone() }
        };
        let names = self.names.iter().enumerate().take(people).map(name).collect();
        Visitor { room: self.room.clone(), password: self.password.clone(), names }
    }

    /// As much of it as a game with these seats can use.
    pub fn lineup(&self, info: &Info, mode: &Mode, people: usize, bots: usize) -> Lineup {
        let mut lineup = Lineup::default();
        if let Some(cast) = info.cast {
            let colours = self.colours.iter().take(people + bots);
            lineup.colours = colours.map(|&it| cast[usize::from(it)].colour.into()).collect();
            lineup.names = self.names[..people].to_vec();
        }
        if mode.teams && self.teams.len() == people + bots {
            lineup.teams = self.teams.iter().map(|team| (team + 1).to_string()).collect();
        }
        lineup
    }
}

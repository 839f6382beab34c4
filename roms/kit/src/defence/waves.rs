//! Waves of attackers as a level writes them, and the clock that lets them in.

use serde::{Deserialize, Serialize};

use crate::{ContentError, Source, math::ticks};

const MOST_WAVES: usize = 50;
const MOST_GROUPS: usize = 8;
/// The most in one group, however far an endless game has grown it.
const LARGEST_GROUP: u16 = 60;
/// What each wave past the last adds to every group, as a share of what was written.
const GROWTH: f32 = 0.1;

/// A level's waves, over the game's own kinds of attacker. They are numbered from 0, and have no
/// end: past the last, the later half repeat, each time with more attackers in the same time.
///
/// ```toml
/// [[waves]]
/// groups = [
///   { kind = "scout", count = 10, gap = 1.5 },
///   { kind = "tank", count = 2, gap = 4, delay = 6, entrance = 2 },
/// ]
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Waves<K>(Vec<Wave<K>>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wave<K> {
    groups: Vec<Group<K>>,
}

/// Attackers of one kind, in single file. A wave's groups run side by side.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group<K> {
    /// What they are.
    pub kind: K,
    /// How many; 1 by default.
    #[serde(default = "one")]
    pub count: u16,
    /// Seconds from each to the next; 1 by default.
    #[serde(default = "one")]
    pub gap: f32,
    /// Seconds from the start of the wave to the first.
    #[serde(default)]
    pub delay: f32,
    /// Counted from 1, which is the default. [`Self::door`] counts from 0.
    #[serde(default = "one")]
    pub entrance: u8,
}

fn one<T: From<u8>>() -> T {
    1.into()
}

impl<K> Group<K> {
    /// The index of its entrance.
    pub fn door(&self) -> usize {
        usize::from(self.entrance) - 1
    }

    /// The tick of the wave on which a member comes in.
    pub fn due(&self, member: u16) -> u32 {
        ticks(self.delay + self.gap * f32::from(member))
    }
}

impl<K: Copy + PartialEq> Waves<K> {
    /// Checks the waves in a document's `waves` field, for a level with so many entrances. The
    /// other methods rely on it.
    pub fn check(&self, source: &Source, entrances: usize) -> Result<(), ContentError> {
        source.require(!self.0.is_empty(), "waves", "needs at least one wave")?;
        source.at_most("waves", self.0.len(), MOST_WAVES, "waves")?;
        for (number, Wave { groups }) in self.0.iter().enumerate() {
            let list = format!("waves[{number}].groups");
            source.require(!groups.is_empty(), &list, "needs at least one group")?;
            source.at_most(&list, groups.len(), MOST_GROUPS, "groups")?;
            for (index, group) in groups.iter().enumerate() {
                let within = |field: &str, value, range| {
                    source.within(&format!("{list}[{index}].{field}"), value, range)
                };
                within("count", group.count.into(), 1.0..=LARGEST_GROUP.into())?;
                within("gap", group.gap, 0.05..=30.0)?;
                within("delay", group.delay, 0.0..=120.0)?;
                within("entrance", group.entrance.into(), 1.0..=entrances as f32)?;
            }
        }
        Ok(())
    }

    /// How many waves the level has.
    pub fn written(&self) -> u32 {
        self.0.len() as u32
    }

    /// How far past the last written wave this one is, for a game to toughen its attackers by.
    pub fn beyond(&self, wave: u32) -> u32 {
        wave.saturating_sub(self.written() - 1)
    }

    /// The groups of any wave.
    pub fn groups(&self, wave: u32) -> impl Iterator<Item = Group<K>> {
        let (beyond, half) = (self.beyond(wave), self.written() / 2);
        let index = if beyond == 0 { wave } else { half + (beyond - 1) % (self.written() - half) };
        self.0[index as usize].groups.iter().map(move |&group| {
            let written = f32::from(group.count);
            let count = ((written * (1.0 + GROWTH * beyond as f32)) as u16).min(LARGEST_GROUP);
            Group { count, gap: group.gap * (written / f32::from(count)), ..group }
        })
    }

    /// How many of each kind a wave has, in the order written: its preview.
    pub fn census(&self, wave: u32) -> Vec<(K, u16)> {
        let mut census = Vec::<(K, u16)>::new();
        for group in self.groups(wave) {
            match census.iter_mut().find(|entry| entry.0 == group.kind) {
                Some(entry) => entry.1 += group.count,
                None => census.push((group.kind, group.count)),
            }
        }
        census
    }
}

/// How far one wave has got. Any value is safe, so a game's `fits` need not look at it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawner {
    /// Counted from 0.
    pub wave: u32,
    /// Ticks since it began.
    pub ticks: u32,
}

/// One attacker coming in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival<K> {
    /// What it is.
    pub kind: K,
    /// The index of its entrance.
    pub door: usize,
}

impl Spawner {
    /// The start of a wave.
    pub fn new(wave: u32) -> Self {
        Self { wave, ticks: 0 }
    }

    /// Plays one tick, and says who comes in on it.
    pub fn step<K: Copy + PartialEq>(&mut self, waves: &Waves<K>) -> Vec<Arrival<K>> {
        let due = self.pending(waves).filter(|&(wait, _)| wait == 0);
        self.ticks = self.ticks.saturating_add(1);
        due.map(|(_, arrival)| arrival).collect()
    }

    /// Everyone still to come, group by group, with the ticks that each has to wait.
    pub fn pending<K: Copy + PartialEq>(
        self,
        waves: &Waves<K>,
    ) -> impl Iterator<Item = (u32, Arrival<K>)> {
        waves.groups(self.wave).flat_map(move |group| {
            let arrival = Arrival { kind: group.kind, door: group.door() };
            (0..group.count).filter_map(move |member| {
                Some((group.due(member).checked_sub(self.ticks)?, arrival))
            })
        })
    }

    /// Whether the whole wave is in.
    pub fn is_done<K: Copy + PartialEq>(self, waves: &Waves<K>) -> bool {
        waves.groups(self.wave).all(|group| group.due(group.count - 1) < self.ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "[[waves]]
        groups = [{ kind = 'a' }]
        [[waves]]
        groups = [
          { kind = 'a', count = 10, gap = 0.5 },
          { kind = 'b', delay = 1, entrance = 2 },
          { kind = 'a', count = 2, delay = 9 },
        ]";

    #[derive(Deserialize)]
    struct Level {
        waves: Waves<char>,
    }

    fn read(text: &str) -> Result<Waves<char>, ContentError> {
        let source = Source::new("level.toml", text);
        let Level { waves } = source.parse()?;
        waves.check(&source, 2).map(|()| waves)
    }

    #[test]
    fn everyone_comes_in_once_on_time_and_by_their_own_door() {
        let (waves, mut spawner, mut log) = (read(LEVEL).unwrap(), Spawner::new(1), Vec::new());
        while !spawner.is_done(&waves) {
            let tick = spawner.ticks;
            log.extend(spawner.step(&waves).iter().map(|it| (tick, it.kind, it.door)));
        }
        assert_eq!(log[..4], [(0, 'a', 0), (30, 'a', 0), (60, 'a', 0), (60, 'b', 1)]);
        assert_eq!((log.len(), spawner.ticks), (13, 601));
        assert_eq!(waves.census(1), [('a', 12), ('b', 1)]);
    }

    #[test]
    fn waves_grow_without_end_but_not_without_limit() {
        let waves = read(LEVEL).unwrap();
        assert_eq!((waves.beyond(1), waves.beyond(11)), (0, 10));
        assert_eq!(waves.census(11), [('a', 24), ('b', 2)]);
        assert_eq!(waves.groups(11).next().unwrap().gap, 0.25);
        assert_eq!(waves.census(u32::MAX), [('a', 120), ('b', 60)]);
    }

    #[test]
    fn a_mistake_is_blamed_on_its_own_line() {
        let error = read(&LEVEL.replace("entrance = 2", "entrance = 3")).unwrap_err();
        assert_eq!(
            error.to_string(),
            "level.toml, line 6: waves[1].groups[1].entrance: must be from 1 to 2"
        );
        assert_eq!(read(&LEVEL.replace("count = 2", "count = 0")).unwrap_err().line, 7);
        assert!(read("waves = []").is_err() && read("[[waves]]\ngroups = []").is_err());
    }
}

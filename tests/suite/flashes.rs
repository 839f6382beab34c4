//! No more than three large flashes a second, measured on rendered frames after WCAG's rule.
//!
//! A flash is a pair of opposite changes, each of a tenth of full luminance or in saturated red. It
//! is large if the pixels that change together, the same way within two frames, cover a quarter of
//! any third by third of the screen.

use std::collections::{BTreeMap, VecDeque};

use glam::{UVec2, uvec2};
use rayon::prelude::*;
use vectorcade::{export::Studio, host::launch::Choice, machine::Rom, roms::ROMS};
use vectorcade_kit::{Skill, math::pow};
use vectorcade_raster::SimdLevel;

use crate::support::{bots_only, playback, record, shooter, won};

const SIZE: UVec2 = uvec2(192, 108);

/// One pixel's history in one measure.
#[derive(Clone, Default)]
struct Swing {
    extreme: f32,
    rising: bool,
    turns: VecDeque<usize>,
}

impl Swing {
    /// Whether it has just risen or just fallen, if that is part of a fourth flash within a second.
    fn strobe(&mut self, frame: usize, value: f32, threshold: f32) -> Option<bool> {
        let onward = (value - self.extreme) * if self.rising { 1.0 } else { -1.0 };
        if onward <= -threshold {
            self.rising = !self.rising;
            self.turns.push_back(frame);
        }
        if onward > 0.0 || onward <= -threshold {
            self.extreme = value;
        }
        self.turns.retain(|&turn| turn + 60 > frame);
        (self.turns.len() > 6 && self.turns.back()? + 2 > frame).then_some(self.rising)
    }
}

/// The largest share of a ninth of the screen that is ever strobing.
fn worst_area(frames: impl Iterator<Item = Vec<u32>>) -> f32 {
    let linear: [f32; 256] = std::array::from_fn(|level| pow(level as f32 / 255.0, 2.2));
    let mut swings = vec![[Swing::default(), Swing::default()]; SIZE.element_product() as usize];
    let mut worst = 0;
    for (frame, pixels) in frames.enumerate() {
        // Counted in cells of a twelfth by a twelfth, four by four of which make a window.
        let mut cells = [[[0; 12]; 12]; 2];
        for (index, (pixel, [general, in_red])) in (0..).zip(pixels.iter().zip(&mut swings)) {
            let [_, red, green, blue] = pixel.to_be_bytes().map(|level| linear[usize::from(level)]);
            let redness = if red >= 0.8 * (red + green + blue) { red - green - blue } else { 0.0 };
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            if let Some(rising) = general.strobe(frame, luminance, 0.1).or(in_red.strobe(
                frame,
                redness,
                20.0 / 320.0,
            )) {
                cells[usize::from(rising)][(index / SIZE.x * 12 / SIZE.y) as usize]
                    [(index % SIZE.x * 12 / SIZE.x) as usize] += 1;
            }
        }
        for (cells, x, y) in cells
            .iter()
            .flat_map(|cells| (0..81).map(move |corner| (cells, corner % 9, corner / 9)))
        {
            worst = cells[y..y + 4].iter().flat_map(|row| &row[x..x + 4]).sum::<u32>().max(worst);
        }
    }
    worst as f32 * 9.0 / SIZE.element_product() as f32
}

fn worst_area_in(rom: &Rom, replay: &[u8]) -> f32 {
    let (mut playback, mut studio) =
        (playback(replay, rom), Studio::new(rom.info.aspect, SimdLevel::best()));
    worst_area(std::iter::from_fn(|| {
        playback.step().then(|| studio.pixels(playback.timeline(), SIZE).to_vec())
    }))
}

#[test]
fn the_measure_tells_five_flashes_a_second_from_under_three() {
    for (period, colour, expected) in
        [(12, 0x808080, 1.0), (12, 0x900000, 1.0), (21, 0xffffff, 0.0)]
    {
        let frame = |frame| {
            vec![if frame % period < 3 { colour } else { 0 }; SIZE.element_product() as usize]
        };
        assert_eq!(worst_area((0..150).map(frame)), expected);
    }
}

#[test]
fn the_first_level_does_not_strobe() {
    let area = worst_area_in(shooter(), won());
    println!("{area}");
    assert!(area < 0.25);
}

#[test]
fn chains_of_bombs_do_not_strobe() {
    let rom = vectorcade::roms::find("boom-boom-go").unwrap();
    let choice = Choice { level: Some("powder-room".into()), ..bots_only() };
    let area = worst_area_in(rom, &record(rom, choice.header(rom).unwrap(), 3600));
    println!("{area}");
    assert!(area < 0.25);
}

#[test]
#[ignore = "a sweep"]
fn no_level_strobes_even_when_played_badly() {
    let mut levels = BTreeMap::new();
    for (rom, mode) in
        ROMS.iter().flat_map(|rom| rom.info.modes.iter().map(move |mode| (rom, mode)))
    {
        mode.levels
            .iter()
            .for_each(|level| _ = levels.entry((rom.info.id, level.name)).or_insert(rom));
    }
    let measure = |((_, level), rom): ((&str, &str), &Rom)| {
        let choice =
            Choice { level: Some(level.into()), skill: Some(Skill::Casual), ..bots_only() };
        let replay = record(rom, choice.header(rom).unwrap(), 3 * 3600);
        let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        // On a thread of its own, so that this one does not start another level while it waits.
        let area = std::thread::scope(|scope| {
            scope.spawn(|| alone.install(|| worst_area_in(rom, &replay))).join().unwrap()
        });
        println!("{level}: {area:.3}");
        area
    };
    assert!(levels.into_par_iter().map(measure).reduce(|| 0.0, f32::max) < 0.25);
}

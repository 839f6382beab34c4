//! Files that are not what they should be.

use std::{
    io::{Cursor, Read, Write},
    sync::LazyLock,
};

use flate2::{Compression, Crc, read::GzDecoder, write::GzEncoder};
use glam::uvec2;
use proptest::prelude::*;
use vectorcade::{
    export::Studio,
    replay::{Flaw, Playback, Recording, Unreadable, verify},
};
use vectorcade_raster::SimdLevel;

use crate::support::{Scratch, bots_only, record, seeded, shooter, won};

static SHORT: LazyLock<Vec<u8>> =
    LazyLock::new(|| record(shooter(), bots_only().header(shooter()).unwrap(), 400));

fn unpack(bytes: &[u8]) -> String {
    let mut text = String::new();
    GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}

fn pack(text: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_ref()).unwrap();
    packer.finish().unwrap()
}

/// Packed with its checksums worked out afresh, as the format's description says.
fn resealed(text: &str) -> Vec<u8> {
    let mut crc = Crc::new();
    pack(String::from_iter(text.lines().map(|line| {
        let body = line.rsplit_once(",\"sum\"").map_or(line, |(body, _)| body);
        crc.update(body.as_bytes());
        format!("{body},\"sum\":\"{:08x}\"}}\n", crc.sum())
    })))
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let (scratch, text) = (Scratch::new(), unpack(won()));
    let mut flipped = won().to_vec();
    flipped[won().len() / 2] ^= 0x10;
    let without_a_second = String::from_iter(
        text.split_inclusive('\n').enumerate().filter(|(line, _)| *line != 9).map(|(_, text)| text),
    );
    for (bytes, code, saying) in [
        (Vec::new(), 2, "empty"),
        (b"\x89PNG and so on".to_vec(), 2, "not a Vectorcade replay"),
        (pack("{\"other\": 1}\n"), 2, "not a Vectorcade replay"),
        (won()[..200].to_vec(), 2, "cut short"),
        (won()[..won().len() / 2].to_vec(), 1, "cut short after second"),
        (won()[..won().len() - 3].to_vec(), 1, "cut short"),
        (flipped, 1, "damaged or was edited"),
        (pack(text.replacen("\"seed\":1", "\"seed\":2", 1)), 2, "damaged or was edited"),
        (
            pack(text.replace("\"outcome\":\"won\"", "\"outcome\":\"lost\"")),
            1,
            "damaged or was edited",
        ),
        (pack(without_a_second), 1, "edited after second 8"),
        (pack(text.replacen("replay\":1", "replay\":2", 1)), 2, "newer release"),
        (
            resealed(&text.replacen("\"rom\":\"neon-fire\"", "\"rom\":\"pong\"", 1)),
            2,
            "no game `pong`",
        ),
        (
            resealed(&text.replace("\"outcome\":\"won\"", "\"outcome\":\"lost\"")),
            1,
            "outcome is \"won\", but \"lost\" was recorded",
        ),
        (resealed(&text.replacen("\"seed\":1", "\"seed\":2", 1)), 1, "diverged at second 1"),
        (
            resealed(&text.replacen("\"seed\":1", "\"seed\":2", 1).replacen(
                "\"rules\":1",
                "\"rules\":0",
                1,
            )),
            1,
            "older rules",
        ),
    ] {
        scratch.write("bad.replay", bytes);
        scratch.run("verify bad.replay").fails(code, saying);
    }
}

#[test]
fn verify_goes_on_to_the_next_file() {
    let scratch = Scratch::with_replay();
    let ran = scratch.run("verify missing won.replay won.replay");
    assert_eq!((ran.code, ran.out.lines().count()), (2, 2));
}

#[test]
fn a_file_cut_anywhere_plays_to_a_whole_second() {
    let mut longest = 0;
    for length in (1..SHORT.len()).step_by(23) {
        match Recording::read(Cursor::new(&SHORT[..length])) {
            Ok(recording) => {
                assert!(
                    matches!(recording.end, Err(Flaw::CutShort(_))) && recording.ticks() >= longest
                );
                longest = recording.ticks();
            }
            Err(error) => assert!(
                longest == 0 && matches!(error, Unreadable::Flawed(Flaw::CutShort(0))),
                "{error}"
            ),
        }
    }
    assert!(longest >= 360);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let text = unpack(&SHORT);
    let header = text.lines().next().unwrap();
    let seconds = String::from_iter(
        (1..=12 * 3600 + 1)
            .map(|second| format!("{{\"tick\":{},\"pads\":[],\"check\":\"0\"\n", second * 60)),
    );
    let padded = header.replacen("\"text\":\"", &format!("\"text\":\"{}", "#".repeat(1 << 20)), 1);
    let scratch = Scratch::new();
    for (bytes, code, limit) in [
        (pack(vec![b' '; 1 << 20]).repeat(200), 2, "128 MiB"),
        (pack(format!("{header}\n{}", "x".repeat(9 << 20))), 2, "8 MiB a line"),
        (resealed(&format!("{header}\n{seconds}")), 2, "12 hours"),
        (resealed(&text.replacen(header, &padded, 1)), 1, "1 MiB"),
    ] {
        scratch.write("big.replay", bytes);
        scratch.run("verify big.replay").fails(code, limit);
    }
}

/// Does all that the program would with a file. True if it proves itself.
fn survives(bytes: &[u8]) -> bool {
    let Ok(recording) = Recording::read(Cursor::new(bytes)) else { return false };
    let is_proved = verify(&recording, shooter()).is_ok_and(|(_, fault)| fault.is_none());
    if let Ok(mut playback) = Playback::new(recording, shooter()) {
        let mut studio = Studio::new(shooter().info.aspect, SimdLevel::best());
        for tick in [121, 245, 400] {
            playback.seek(tick);
            studio.pixels(playback.timeline(), uvec2(48, 32));
            studio
                .text(playback.timeline(), uvec2(20, 8), vectorcade_kit::Medium::Braille)
                .unwrap();
        }
    }
    is_proved
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_changed_byte_never_passes(place in any::<prop::sample::Index>(), change in 1..=255_u8) {
        let mut text = unpack(&SHORT).into_bytes();
        *place.get_mut(&mut text) ^= change;
        prop_assert!(!survives(&pack(text)));
    }

    #[test]
    fn damage_to_the_packed_bytes_is_noticed_or_changes_nothing(place in any::<prop::sample::Index>(), change in 1..=255_u8) {
        let mut bytes = SHORT.clone();
        *place.get_mut(&mut bytes) ^= change;
        prop_assert!(!survives(&bytes) || unpack(&bytes) == unpack(&SHORT));
    }

    /// With the checksums mended and the seed changed, so that every stored state is loaded.
    #[test]
    fn wild_numbers_do_no_harm(edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec!["0", "-1", "3", "255", "1e38", "-1e9", "4294967295", "0.00000001", "null"])), 1..4), in_header in any::<bool>()) {
        let text = unpack(&SHORT).replacen("\"seed\":1", "\"seed\":2", 1);
        let (header, seconds) = text.split_once('\n').unwrap();
        let mut edited = if in_header { header } else { seconds }.to_owned();
        for (place, number) in edits {
            let is_part = |character: char| character.is_ascii_digit() || ".-".contains(character);
            let start = *place.get(&Vec::from_iter(edited.match_indices([':', '[', ',', ' ']).map(|(at, _)| at + 1).filter(|&at| edited[at..].starts_with(is_part))));
            edited.replace_range(start..start + edited[start..].find(|next| !is_part(next)).unwrap(), number);
        }
        let whole = if in_header { format!("{edited}\n{seconds}") } else { format!("{header}\n{edited}") };
        prop_assert!(!survives(&resealed(&whole)));
    }
}

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use vectorcade::{
    audio::{Bank, Feed, Heard, Library, Mixer, RATE, listen},
    roms::ROMS,
};

use crate::support::{Scratch, playback, shooter, won};

fn banks() -> impl Iterator<Item = Bank> {
    ROMS.iter().map(|rom| Bank::of(&rom.info)).chain([Bank::CABINET])
}

fn effect(bank: Bank, name: &'static str, pan: f32) -> Heard {
    Heard::Sound { bank, name, pan, volume: 1.0, pitch: 1.0 }
}

fn mix(library: &mut Library, heard: &[Heard], seconds: f32) -> Vec<[f32; 2]> {
    let (mut mixer, mut samples) =
        (Mixer::default(), vec![[0.0; 2]; (seconds * RATE as f32) as usize]);
    heard.iter().for_each(|&heard| mixer.obey(library.command(heard).unwrap()));
    mixer.mix(&mut samples);
    samples
}

fn loudness(samples: &[[f32; 2]], side: usize) -> f32 {
    (samples.iter().map(|sample| sample[side] * sample[side]).sum::<f32>() / samples.len() as f32)
        .sqrt()
}

fn peak(samples: &[[f32; 2]]) -> f32 {
    samples.as_flattened().iter().fold(0.0, |peak, value| value.abs().max(peak))
}

#[test]
fn every_effect_sounds_starts_and_ends_softly_and_has_no_offset() {
    let mut library = Library::default();
    for bank in banks() {
        for name in library.effect_names(bank).unwrap() {
            let name = name.leak();
            let samples = mix(&mut library, &[effect(bank, name, 0.0)], 4.0);
            let offset = samples.iter().map(|sample| sample[0]).sum::<f32>() / samples.len() as f32;
            let start = samples.iter().position(|sample| sample[0].abs() > 1e-6).unwrap();
            assert!((0.04..0.95).contains(&peak(&samples)) && offset.abs() < 1e-3, "{name}");
            assert!(
                samples[start][0].abs() < 0.02 && peak(&samples[samples.len() - 100..]) < 0.01,
                "{name}"
            );
        }
    }
}

#[test]
fn every_song_lasts_ninety_seconds_never_rests_and_thickens_in_combat() {
    let mut library = Library::default();
    for (bank, song) in
        banks().flat_map(|bank| bank.songs.iter().map(move |song| (bank, song.name)))
    {
        assert!(library.song_seconds(bank, song).unwrap() >= 90.0, "{song}");
        let [calm, combat] = [0.0, 1.0]
            .map(|intensity| mix(&mut library, &[Heard::Music { bank, song, intensity }], 6.0));
        assert!(
            calm.chunks(RATE as usize / 2).all(|half_second| loudness(half_second, 0) > 0.01)
                && peak(&combat) < 0.7,
            "{song}"
        );
        assert!(
            bank == Bank::CABINET || loudness(&combat, 0) > loudness(&calm, 0) * 1.01,
            "{song}"
        );
    }
}

#[test]
fn effects_are_panned_and_the_limiter_holds_a_pile_of_them() {
    let (mut library, bank) = (Library::default(), Bank::of(&shooter().info));
    let left = mix(&mut library, &[effect(bank, "bump", -0.8)], 0.2);
    assert!(loudness(&left, 0) > 2.5 * loudness(&left, 1));
    assert!(peak(&mix(&mut library, &[effect(bank, "turret-explode", 0.0); 100], 1.0)) < 0.99);
}

#[test]
fn in_a_real_game_effects_stand_above_the_music_and_follow_the_charge() {
    let (mut playback, bank, mut library) =
        (playback(won(), shooter()), Bank::of(&shooter().info), Library::default());
    let mut mixers = [(1.0, 0.0), (0.0, 1.0)].map(|(effects, music)| {
        let mut mixer = Mixer::default();
        mixer.obey(library.command(Heard::Volumes { effects, music }).unwrap());
        (mixer, Vec::new())
    });
    let mut shots = Vec::new();
    while playback.step() {
        for (mixer, samples) in &mut mixers {
            listen(bank, playback.timeline())
                .for_each(|heard| mixer.obey(library.command(heard).unwrap()));
            let start = samples.len();
            samples.resize(start + RATE as usize / 60, [0.0; 2]);
            mixer.mix(&mut samples[start..]);
        }
        shots.extend(listen(bank, playback.timeline()).filter_map(|heard| match heard {
            Heard::Sound { name: "shot", pitch, volume, .. } => Some((pitch, volume)),
            _ => None,
        }));
    }
    let [effects, music] = mixers.map(|(_, samples)| {
        samples.chunks(RATE as usize / 10).map(|tenth| loudness(tenth, 0)).fold(0.0, f32::max)
    });
    assert!(effects > music * 1.5, "{effects} over {music}");
    shots.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert!(shots[0].0 < shots[shots.len() - 1].0 * 0.8 && shots[0].1 > shots[shots.len() - 1].1);
}

#[test]
fn any_device_gets_the_same_pitch_in_its_front_pair_with_no_allocation() {
    let scratch = Scratch::new();
    write_tone(&scratch, 44_100, 16);
    let mut library = Library::with_replacements(&scratch.path("data/sounds"));
    for (rate, channels) in [(8000, 1), (44_100, 2), (192_000, 6)] {
        let (mut commands, queue) = rtrb::RingBuffer::new(8);
        let (mut feed, mut out) =
            (Feed::new(queue, rate, channels), vec![0.0; rate as usize * channels / 2]);
        commands
            .push(library.command(effect(Bank::of(&shooter().info), "bump", 0.0)).unwrap())
            .unwrap();
        feed.fill(&mut out, |value| value);
        assert!(hertz(out.iter().step_by(channels).copied()).abs_diff(1000) < 20, "{rate}");
        assert!(out.chunks(channels).all(|frame| frame.iter().skip(2).all(|&value| value == 0.0)));

        for (bank, song) in
            [(Bank::CABINET, "menu"), (Bank::of(&shooter().info), shooter().info.songs[0].name)]
        {
            commands
                .push(library.command(Heard::Music { bank, song, intensity: 1.0 }).unwrap())
                .unwrap();
            let counted = allocation_counter::measure(|| feed.fill(&mut out, |value| value));
            assert_eq!((counted.count_total, counted.count_current), (0, 0));
        }
    }
}

/// A second of 1 kHz in stereo, as the sound called `bump`.
fn write_tone(scratch: &Scratch, sample_rate: u32, bits_per_sample: u16) {
    let sample_format = if bits_per_sample == 32 { SampleFormat::Float } else { SampleFormat::Int };
    scratch.write("data/sounds/Bump.WAV", "");
    let mut wav = WavWriter::create(
        scratch.path("data/sounds/Bump.WAV"),
        WavSpec { channels: 2, sample_rate, bits_per_sample, sample_format },
    )
    .unwrap();
    for index in 0..2 * sample_rate {
        let value = 0.5
            * vectorcade_kit::math::sin(
                (index / 2) as f32 / sample_rate as f32 * 1000.0 * std::f32::consts::TAU,
            );
        let full = (1_u32 << (bits_per_sample - 1)) as f32;
        if bits_per_sample == 32 {
            wav.write_sample(value)
        } else {
            wav.write_sample((value * full) as i32)
        }
        .unwrap();
    }
    wav.finalize().unwrap();
}

/// Of half a second.
fn hertz(values: impl Iterator<Item = f32>) -> usize {
    let mut signs =
        Vec::from_iter(values.filter(|value| value.abs() > 0.01).map(|value| value > 0.0));
    signs.dedup();
    signs.len()
}

#[test]
fn a_wav_of_any_rate_and_depth_replaces_a_sound_and_a_bad_one_does_not() {
    let (scratch, bump) = (Scratch::new(), [effect(Bank::of(&shooter().info), "bump", 0.0)]);
    let library = || Library::with_replacements(&scratch.path("data/sounds"));
    for (rate, bits) in [(8000, 8), (22_050, 16), (96_000, 24), (192_000, 32)] {
        write_tone(&scratch, rate, bits);
        let samples = mix(&mut library(), &bump, 0.5);
        assert!(
            hertz(samples.iter().map(|sample| sample[0])).abs_diff(1000) < 20
                && (0.1..0.16).contains(&peak(&samples)),
            "{rate}"
        );
    }
    scratch.write("data/sounds/Bump.WAV", "ID3, really an MP3");
    let mut library = library();
    assert!(
        mix(&mut library, &bump, 0.1) == mix(&mut Library::default(), &bump, 0.1)
            && library.complaints[0].contains("Bump.WAV")
    );
}

#[test]
fn a_wav_of_part_of_a_replay_is_exactly_that_part_of_the_whole() {
    let scratch = Scratch::with_replay();
    let [whole, part] = ["--to 400", "--from 250 --to 400"].map(|range| {
        scratch.run(&format!("render won.replay -o a.wav {range}")).ok();
        Vec::from_iter(
            WavReader::open(scratch.path("a.wav")).unwrap().samples::<i16>().map(Result::unwrap),
        )
    });
    assert!(
        whole.len() == 400 * 1600
            && whole[250 * 1600..] == part
            && part.iter().any(|&value| value > 3000)
    );
}

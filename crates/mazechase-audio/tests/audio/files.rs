//! MIDI and WAV files, good and bad.

use mazechase_audio::{
    CEILING, Effect, MAX_FILE_BYTES, MAX_SONG_EVENTS, Overrides, Song, SoundError, Tune,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rig::{Rig, key_of, midi, peak, wav};

const ORGAN: &[u8] = &[0, 0xc0, 16];
/// A for a beat, then the E above for a beat, by running status.
const TWO_NOTES: &[u8] = &[0, 0x90, 69, 100, 100, 69, 0, 0, 76, 100, 100, 0x80, 76, 0];
/// After one beat, a beat lasts a second.
const SLOWER: &[u8] = &[100, 0xff, 0x51, 3, 0x0f, 0x42, 0x40];

const ADPCM: &[u8] = include_bytes!("../fixtures/adpcm.wav");

fn refusal(name: &str, file: &[u8]) -> SoundError {
    Overrides::default().add(name, file).unwrap_err()
}

#[test]
fn format_0_plays_its_notes_in_time_and_loops() {
    let mut rig = Rig::playing(&midi(0, &[&[ORGAN, TWO_NOTES].concat()]));
    assert_eq!([(); 4].map(|()| key_of(&rig.listen(0.5))), [69, 76, 69, 76]);
}

#[test]
fn in_format_1_a_tempo_change_in_one_track_rules_the_others() {
    let file = midi(1, &[SLOWER, ORGAN, TWO_NOTES]);
    assert_eq!(Song::read(&file).unwrap().seconds(), 1.5);
    let mut rig = Rig::playing(&file);
    assert_eq!([(); 4].map(|()| key_of(&rig.listen(0.5))), [69, 76, 76, 69]);
}

#[test]
fn channel_10_is_drums_which_die_away_by_themselves() {
    for key in 27..88 {
        let mut rig = Rig::playing(&midi(0, &[&[0, 0x99, key, 127, 0x83, 0, 0x89, key, 0]]));
        assert!(peak(&rig.listen(1.3)) > 0.005, "drum {key}");
        assert_eq!(peak(&rig.listen(0.3)), 0.0, "drum {key}");
    }
}

#[test]
fn every_program_sounds_and_stops() {
    for program in 0..128 {
        let track = [0, 0xc0, program, 0, 0x90, 60, 127, 20, 60, 0, 127, 60, 0];
        let mut rig = Rig::playing(&midi(0, &[&track]));
        assert!(peak(&rig.listen(0.5)) > 0.02, "program {program}");
        assert_eq!(peak(&rig.listen(0.1)), 0.0, "program {program}");
    }
}

#[test]
fn bend_pan_and_pedal_are_obeyed() {
    let controls: &[u8] = &[0, 0xe0, 127, 127, 0, 0xb0, 10, 0, 0, 64, 127];
    let note: &[u8] = &[0, 0x90, 69, 100, 1, 69, 0, 99, 0xb0, 64, 0, 100, 64, 0];
    let mut rig = Rig::playing(&midi(0, &[&[ORGAN, controls, note].concat()]));
    let held = rig.listen(0.5);
    assert_eq!(key_of(&held), 71);
    assert!(held.iter().all(|[_, right]| *right == 0.0));
    rig.listen(0.1);
    assert_eq!(peak(&rig.listen(0.3)), 0.0);
}

#[test]
fn the_built_in_tunes_are_whole_bars() {
    for (tune, beats) in Tune::ALL.into_iter().zip([128.0, 128.0, 32.0, 384.0]) {
        let late = tune.song().seconds() - beats * 60.0 / tune.beats_per_minute();
        assert!(late.abs() < 0.005, "{tune:?} loops {late} s late");
    }
}

#[test]
fn every_kind_of_wav_plays_at_its_own_pitch_and_level() {
    let kinds = [(1, 8_000, 8, false), (2, 44_100, 16, false), (6, 48_000, 24, false)];
    for (channels, rate, bits, float) in
        kinds.into_iter().chain([(1, 96_000, 32, true), (2, 22_050, 32, false)])
    {
        let mut rig = Rig::with(" Fruit", &wav(channels, rate, bits, float, 0.5));
        rig.sound.play(Effect::Fruit);
        let heard = rig.listen(0.5);
        assert_eq!(key_of(&heard), 69, "{bits} bits");
        assert!((peak(&heard) - 0.25).abs() < 0.01, "{bits} bits");
        rig.listen(0.01);
        assert!(rig.mixer.is_idle());
    }
}

#[test]
fn wav_files_play_whole_as_other_programs_write_them() {
    let files: [(&[u8], _, _); 4] = [
        (include_bytes!("../fixtures/streamed.wav"), 69, 0.2),
        (include_bytes!("../fixtures/odd-chunk.wav"), 67, 0.18),
        (include_bytes!("../fixtures/32-bit.wav"), 79, 0.09),
        (ADPCM, 69, 0.2),
    ];
    for (file, key, seconds) in files {
        let mut rig = Rig::with("fruit", file);
        rig.sound.play(Effect::Fruit);
        assert_eq!(key_of(&rig.listen(seconds - 0.01)), key);
        assert!(peak(&rig.listen(0.005)) > 0.01);
        rig.listen(0.07);
        assert!(rig.mixer.is_idle());
    }
}

#[test]
fn a_wav_of_unknown_length_plays_and_is_held_to_the_limit() {
    let streamed = |seconds| {
        let mut file = wav(1, 8_000, 16, false, seconds);
        file[4..8].fill(0xff);
        file[40..44].fill(0xff);
        file
    };
    let mut rig = Rig::with("fruit", &streamed(0.5));
    rig.sound.play(Effect::Fruit);
    assert_eq!(key_of(&rig.listen(0.5)), 69);
    assert_eq!(refusal("fruit", &streamed(10.5)), SoundError::ClipTooLong);
}

#[test]
fn a_wav_whose_header_understates_its_length_plays_whole() {
    for length in [0_u32, 36, 8_000] {
        let mut file = wav(1, 8_000, 16, false, 0.5);
        file[4..8].copy_from_slice(&length.to_le_bytes());
        let mut rig = Rig::with("fruit", &file);
        rig.sound.play(Effect::Fruit);
        assert_eq!(key_of(&rig.listen(0.49)), 69);
        assert!(peak(&rig.listen(0.005)) > 0.01);
    }
}

#[test]
fn running_status_outlives_other_events_and_stray_bytes_are_passed_over() {
    let clean = midi(0, &[TWO_NOTES]);
    let between = |event: &[u8]| midi(0, &[&[&TWO_NOTES[..7], event, &TWO_NOTES[7..]].concat()]);
    let (marker, sysex) = ([0, 0xff, 6, 1, b'A'], [0, 0xf0, 2, 0x7e, 0xf7]);
    let padded_track = midi(0, &[&[TWO_NOTES, &[0, 0xff, 0x2f, 0, 0xf5]].concat()]);
    let tails = [&b"\n"[..], &[0x1a; 100], &[0; 11]].map(|tail| [&clean, tail].concat());
    for file in tails.into_iter().chain([between(&marker), between(&sysex), padded_track]) {
        assert_eq!(Song::read(&file), Song::read(&clean));
    }
    let damaged = midi(1, &[ORGAN, &[TWO_NOTES, &[0, 0xf5]].concat()]);
    assert_eq!(refusal("game", &damaged), SoundError::Track { track: 2, event: 5 });
}

#[test]
fn files_past_a_limit_are_refused() {
    assert_eq!(refusal("title", &vec![0; MAX_FILE_BYTES + 1]), SoundError::TooLarge);
    let endless = [0, 0x90, 60, 100, 0xff, 0xff, 0xff, 0x7f, 60, 0];
    assert_eq!(refusal("title", &midi(0, &[&endless])), SoundError::SongTooLong);
    let crowded = [0, 0x90, 60, 100].repeat(MAX_SONG_EVENTS);
    assert_eq!(refusal("title", &midi(0, &[&crowded])), SoundError::TooManyEvents);
    assert_eq!(refusal("death", &wav(1, 1_000, 8, false, 10.5)), SoundError::ClipTooLong);
    assert_eq!(refusal("death", &wav(1, 384_000, 8, false, 0.01)), SoundError::ClipRate(384_000));
}

#[test]
fn bad_files_and_names_are_explained() {
    let says = |name, file: &[u8], words| {
        let message = refusal(name, file).to_string();
        assert!(message.contains(words), "{message}");
    };
    let (tune, effect) = (midi(0, &[TWO_NOTES]), wav(1, 8_000, 16, false, 0.1));
    says(
        "waka",
        &effect,
        "the choices are title, game, intermission, rush, start, chomp, energizer",
    );
    says("title", &effect, "not a playable MIDI file");
    says("chomp", &tune, "not a playable WAV file");
    says("title", &effect, "a tune must be MIDI, and this is WAV");
    says("chomp", b"OggS and so on", "an effect must be WAV, and this is OGG");
    says("chomp", &[&effect[..20], &[0x31], &effect[21..]].concat(), "save it as 16-bit PCM");
    says("chomp", &effect[..100], "cut short");
    says("chomp", &wav(1, 8_000, 16, false, 0.0), "no samples");
    says("title", &tune[..tune.len() - 6], "not a playable MIDI file");
    says("title", &midi(2, &[TWO_NOTES]), "format 2");
    says("title", &midi(0, &[ORGAN]), "no notes");
    for (division, words) in [([0, 0], "division is zero"), ([0x80, 1], "frame rate")] {
        says("title", &[&tune[..12], &division, &tune[14..]].concat(), words);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_or_plays_safely(
        kind in 0..4,
        damage in prop::collection::vec((0..60_usize, any::<u8>()), 1..4),
    ) {
        let (name, mut file) = match kind {
            0 => ("game", midi(1, &[SLOWER, ORGAN, TWO_NOTES])),
            1 => ("fruit", wav(2, 8_000, 24, false, 0.01)),
            2 => ("fruit", wav(1, 8_000, 16, false, 0.01)),
            _ => ("fruit", ADPCM.to_vec()),
        };
        for (at, byte) in damage {
            file[at] = byte;
        }
        let (mut rig, mut overrides) = (Rig::new(), Overrides::default());
        if overrides.add(name, &file).is_ok() {
            rig.sound.set_overrides(overrides);
            rig.sound.set_music(Some(Tune::Game));
            rig.sound.play(Effect::Fruit);
            prop_assert!(peak(&rig.listen(0.05)) <= CEILING + 1e-6);
        }
    }
}

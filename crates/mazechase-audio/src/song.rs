//! Reads a standard MIDI file into one list of cues, timed in seconds.

use midly::{Format, MetaMessage, MidiMessage, Timing, TrackEventKind};
use serde::{Deserialize, Serialize};

use crate::SoundError;

/// The longest tune, in minutes.
pub const MAX_SONG_MINUTES: u32 = 30;
/// The most events in a MIDI file, all tracks together.
pub const MAX_SONG_EVENTS: usize = 200_000;
/// A shorter tune is followed by silence, so that looping it cannot become a buzz.
const MIN_SECONDS: f64 = 0.5;
const DEFAULT_SECONDS_PER_BEAT: f64 = 0.5;
/// A controller that MIDI leaves undefined. Here it sets the layer of its track's later notes.
const LAYER: u8 = 102;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Song {
    pub(crate) cues: Vec<Cue>,
    pub(crate) top_layer: u8,
    seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cue {
    pub at: f64,
    pub channel: u8,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Press {
        key: u8,
        velocity: u8,
        /// The note is heard from this speed level up.
        layer: u8,
    },
    Lift {
        key: u8,
    },
    Program(u8),
    Control {
        number: u8,
        value: u8,
    },
    /// From -1 to 1.
    Bend(f32),
}

impl Song {
    pub fn read(bytes: &[u8]) -> Result<Self, SoundError> {
        // midly negates this byte of the header, which overflows for one invalid frame rate.
        let header = bytes.windows(13).find(|window| window.starts_with(b"MThd"));
        if header.is_some_and(|header| header[12] == 0x80) {
            return Err(SoundError::Midi("invalid frame rate"));
        }
        let (header, tracks) = midly::parse(bytes).map_err(not_midi)?;
        if header.format == Format::Sequential {
            return Err(SoundError::Midi("it is format 2; save it as format 0 or 1"));
        }
        let seconds_per_tick = |seconds_per_beat: f64| match header.timing {
            Timing::Metrical(ticks) => seconds_per_beat / f64::from(ticks.as_int()),
            Timing::Timecode(fps, ticks) => 1.0 / f64::from(fps.as_f32() * f32::from(ticks)),
        };
        let mut tick_length = seconds_per_tick(DEFAULT_SECONDS_PER_BEAT);
        if !tick_length.is_finite() {
            return Err(SoundError::Midi("its time division is zero"));
        }

        let (mut cues, mut at, mut last_tick) = (Vec::new(), 0.0, 0);
        let mut top_layer = 0;
        for Event { tick, layer, kind } in merge(tracks)? {
            at += (tick - last_tick) as f64 * tick_length;
            last_tick = tick;
            match kind {
                TrackEventKind::Meta(MetaMessage::Tempo(micros)) => {
                    tick_length = seconds_per_tick(f64::from(micros.as_int()) / 1e6);
                }
                TrackEventKind::Midi { channel, message } => {
                    let channel = channel.as_int();
                    top_layer = top_layer.max(layer);
                    cues.extend(action(message, layer).map(|action| Cue { at, channel, action }));
                }
                _ => {}
            }
        }
        if let Timing::Metrical(beat) = header.timing {
            // Some editors put the end a hair after the last beat, which would make a loop limp.
            let beat = u64::from(beat.as_int());
            if last_tick % beat < beat / 16 {
                at -= (last_tick % beat) as f64 * tick_length;
            }
        }
        if at > f64::from(60 * MAX_SONG_MINUTES) {
            return Err(SoundError::SongTooLong);
        }
        if !cues.iter().any(|cue| matches!(cue.action, Action::Press { .. })) {
            return Err(SoundError::Midi("it has no notes"));
        }
        Ok(Self { cues, top_layer, seconds: at.max(MIN_SECONDS) })
    }

    /// The time after which it starts again.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }
}

struct Event<'a> {
    tick: u64,
    layer: u8,
    kind: TrackEventKind<'a>,
}

/// The events of all tracks in playing order.
fn merge(tracks: midly::TrackIter<'_>) -> Result<Vec<Event<'_>>, SoundError> {
    let mut events = Vec::new();
    for (track, number) in tracks.zip(1..) {
        let (mut track, mut tick, before) = (track.map_err(not_midi)?, 0, events.len());
        let mut layer = 0;
        while !track.unread().is_empty() {
            let status = track.running_status();
            let damaged = SoundError::Track { track: number, event: events.len() - before + 1 };
            let event = track.next().ok_or(damaged)?.map_err(not_midi)?;
            // The standard has a meta event cancel running status, but many files rely on it.
            *track.running_status_mut() = track.running_status().or(status);
            if events.len() == MAX_SONG_EVENTS {
                return Err(SoundError::TooManyEvents);
            }
            tick += u64::from(event.delta.as_int());
            if let TrackEventKind::Midi { message, .. } = event.kind
                && let MidiMessage::Controller { controller, value } = message
                && controller == LAYER
            {
                layer = value.as_int();
            }
            events.push(Event { tick, layer, kind: event.kind });
            if event.kind == TrackEventKind::Meta(MetaMessage::EndOfTrack) {
                break;
            }
        }
    }
    events.sort_by_key(|event| event.tick);
    Ok(events)
}

fn action(message: MidiMessage, layer: u8) -> Option<Action> {
    Some(match message {
        MidiMessage::NoteOn { key, vel } if vel > 0 => {
            Action::Press { key: key.as_int(), velocity: vel.as_int(), layer }
        }
        MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
            Action::Lift { key: key.as_int() }
        }
        MidiMessage::ProgramChange { program } => Action::Program(program.as_int()),
        MidiMessage::Controller { controller, value } => {
            Action::Control { number: controller.as_int(), value: value.as_int() }
        }
        MidiMessage::PitchBend { bend } => Action::Bend(bend.as_f32()),
        MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => return None,
    })
}

fn not_midi(error: midly::Error) -> SoundError {
    SoundError::Midi(error.kind().message())
}

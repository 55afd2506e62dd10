//! The music keeps to the beat that the game's tick gives.

use mazechase_audio::{Frame, Tune, beat};
use mazechase_core::{Event, Phase};
use mazechase_maze::builtin;
use mazechase_sim::{Course, Recipe, Session};

use crate::rig::{RATE, Rig, TICK, loudness, midi, recording, rush};

/// A game that is shown frame by frame, with a metronome for its tune.
struct Show {
    rig: Rig,
    session: Session,
    /// The part of the next tick that has gone by.
    owed: f64,
}

/// When each beat was seen and each click heard, in seconds.
#[derive(Debug, Default)]
struct Times {
    beats: Vec<f64>,
    clicks: Vec<f64>,
}

impl Show {
    fn new(session: Session) -> Self {
        let tune = Tune::of(session.game());
        let [_, a, b, c] = ((60e6 / tune.beats_per_minute()) as u32).to_be_bytes();
        // Two beats, on the left alone, which tells it from the effects.
        let click =
            [0, 0xff, 0x51, 3, a, b, c, 0, 0xb9, 10, 0, 0, 0x99, 42, 127, 100, 42, 127, 100, 42, 0];
        let mut rig = Rig::with(tune.name(), &midi(0, &[&click]));
        rig.sound.set_music(Some(tune));
        Self { rig, session, owed: 0.0 }
    }

    fn seek(&mut self, tick: u64) {
        self.session.seek(tick);
        self.rig.sound.hush();
    }

    /// Plays uneven frames, of 60 a second on average.
    fn watch(&mut self, seconds: f64, speed: f64) -> Times {
        let (mut times, mut heard) = (Times::default(), Vec::new());
        for frame in [0.012, 0.022, 0.016].into_iter().cycle().take((seconds * 60.0) as usize) {
            let now = heard.len() as f64 / f64::from(RATE);
            while self.owed >= 1.0 {
                self.owed -= 1.0;
                let before = f64::from(beat(self.session.game()));
                self.session.advance().expect("the game lasts");
                self.rig.sound.follow(self.session.game());
                self.rig.sound.keep_time(self.session.game(), self.owed.fract() as f32);
                let after = f64::from(beat(self.session.game()));
                if after.floor() > before.floor() {
                    let ticks_ago = self.owed + after.fract() / (after - before);
                    times.beats.push(now - ticks_ago * TICK / speed);
                }
            }
            heard.extend(self.rig.listen(frame));
            self.owed += frame * speed / TICK;
        }
        Times { clicks: clicks_in(&heard), ..times }
    }
}

impl Times {
    /// The first and last are left out, since their partners may lie outside the time watched.
    #[track_caller]
    fn assert_together(&self, within: f64) {
        assert!(self.beats.len() >= 4, "{self:?}");
        for (these, those) in [(&self.beats, &self.clicks), (&self.clicks, &self.beats)] {
            for time in &these[1..these.len() - 1] {
                assert!(those.iter().any(|other| (time - other).abs() < within), "{self:?}");
            }
        }
    }

    fn gaps(&self) -> impl Iterator<Item = f64> {
        self.clicks.windows(2).skip(1).map(|pair| pair[1] - pair[0])
    }

    #[track_caller]
    fn assert_steady(&self, beats_per_minute: f64) {
        assert!(self.gaps().all(|gap| (gap - 60.0 / beats_per_minute).abs() < 0.005), "{self:?}");
    }
}

fn clicks_in(frames: &[Frame]) -> Vec<f64> {
    let mut clicks = Vec::new();
    for (at, [left, right]) in frames.iter().enumerate() {
        let time = at as f64 / f64::from(RATE);
        if (left - right).abs() > 0.005 && clicks.last().is_none_or(|last| time > last + 0.08) {
            clicks.push(time);
        }
    }
    clicks
}

fn first(kind: Event, session: &mut Session) -> u64 {
    while !session.advance().expect("it happens").contains(kind) {}
    session.game().ticks()
}

#[test]
fn the_music_is_on_the_beat_from_the_start_and_after_a_seek_or_a_pause() {
    let mut show = Show::new(rush(1, "careful"));
    for tick in [0, 1_000, 310, 577] {
        show.seek(tick);
        let times = show.watch(4.0, 1.0);
        times.assert_together(0.01);
        times.assert_steady(128.0);
    }
    for _ in 0..10 {
        show.rig.sound.set_paused(true);
        show.rig.listen(0.3);
        show.rig.sound.set_paused(false);
        show.watch(0.1, 1.0);
    }
    show.watch(3.0, 1.0).assert_together(0.01);
}

#[test]
fn the_tune_of_rush_has_its_kick_on_the_beat() {
    let (mut rig, mut session) = (Rig::new(), rush(1, "careful"));
    rig.sound.set_volumes(1.0, 0.0);
    rig.sound.set_music(Some(Tune::of(session.game())));
    session.seek(1_000);
    let mut eighths = [0.0; 8];
    for _ in 0..500 {
        session.advance();
        rig.sound.keep_time(session.game(), 0.0);
        eighths[(8.0 * beat(session.game()).fract()) as usize] += loudness(&rig.listen(TICK));
    }
    assert!(eighths[1..].iter().all(|&later| later < eighths[0]), "{eighths:?}");
}

#[test]
fn the_last_half_minute_hurries_but_stays_under_three_beats_a_second() {
    let mut show = Show::new(rush(1, "careful"));
    show.seek((25.0 / TICK) as u64);
    show.watch(4.0, 1.0).assert_steady(128.0);
    show.watch(3.0, 1.0).assert_together(0.04);
    let times = show.watch(25.0, 1.0);
    times.assert_together(0.01);
    times.assert_steady(160.0);
}

#[test]
fn the_music_takes_the_speed_of_a_replay() {
    let mut show = Show::new(rush(1, "careful"));
    for speed in [2.0, 0.25, 0.5] {
        show.seek(0);
        show.watch(2.0, speed);
        show.watch(5.0 / speed, speed).assert_together(0.02 / speed.min(1.0));
    }
}

#[test]
fn slow_motion_stretches_the_music_and_loses_no_beat() {
    let mut show = Show::new(rush(1, "careful"));
    let parts =
        [(2.1, 1.0), (0.5, 1.0 / 3.0), (1.0, 1.0)].map(|(time, speed)| show.watch(time, speed));
    let beats: usize = parts.iter().map(|times| times.beats.len()).sum();
    // The first click is at the start, before any beat has gone by.
    assert_eq!(parts.iter().map(|times| times.clicks.len()).sum::<usize>(), 1 + beats);
    show.watch(3.0, 1.0).assert_together(0.01);
}

#[test]
fn the_music_plays_through_a_death_in_rush() {
    let mut show = Show::new(rush(5, "random"));
    let hit = first(Event::PlayerHit, &mut show.session);
    show.seek(hit - 60);
    show.watch(4.0, 1.0).assert_together(0.01);
}

#[test]
fn the_music_waits_out_an_arcade_death_and_comes_back_on_the_beat() {
    let course = Course::list(vec![builtin::classic()]);
    let mut show = Show::new(recording(course, Recipe::default(), "random"));
    let hit = first(Event::PlayerHit, &mut show.session);
    show.seek(hit - 1);
    show.watch(0.2, 1.0);
    assert_eq!(show.watch(2.3, 1.0).clicks, []);
    assert!(matches!(show.session.game().phase(), Phase::Dying { .. }));
    let times = show.watch(4.0, 1.0);
    times.assert_together(0.01);
    times.assert_steady(144.0);
}

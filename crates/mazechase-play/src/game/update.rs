//! Moves a game through time: input, ticks and what follows from them, and rewind.

use std::time::Duration;

use mazechase_audio::Effect;
use mazechase_core::{Actor, Event, Events, OPENING_TICKS, Phase};
use mazechase_sim::Session;

use super::attempt::Attempt;
use super::coach::Coach;
use super::slow_motion::SlowMotion;
use super::{
    GameDriver, Intermission, Outcome, PlayPhase, Purpose, RushResults, Shadow, ShadowKind,
};
use crate::clock::ARCADE_RATE;
use crate::cue::SoundCue;
use crate::input::{Action, Controls, TurnBuffer};
use crate::saved::{ScoreList, ScoreMark, UserData, stored_replay};

/// How long GAME OVER shows before the results, so that a last frantic key chooses nothing.
const GAME_OVER_TICKS: u32 = 80;
/// The results also wait for this many ticks after the last press, since the next would land on them.
const QUIET_TICKS: u32 = 50;
/// Time enough to find the player again after a pause.
const RESUMING_TICKS: u32 = 50;
/// In percent of the speed of play.
const REWIND_SPEED: u32 = 200;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(5);

impl GameDriver {
    /// Plays one frame. It reads steering, Next ghost and Rewind from `controls`; pausing is a
    /// [`Command`](super::Command).
    #[must_use]
    pub fn update(
        &mut self,
        elapsed: Duration,
        controls: &Controls,
        data: &UserData,
    ) -> Vec<Outcome> {
        let settings = &data.settings;
        if !self.attempt.begun {
            self.begin(data);
        }
        if self.is_online() {
            self.update_online(elapsed, controls, data);
            if !matches!(self.phase(), PlayPhase::Ending(_)) {
                return std::mem::take(&mut self.outcomes);
            }
        }
        self.listen(controls, data);
        if self.is_active() && self.phase() == PlayPhase::Running {
            let Attempt { live, steering, slow_motion, .. } = &mut self.attempt;
            slow_motion
                .iter_mut()
                .for_each(|slow| slow.update(elapsed, live.game(), &steering.turns[0]));
        }
        let rewinding = self.purpose() == Purpose::Practice && controls.held(Action::Rewind);
        let seated = self.party.all_steering();
        let steered = self.attempt.taps.listen(controls, seated.as_deref(), elapsed);
        let button = self.has_friends() && controls.button_pressed(seated.as_deref());
        let is_waiting = matches!(self.phase(), PlayPhase::Scores(_) | PlayPhase::Ending(_));
        self.attempt.waited =
            if is_waiting { self.attempt.waited + elapsed } else { Duration::ZERO };
        match self.phase() {
            _ if self.is_paused() => {}
            PlayPhase::Opening(ticks) if !self.waits_for_steering() => {
                self.run_opening(ticks, elapsed)
            }
            _ if rewinding => self.rewind(elapsed),
            PlayPhase::Opening(_) if steered => self.start_running(),
            PlayPhase::Opening(ticks) => {
                let due = self.attempt.clock.ticks_due(elapsed, ARCADE_RATE);
                self.attempt.phase = PlayPhase::Opening(ticks + due);
            }
            PlayPhase::Resuming(ticks) => self.run_resuming(ticks, elapsed),
            PlayPhase::Running => self.run(elapsed, settings.speed),
            PlayPhase::Scores(ticks) => self.run_scores(ticks, elapsed, steered, button),
            // A button would choose from the results, so it always holds them back.
            PlayPhase::Ending(ticks) if button || steered && self.waits_for_quiet() => {
                self.run_ending(ticks.min(GAME_OVER_TICKS - QUIET_TICKS), elapsed);
            }
            PlayPhase::Ending(ticks) => self.run_ending(ticks, elapsed),
            PlayPhase::Results => {}
        }
        if let Some(shadow) = &mut self.shadow {
            shadow.keep_up(self.attempt.live.game().ticks());
        }
        std::mem::take(&mut self.outcomes)
    }

    pub(super) fn listen(&mut self, controls: &Controls, data: &UserData) {
        if self.is_active() {
            self.seat_newcomers(controls);
            let steer_ahead = data.settings.steer_ahead || !controls.sees_held_keys();
            let running = self.phase() == PlayPhase::Running;
            self.attempt.steering.listen(&self.party, controls, steer_ahead, running);
        }
    }

    /// This waits for the first frame, by which time the game before has been saved.
    fn begin(&mut self, data: &UserData) {
        if std::mem::take(&mut self.awaits_devices) {
            self.party.give_first_pad(data.settings.first_pad);
        }
        self.note_holders();
        self.attempt.begun = true;
        self.attempt.progress_before.clone_from(&data.progress);
        let is_lone_rush = self.is_rush() && self.game().player_count() == 1 && !self.is_online();
        let (attempt, storage) = (&mut self.attempt, &data.storage);
        if let (None, Some(track)) = (&self.shadow, &attempt.standing.track) {
            let best = data.best_runs.replay_on(track, storage).map(Session::watch);
            self.shadow = best.and_then(Result::ok).map(|it| Shadow::new(ShadowKind::Best, it));
        }
        if is_lone_rush {
            attempt.slow_motion = Some(SlowMotion::default());
            attempt.coach = Some(Coach::new(data.learnt.hints.clone()));
            let table =
                attempt.standing.table.as_ref().filter(|_| attempt.standing.daily.is_none());
            attempt.best_in_table = table.and_then(|table| {
                let best = data.scores.of(table, ScoreList::of(&attempt.standing.marks)).next()?;
                Session::watch(stored_replay(&best.replay_file(), storage)?).ok()
            });
        }
    }

    fn run_opening(&mut self, ticks: u32, elapsed: Duration) {
        let short = self.game().ticks() > 0 || self.purpose() == Purpose::Trial;
        let due = self.attempt.clock.ticks_due(elapsed, ARCADE_RATE);
        if ticks == 0 && due > 0 && !short {
            self.outcomes.push(Outcome::Sound(SoundCue::Effect(Effect::Start)));
        }
        let ticks = ticks + if short { 4 * due } else { due };
        if ticks < OPENING_TICKS {
            self.attempt.phase = PlayPhase::Opening(ticks);
        } else {
            self.start_running();
        }
    }

    fn run_resuming(&mut self, ticks: u32, elapsed: Duration) {
        let ticks = ticks + self.attempt.clock.ticks_due(elapsed, ARCADE_RATE);
        if ticks < RESUMING_TICKS {
            self.attempt.phase = PlayPhase::Resuming(ticks);
        } else {
            self.start_running();
        }
    }

    fn start_running(&mut self) {
        self.attempt.phase = PlayPhase::Running;
        self.attempt.clock.stop();
    }

    fn run_ending(&mut self, ticks: u32, elapsed: Duration) {
        let ticks = ticks + self.attempt.clock.ticks_due(elapsed, ARCADE_RATE);
        if ticks < GAME_OVER_TICKS {
            self.attempt.phase = PlayPhase::Ending(ticks);
        } else {
            let shadow = self.shadow().map(|shadow| (shadow.name(), shadow.live().session()));
            let best = self.attempt.best_in_table.as_ref().map(|best| ("Previous best", best));
            let alone = Some(self.session()).filter(|_| !self.has_friends() && !self.is_online());
            self.attempt.results = alone.and_then(|run| RushResults::of(run, shadow.or(best)));
            self.attempt.phase = PlayPhase::Results;
            self.outcomes.push(Outcome::GameOver);
        }
    }

    fn run(&mut self, elapsed: Duration, speed: u32) {
        let slowed = self.attempt.slow_motion.as_ref().map_or(speed, |slow| slow.slowed(speed));
        for _ in 0..self.attempt.live.ticks_due(elapsed, slowed) {
            if speed < 100 {
                self.attempt.standing.marks.insert(ScoreMark::Slow);
            }
            let events = self.tick();
            if events.contains(Event::RoundStarted)
                && let Some(intermission) = self.attempt.intermission.take()
            {
                self.outcomes.push(Outcome::Intermission(intermission));
                break;
            }
            if self.phase() != PlayPhase::Running {
                break;
            }
        }
        self.keep_checkpoint(elapsed);
    }

    pub(super) fn keep_checkpoint(&mut self, elapsed: Duration) {
        self.attempt.since_checkpoint += elapsed;
        if self.attempt.unsaved && self.attempt.since_checkpoint >= CHECKPOINT_INTERVAL {
            self.attempt.since_checkpoint = Duration::ZERO;
            self.outcomes.push(Outcome::Checkpoint(self.record()));
        }
    }

    fn tick(&mut self) -> Events {
        let attempt = &mut self.attempt;
        let input = attempt.steering.input(&self.party, attempt.live.game());
        let events = attempt.live.tick(input);
        attempt.unsaved = true;
        attempt.tally.observe(attempt.live.game(), events);
        if let Some(coach) = &mut attempt.coach {
            coach.follow(attempt.live.game());
        }
        self.outcomes.push(Outcome::Sound(SoundCue::tick(self.live())));
        self.react(events);
        events
    }

    fn react(&mut self, events: Events) {
        if events.contains(Event::LevelCleared) && self.purpose() == Purpose::Score {
            self.finish_level();
        }
        let Attempt { live, steering, round_ended, .. } = &mut self.attempt;
        for event in live.game().events() {
            let player = event.player.and_then(|it| live.game().seat_of(Actor::Player(it)));
            match event.kind {
                // Play may go straight on, so a turn that is pressed after the catch must count.
                Event::PlayerHit => {
                    player.into_iter().for_each(|seat| steering.turns[seat].forget())
                }
                Event::RoundEnded => *round_ended = true,
                _ => {}
            }
        }
        if let Some(fault) =
            live.game().faults().last().filter(|_| events.contains(Event::BrainStopped))
        {
            self.outcomes.push(Outcome::Note(fault.to_string()));
        }
        if events.contains(Event::RoundStarted) && !self.is_rush() {
            match std::mem::take(&mut self.attempt.round_ended) {
                true => self.attempt.phase = PlayPhase::Scores(0),
                false => self.start_round(),
            }
        }
        if events.contains(Event::GameOver) {
            self.save();
        }
        if self.game().phase() == Phase::Over {
            self.end();
        }
    }

    pub(super) fn end(&mut self) {
        self.attempt.phase = PlayPhase::Ending(0);
        self.save();
        self.outcomes.push(Outcome::Sound(SoundCue::Hush));
    }

    pub(super) fn start_round(&mut self) {
        self.attempt.steering.turns.iter_mut().for_each(TurnBuffer::forget);
        match (self.game().frozen(), self.phase()) {
            // Rules with no freezes have no READY of their own, but a person needs one.
            (false, _) => self.attempt.phase = PlayPhase::Opening(0),
            (true, PlayPhase::Scores(_)) => self.start_running(),
            (true, _) => {}
        }
    }

    fn finish_level(&mut self) {
        let level = self.game().level();
        self.attempt.intermission = Intermission::after_level(level);
        if self.options.campaign {
            self.outcomes.extend(self.award().map(Outcome::Award));
            self.outcomes.push(Outcome::CampaignLevel(self.start.recipe().difficulty, level + 1));
            if self.session().course().maze_count() == Some(level as usize) {
                self.attempt.intermission = Some(Intermission::Credits);
                self.outcomes.push(Outcome::CampaignComplete);
            }
        }
        self.save();
    }

    fn rewind(&mut self, elapsed: Duration) {
        let attempt = &mut self.attempt;
        let back = attempt.live.ticks_due(elapsed, REWIND_SPEED);
        let from = attempt.live.game().ticks();
        let to = from.saturating_sub(back.into()).max(attempt.live.session().level_start());
        if to < from {
            attempt.live.seek(to);
            self.start_running();
            self.outcomes.push(Outcome::Sound(SoundCue::Hush));
        }
    }
}

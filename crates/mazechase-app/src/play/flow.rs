//! Moves a game through time: input, ticks and what follows from them, and rewind.

use eframe::egui::Ui;
use mazechase_audio::Effect;
use mazechase_core::{Event, Events, Input, OPENING_TICKS, Phase};
use mazechase_sim::Session;

use super::attempt::Act;
use super::{Play, Purpose};
use crate::clock::{ARCADE_RATE, tick_rate};
use crate::input::{Action, Seat, Stick};
use crate::saved::Mark;
use crate::shared::Shared;
use crate::shows::Show;

/// How long GAME OVER stands before its menu, so that a last frantic key chooses nothing.
const GAME_OVER_TICKS: u32 = 80;
/// In percent of the speed of play.
const REWIND_SPEED: u32 = 200;
/// Time enough to turn another way.
const SECONDS_BEFORE_DEATH: f64 = 3.0;

/// Takes a game that is over back to shortly before its last life was lost.
pub(super) fn seek_before_death(session: &mut Session) {
    let rate = tick_rate(session.game().rules());
    let back = |session: &mut Session, seconds: f64| {
        session.seek(session.game().ticks().saturating_sub((seconds * rate).ceil() as u64));
    };
    while session.game().ticks() > 0 && (session.game().is_over() || session.game().frozen()) {
        back(session, 0.1);
    }
    back(session, SECONDS_BEFORE_DEATH);
}

impl Play {
    pub(super) fn listen(&mut self, shared: &Shared) {
        let (controls, now) = (&shared.controls, &mut self.now);
        let runner = self.versus.as_ref().map(|versus| versus.runner);
        for (stick, seat) in now.sticks.iter_mut().zip([runner, runner.map(Seat::other)]) {
            stick.steer_ahead = shared.settings.steer_ahead;
            stick.listen(controls, seat);
        }
        if let Some(dir) = controls.swiped() {
            now.sticks[0].point(dir);
        }
        now.switch_ghost |= now.act == Act::Running
            && runner.is_some_and(|seat| controls.pressed(Action::NextGhost(seat.other())));
    }

    pub(super) fn advance(&mut self, ui: &Ui, shared: &mut Shared) {
        let now = &mut self.now;
        match &mut now.act {
            Act::Opening(ticks) => {
                let from_the_top = now.runner.game().ticks() == 0;
                let brisk = !from_the_top || self.terms.purpose == Purpose::Trial;
                let due = now.clock.ticks_due(ui.ctx(), ARCADE_RATE);
                if *ticks == 0 && due > 0 && !brisk {
                    shared.platform.sound.play(Effect::Start);
                }
                *ticks += if brisk { 4 * due } else { due };
                if *ticks >= OPENING_TICKS {
                    now.act = Act::Running;
                    now.clock.stop();
                }
            }
            Act::Running => {
                for _ in 0..now.runner.ticks_due(ui.ctx(), shared.settings.speed) {
                    if self.now.act == Act::Running && !self.now.resting {
                        self.tick(shared);
                    }
                }
                self.write_checkpoint_if_due(ui.ctx(), shared);
            }
            Act::Ending(ticks) => {
                *ticks += now.clock.ticks_due(ui.ctx(), ARCADE_RATE);
                if *ticks >= GAME_OVER_TICKS {
                    now.act = Act::Results;
                    if now.placing.is_some() {
                        shared.platform.sound.play(Effect::HighScore);
                    }
                }
            }
            Act::Results => {}
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        let now = &mut self.now;
        let game = now.runner.game();
        let mut input = Input::player(now.sticks[0].steer_player(game));
        if let Some(ghost) = game.rival().and_then(|rival| game.ghosts().nth(rival.ghost)) {
            input = input.with_ghost(0, now.sticks[1].steer_ghost(game, ghost.dir));
            input.switch_ghost = std::mem::take(&mut now.switch_ghost);
        }
        if shared.settings.speed < 100 {
            now.marks.insert(Mark::Slow);
        }
        let sound = Some(&mut shared.platform.sound);
        let events = now.runner.step(sound, |session| Some(session.tick(input)));
        now.unsaved = true;
        self.react(events.unwrap_or_default(), shared);
    }

    fn react(&mut self, events: Events, shared: &mut Shared) {
        if events.contains(Event::LevelCleared) && self.terms.purpose == Purpose::Score {
            let level = self.game().level();
            self.now.intermission = Show::after_level(level);
            if self.terms.campaign {
                shared.progress.reach(self.start.recipe().difficulty, level + 1);
                if self.session().course().maze_count() == Some(level as usize) {
                    self.now.intermission = Some(Show::credits());
                    shared.notify("Campaign complete! The mazes now come round again, faster.");
                }
            }
            self.keep(shared);
        }
        if events.contains(Event::RoundStarted) {
            self.now.sticks.iter_mut().for_each(Stick::forget);
            // Rules with no freezes have no READY of their own, but a person needs one.
            if !self.game().frozen() {
                self.now.act = Act::Opening(0);
            }
            if let Some(intermission) = self.now.intermission.take() {
                self.now.resting = true;
                shared.open(intermission);
            }
        }
        if events.contains(Event::GameOver) {
            self.keep(shared);
        }
        if self.game().phase() == Phase::Over {
            self.now.act = Act::Ending(0);
            self.keep(shared);
            shared.platform.sound.hush();
        }
    }

    /// The game-over menu's rewind, which needs nothing held.
    pub(super) fn undo_last_death(&mut self, shared: &mut Shared) {
        let now = &mut self.now;
        seek_before_death(&mut now.runner.session);
        now.runner.seek(now.runner.game().ticks(), &mut shared.platform.sound);
        now.act = Act::Opening(0);
        now.clock.stop();
    }

    pub(super) fn rewind(&mut self, ui: &Ui, shared: &mut Shared) {
        let now = &mut self.now;
        let back = now.runner.ticks_due(ui.ctx(), REWIND_SPEED);
        let from = now.runner.game().ticks();
        let to = from.saturating_sub(back.into()).max(now.runner.session.level_start());
        if to < from {
            now.runner.seek(to, &mut shared.platform.sound);
            now.act = Act::Running;
            now.clock.stop();
        }
    }
}

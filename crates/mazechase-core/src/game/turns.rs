//! A game in turns, as AI courses have it. A tick is the player's step and then each ghost's, and
//! touches are judged after every one. There is one life and one level, and no house, fruit or wave.

use super::Game;
use super::config::GameConfig;
use super::log::Entry;
use super::motion::ByHops;
use super::set::GhostSet;
use super::state::State;
use super::waves::{BlueTime, Waves};
use crate::{Dir, Event, Input, Scratch};

impl Game {
    /// Whether the player and the ghosts move one after another. If so, a player with no stick stays.
    #[inline]
    pub fn takes_turns(&self) -> bool {
        self.config.takes_turns
    }
}

impl State {
    pub fn start_turns(&mut self, config: &GameConfig) {
        self.totals.lives = 1;
        self.round.waves = Waves::ENDLESS_CHASE;
        config.all.iter().for_each(|ghost| self.ghosts.return_to_start(config, ghost));
    }

    pub fn play_turns(&mut self, config: &GameConfig, input: Input, scratch: &mut Scratch) {
        self.player_turn(config, input.stick(0));
        for ghost in config.all.iter() {
            self.ghost_turn(config, ghost, None, input, scratch);
        }
        self.end_move(config);
    }

    pub fn player_turn(&mut self, config: &GameConfig, stick: Option<Dir>) {
        let figures = &config.rules().turns;
        self.charge(figures.step_cost.get());
        self.players[0].came_from = self.players[0].tile;
        if stick.is_some_and(|dir| self.players[0].exits().contains(dir)) {
            self.move_player::<ByHops, true>(config, 0, stick);
        }
        let events = self.log.kinds();
        if events.contains(Event::EnergizerEaten) {
            self.ghosts.start_blue_in_step(config);
        }
        let energizers = config.energizers.iter().filter(|&&dot| self.has_dot(dot));
        if events.contains(Event::DotEaten) && self.level.dots_left == energizers.count() as u32 {
            self.meet_ghosts(config, self.ghosts.moods().blue);
            self.score(0, figures.clear_points.get());
            self.totals.levels_cleared = 1;
            self.log.push(Entry::new(Event::LevelCleared));
            return self.finish();
        }
        self.meet_ghosts(config, config.all);
    }

    /// The ghost's brain is asked even if it is given an `exit`, so that its memory moves on.
    pub fn ghost_turn(
        &mut self,
        config: &GameConfig,
        ghost: usize,
        exit: Option<Dir>,
        input: Input,
        scratch: &mut Scratch,
    ) {
        if self.round.interlude.is_none() && self.ghosts.spend_turn(ghost) {
            self.decide_now(config, ghost, scratch);
            self.ghosts.hop(config, ghost, exit, input);
            self.meet_ghosts(config, GhostSet::only(ghost));
        }
    }

    pub fn end_move(&mut self, config: &GameConfig) {
        if self.round.blue.halves_left > 0 && self.round.interlude.is_none() {
            self.run_blue_timer(config);
            self.run_flashing(config);
        }
        if self.round.blue.halves_left == 0 {
            self.round.blue = BlueTime::default();
        }
    }

    fn meet_ghosts(&mut self, config: &GameConfig, among: GhostSet) {
        let (met, blue) = (self.on_same_tile(config, 0) & among, self.ghosts.moods().blue);
        for ghost in (met & blue).iter() {
            let points = config.rules().ghost_points.get();
            let entry = self.entry(config, Event::GhostEaten, 0);
            self.log.push(entry.ghost(ghost).points(points).count(1));
            self.score(0, points);
            self.ghosts.return_to_start(config, ghost);
            self.report_revival(config, ghost);
        }
        if let Some(ghost) = (met - blue).first().filter(|_| self.may_catch()) {
            self.charge(config.rules().turns.death_cost.get());
            self.catch(config, 0, Entry::hit().ghost(ghost));
            // A life that was earned on the way is no use here.
            self.totals.lives = 1;
            self.lose_life(config);
        }
    }

    fn charge(&mut self, points: u32) {
        self.players[0].score -= i64::from(points);
        self.totals.score -= i64::from(points);
    }
}

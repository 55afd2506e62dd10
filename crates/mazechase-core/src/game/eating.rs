//! A player's move, and what it eats on the way.

use super::config::GameConfig;
use super::log::Entry;
use super::motion::Movement;
use super::player::Step;
use super::state::State;
use crate::maze::{Cell, Flags};
use crate::{Dir, Event};

const ENERGIZER_PAUSE: u8 = 7;

impl State {
    #[inline(always)]
    pub fn move_player<M: Movement, const SINGLE: bool>(
        &mut self,
        config: &GameConfig,
        index: usize,
        stick: Option<Dir>,
    ) {
        let player = &mut self.players[index];
        let is_fast = self.round.blue.halves_left > 0 || !SINGLE && self.round.fast.has(index);
        let step = M::move_player(player, stick, is_fast);
        self.ghosts.note_step(step.was_due);
        if step.leaves_tile {
            let edge = config.edges.leaving(player.tile, player.dir);
            player.enter(edge);
            if M::MOTION.has_part_tiles()
                && !M::PLAIN
                && config.blind_edges
                && config.maze.is_at_side(player.came_from)
            {
                return self.round.biting_late.add(index);
            }
            match SINGLE {
                true => _ = self.eat(config, index, config.maze.cell(edge.to)),
                false => config.mode.enter(self, config, index, config.maze.cell(edge.to)),
            }
        }
        if self.round.fruit.is_showing() {
            self.reach_for_fruit(config, index, step.moved);
        }
        if M::MOTION.has_part_tiles() && !M::PLAIN && self.round.biting_late.any() {
            self.bite_late(config, index, step);
        }
    }

    #[cold]
    fn bite_late(&mut self, config: &GameConfig, index: usize, step: Step) {
        if step.moved && self.round.biting_late.take(index) && !step.leaves_tile {
            config.mode.enter(self, config, index, config.maze.cell(self.players[index].tile));
        }
    }

    /// Eats whatever is on the tile just entered, and says whether that was a plain dot. Whether one
    /// is there is as good as random, so a bare tile counts as a dot worth nothing.
    #[inline(always)]
    pub fn eat(&mut self, config: &GameConfig, player: usize, entered: &Cell) -> bool {
        if entered.is(Flags::ENERGIZER) {
            self.eat_energizer(config, player, entered);
            return false;
        }
        let ate =
            self.swallow(config, player, entered.dot, self.round.dot_points, config.dot_pause);
        self.log.note_dot(player, ate);
        ate
    }

    #[cold]
    fn eat_energizer(&mut self, config: &GameConfig, player: usize, cell: &Cell) {
        let points = config.mode.energizer_points(config.rules());
        let pause = if config.rules().dot_pauses { ENERGIZER_PAUSE } else { 0 };
        if self.swallow(config, player, cell.dot, points, pause) {
            let at = cell.tile().centre();
            self.log.push(Entry::new(Event::EnergizerEaten).player(player).at(at).points(points));
            config.mode.energize(self, config, player);
        }
    }

    /// Takes a dot or an energizer, and says whether it was there.
    #[inline(always)]
    fn swallow(
        &mut self,
        config: &GameConfig,
        player: usize,
        dot: u32,
        points: u32,
        pause: u8,
    ) -> bool {
        let ate = self.has_dot(dot);
        self.dots[dot as usize / 64] &= !(1 << (dot % 64));
        self.level.dots_eaten += u32::from(ate);
        self.level.dots_left -= u32::from(ate);
        self.players[player].pause = u8::from(ate) * pause;
        self.score(player, u32::from(ate) * points);
        if config.releases_by_dots {
            self.ghosts.count_dot(config, ate);
        }
        ate
    }
}

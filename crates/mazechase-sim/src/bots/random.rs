//! The bot that, on each new tile, takes any exit but the way back, with equal chance.

use mazechase_core::{Dir, Exits, Game, Rng, TileId};

use super::Bot;

#[derive(Clone, Debug)]
pub struct Random {
    rng: Rng,
    /// Where it last chose. The exits tell apart two mazes' tiles that have the same id.
    chose_at: Option<(TileId, Exits)>,
    held: Option<Dir>,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), chose_at: None, held: None }
    }
}

impl Bot for Random {
    #[inline]
    fn steer(&mut self, game: &Game) -> Option<Dir> {
        let exits = game.player_exits();
        let here = Some((game.player_tile(), exits));
        if here != self.chose_at {
            self.chose_at = here;
            self.held = self.rng.exit(exits.onward(game.player_dir()));
        }
        self.held
    }

    fn ignores_pauses(&self) -> bool {
        true
    }

    fn steer_ghost(&mut self, game: &Game, ghost: usize) -> Option<Dir> {
        self.rng.exit(game.ghost_exits(ghost))
    }
}

//! What the other players, the ghosts and the floor are to the seat from which a game is seen.

use super::{Game, GhostState, Storm};
use crate::{Mode, Pixel, Team, TileId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Own,
    Friend,
    /// An opponent whose touch would put neither of them out.
    Rival,
    /// An opponent whom the seat's player would catch.
    Prey,
    /// An opponent who would catch the seat's player.
    Threat,
}

impl Game {
    pub fn relation(&self, player: usize) -> Relation {
        let (own, mode) = (self.own_player(), self.config.mode);
        match () {
            () if player == own => Relation::Own,
            () if self.are_team_mates(own, player) => Relation::Friend,
            () if mode.beats(&self.state, own, player) => Relation::Prey,
            () if mode.beats(&self.state, player, own) => Relation::Threat,
            () => Relation::Rival,
        }
    }

    /// Whether two seats win and lose together.
    pub fn are_team_mates(&self, a: usize, b: usize) -> bool {
        match self.setup().mode {
            Mode::Capture => Team::of(a) == Team::of(b),
            mode => a == b || !mode.is_contest(),
        }
    }

    /// The ghost that the seat steered when [`Self::view_from`] chose it, if it steered one.
    #[inline]
    pub fn own_ghost(&self) -> Option<usize> {
        self.ghost.map(usize::from).filter(|&ghost| ghost < self.ghost_count())
    }

    /// Where the seat's own player is, or its ghost if it steers one.
    #[inline]
    pub fn own_position(&self) -> Pixel {
        self.own_ghost().map_or_else(|| self.player().position, |it| self.ghost(it).position)
    }

    /// Whether the seat's player would eat this ghost.
    #[inline]
    pub fn is_edible(&self, ghost: &GhostState) -> bool {
        let is_big = || self.battle().is_some_and(|it| it.big_ticks[self.own_player()] > 0);
        ghost.blue || !ghost.eaten && self.player_count() > 1 && is_big()
    }

    /// Whether a tile is in the storm, or in the other team's half.
    #[inline]
    pub fn is_hostile(&self, tile: TileId) -> bool {
        match self.setup().mode {
            Mode::Battle => self.storm(tile) == Storm::Here,
            Mode::Capture => {
                let half = Team::at(self.maze(), self.maze().tile(tile));
                self.maze().is_open(tile) && half == Some(Team::of(self.own_player()).other())
            }
            _ => false,
        }
    }
}

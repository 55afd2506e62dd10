//! What can be asked about a game of battle.

use super::BattleState;
use crate::{Game, MAX_PLAYERS, Mode, Phase};

/// How a game of battle stands. The arrays are by player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleStatus {
    /// From 1.
    pub round: u32,
    pub rounds_to_win: u32,
    pub wins: [u32; MAX_PLAYERS],
    /// Who has taken the round that has just ended, unless it was drawn.
    pub round_winner: Option<usize>,
    /// The ticks until the storm begins, and until it has filled the maze.
    pub ticks_to_storm: u32,
    pub ticks_left: u32,
    /// How long each stays big.
    pub big_ticks: [u32; MAX_PLAYERS],
    /// A bounce is carrying it away.
    pub knocked: [bool; MAX_PLAYERS],
    /// In percent of the time in the storm that puts a player out.
    pub exposure: [u32; MAX_PLAYERS],
}

impl Game {
    /// `None` in other modes.
    pub fn battle(&self) -> Option<BattleStatus> {
        let (config, figures) = (&*self.config, &self.rules().battle);
        (self.setup().mode == Mode::Battle).then(|| {
            let BattleState { wins, rounds, elapsed, fighters, .. } = self.state.mode.battle;
            let has_ended = matches!(self.phase(), Phase::RoundOver { .. } | Phase::Over);
            let (calm, limit) =
                (figures.calm_ticks.get(), config.ticks(figures.exposure_ticks.get()));
            BattleStatus {
                round: rounds + 1,
                rounds_to_win: figures.rounds.get(),
                wins,
                round_winner: self.state.round.in_play.first().filter(|_| has_ended),
                ticks_to_storm: config.ticks(calm).saturating_sub(elapsed),
                ticks_left: config.ticks(calm + figures.storm_ticks.get()).saturating_sub(elapsed),
                big_ticks: fighters.map(|it| it.big_ticks),
                knocked: fighters.map(|it| it.knock_ticks > 0),
                exposure: fighters.map(|it| it.exposure * 100 / limit),
            }
        })
    }
}

//! How deadly a script is: what `careful` scores against four ghosts that have it.

use mazechase_core::{BrainFault, Game, Input, Scratch};
use mazechase_maze::builtin;

use crate::{Bot, BotKind, Bots, GhostScript, Limits, Recipe, Sample};

/// A measurement in progress. It runs in slices, so it needs no thread.
pub struct Deadliness {
    game: Game,
    player: BotKind,
    bot: Box<dyn Bot>,
    scratch: Scratch,
    /// Of the games that have ended.
    pub scores: Sample,
}

impl Deadliness {
    pub const GAMES: u64 = 500;
    /// The same measurement of each built-in brain, deadliest first: the mean, and half its 95%
    /// confidence interval. It would take a browser minutes, so the tests repeat it instead.
    pub const BUILT_IN: [(&str, u32, u32); 14] = [
        ("bloodhound", 3_222, 129),
        ("pack", 19_448, 631),
        ("ambusher", 29_967, 902),
        ("hunter", 34_661, 1_294),
        ("roadblocker", 35_395, 1_007),
        ("chaser", 35_550, 1_217),
        ("greedy", 35_624, 1_212),
        ("crasher", 36_107, 1_144),
        ("seeker", 36_835, 1_126),
        ("interceptor", 39_580, 1_069),
        ("flanker", 40_644, 1_228),
        ("shy", 79_047, 2_906),
        ("wanderer", 146_960, 5_597),
        ("patroller", 180_613, 7_764),
    ];

    pub fn new(script: &GhostScript) -> Self {
        let (ghosts, scripts) = (Some(vec![script.name().to_owned(); 4]), vec![script.clone()]);
        let game = Recipe { ghosts, scripts, ..Recipe::default() }.start(&builtin::classic());
        let game = game.expect("any script can play the classic maze");
        let player = Bots::builtin().get("careful").expect("the bot is built in").clone();
        Self {
            bot: player.spawn(0),
            player,
            game,
            scratch: Scratch::default(),
            scores: Sample::default(),
        }
    }

    /// Plays at most this many ticks, and says whether all the games are done.
    pub fn run(&mut self, ticks: u32) -> Result<bool, BrainFault> {
        for _ in 0..ticks {
            if self.scores.count() == Self::GAMES {
                break;
            }
            self.game.tick(Input::player(self.bot.steer(&self.game)), &mut self.scratch);
            if let Some(fault) = self.game.faults().first() {
                return Err(fault.clone());
            }
            if Limits::default().outcome(&self.game).is_some() {
                self.scores.add(self.game.score());
                self.game.restart(self.scores.count());
                self.bot = self.player.spawn(self.game.seed());
            }
        }
        Ok(self.scores.count() == Self::GAMES)
    }
}

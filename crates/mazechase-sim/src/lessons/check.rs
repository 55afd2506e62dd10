//! Plays a lesson's games with a script, to see whether it meets the goal.

use std::collections::BTreeSet;

use mazechase_core::{
    BrainFault, Event, Game, Input, Scratch, TICKS_PER_1000_SECONDS, Tile, TileId,
};

use super::Lesson;
use crate::{Bot, BotKind, Bots, GhostScript, Recipe};

/// The length of a game, unless the goal has its own.
const SECONDS: u32 = 60;
/// The walks from one post to the other that make a patrol.
const WALKS: u32 = 4;
/// An explorer sees one tile in this many.
const EXPLORED: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Explore,
    /// The player starts somewhere else in each game.
    Catch {
        seconds: u32,
    },
    /// Plays exactly as this built-in brain.
    Copy(&'static str),
    Patrol,
}

impl Goal {
    pub fn words(self) -> String {
        match self {
            Self::Explore => "See a quarter of the maze in a minute, by a new route".to_owned(),
            Self::Catch { seconds } => format!("Catch the player within {seconds} seconds"),
            Self::Copy(brain) => format!("Take the same turns as the built-in {brain}"),
            Self::Patrol => format!("Walk between the two posts {WALKS} times in a minute"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The goal was met in this many games, which is enough.
    Passed(u32),
    Missed(u32),
    Stopped(BrainFault),
}

/// A check in progress. It runs in slices, so it needs no thread.
pub struct Check {
    lesson: &'static Lesson,
    game: Game,
    /// The same game with the brain that is to be copied.
    twin: Option<Game>,
    player: BotKind,
    bot: Box<dyn Bot>,
    scratch: Scratch,
    /// The first ghost's tiles in this game, and in each earlier one.
    seen: BTreeSet<TileId>,
    earlier: Vec<BTreeSet<TileId>>,
    walks: u32,
    met: u32,
}

impl Check {
    pub const GAMES: u32 = 20;

    pub fn new(lesson: &'static Lesson, script: &GhostScript) -> Self {
        let start = |mind: &str, scripts| {
            let ghosts = Some(vec![mind.to_owned(); lesson.ghosts]);
            let recipe = Recipe { ghosts, scripts, lives: u32::MAX, ..Recipe::default() };
            recipe.without_chance().start(&lesson.maze()).expect("any script can play a lesson")
        };
        let twin =
            if let Goal::Copy(brain) = lesson.goal { Some(start(brain, vec![])) } else { None };
        let game = start(script.name(), vec![script.clone()]);
        let player = Bots::builtin().get(lesson.player).expect("the bot is built in").clone();
        let (bot, (scratch, seen, earlier, walks, met)) = (player.spawn(0), Default::default());
        let mut check =
            Self { lesson, game, twin, player, bot, scratch, seen, earlier, walks, met };
        check.start_game();
        check
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.earlier.len() as f32 / Self::GAMES as f32
    }

    /// Plays at most this many ticks, and gives the verdict if that is the end.
    pub fn run(&mut self, ticks: u32) -> Option<Verdict> {
        for _ in 0..ticks {
            let outcome = self.tick();
            if let Some(fault) = self.game.faults().first() {
                return Some(Verdict::Stopped(fault.clone()));
            }
            let Some(is_met) = outcome else { continue };
            self.met += u32::from(is_met);
            self.earlier.push(std::mem::take(&mut self.seen));
            if self.earlier.len() == Self::GAMES as usize {
                let verdict =
                    if self.met >= self.lesson.least { Verdict::Passed } else { Verdict::Missed };
                return Some(verdict(self.met));
            }
            self.start_game();
        }
        None
    }

    fn start_game(&mut self) {
        let number = self.earlier.len();
        for game in [&mut self.game].into_iter().chain(&mut self.twin) {
            game.restart(number as u64);
            if let Goal::Catch { .. } = self.lesson.goal {
                let dots = game.maze().dots();
                let place = dots[(2 * number + 1) * dots.len() / (2 * Self::GAMES as usize)];
                game.place_player(0, game.maze().tile(place));
            }
        }
        (self.bot, self.walks) = (self.player.spawn(number as u64), 0);
    }

    /// Says whether the goal was met, once this game has settled that.
    fn tick(&mut self) -> Option<bool> {
        let input = Input::player(self.bot.steer(&self.game));
        let events = self.game.tick(input, &mut self.scratch);
        let (maze, tile) = (self.game.maze(), self.game.ghost(0).position.tile());
        self.seen.extend(maze.id(tile));
        let has_lasted = |seconds: u32| {
            1000 * self.game.live_ticks() >= u64::from(seconds * TICKS_PER_1000_SECONDS)
        };
        match self.lesson.goal {
            Goal::Explore => has_lasted(SECONDS).then(|| {
                EXPLORED * self.seen.len() >= maze.floor().count()
                    && !self.earlier.contains(&self.seen)
            }),
            Goal::Catch { seconds } => {
                let is_caught = events.contains(Event::PlayerHit);
                (is_caught || has_lasted(seconds)).then_some(is_caught)
            }
            Goal::Copy(_) => {
                let twin = self.twin.as_mut()?;
                twin.tick(input, &mut Scratch::default());
                let is_same = twin.ghost(0).position == self.game.ghost(0).position;
                (!is_same || has_lasted(SECONDS)).then_some(is_same)
            }
            Goal::Patrol => {
                let posts = [Tile::new(maze.width() - 2, maze.height() - 2), Tile::new(1, 1)];
                self.walks += u32::from(tile == posts[self.walks as usize % 2]);
                // A catch puts the ghost back on its first post.
                let is_over = has_lasted(SECONDS) || events.contains(Event::PlayerHit);
                (self.walks == WALKS || is_over).then_some(self.walks == WALKS)
            }
        }
    }
}

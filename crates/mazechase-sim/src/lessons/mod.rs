//! Six lessons in writing a ghost, each with a goal that is checked by playing.

mod check;

use mazechase_maze::{Document, Format, builtin};

use self::check::Goal;
pub use self::check::{Check, Verdict};

pub struct Lesson {
    pub title: &'static str,
    /// What to do, and why.
    pub task: &'static str,
    pub hint: &'static str,
    /// The script that it starts from, which misses the goal, and one that meets it.
    pub start: &'static str,
    pub solution: &'static str,
    /// How many ghosts have the script. There are no others.
    pub ghosts: usize,
    /// The bot that steers the player.
    pub player: &'static str,
    /// A maze's text, unless it is on the classic one.
    maze: Option<&'static str>,
    goal: Goal,
    /// In how many of the [`Check::GAMES`] the goal must be met.
    least: u32,
}

impl Lesson {
    pub fn maze(&self) -> Document {
        let read = |text: &str| mazechase_maze::read(text.as_bytes(), Format::Maze).playable();
        self.maze.map_or_else(builtin::classic, |text| read(text).expect("it is built in"))
    }

    /// A sentence.
    pub fn goal(&self) -> String {
        let games = match self.least {
            Check::GAMES => "every game".to_owned(),
            least => format!("{least} of {} games", Check::GAMES),
        };
        format!("{}, in {games}.", self.goal.words())
    }
}

const DIVIDED: Option<&str> = Some(include_str!("../../assets/lessons/divided.maze"));

pub static LESSONS: [Lesson; 6] = [
    Lesson {
        title: "Turn at random",
        task: "At each junction the game calls choose, and the last line is its answer. This ghost \
               always takes the first exit, so it goes round in circles. Make it take any.",
        hint: "view.pick(exits) gives one item of the list at random. Put it in place of exits[0].",
        start: include_str!("../../assets/lessons/1-start.rhai"),
        solution: include_str!("../../assets/lessons/1-solution.rhai"),
        ghosts: 1,
        player: "idle",
        maze: None,
        goal: Goal::Explore,
        least: 15,
    },
    Lesson {
        title: "Give chase",
        task: "The answer can also be a tile. The ghost then takes the exit that ends nearest to it. \
               This one aims at its corner. Aim it at the player.",
        hint: "The player is on view.player_tile.",
        start: include_str!("../../assets/lessons/2-start.rhai"),
        solution: include_str!("../../assets/lessons/2-solution.rhai"),
        ghosts: 1,
        player: "idle",
        maze: None,
        goal: Goal::Catch { seconds: 20 },
        least: 15,
    },
    Lesson {
        title: "Take a break",
        task: "The arcade's ghosts attack in waves, and go to their corners in between. The strip \
               above the maze shows when. Make this one do the same.",
        hint: "view.scatters is true during a break. Put it in place of false.",
        start: include_str!("../../assets/lessons/3-start.rhai"),
        solution: include_str!("../../assets/lessons/3-solution.rhai"),
        ghosts: 1,
        player: "careful",
        maze: None,
        goal: Goal::Copy("chaser"),
        least: Check::GAMES,
    },
    Lesson {
        title: "Find the way",
        task: "Aiming is as the crow flies, so a long wall traps this ghost. The tinted tiles are \
               the way round. Make it follow them.",
        hint: "view.follow(tile) gives the exit that starts the shortest path to a tile.",
        start: include_str!("../../assets/lessons/4-start.rhai"),
        solution: include_str!("../../assets/lessons/4-solution.rhai"),
        ghosts: 1,
        player: "idle",
        maze: DIVIDED,
        goal: Goal::Catch { seconds: 20 },
        least: Check::GAMES,
    },
    Lesson {
        title: "Remember",
        task: "A script forgets everything between calls, except the numbers in view.memory. This \
               guard keeps there which of two posts is next, but never changes it.",
        hint: "Where it has arrived, turn 0 into 1 and 1 into 0: view.memory[0] = 1 - view.memory[0];",
        start: include_str!("../../assets/lessons/5-start.rhai"),
        solution: include_str!("../../assets/lessons/5-solution.rhai"),
        ghosts: 1,
        player: "idle",
        maze: DIVIDED,
        goal: Goal::Patrol,
        least: Check::GAMES,
    },
    Lesson {
        title: "Two ghosts that cut you off",
        task: "This player runs away, and two ghosts on one path are no better than one. Let the \
               first chase, and bring the second in from another side.",
        hint: "view.cut_off([0], [30, 30, 30]) finds a way to the player, as if the last three tiles \
               of ghost 0's path were each 30 steps longer.",
        start: include_str!("../../assets/lessons/6-start.rhai"),
        solution: include_str!("../../assets/lessons/6-solution.rhai"),
        ghosts: 2,
        player: "careful",
        maze: DIVIDED,
        goal: Goal::Catch { seconds: 60 },
        least: 15,
    },
];

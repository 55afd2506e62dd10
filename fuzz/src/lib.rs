//! What the fuzz targets share: whatever parses is then played.

use mazechase_core::{Game, GhostMode, Input, Scratch};
use mazechase_maze::{Format, Reading, read};
use mazechase_sim::{Bot, Random, Recipe};

pub const TICKS: u64 = 400;

/// Plays a few hundred ticks, in which nobody may enter a wall.
pub fn play(mut game: Game) {
    let (mut bot, mut scratch) = (Random::new(game.seed()), Scratch::default());
    for _ in 0..TICKS {
        game.tick(Input::player(bot.steer(&game)), &mut scratch);
        let maze = game.maze();
        assert!(maze.is_open(game.player_tile()));
        for ghost in game.ghosts() {
            let tile = maze.id(ghost.position.tile()).expect("ghosts stay on the maze");
            assert!(maze.is_open(tile) || ghost.mode == GhostMode::House && maze.is_house(tile));
        }
    }
}

/// Any maze must survive being written and read again, and one without errors must play, in its
/// own mode.
pub fn try_maze(reading: Reading) {
    if let Some(document) = &reading.document {
        document.write(Format::Lay);
        document.write(Format::Board);
        read(document.to_text().as_bytes(), Format::Maze);
    }
    if let Ok(document) = reading.playable() {
        let again = read(document.to_text().as_bytes(), Format::Maze).playable();
        assert_eq!(again.expect("what was written reads back").blueprint(), document.blueprint());
        let rules = mazechase_core::Rules::built_in();
        let rules = rules[document.blueprint().squares.len() % rules.len()].clone();
        let mode = document.details.mode.unwrap_or_default();
        let seats = *mode.seats().last().expect("every mode has seats");
        play(
            Recipe { rules, mode, seats, ..Recipe::default() }
                .start(&document)
                .expect("it has no errors"),
        );
    }
}

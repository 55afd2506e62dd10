//! What a game sets off.

use std::sync::Arc;

use mazechase_audio::{Command, Drone, Effect};
use mazechase_core::{
    Blueprint, Brain, Choice, Dir, Game, GhostStart, Maze, Memory, Mind, Pace, Rules, Scratch,
    Setup, Square, Tile, View,
};

use crate::rig::{Rig, key_of, wav};

struct Walker(Pace);

impl Brain for Walker {
    fn choose(&self, _: &mut View<'_>, _: &mut Memory) -> Choice {
        Choice { pace: self.0, ..Choice::new(Dir::Left, "walks") }
    }

    fn watches_corridors(&self) -> bool {
        true
    }
}

/// Holds right along one walled corridor, and gives the sounds without their repeats.
fn sounds_of(corridor: &str, pace: Pace, ticks: u32) -> Vec<Command> {
    let wall = "#".repeat(corridor.len() + 2);
    let square = |symbol| match symbol {
        '#' => Square::WALL,
        '.' => Square::DOT,
        'o' => Square::ENERGIZER,
        _ => Square::FLOOR,
    };
    let spot = |symbol| Some(Tile { col: corridor.find(symbol)? as i32 + 1, row: 1 }.into());
    let blueprint = Blueprint {
        width: wall.len() as i32,
        height: 3,
        squares: format!("{wall}#{corridor}#{wall}").chars().map(square).collect(),
        player: spot('P'),
        ghosts: Vec::from_iter(spot('G').map(|spot| GhostStart { spot, ..Default::default() })),
        ..Blueprint::default()
    };
    let minds = blueprint.ghosts.iter().map(|_| Mind::new("walker", Walker(pace))).collect();
    let setup = Setup::new(Rules::named("arcade").unwrap(), minds);
    let mut game = Game::new(Arc::new(Maze::new(blueprint).unwrap()), setup);
    let (mut rig, mut scratch) = (Rig::new(), Scratch::default());
    for _ in 0..ticks {
        game.tick(Dir::Right.into(), &mut scratch);
        rig.sound.follow(&game);
    }
    rig.commands.try_iter().collect()
}

const fn drone(drone: Drone) -> Command {
    Command::Drone(Some(drone))
}

#[test]
fn the_jaws_alternate_and_the_siren_rises_as_the_dots_run_out() {
    let sounds = sounds_of(&format!("P{}", ".".repeat(16)), Pace::Normal, 200);
    let (effects, drones): (Vec<_>, Vec<_>) =
        sounds.into_iter().partition(|command| matches!(command, Command::Play(_)));
    let mut expected = [Effect::Chomp, Effect::ChompBack].repeat(8);
    expected.push(Effect::LevelCleared);
    assert_eq!(effects, Vec::from_iter(expected.into_iter().map(Command::Play)));
    let stages = (0..Drone::SIREN_STAGES).map(|stage| drone(Drone::Siren(stage)));
    assert_eq!(drones, Vec::from_iter(stages.chain([Command::Drone(None)])));
}

#[test]
fn a_hunt_goes_from_blue_through_a_silent_freeze_to_eyes() {
    let expected = [
        drone(Drone::Siren(0)),
        Command::Play(Effect::Energizer),
        drone(Drone::Blue),
        Command::Play(Effect::GhostEaten(1)),
        Command::Drone(None),
        drone(Drone::Eyes),
    ];
    assert_eq!(sounds_of(".Po        G", Pace::Normal, 200)[..6], expected);
}

#[test]
fn a_ghost_on_the_scent_is_heard_until_it_strikes() {
    let sounds = sounds_of(".P            G", Pace::Double, 200);
    let [caught, death] = [Effect::Caught, Effect::Death].map(Command::Play);
    let expected = [drone(Drone::Scent), caught, Command::Drone(None), death];
    assert!(sounds.ends_with(&expected), "{sounds:?}");
}

#[test]
fn a_recorded_siren_loops_and_rises_too() {
    let mut rig = Rig::with("siren", &wav(1, 8_000, 16, false, 0.1));
    rig.listen(0.0);
    for (stage, key) in [(0, 69), (3, 75)] {
        rig.mixer.obey(drone(Drone::Siren(stage)));
        assert_eq!(key_of(&rig.listen(1.0)), key);
    }
}

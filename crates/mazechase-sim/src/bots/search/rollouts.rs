//! How the search bot plays among other players, whose moves it cannot know. It tries each way from
//! its tile on copies of the game in which careful bots have every seat, and takes the way that
//! turns out best.

use mazechase_core::{Dir, Event, Game, Rng, Scratch};

use crate::BotSeats;
use crate::bots::flood::{gap, step_ticks, tile_of};
use crate::bots::{BotKind, Careful, contest, coop};

/// How many steps each copy is played for, and how many copies try each way.
const STEPS: u32 = 12;
const SAMPLES: u64 = 3;
/// With nobody this near there is nothing to think about.
const NEAR: u32 = 8;
/// What another way must gain in each copy, to be taken in place of the careful one.
const MARGIN: i64 = 40;

/// The best way on, where `usual` is the one that a careful bot would take.
pub(super) fn choose(
    game: &Game,
    usual: Option<Dir>,
    seed: u64,
    scratch: &mut Scratch,
) -> Option<Dir> {
    if !has_company(game) {
        return usual;
    }
    let mut copy = game.clone();
    game.player_exits().iter().max_by_key(|&exit| {
        let outcomes = (0..SAMPLES).map(|sample| {
            copy.clone_from(game);
            play_out(&mut copy, exit, Rng::mix(seed, sample), scratch);
            let standing = contest::standing(&copy).unwrap_or_else(|| coop::standing(&copy));
            standing + MARGIN * i64::from(Some(exit) == usual)
        });
        outcomes.sum::<i64>()
    })
}

fn has_company(game: &Game) -> bool {
    let (maze, here) = (game.maze(), game.player_tile());
    let others = game.players().enumerate().filter(|&(it, _)| it != game.seat());
    let rivals = others.filter(|(_, it)| it.in_play && game.setup().mode.is_contest());
    let places = game.ghosts().map(|it| it.position).chain(game.train().map(|it| it.position));
    let ghosts = places.filter_map(|at| maze.id(at.tile()));
    rivals.map(|(_, it)| tile_of(game, &it)).chain(ghosts).any(|it| gap(maze, it, here) <= NEAR)
}

/// Takes an exit as far as the next tile, and then plays carefully until the time is up or the
/// round is over.
fn play_out(game: &mut Game, exit: Dir, seed: u64, scratch: &mut Scratch) {
    let careful = BotKind::new("", "", move |own| Careful::new(own ^ seed));
    let (mut bots, start) = (BotSeats::spawn(&[careful], game), game.player_tile());
    let mut is_forced = true;
    for _ in 0..STEPS * step_ticks(game) {
        is_forced &= game.player_tile() == start;
        let input = bots.input(game);
        let input = if is_forced { input.with_stick(game.seat(), Some(exit)) } else { input };
        if game.tick(input, scratch).contains(Event::RoundEnded) || game.is_over() {
            return;
        }
    }
}

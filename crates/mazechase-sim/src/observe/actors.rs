//! The start of a feature vector: the player, the level, each ghost and, in any mode but `solo`,
//! the match and each player.

use mazechase_core::{Game, Mode, Pixel, Relation, TILE, Team};
use wide::{f32x4, i32x4};

const PLAYER_LEN: usize = 10;
const LEVEL_LEN: usize = 6;
const GHOST_LEN: usize = 12;
const MATCH_LEN: usize = 4;
const SEAT_LEN: usize = 14;
/// Blue time is given as a share of this many ticks, the arcade's longest.
const LONG_BLUE_TICKS: f32 = 360.0;

/// Each four-bit set as four numbers, so that a heading, a mode or the exits take one copy.
const FLAGS: [[f32; 4]; 16] = {
    let mut flags = [[0.0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        flags[index / 4][index % 4] = ((index / 4) >> (index % 4) & 1) as f32;
        index += 1;
    }
    flags
};

#[inline(always)]
fn flags(set: u8) -> &'static [f32; 4] {
    &FLAGS[usize::from(set) % FLAGS.len()]
}

/// Turns one maze's pixels, ticks and dots into shares of the whole.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actors {
    /// The unseen pixels past each edge.
    margin: i32,
    per_pixel: [f32; 2],
    per_blue_tick: f32,
    per_dot: f32,
}

impl Actors {
    pub fn new(game: &Game) -> Self {
        let maze = game.maze();
        Self {
            margin: maze.blueprint().hidden_tunnel * TILE,
            per_pixel: <[i32; 2]>::from(maze.span()).map(|tiles| ((tiles * TILE) as f32).recip()),
            per_blue_tick: game.rules().timer_divisor.get() as f32 / LONG_BLUE_TICKS,
            per_dot: (maze.dots().len().max(1) as f32).recip(),
        }
    }

    #[inline]
    pub fn len(game: &Game) -> usize {
        let is_solo = game.setup().mode == Mode::Solo;
        let party = if is_solo { 0 } else { MATCH_LEN + SEAT_LEN * game.player_count() };
        PLAYER_LEN + LEVEL_LEN + GHOST_LEN * game.ghost_count() + party
    }

    // As a function of its own it knows that `out` is not part of `game`, and so reads less.
    #[inline(never)]
    pub fn write(&self, game: &Game, out: &mut [f32]) {
        let (head, rest) = out.split_at_mut(PLAYER_LEN + LEVEL_LEN);
        let ghosts = &mut rest.as_chunks_mut::<GHOST_LEN>().0[..game.ghost_count()];

        let player = self.place(game.player().position);
        head[..2].copy_from_slice(&player);
        head[2..6].copy_from_slice(flags(1 << game.player_dir() as u8));
        head[6..PLAYER_LEN].copy_from_slice(flags(game.player_exits().bits()));

        let fruit = game.fruit().map(|fruit| self.place(fruit.position));
        let [fruit_x, fruit_y] = fruit.unwrap_or_default();
        head[PLAYER_LEN..].copy_from_slice(&[
            (game.blue_ticks_left() as f32 * self.per_blue_tick).min(1.0),
            game.wave().is_scatter().into(),
            game.dots_left() as f32 * self.per_dot,
            fruit.is_some().into(),
            fruit_x,
            fruit_y,
        ]);

        for (index, out) in ghosts.iter_mut().enumerate() {
            let ghost = game.ghost(index);
            out[..4].copy_from_slice(&self.place_from(player, ghost.position));
            out[4..8].copy_from_slice(flags(1 << ghost.dir as u8));
            out[8..].copy_from_slice(flags(1 << ghost.mode as u8));
        }
        mark_own_ghost(game, ghosts);
        if game.setup().mode != Mode::Solo {
            self.write_party(game, player, &mut rest[GHOST_LEN * game.ghost_count()..]);
        }
    }

    /// In `solo`, turns what has been written for another seat into this one's.
    #[inline]
    pub fn copy(game: &Game, like: &[f32], out: &mut [f32]) {
        out.copy_from_slice(&like[..out.len()]);
        let ghosts = out[PLAYER_LEN + LEVEL_LEN..].as_chunks_mut::<GHOST_LEN>().0;
        ghosts.iter_mut().flat_map(|ghost| &mut ghost[8..]).for_each(|flag| *flag = flag.abs());
        mark_own_ghost(game, ghosts);
    }

    #[inline(never)]
    fn write_party(&self, game: &Game, own: [f32; 2], out: &mut [f32]) {
        let share = |part: u64, whole: u64| (part as f32 / whole.max(1) as f32).min(1.0);
        let (rush, battle, capture) = (game.rush(), game.battle(), game.capture());
        let time = (rush.map(|it| share(it.ticks_left, it.total_ticks)))
            .or(capture.map(|it| share(it.ticks_left, it.total_ticks)))
            .or(battle.map(|it| share(it.ticks_to_storm.into(), it.ticks_left.into())));
        let team = Team::of(game.seat());
        let side = capture.map_or(0.0, |_| if team == Team::Left { -1.0 } else { 1.0 });
        let leads = game.winners().any(|seat| seat == game.seat());
        let trails = !leads && game.winners().next().is_some();
        let (head, players) = out.split_at_mut(MATCH_LEN);
        head.copy_from_slice(&[time.unwrap_or(1.0), side, leads.into(), trails.into()]);

        let players = players.as_chunks_mut::<SEAT_LEN>().0;
        let first = (0..players.len()).position(|it| game.relation(it) == Relation::Own);
        for (index, player) in game.players().enumerate() {
            let place = (index + players.len() - first.unwrap_or(0)) % players.len();
            let out = &mut players[place];
            out[..4].copy_from_slice(&self.place_from(own, player.position));
            out[4..8].copy_from_slice(flags(1 << player.dir as u8));
            let relation = u8::from(player.in_play) << game.relation(index) as u8;
            out[8..12].copy_from_slice(flags(relation >> 1));
            let spell = battle.map(|it| it.big_ticks).or(capture.map(|it| it.blue_ticks));
            out[12] =
                spell.map_or(0.0, |ticks| (ticks[index] as f32 * self.per_blue_tick).min(1.0));
            let goal = |goals: [u32; 2]| goals[Team::of(index) as usize].into();
            let load = capture.map(|it| share(it.carrying[index].into(), goal(it.goals)));
            out[13] =
                load.or(battle.map(|it| share(it.exposure[index].into(), 100))).unwrap_or(0.0);
        }
    }

    /// A place, and the same less the player's.
    #[inline(always)]
    fn place_from(&self, [from_x, from_y]: [f32; 2], Pixel { x, y }: Pixel) -> [f32; 4] {
        let ([across, down], at) = (self.per_pixel, i32x4::from([x, y, x, y]) + self.margin);
        let place = at.round_float() * f32x4::from([across, down, across, down]);
        (place - f32x4::from([0.0, 0.0, from_x, from_y])).to_array()
    }

    /// From 0 to 1 across the maze, its tunnels' unseen parts included.
    #[inline]
    fn place(&self, Pixel { x, y }: Pixel) -> [f32; 2] {
        [(x + self.margin) as f32 * self.per_pixel[0], (y + self.margin) as f32 * self.per_pixel[1]]
    }
}

#[inline(always)]
fn mark_own_ghost(game: &Game, ghosts: &mut [[f32; GHOST_LEN]]) {
    if let Some(own) = game.own_ghost() {
        ghosts[own][8 + game.ghost(own).mode as usize] = -1.0;
    }
}

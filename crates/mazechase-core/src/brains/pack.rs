//! Ghosts that share out the player's escape routes.
//!
//! The nearest takes the shortest path, and claims the end of it. Each of the others, in order of
//! nearness, pays a toll for every claimed tile that it uses, and so comes in by a way that is
//! still open.

use crate::{Brain, Choice, Exits, MAX_GHOSTS, Memory, Note, Paths, Rating, TileId, View};

/// The most ghosts that share out routes, and how near they have to be. The rest just close in.
const SQUAD: usize = 6;
const RANGE: u32 = 60;
/// The tolls on a claimed route, in steps, from the tile beside the player outward. Coming in from
/// the other side matters most.
const TOLLS: [u8; 12] = [18, 6, 6, 6, 6, 6, 4, 4, 4, 4, 4, 4];

pub struct Pack;

/// A ghost of the pack that is within range, on the tile that it reaches next.
#[derive(Clone, Copy, Default)]
struct Member {
    ghost: usize,
    tile: TileId,
    exits: Exits,
    steps: u32,
}

impl Brain for Pack {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter()
            .or_else(|| cut_off(view))
            .unwrap_or_else(|| view.hunt("closes in by the shortest path"))
    }

    fn joins_pack(&self) -> bool {
        true
    }
}

/// `None` for the nearest ghost, and for those outside the squad.
fn cut_off(view: &mut View<'_>) -> Option<Choice> {
    let (here, exits, player) = (view.id(), view.exits(), view.player_id());
    let (own, pack, watched) = (view.ghost(), view.pack(), view.is_watched());
    let mut paths = view.paths_to_player();

    let (mut members, mut count) = ([Member::default(); MAX_GHOSTS], 0);
    for member in pack.filter_map(|ghost| member(&mut paths, ghost)) {
        members[count] = member;
        count += 1;
    }
    members[..count].sort_unstable_by_key(|member| (member.steps, member.ghost));
    let rank = members[..count.min(SQUAD)].iter().position(|member| member.ghost == own);
    for nearer in &members[..rank.filter(|&rank| rank > 0)?] {
        paths.claim(nearer.tile, nearer.exits, &TOLLS);
    }

    let route = paths.route(here, exits)?;
    let post = watched.then(|| paths.own_junction(here, exits)).flatten();
    let rated = exits.iter().filter(|_| watched);
    let rated: Vec<_> = rated.filter_map(|exit| paths.route(here, Exits::only(exit))).collect();
    for route in rated {
        view.note(|| Note::Exit(route.exit, Rating::Cost(route.cost)));
    }
    let target = view.maze().tile(post.unwrap_or(player));
    Some(Choice::new(route.exit, "cuts off another escape route").aimed_at(target))
}

fn member(paths: &mut Paths<'_>, (ghost, tile, exits): (usize, TileId, Exits)) -> Option<Member> {
    paths.steps(tile, RANGE)?;
    Some(Member { ghost, tile, exits, steps: paths.route(tile, exits)?.cost })
}

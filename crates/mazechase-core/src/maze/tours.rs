//! The tiles of fruit's tours: between the stops that the maze marks, or else from its tunnels and
//! round its house.

use std::collections::VecDeque;

use super::Maze;
use crate::{Dir, FruitRoutes, MAX_FRUIT_ROUTES, Tile};

/// From a house's floor, through its wall, to the corridor round it.
const RING: i32 = 2;

impl Maze {
    /// Every tile of every route. Each leg has a route, and each starts where the leg before ends.
    pub fn fruit_tours(&self) -> &FruitRoutes {
        self.tours.get_or_init(|| {
            let [entries, laps, exits] = &self.blueprint.fruit_routes;
            let lap = self.join(laps.first().cloned().unwrap_or_else(|| self.round_the_house()));
            let (first, last) = (lap[0], lap[lap.len() - 1]);
            let mouths = self.tunnel_mouths().unwrap_or(vec![vec![first]]);
            let [entries, exits] =
                [entries, exits].map(|it| if it.is_empty() { &mouths } else { it });
            // Joined from the lap outward, so that a stop that is cut off from it is left out.
            let outward = |from, stops: &mut dyn Iterator<Item = &Tile>| {
                let mut route = self.join([from].into_iter().chain(stops.copied()));
                route.extend(self.out_of_sight(route[route.len() - 1]));
                route
            };
            let entries = entries.iter().map(|stops| outward(first, &mut stops.iter().rev()));
            let entries = entries.map(|route| route.into_iter().rev().collect());
            let exits = exits.iter().map(|stops| outward(last, &mut stops.iter()));
            [entries.collect(), vec![lap], exits.collect()]
        })
    }

    /// Clockwise, from the first fruit spot and back to it.
    fn round_the_house(&self) -> Vec<Tile> {
        let house = self.ids().filter(|&id| self.is_house(id) && self.is_open(id));
        let house = house.map(|id| self.tile(id));
        let span = |along: fn(Tile) -> i32, side: i32| {
            let (least, most) = (house.clone().map(along).min(), house.clone().map(along).max());
            least.zip(most).map_or([side / 3, 2 * side / 3], |(a, b)| [a - RING, b + RING])
        };
        let [left, right] = span(|tile| tile.col, self.width());
        let [top, bottom] = span(|tile| tile.row, self.height());
        let nearest = |to: Tile| {
            self.floor().map(|id| self.tile(id)).min_by_key(|tile| tile.distance_squared(to))
        };
        let corners = [[left, bottom], [left, top], [right, top], [right, bottom]];
        let stops = [self.fruit[0].tile].into_iter().chain(corners.map(Tile::from));
        stops.chain([self.fruit[0].tile]).filter_map(nearest).collect()
    }

    /// A route of one stop for each tunnel's mouth, or for a few that are spread among them.
    fn tunnel_mouths(&self) -> Option<Vec<Vec<Tile>>> {
        let mouths = self.floor().filter(|&id| {
            let leaves = |dir| !self.blueprint.is_floor(self.tile(id).toward(dir, 1));
            self.exits(id).iter().any(leaves)
        });
        let mouths: Vec<Tile> = mouths.map(|id| self.tile(id)).collect();
        let stride = mouths.len().div_ceil(MAX_FRUIT_ROUTES);
        (stride > 0).then(|| mouths.iter().step_by(stride).map(|&mouth| vec![mouth]).collect())
    }

    /// The unseen tile past a tunnel's mouth.
    fn out_of_sight(&self, mouth: Tile) -> Option<Tile> {
        let is_unseen = |&tile: &Tile| {
            self.blueprint.index(tile).is_none() && self.id(tile).is_some_and(|id| self.is_open(id))
        };
        Dir::ALL.into_iter().map(|dir| mouth.toward(dir, 1)).find(is_unseen)
    }

    /// The stops, with a shortest path from each to the next that it can reach.
    fn join(&self, stops: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
        let mut stops = stops.into_iter();
        let mut route = vec![stops.next().unwrap_or(self.player.tile)];
        for stop in stops {
            route.extend(self.fruit_path(route[route.len() - 1], stop).into_iter().flatten());
        }
        route
    }

    /// The tiles after `from`. Fruit takes no tunnel, and heeds no arrow.
    fn fruit_path(&self, from: Tile, to: Tile) -> Option<Vec<Tile>> {
        let place = |tile| self.id_within(tile).index();
        let (mut onward, mut found) = (vec![None; self.id_count()], VecDeque::from([to]));
        while found.front() != Some(&from) {
            let tile = found.pop_front()?;
            for dir in Dir::ALL {
                let beside = tile.toward(dir.opposite(), 1);
                if beside != to
                    && self.blueprint.is_floor(beside)
                    && onward[place(beside)].is_none()
                {
                    onward[place(beside)] = Some(dir);
                    found.push_back(beside);
                }
            }
        }
        let next = |&tile: &Tile| Some(tile.toward(onward[place(tile)]?, 1));
        Some(std::iter::successors(Some(from), next).skip(1).collect())
    }
}

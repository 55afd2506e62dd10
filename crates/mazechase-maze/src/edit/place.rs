//! The ghosts, fruit and waypoints, and the rest of the header.

use mazechase_core::{
    FruitRoutes, GhostStart, Leg, MAX_CORNER_OVERHANG, MAX_FRUIT_STOPS, MAX_GHOSTS,
    MAX_HIDDEN_TUNNEL, Registry, Spot, Square, Tile,
};
use mazechase_io::files;
use mazechase_script::GhostScript;

use super::paint::touches;
use super::{Area, Outcome, refuse};
use crate::check::compile;
use crate::document::{is_skin_name, name_fault, players};
use crate::format::compile_script;
use crate::{Details, Document, GHOST_SPEEDS, MAX_BACKDROP_BYTES, MAX_LIST, Role};

impl Document {
    /// Where the players and the ghosts start.
    pub(super) fn starts(&self) -> impl Iterator<Item = Spot> {
        let ghosts = self.blueprint.ghosts.iter().map(|ghost| ghost.spot);
        players(&self.blueprint).chain(ghosts)
    }

    /// The first ghost that is seen on this tile, even if it starts between it and another.
    pub fn ghost_seen_at(&self, tile: Tile) -> Option<usize> {
        let seen = self.blueprint.ghosts.iter().position(|ghost| touches(ghost.spot, tile));
        self.ghost_at(tile).or(seen)
    }

    /// Restores what a document promises, after an edit that may have drawn over anything.
    pub(super) fn settle(&mut self) {
        let spots = self.starts().chain(self.blueprint.fruit.iter().copied());
        let waypoints = self.blueprint.ghosts.iter().flat_map(|ghost| &ghost.waypoints).copied();
        let placed =
            spots.map(|spot| spot.tile).chain(waypoints).chain(self.blueprint.fruit_stops());
        let buried: Vec<Tile> = placed.filter(|&tile| !self.blueprint.is_floor(tile)).collect();
        self.remove_where(|spot| buried.contains(&spot.tile));

        let mut taken = Vec::new();
        let mut take = |spot: Spot| {
            let free = !taken.contains(&spot.tile);
            taken.push(spot.tile);
            free
        };
        self.retain_players(&mut take);
        self.retain_ghosts(|ghost| take(ghost.spot));
        for tile in taken {
            self.blueprint.square_mut(tile).expect("it is floor").food = None;
        }
        let reach = Area::of(&self.blueprint).inset(-MAX_CORNER_OVERHANG);
        for ghost in &mut self.blueprint.ghosts {
            ghost.corner = ghost.corner.map(|corner| reach.nearest(corner));
        }
        self.blueprint.scatter_targets.iter_mut().for_each(|it| *it = reach.nearest(*it));
    }

    /// Removes the players, ghosts, fruit spots, stops and waypoints that are on such spots.
    pub(super) fn remove_where(&mut self, doomed: impl Fn(Spot) -> bool) {
        self.retain_ghosts(|ghost| !doomed(ghost.spot));
        self.retain_players(|spot| !doomed(spot));
        self.blueprint.fruit.retain(|&spot| !doomed(spot));
        self.blueprint.retain_fruit_stops(|stop| !doomed(stop.into()));
        for ghost in &mut self.blueprint.ghosts {
            ghost.waypoints.retain(|&tile| !doomed(tile.into()));
        }
    }

    pub(super) fn retain_ghosts(&mut self, mut keep: impl FnMut(&GhostStart) -> bool) {
        let cast = self.blueprint.ghosts.drain(..).zip(self.roles.drain(..));
        (self.blueprint.ghosts, self.roles) = cast.filter(|(ghost, _)| keep(ghost)).unzip();
    }

    /// Makes floor for someone to start on, unless the tile is taken or off the maze.
    fn make_room(&mut self, spot: Spot) -> Outcome {
        if self.blueprint.index(spot.tile).is_none() {
            return refuse("That is off the maze.");
        }
        if self.starts().any(|start| start.tile == spot.tile) {
            return refuse("Someone already starts there.");
        }
        self.make_floor(spot);
        Ok(())
    }

    pub(super) fn make_floor(&mut self, spot: Spot) {
        for tile in
            [spot.tile].into_iter().chain(spot.shift.dir().map(|dir| spot.tile.toward(dir, 1)))
        {
            if !self.blueprint.is_floor(tile) {
                self.set(tile, Square::FLOOR);
            }
        }
    }

    pub(super) fn add_ghost(&mut self, spot: Spot) -> Outcome {
        if self.ghost_at(spot.tile).is_some() {
            return Ok(());
        }
        if self.blueprint.ghosts.len() == MAX_GHOSTS {
            return refuse(format!("A maze has at most {MAX_GHOSTS} ghosts."));
        }
        self.make_room(spot)?;
        self.blueprint.ghosts.push(GhostStart { spot, ..GhostStart::default() });
        self.roles.push(Role::default());
        Ok(())
    }

    fn has_ghost(&self, ghost: usize) -> Outcome {
        if ghost < self.roles.len() { Ok(()) } else { refuse("Add a ghost first.") }
    }

    pub(super) fn move_ghost(&mut self, ghost: usize, to: Spot) -> Outcome {
        self.has_ghost(ghost)?;
        if self.ghost_at(to.tile) != Some(ghost) {
            self.make_room(to)?;
            self.blueprint.ghosts[ghost].spot = to;
        }
        Ok(())
    }

    pub(super) fn toggle_fruit(&mut self, spots: &[Spot]) -> Outcome {
        let fruit = &mut self.blueprint.fruit;
        let is_there = |old: &Spot| spots.iter().any(|spot| touches(*old, spot.tile));
        if fruit.iter().any(is_there) {
            fruit.retain(|old| !is_there(old));
        } else if fruit.len() + spots.len() > MAX_LIST {
            return refuse(format!("A maze has at most {MAX_LIST} fruit spots."));
        } else if !self.blueprint.is_floor(spots[0].tile) {
            return refuse("Fruit goes on the floor.");
        } else {
            self.blueprint.fruit.extend(spots);
        }
        Ok(())
    }

    /// Every tile of fruit's tours, whether marked or found. A maze with no player has none.
    pub fn fruit_tours(&self) -> FruitRoutes {
        compile(&self.blueprint).map(|maze| maze.fruit_tours().clone()).unwrap_or_default()
    }

    pub(super) fn toggle_fruit_stop(&mut self, leg: Leg, route: usize, at: Tile) -> Outcome {
        if !self.blueprint.is_floor(at) {
            return refuse("Fruit keeps to the floor.");
        }
        let routes = &mut self.blueprint.fruit_routes[leg as usize];
        match routes.get_mut(route.min(leg.most_routes() - 1)) {
            None => routes.push(vec![at]),
            Some(stops) if stops.contains(&at) => stops.retain(|&old| old != at),
            Some(stops) if stops.len() < MAX_FRUIT_STOPS => stops.push(at),
            Some(_) => return refuse(format!("A route has at most {MAX_FRUIT_STOPS} stops.")),
        }
        routes.retain(|stops| !stops.is_empty());
        Ok(())
    }

    pub(super) fn toggle_waypoint(&mut self, ghost: usize, at: Tile) -> Outcome {
        self.has_ghost(ghost)?;
        let on_floor = self.blueprint.is_floor(at);
        let tour = &mut self.blueprint.ghosts[ghost].waypoints;
        if tour.contains(&at) {
            tour.retain(|&old| old != at);
        } else if !on_floor {
            return refuse("A waypoint goes on the floor.");
        } else if tour.len() == MAX_LIST {
            return refuse(format!("A ghost has at most {MAX_LIST} waypoints."));
        } else {
            tour.push(at);
            // Waypoints mean nothing to the arcade's brains.
            self.roles[ghost].brain.get_or_insert_with(|| "patroller".to_owned());
        }
        Ok(())
    }

    pub(super) fn recast(&mut self, ghost: usize, start: &GhostStart, role: &Role) -> Outcome {
        self.has_ghost(ghost)?;
        role.name.as_deref().and_then(name_fault).map_or(Ok(()), refuse)?;
        let brain = match role.brain.as_deref().map(|name| self.registry().mind(name)) {
            Some(Err(unknown)) => return refuse(unknown.to_string()),
            mind => mind.and_then(Result::ok).map(|mind| mind.name),
        };
        let speed = role.speed.map(|speed| speed.clamp(*GHOST_SPEEDS.start(), *GHOST_SPEEDS.end()));
        self.roles[ghost] = Role { brain, speed, ..role.clone() };
        let old = &mut self.blueprint.ghosts[ghost];
        *old = GhostStart { spot: Spot { tile: old.spot.tile, ..start.spot }, ..start.clone() };
        old.waypoints.truncate(MAX_LIST);
        Ok(())
    }

    pub(super) fn set_mind(
        &mut self,
        ghost: usize,
        name: &str,
        library: &[GhostScript],
    ) -> Outcome {
        self.has_ghost(ghost)?;
        let mut personalities = self.details.personalities.clone();
        let script = library.iter().find(|script| script.name() == name);
        if let Some(script) = script.filter(|_| self.registry().mind(name).is_err()) {
            personalities.set_script(name, script.text());
        }
        let mut registry = Registry::default();
        let added = registry.add_personalities(&personalities, compile_script);
        let mind = added
            .map_err(|it| it.message)
            .and_then(|_| registry.mind(name).map_err(|it| it.to_string()));
        let old = match mind {
            Ok(mind) => self.roles[ghost].brain.replace(mind.name),
            Err(reason) => return refuse(reason),
        };
        let is_copy = |it: &&GhostScript| personalities.bare_script(it.name()) == Some(it.text());
        let copy = library.iter().filter(is_copy).find(|it| Some(it.name()) == old.as_deref());
        if let Some(copy) = copy.filter(|_| self.roles.iter().all(|role| role.brain != old)) {
            personalities.remove(copy.name());
        }
        self.details.personalities = personalities;
        Ok(())
    }

    pub(super) fn promote(&mut self, ghost: usize) {
        if (1..self.roles.len()).contains(&ghost) {
            self.roles.swap(ghost - 1, ghost);
            self.blueprint.ghosts.swap(ghost - 1, ghost);
        }
    }

    pub(super) fn hide_tunnels(&mut self, tiles: i32) {
        self.blueprint.hidden_tunnel = tiles.clamp(0, MAX_HIDDEN_TUNNEL);
    }

    /// The header's personalities and comments stay, since only a text can change them.
    pub(super) fn describe(&mut self, details: &Details) -> Outcome {
        let Details { name, author, mode, colours, skin, backdrop, .. } = details.clone();
        [&name, &author]
            .into_iter()
            .chain(&skin)
            .find_map(|text| name_fault(text))
            .map_or(Ok(()), refuse)?;
        if skin.as_deref().is_some_and(|skin| !is_skin_name(skin)) {
            return refuse("A skin is a built-in name, or the name of a folder beside the maze.");
        }
        if backdrop.as_ref().is_some_and(|png| png.len() > MAX_BACKDROP_BYTES) {
            return refuse(format!(
                "The backdrop is refused: {}.",
                files::too_large(MAX_BACKDROP_BYTES)
            ));
        }
        self.details =
            Details { name, author, mode, colours, skin, backdrop, ..self.details.clone() };
        Ok(())
    }
}

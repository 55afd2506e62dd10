//! The header's table `[fruit_routes]`.

use mazechase_core::{Blueprint, Leg, MAX_FRUIT_STOPS};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::header::{inside, listed};
use super::notation;

type Route = Spanned<String>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    #[serde(rename = "in", skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Route>,
    lap: Option<Route>,
    #[serde(rename = "out", skip_serializing_if = "Vec::is_empty")]
    exits: Vec<Route>,
}

impl Table {
    pub fn of(blueprint: &Blueprint) -> Option<Self> {
        let write = |stops: &Vec<_>| Spanned::new(0..0, notation::write_spots(stops.clone()));
        let [entries, mut laps, exits] = blueprint
            .fruit_routes
            .each_ref()
            .map(|routes| Vec::from_iter(routes.iter().map(write)));
        blueprint.fruit_stops().next().map(|_| Self { entries, lap: laps.pop(), exits })
    }

    pub fn routes(&self) -> impl Iterator<Item = (Leg, &Route)> {
        let legs = Leg::ALL.into_iter().zip([&self.entries, self.lap.as_slice(), &self.exits]);
        legs.flat_map(|(leg, routes)| routes.iter().map(move |route| (leg, route)))
    }
}

pub fn add(leg: Leg, text: &str, blueprint: &mut Blueprint) -> Result<(), String> {
    let stops = listed(text, MAX_FRUIT_STOPS, |pair| {
        let tile = notation::tile(pair)?;
        inside(tile, blueprint).map(|()| tile)
    })?;
    let routes = &mut blueprint.fruit_routes[leg as usize];
    if routes.len() == leg.most_routes() {
        return Err(format!("fruit has at most {} ways in, and as many out", leg.most_routes()));
    }
    routes.extend(Some(stops).filter(|stops| !stops.is_empty()));
    Ok(())
}

//! A ghost's thinking in words.

use mazechase_core::{Decision, Dir, Forecast, Game, GhostMode, Note, Pace, Rating};

use crate::notices::sentence_case;

/// The thinking that is told: that at its next junction, unless that is left to chance.
pub fn shown(forecast: &Forecast) -> &Decision {
    forecast.turn.as_ref().filter(|turn| !turn.possible.is_fork()).unwrap_or(&forecast.now)
}

pub fn mode(game: &Game, ghost: usize, forecast: Option<&Forecast>) -> &'static str {
    let seen = game.ghost(ghost);
    let scatters =
        forecast.is_some_and(|it| it.now.choice.target == Some(game.maze().corner(ghost)));
    let patrols = |it: &Forecast| it.now.notes.iter().any(|note| matches!(note, Note::Tour(_)));
    match seen.mode {
        GhostMode::House => "house",
        GhostMode::Eyes => "eaten",
        GhostMode::Blue => "blue",
        GhostMode::Roaming if seen.pace == Pace::Double => "on the scent",
        GhostMode::Roaming if forecast.is_some_and(patrols) => "patrol",
        GhostMode::Roaming if scatters && game.wave().is_scatter() => "scatter",
        GhostMode::Roaming => "chase",
    }
}

pub fn reason(forecast: Option<&Forecast>) -> String {
    let Some(decision) = forecast.map(shown) else { return "Is in the house".to_owned() };
    let acting = decision.notes.iter().find_map(|note| match note {
        Note::Acting(brain) => Some(format!("As {brain}, {}", decision.choice.reason)),
        _ => None,
    });
    acting.unwrap_or_else(|| sentence_case(decision.choice.reason))
}

/// Why it leaves its next junction as it does.
pub fn why(forecast: &Forecast) -> Option<String> {
    let turn = forecast.turn.as_ref()?;
    if turn.possible.is_fork() {
        let ways: Vec<_> = turn.possible.iter().map(Dir::name).collect();
        return Some(format!("Goes {}, by chance.", ways.join(" or ")));
    }
    let exit = turn.choice.exit;
    let others = turn.exits.without(exit).iter().filter_map(|other| rating(turn, other));
    let (Some(own), Some(next)) = (rating(turn, exit), others.min_by_key(|&it| value(it))) else {
        return Some(format!("Goes {exit}."));
    };
    let (ours, theirs) = (figure(own), figure(next));
    let because = match own {
        _ if value(own) == value(next) => "a tie, and ties go up, left, down, right".to_owned(),
        Rating::CrowFlies(_) if ours == theirs => "nearer the target, by a hair".to_owned(),
        Rating::CrowFlies(_) => {
            format!("{ours} tiles from the target in a straight line beats {theirs}")
        }
        Rating::Steps(_) => format!("{ours} steps to the target beats {theirs}"),
        Rating::Cost(_) => {
            format!("{ours} beats {theirs}, in steps plus tolls for a packmate's route")
        }
        Rating::Rank(1) => "its first choice is open".to_owned(),
        Rating::Rank(_) => format!("its {ours} choice is the first that is open"),
    };
    Some(format!("Goes {exit}: {because}."))
}

pub fn rating(decision: &Decision, dir: Dir) -> Option<Rating> {
    decision.notes.iter().find_map(|note| match *note {
        Note::Exit(exit, rating) if exit == dir => Some(rating),
        _ => None,
    })
}

/// Whether this way was rated better than the one taken.
pub fn is_missed(decision: &Decision, dir: Dir) -> bool {
    let [missed, taken] = [dir, decision.choice.exit].map(|dir| rating(decision, dir).map(value));
    missed.is_some() && missed < taken
}

pub fn figure(rating: Rating) -> String {
    match rating {
        Rating::CrowFlies(squared) => format!("{:.1}", f64::from(squared).sqrt()),
        Rating::Steps(count) | Rating::Cost(count) => count.to_string(),
        Rating::Rank(1) => "1st".to_owned(),
        Rating::Rank(2) => "2nd".to_owned(),
        Rating::Rank(3) => "3rd".to_owned(),
        Rating::Rank(rank) => format!("{rank}th"),
    }
}

fn value(rating: Rating) -> i64 {
    match rating {
        Rating::CrowFlies(squared) => squared.into(),
        Rating::Steps(count) | Rating::Cost(count) | Rating::Rank(count) => count.into(),
    }
}

//! A ghost's thinking in words.

use mazechase_core::{Decision, Dir, Forecast, Game, GhostMode, Note, Pace, Rating};
use mazechase_play::notices::sentence_case;

/// The decision to explain: the one at its next junction, unless that is left to chance.
pub fn shown(forecast: &Forecast) -> &Decision {
    forecast.turn.as_ref().filter(|turn| !turn.possible.is_fork()).unwrap_or(&forecast.now)
}

/// Whether one text has all the words of another in it already.
pub fn says(text: &str, part: &str) -> bool {
    text.to_lowercase().contains(&part.to_lowercase())
}

/// The mode that goes with its [`reason`].
pub fn mode(game: &Game, ghost: usize, forecast: &Forecast) -> &'static str {
    let Decision { choice, notes, .. } = shown(forecast);
    let scatters = game.wave().is_scatter() && choice.target == Some(game.corner(ghost));
    match game.ghost(ghost).mode {
        GhostMode::House => "house",
        GhostMode::Eyes => "eaten",
        GhostMode::Blue => "frightened",
        GhostMode::Roaming if game.ghost(ghost).stopped => "stopped",
        GhostMode::Roaming if choice.pace == Pace::Double => "on the scent",
        GhostMode::Roaming if notes.iter().any(|note| matches!(note, Note::Tour(_))) => "patrol",
        GhostMode::Roaming if scatters => "scatter",
        GhostMode::Roaming => "chase",
    }
}

pub fn reason(forecast: Option<&Forecast>) -> String {
    let Some(forecast) = forecast else { return "Is in the house".to_owned() };
    let decision = shown(forecast);
    let when = if says(decision.reason(), forecast.now.reason()) { "" } else { "next, " };
    let acting = decision.notes.iter().find_map(|note| match note {
        Note::Acting(brain) => Some(format!("as {brain}, ")),
        _ => None,
    });
    sentence_case(&format!("{when}{}{}", acting.unwrap_or_default(), decision.reason()))
}

/// The name of the ghost that it works from, unless that is itself.
pub fn partner<'a>(game: &'a Game, ghost: usize, forecast: &Forecast) -> Option<&'a str> {
    shown(forecast).notes.iter().find_map(|note| match *note {
        Note::Partner(other) if other != ghost => Some(game.minds().get(other)?.name.as_str()),
        _ => None,
    })
}

/// Whatever else bears on its path, and that its reason leaves out.
pub fn remarks(game: &Game, ghost: usize, forecast: &Forecast) -> Vec<String> {
    let (seen, rules) = (game.ghost(ghost), game.rules());
    let noted = shown(forecast).notes.iter().filter_map(|note| match *note {
        Note::Partner(other) => Some(match partner(game, ghost, forecast) {
            Some(name) => format!("Its partner is ghost {}, {name}.", other + 1),
            None => "With no other ghost, it is its own partner.".to_owned(),
        }),
        Note::Quirk(quirk) => Some(quirk.to_owned()),
        _ => None,
    });
    let mut remarks: Vec<_> = noted.collect();
    let fault = game.faults().iter().find(|fault| fault.ghost == ghost);
    remarks.extend(fault.map(|fault| format!("Its script was stopped at {}", fault.error)));
    let hunts = seen.mode == GhostMode::Roaming;
    let chases_in_scatter = game.wave().is_scatter() && mode(game, ghost, forecast) == "chase";
    if ghost == 0 && game.elroy() > 0 && chases_in_scatter {
        remarks.push("Few dots are left, so it no longer scatters: Cruise Elroy.".to_owned());
    }
    if game.scatters_at_random(ghost) && mode(game, ghost, forecast) == "scatter" {
        remarks.push("It forgets each corner at once, so no pattern foretells its way.".to_owned());
    }
    // A ghost that steps once a tick cannot go faster.
    if hunts && seen.pace == Pace::Double && rules.motion.halves_per_tick() > 1 {
        remarks.push("It is running at up to twice its speed.".to_owned());
    }
    let chance = rules.handicap(game.setup().difficulty).chance.at(game.level()).get();
    if hunts && chance > 0 {
        remarks.push(format!("Chance takes {chance}% of its turns instead."));
    }
    remarks
}

/// For a turn that is near, whether the user can still influence it.
pub fn timing(game: &Game, ghost: usize, forecast: &Forecast) -> Option<&'static str> {
    let (seen, now) = (game.ghost(ghost), &forecast.now);
    if !seen.eaten && game.turns_back(&seen) {
        return Some("First it turns back, as ghosts do at a new wave or an energizer.");
    }
    let junction = forecast.turn.as_ref()?.tile;
    if forecast.path.get(1) == Some(&junction) {
        Some("It is about to choose, just after the player's next move.")
    } else if junction == now.tile && now.possible.is_fork() {
        Some("The draw is made, a tile early, and its path shows the result.")
    } else if junction == now.tile {
        Some("That is fixed now: a ghost chooses a tile early.")
    } else {
        now.exits.is_fork().then_some("Its nearest turn is fixed already. This is the one after.")
    }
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
        Rating::Steps(1) => format!("1 step to the target beats {theirs}"),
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

//! How the seats stand, between rounds and at the end, as plain data for any front end to draw.

use mazechase_core::{Event, Game, Team};
use mazechase_render::seats::TEAM_NAMES;

use super::{GameDriver, PlayPhase, grouped};
use crate::saved::Match;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    /// Such as `Ann takes the round` or `Orange wins`.
    pub heading: String,
    /// The score that the seats share, or the two teams', such as `12 : 9`.
    pub total: Option<String>,
    /// In battle, the figures count rounds toward this many.
    pub rounds_to_win: Option<u32>,
    pub rows: Vec<ScoreRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    pub seat: usize,
    pub name: String,
    pub team: Option<Team>,
    pub figure: i64,
    /// What the figure is, such as `62% of the score`. It may be empty.
    pub detail: String,
    /// Whether it won the round that has just ended, or the game.
    pub won: bool,
}

impl GameDriver {
    /// `None` in a game for one.
    pub fn scoreboard(&self) -> Option<Scoreboard> {
        let game = self.game();
        if !self.has_friends() {
            return None;
        }
        let between_rounds = matches!(self.phase(), PlayPhase::Scores(_));
        let mut events = self.session().history().events().iter();
        let round_winner = events.rfind(|it| it.kind == Event::RoundEnded).and_then(|it| it.player);
        let is_stopped = self.phase() == PlayPhase::Results && !game.is_over();
        let winners = match self.versus {
            Some(versus) => Vec::from_iter(versus.leader(game).map(|person| versus.seat(person))),
            None if between_rounds => Vec::from_iter(round_winner),
            None if is_cooperative(game) || is_stopped => Vec::new(),
            None => game.winners().collect(),
        };
        let mut rows = Vec::from_iter(game.scores().enumerate().map(|(seat, score)| {
            let (figure, detail) = match self.versus {
                Some(versus) => match_figures(versus, versus.seat(seat), game),
                None => (score, detail(score, game)),
            };
            let name = self.party.seats()[seat].name.clone();
            let team = game.capture().map(|_| Team::of(seat));
            // Two who swap sides keep their badges.
            let badge = self.versus.map_or(seat, |versus| versus.seat(seat));
            ScoreRow { seat: badge, name, team, figure, detail, won: winners.contains(&seat) }
        }));
        let heading = self.heading(&rows, between_rounds);
        rows.sort_by_key(|row| {
            (
                !row.won && row.team.is_some(),
                row.team.map(|team| team as usize),
                std::cmp::Reverse(row.figure),
            )
        });
        let total = match game.capture() {
            Some(capture) => Some(format!("{} : {}", capture.scores[0], capture.scores[1])),
            None => is_cooperative(game).then(|| grouped(game.score())),
        };
        let rounds_to_win = game.battle().map(|battle| battle.rounds_to_win);
        Some(Scoreboard { heading, total, rounds_to_win, rows })
    }

    /// `rows` are in the order of the seats.
    fn heading(&self, rows: &[ScoreRow], between_rounds: bool) -> String {
        let game = self.game();
        let winners = Vec::from_iter(rows.iter().filter(|row| row.won));
        let is_second_half = self.versus.is_some_and(|versus| versus.first_half.is_some());
        match (&winners[..], game.versus()) {
            (_, Some(turns)) if between_rounds => format!("{} runs next", rows[turns.runner].name),
            ([], _) if between_rounds => "Nobody takes the round".to_owned(),
            ([winner, ..], _) if between_rounds => format!("{} takes the round", winner.name),
            _ if is_cooperative(game) || self.is_online() && !game.is_over() => {
                self.ending().to_owned()
            }
            ([], _) => "A draw".to_owned(),
            ([winner], _) if is_second_half || game.battle().is_some() => {
                format!("{} wins the match", winner.name)
            }
            ([winner], _) => format!("{} wins", winner.name),
            ([ScoreRow { team: Some(team), .. }, ..], _) => {
                format!("{} wins", TEAM_NAMES[*team as usize])
            }
            _ => {
                format!("{} win", Vec::from_iter(winners.iter().map(|it| &*it.name)).join(" and "))
            }
        }
    }
}

pub(super) fn is_cooperative(game: &Game) -> bool {
    !game.setup().mode.is_contest()
}

fn detail(score: i64, game: &Game) -> String {
    match game.scores().sum::<i64>() {
        total @ 1.. if is_cooperative(game) => {
            format!("{}% of the score", (100 * score + total / 2) / total)
        }
        _ if game.capture().is_some() => "brought home".to_owned(),
        _ => String::new(),
    }
}

fn match_figures(versus: Match, person: usize, game: &Game) -> (i64, String) {
    let (roles, seat) = (["running", "as the ghosts"], versus.seat(person));
    let mut halves = format!("{} {}", versus.points(person, game), roles[seat]);
    if let Some(points) = versus.first_half {
        halves += &format!(" · {} {}", points[person], roles[1 - seat]);
    }
    (versus.total(person, game), halves)
}

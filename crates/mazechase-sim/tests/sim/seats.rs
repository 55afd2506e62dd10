//! Bots in several seats, and batches over a course of mazes.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use mazechase_core::{Dir, Game, Mode};
use mazechase_maze::builtin;
use mazechase_sim::episode::{Episode, EpisodeConfig, EpisodeOptions};
use mazechase_sim::{Batch, Bot, BotKind, BotSeats, Bots, Branch, Course, Limits, Recipe, Session};

fn bot(name: &str) -> BotKind {
    Bots::builtin().get(name).unwrap().clone()
}

fn coop(seats: usize) -> Recipe {
    Recipe { mode: Mode::Coop, seats, ..Recipe::default() }
}

/// Notes its seat, and whether the game shows it that seat's player.
struct Witness(Arc<Mutex<Vec<(usize, bool)>>>);

impl Bot for Witness {
    fn steer(&mut self, game: &Game) -> Option<Dir> {
        let is_own = game.players().nth(game.seat()) == Some(game.player());
        self.0.lock().unwrap().push((game.seat(), is_own));
        None
    }
}

#[test]
fn a_bot_is_shown_the_game_from_its_own_seat() {
    let seen = Arc::default();
    let notes = Arc::clone(&seen);
    let witness = BotKind::new("witness", "", move |_| Witness(Arc::clone(&notes)));
    let mut game = coop(3).start(&builtin::classic()).unwrap();
    BotSeats::spawn(&[witness], &game).input(&mut game);
    assert_eq!(*seen.lock().unwrap(), [(0, true), (1, true), (2, true)]);
    assert_eq!(game.seat(), 0);
}

#[test]
fn every_bot_plays_for_itself_in_a_later_seat() {
    for name in ["random", "novice", "careful", "search"] {
        let mut game = coop(2).start(&builtin::classic()).unwrap();
        let limits = Limits { ticks: 400, levels: None };
        let mut bots = BotSeats::spawn(&[bot("idle"), bot(name)], &game);
        let scores = bots.play(&mut game, &mut Default::default(), limits).scores.unwrap();
        assert!(scores[0] <= 70 && scores[1] > 150, "{name}: {scores}");
    }
}

#[test]
fn a_batch_and_a_recorded_game_agree_in_every_mode_and_go_from_maze_to_maze() {
    let course = Course::endless(3, 15, 15);
    let ghosts = Some(vec!["wanderer".to_owned()]);
    for mode in Mode::ALL {
        let recipe =
            Recipe { ghosts: ghosts.clone(), lives: 99, ..Recipe::default() }.with_mode(mode);
        let limits = Limits { levels: Some(3), ..Limits::default() };
        let batch = Batch::new(recipe.start_course(&course).unwrap(), bot("careful"), 2);
        let mut results = Vec::new();
        let Ok(()) = Batch { limits, threads: 1.try_into().unwrap(), ..batch }.run(|result| {
            results.push(result);
            Ok::<_, std::convert::Infallible>(())
        });

        let mut session = Session::new(course.clone(), Recipe { seed: 1, ..recipe }).unwrap();
        session.set_goal(limits.levels);
        let mut bots = BotSeats::spawn(&[bot("careful")], session.game());
        while limits.outcome(session.game()).is_none() {
            session.tick_with(&mut bots);
        }
        if mode.ends_by_itself(mode.seats()[0]) {
            assert!(session.game().is_finished());
        } else {
            assert_eq!(session.result().levels_cleared, 3, "{mode}");
            assert_eq!(session.game().maze().blueprint(), session.document().blueprint());
        }
        assert_eq!(
            [results[1].clone(), session.replay().verify().unwrap()],
            [session.result(), session.result()]
        );
    }
}

#[test]
fn a_count_of_seats_that_the_mode_does_not_allow_is_refused() {
    let refusal = |recipe: Recipe| recipe.start(&builtin::classic()).unwrap_err().to_string();
    assert_eq!(refusal(coop(5)), "coop has 2 to 4 seats, not 5");
    assert_eq!(
        refusal(Recipe { mode: Mode::Capture, ..coop(3) }),
        "capture has 2 or 4 seats, not 3"
    );
    assert_eq!(refusal(Recipe { seats: 0, ..Recipe::default() }), "solo has 1 seat, not 0");
    assert!(refusal(Recipe { ghost_agents: vec![1, 1], ..Recipe::default() }).contains("once"));
}

#[test]
fn an_agent_keeps_its_seat_when_its_game_seeks() {
    let template = Session::new(Course::single(builtin::classic()), coop(2)).unwrap();
    let options = EpisodeOptions {
        frame_skip: NonZeroU32::MIN,
        sticky_actions: 0.0,
        levels: None,
        max_steps: None,
        rewards: Default::default(),
        ghost_rewards: Default::default(),
        other_courses: Vec::new(),
        maze_seeds: None,
        bot: Some(bot("idle")),
        bot_seats: vec![0],
        ghost_agents: Vec::new(),
    };
    let config = Arc::new(EpisodeConfig::new(&template.into(), options).unwrap());
    let mut branch = Branch::of_episode(&config, &Episode::new(&config, 0));
    assert_eq!(branch.game().seat(), 1);
    branch.seek(0).unwrap();
    assert_eq!(branch.game().seat(), 1);
}

//! A game is saved however it is left, and never pushes out a score that deserves its place.

use eframe::App as _;
use egui::Key;
use mazechase_app::Start;
use mazechase_app::game::{GameScreen, ReplayScreen};
use mazechase_core::{Dir, Input, Rules};
use mazechase_maze::builtin;
use mazechase_play::game::{GameDriver, PlayOptions, Purpose};
use mazechase_play::platform::Storage;
use mazechase_play::saved::{
    LAST_REPLAY, MazeChoice, RECENT_GAMES, ScoreEntry, ScoreList, TABLE_LENGTH, mazes_key,
    rules_key,
};
use mazechase_sim::{Course, Recipe, Replay, Session};

use crate::driver::{DOOMED, Driver, game_on, maze};

fn on(storage: &Storage, start: Start) -> Driver {
    Driver::with(start, storage.clone(), (800.0, 600.0))
}

fn score_of_replay(storage: &Storage, file: &str) -> i64 {
    Replay::from_bytes(&storage.read(file).unwrap().unwrap()).unwrap().verify().unwrap().score
}

#[test]
fn a_score_and_its_replay_survive_a_quit_with_no_warning_a_pause_and_a_kill() {
    let doors: [fn(&mut Driver); 3] =
        [|app| app.harness.state_mut().on_exit(None), |app| app.key(Key::P), |app| app.wait(5.0)];
    for (door, leave) in doors.into_iter().enumerate() {
        let storage = Storage::in_memory();
        let mut app = on(&storage, game_on("########\n#..P  .#\n########", 3));
        app.wait_for("Playing");
        app.wait(1.0);
        leave(&mut app);
        drop(app);

        let mut app = on(&storage, Start::Title);
        assert_eq!(app.sees("cut short, with 20 points"), door == 2, "only a kill is news");
        let (entry, game) = (
            app.services().data.scores.all()[0].clone(),
            app.services().data.recent.all()[0].clone(),
        );
        let replays = [entry.replay_file(), game.replay_file(), LAST_REPLAY.to_owned()];
        assert_eq!(replays.map(|file| score_of_replay(&storage, &file)), [20; 3], "door {door}");
        assert_eq!((entry.score, game.score), (20, 20));
        assert!(storage.list("running").unwrap().is_empty());
    }
}

#[test]
fn the_latest_ten_games_are_kept_with_their_scores_and_taking_over_replaces_none() {
    let storage = Storage::in_memory();
    let mut app = on(&storage, game_on(DOOMED, 1));
    app.wait_for("Game over");
    let first = app.services().data.recent.all()[0].clone();
    let replay = storage.read(&first.replay_file()).unwrap();
    app.choose("Watch replay");
    app.click("Take over");
    for games in 2..=RECENT_GAMES + 1 {
        assert_eq!(storage.read(&first.replay_file()).unwrap(), replay);
        app.wait_for("Game over");
        assert_eq!(app.services().data.recent.all().len(), games.min(RECENT_GAMES));
        app.choose("Play again");
    }
    assert_eq!(storage.read(&first.replay_file()).unwrap(), None);
    assert_eq!(storage.list("recent").unwrap().len(), RECENT_GAMES);

    let mut app = on(&storage, Start::Title);
    app.choose("Replays & files");
    app.choose("Recent games");
    app.click("20 · Taken over: Untitled");
    assert_eq!(app.title(), "Replay");
}

#[test]
fn the_last_game_of_the_first_release_joins_the_recent_ones() {
    let mut session = Session::new(Course::single(builtin::classic()), Recipe::default()).unwrap();
    (0..300).for_each(|_| _ = session.tick(Input::from(Dir::Left)));
    let storage = Storage::in_memory();
    storage.write(LAST_REPLAY, &session.replay().to_bytes().unwrap()).unwrap();
    let mut app = on(&storage, game_on(DOOMED, 1));
    app.wait_for("Game over");
    let games = app.services().data.recent.all().to_vec();
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.score)), [20, 70]);
    assert_eq!(score_of_replay(&storage, &games[1].replay_file()), 70);
}

#[test]
fn restart_in_the_campaign_stays_on_the_level_reached() {
    let mut app = Driver::new();
    let mazes = ["######\n#. P #\n######", "######\n# P .#\n######"].map(maze);
    let options = PlayOptions { campaign: true, ..PlayOptions::default() };
    app.services()
        .navigator
        .request(GameDriver::new(Course::list(mazes.into()), Recipe::default(), options).unwrap());
    app.wait(15.0);
    app.key(Key::P);
    app.choose("Restart");
    assert_eq!((app.game().level(), app.game().ticks()), (2, 0));
}

#[test]
fn an_old_score_under_custom_rules_joins_the_table_of_the_rules_in_its_replay() {
    let storage = Storage::in_memory();
    let rules = Rules::from_toml("base = 'arcade'\nghosts_turn_back = true").unwrap();
    let recipe = Recipe { rules: rules.clone().into(), lives: 1, ..Recipe::default() };
    let mut app = on(
        &storage,
        Start::Play { mazes: [maze(DOOMED)].into_iter().collect(), recipe, fixed_seed: true },
    );
    app.wait_for("Game over");
    let mut entry = app.services().data.scores.all()[0].clone();
    entry.table.rules = "custom".to_owned();
    app.services().data.scores.put(entry);
    app.frame([]);
    assert_eq!(
        on(&storage, Start::Title).services().data.scores.all()[0].table.rules,
        rules_key(&rules)
    );
}

#[test]
fn practice_has_a_list_of_its_own_and_pushes_out_no_real_score() {
    let (mut app, maze) = (Driver::launch(game_on(DOOMED, 3)), maze(DOOMED));
    app.wait_for("Game over");
    let real = app.services().data.scores.all()[0].clone();
    for id in 1..TABLE_LENGTH as u32 {
        app.services().data.scores.put(ScoreEntry { id, score: 10, ..real.clone() });
    }
    let options = PlayOptions { purpose: Purpose::Practice, ..PlayOptions::of_maze(&maze) };
    let recipe = app.screen::<GameScreen>().session().recipe().clone();
    app.services()
        .navigator
        .request(GameDriver::new(Course::single(maze), recipe, options).unwrap());
    app.wait_for("Ready");
    app.wait_for("Game over");
    assert!(app.sees("Name") && !app.sees("score!"));
    let lengths = [ScoreList::Standard, ScoreList::Practice]
        .map(|list| app.services().data.scores.of(&real.table, list).count());
    assert_eq!(lengths, [TABLE_LENGTH, 1]);
    app.choose("High scores");
    assert!(app.sees("10. Player 10") && app.sees("Practice"));
}

#[test]
fn scores_from_before_a_built_in_maze_changed_are_shown_with_its_new_ones() {
    let old = maze(&format!("name = 'Elevator'\n---\n{DOOMED}"));
    let start = Start::Play {
        mazes: [old.clone()].into_iter().collect(),
        recipe: Recipe::default(),
        fixed_seed: true,
    };
    let mut app = Driver::launch(start);
    app.wait_for("Game over");
    assert_eq!(app.services().data.scores.all()[0].table.mazes, mazes_key(&[old]));
    app.choose("Leave game");
    let game = &mut app.services().data.settings.game;
    (game.mazes, game.maze) = (MazeChoice::OneMaze, "elevator".to_owned());
    app.choose("Arcade");
    app.choose("Start");
    app.wait_for("Playing");
    app.wait(2.0);
    app.key(Key::Escape);
    app.choose("Leave game");
    app.choose("High scores");
    assert!(app.sees("other versions of the maze"));
    app.choose("1. Player 20");
    assert_eq!(app.screen::<ReplayScreen>().session().document().title(), "Elevator");
}

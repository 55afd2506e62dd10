//! The least that a front end does, for tests to drive.

use std::time::Duration;

use mazechase_audio::Sound;
use mazechase_play::game::{
    Command, GameDriver, NewGame, Outcome, OutcomeHandler, PlayPhase, Purpose,
};
use mazechase_play::input::{Controls, Side};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{MazeChoice, UserData, my_mazes};
use mazechase_sim::{Bot, Bots};

use crate::DOOMED;

pub const FRAME: Duration = Duration::from_millis(50);
/// A little less than a tick, so that a bot has a say in each.
pub const SHORT_FRAME: Duration = Duration::from_millis(16);

pub struct FrontEnd {
    pub data: UserData,
    pub controls: Controls,
    pub driver: GameDriver,
    pub handler: OutcomeHandler,
    /// It swipes on every frame.
    pub bot: Option<Box<dyn Bot>>,
}

pub fn user_data(storage: &Storage) -> UserData {
    UserData::load(storage.clone(), &mut Notices::default())
}

impl FrontEnd {
    /// A game on [`DOOMED`], chosen from My mazes.
    pub fn new(purpose: Purpose) -> Self {
        let storage = Storage::in_memory();
        storage.write(&my_mazes::file("Mine"), DOOMED.as_bytes()).unwrap();
        let mut data = user_data(&storage);
        let new_game = NewGame::new(purpose);
        let game = &mut data.settings.game;
        (game.mazes, game.maze) = (MazeChoice::OneMaze, "Mine".to_owned());
        game.rules = "arcade".to_owned();
        Self::with(new_game.start(&data).unwrap(), data)
    }

    /// A Rush of one minute.
    pub fn rush(seed: u64, storage: &Storage) -> Self {
        let data = user_data(storage);
        Self::with(GameDriver::rush(&data, 1, Some(seed)).unwrap(), data)
    }

    pub fn with(driver: GameDriver, data: UserData) -> Self {
        let (controls, handler) = Default::default();
        Self { data, controls, driver, handler, bot: None }
    }

    pub fn steered_by(self, bot: &str) -> Self {
        Self { bot: Some(Bots::builtin().get(bot).unwrap().spawn(1)), ..self }
    }

    fn handle(&mut self, outcomes: Vec<Outcome>) {
        let notices = &mut Notices::default();
        self.handler.handle(outcomes, &mut self.data, &mut Sound::new(drop), notices);
    }

    pub fn command(&mut self, command: Command) {
        let outcomes = self.driver.command(command);
        self.handle(outcomes);
    }

    /// A frame, in which a game that waits is started by steering straight on.
    pub fn frame(&mut self) {
        if self.driver.waits_for_steering() && matches!(self.driver.phase(), PlayPhase::Opening(_))
        {
            self.controls.swipe(Side::Left, self.driver.game().player_dir());
        }
        self.idle_frame();
    }

    /// A frame in which only the bot steers, if there is one.
    pub fn idle_frame(&mut self) {
        let game = self.driver.game();
        if let Some(dir) =
            self.bot.as_mut().filter(|_| !game.is_over()).and_then(|it| it.steer(game))
        {
            self.controls.swipe(Side::Left, dir);
        }
        let elapsed = if self.bot.is_some() { SHORT_FRAME } else { FRAME };
        let outcomes = self.driver.update(elapsed, &self.controls, &self.data);
        self.handle(outcomes);
        self.controls.begin_frame();
    }

    #[track_caller]
    pub fn play_until(&mut self, mut done: impl FnMut(&GameDriver) -> bool) {
        for _ in 0..20_000 {
            if done(&self.driver) {
                return;
            }
            self.frame();
        }
        panic!("the game is still at {:?}", self.driver.status());
    }

    pub fn finish(&mut self) {
        self.play_until(|driver| driver.phase() == PlayPhase::Results);
    }
}

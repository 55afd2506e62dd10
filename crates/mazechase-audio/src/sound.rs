//! Decides what should be heard, and tells the mixer whenever that changes.

use std::mem::replace;
use std::sync::Arc;

use mazechase_core::{
    BattleStatus, CaptureStatus, Event, Game, GameEvent, Pace, Phase, PlayerState, RushStatus,
};

use crate::tempo::countdown;
use crate::{Command, Drone, Effect, Overrides, Position, Tune};

/// The setters send nothing when nothing changes, so they may be called on every frame.
pub struct Sound {
    send: Box<dyn FnMut(Command)>,
    overrides: Overrides,
    tune: Option<Tune>,
    drone: Option<Drone>,
    paused: bool,
    volumes: [f32; 2],
}

impl Sound {
    /// `send` carries each command to a [`Mixer`](crate::Mixer).
    pub fn new(send: impl FnMut(Command) + 'static) -> Self {
        Self {
            send: Box::new(send),
            overrides: Overrides::default(),
            tune: None,
            drone: None,
            paused: false,
            volumes: [1.0; 2],
        }
    }

    pub fn play(&mut self, effect: Effect) {
        (self.send)(Command::Play(effect));
    }

    /// Sounds what happened in the game's last tick, and whatever its state now calls for.
    pub fn follow(&mut self, game: &Game) {
        self.follow_with(game, game.events());
    }

    /// As [`Self::follow`], with these events in place of the tick's own.
    pub fn follow_with(&mut self, game: &Game, events: impl Iterator<Item = GameEvent>) {
        let effects = events.filter_map(|event| effect_of(event, game));
        for effect in effects.chain(clock_effect_of(game)) {
            self.play(effect);
        }
        let drone = drone_of(game);
        if replace(&mut self.drone, drone) != drone {
            (self.send)(Command::Drone(drone));
        }
    }

    /// Keeps the game's tune, if it is playing, to [`beat`](crate::beat). Call it after each tick,
    /// with the part of the next that has gone by, which makes up for uneven frames.
    pub fn keep_time(&mut self, game: &Game, blend: f32) {
        if self.tune == Some(Tune::of(game)) {
            (self.send)(Command::Follow(Position::of(game, blend.into())));
        }
    }

    /// Stops the game's effects, as on leaving a game or seeking in it. The music plays on.
    pub fn hush(&mut self) {
        self.drone = None;
        (self.send)(Command::Hush);
    }

    pub fn set_music(&mut self, tune: Option<Tune>) {
        if replace(&mut self.tune, tune) != tune {
            self.start_music();
        }
    }

    /// Holds the music and the game's effects in place. Menu effects still sound.
    pub fn set_paused(&mut self, paused: bool) {
        if replace(&mut self.paused, paused) != paused {
            (self.send)(Command::Pause(paused));
        }
    }

    /// Each from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let volumes = [music, effects].map(|level| if level > 0.0 { level.min(1.0) } else { 0.0 });
        if replace(&mut self.volumes, volumes) != volumes {
            (self.send)(Command::Volumes { music: volumes[0], effects: volumes[1] });
        }
    }

    pub fn set_overrides(&mut self, overrides: Overrides) {
        let old = replace(&mut self.overrides, overrides);
        if old.clips != self.overrides.clips {
            (self.send)(Command::Clips(self.overrides.clips.clone()));
            (self.send)(Command::Drone(self.drone));
        }
        let changed = |tune| old.songs[tune as usize] != self.overrides.songs[tune as usize];
        if self.tune.is_some_and(changed) {
            self.start_music();
        }
    }

    fn start_music(&mut self) {
        let song = self.tune.map(|tune| {
            self.overrides.songs[tune as usize].clone().unwrap_or_else(|| Arc::new(tune.song()))
        });
        (self.send)(Command::Music(song));
    }
}

fn effect_of(event: GameEvent, game: &Game) -> Option<Effect> {
    let (rush, several) = (game.rush().is_some(), game.player_count() > 1);
    let is_match = game.setup().mode.is_contest() && game.rival().is_none();
    Some(match event.kind {
        // Several players' chomps would cut each other off.
        Event::DotEaten if rush || several => Effect::Nibble(game.dots_eaten()),
        Event::DotEaten if game.dots_eaten().is_multiple_of(2) => Effect::ChompBack,
        Event::DotEaten => Effect::Chomp,
        Event::EnergizerEaten => Effect::Energizer,
        Event::GhostEaten => Effect::GhostEaten(event.count),
        Event::FruitOffered if rush => Effect::HalfCleared,
        Event::FruitHopped => Effect::Thump,
        Event::FruitEaten => Effect::Fruit,
        Event::ExtraLife => Effect::ExtraLife,
        Event::PlayerHit if several && !matches!(game.phase(), Phase::Dying { .. }) => Effect::Down,
        Event::PlayerHit if rush => Effect::QuickDeath,
        Event::PlayerHit => Effect::Caught,
        Event::PlayerDying if !rush => Effect::Death,
        Event::LevelCleared => Effect::LevelCleared,
        Event::GhostSwitched => Effect::GhostSwitched,
        Event::SleeperWoke => Effect::SleeperWoke,
        Event::HalfRebuilt => Effect::Rebuild,
        Event::SpeedRose => Effect::SpeedRose,
        Event::TimeUp if !is_match => Effect::TimeUp,
        Event::Rescued => Effect::Rescued,
        Event::Bounced => Effect::Bounce,
        Event::BlueEnded if game.battle().is_some() => Effect::Shrink,
        Event::Refilled => Effect::Refill,
        Event::StormBegan => Effect::Thunder,
        Event::Banked => Effect::Banked(event.points),
        Event::RoundEnded if !game.is_finished() => Effect::RoundOver,
        Event::GameOver if is_match => {
            game.winners().next().map_or(Effect::TimeUp, |_| Effect::Victory)
        }
        _ => return None,
    })
}

fn clock_effect_of(game: &Game) -> Option<Effect> {
    match countdown(game)? {
        RushStatus::HURRY_SECONDS if game.battle().is_none() => Some(Effect::Hurry),
        seconds @ 1..=10 => Some(Effect::Countdown(seconds)),
        _ => None,
    }
}

/// Danger comes first: a hound on the scent is heard over a pair of eyes.
fn drone_of(game: &Game) -> Option<Drone> {
    if game.phase() != Phase::Playing {
        None
    } else if game.ghosts().any(|ghost| ghost.pace == Pace::Double && !ghost.eaten && !ghost.blue) {
        Some(Drone::Scent)
    } else if let Some(battle) = game.battle() {
        Some(battle_drone(game, &battle))
    } else if let Some(capture) = game.capture() {
        Some(capture_drone(&capture))
    } else if game.rush().is_some() {
        // Its music does the siren's work, and eyes are too common to announce.
        (game.blue_ticks_left() > 0).then_some(Drone::Shimmer)
    } else if game.ghosts().any(|ghost| ghost.eaten) {
        Some(Drone::Eyes)
    } else if game.ghosts().any(|ghost| ghost.blue) {
        Some(Drone::Blue)
    } else {
        // It rises each time that the dots left are halved.
        let dots = game.dots_eaten() + game.dots_left();
        let halvings = (dots / game.dots_left().max(1)).checked_ilog2().unwrap_or(0);
        Some(Drone::Siren((halvings as u8).min(Drone::SIREN_STAGES - 1)))
    }
}

fn battle_drone(game: &Game, battle: &BattleStatus) -> Drone {
    let is_exposed = |(player, exposure): (PlayerState, u32)| player.in_play && exposure > 0;
    if game.players().zip(battle.exposure).any(is_exposed) {
        Drone::Wind { is_near: true }
    } else if battle.big_ticks.iter().any(|&left| left > 0) {
        Drone::Blue
    } else if battle.ticks_to_storm == 0 {
        Drone::Wind { is_near: false }
    } else {
        Drone::Siren(0)
    }
}

/// The siren rises as the leading team nears its goal.
fn capture_drone(capture: &CaptureStatus) -> Drone {
    if capture.blue_ticks.iter().any(|&left| left > 0) {
        return Drone::Blue;
    }
    let stages = u32::from(Drone::SIREN_STAGES);
    let [left, right] =
        [0, 1].map(|team| stages * capture.scores[team] / capture.goals[team].max(1));
    Drone::Siren(left.max(right).min(stages - 1) as u8)
}

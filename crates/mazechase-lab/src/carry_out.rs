//! The one place where the lab's commands take effect.

use std::error::Error;

use egui::Context;
use mazechase_audio::Sound;
use mazechase_core::MAX_PERSONALITY_FILE_BYTES;
use mazechase_io::files::decode;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes::maze_named;
use mazechase_sim::SetupError;
use mazechase_ui::platform::File;
use mazechase_ui::services::Services;

use crate::Lab;
use crate::command::Command;
use crate::experiment::{LabSetup, YOU};
use crate::lab::SPEEDS;
use crate::maze_view::MazeView;
use crate::panel::Tab;
use crate::writer::WriterCommand;

impl Lab {
    pub(crate) fn carry_out_all(
        &mut self,
        commands: Vec<Command>,
        ctx: &Context,
        services: &mut Services,
    ) {
        for command in commands {
            self.carry_out(command, ctx, services)
                .unwrap_or_else(|error| services.notices.warn(error));
            ctx.request_repaint();
        }
    }

    fn carry_out(
        &mut self,
        command: Command,
        ctx: &Context,
        services: &mut Services,
    ) -> Result<(), Box<dyn Error>> {
        let Services { data, sound, files, notices, navigator, .. } = services;
        match command {
            Command::Back if self.writing => self.write(WriterCommand::Close, ctx, services)?,
            Command::Write(command) => self.write(command, ctx, services)?,
            Command::Back => navigator.back(),
            Command::TogglePause => (self.paused, self.view.carried) = (!self.paused, None),
            Command::StepBack => {
                self.paused = true;
                self.experiment.step_back();
                sound.hush();
            }
            Command::StepOn => {
                self.paused = true;
                self.experiment.step_on();
            }
            Command::NextTurn => {
                self.paused = true;
                sound.hush();
                match self.experiment.skip_to_turn(self.picked) {
                    Some(ghost) => (self.overlay.focus, self.reveal_card) = (Some(ghost), true),
                    None => notices.notify("No turn is coming."),
                }
            }
            Command::SkipScatter => {
                sound.hush();
                if !self.experiment.skip_scatter() {
                    notices.warn("The chase never comes: every round ends before this wave does.");
                }
            }
            Command::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Command::ToggleLogic => {
                self.experiment.logic ^= true;
                sound.hush();
            }
            Command::TogglePick(ghost) => self.toggle_pick(ghost),
            Command::SetMind(ghost, name) => {
                self.pick(Some(ghost));
                self.experiment.set_mind(ghost, &name)?;
            }
            Command::SetPlayer(name) => {
                self.experiment.set_player(&name);
                self.pick(None);
                // Otherwise the arrows would stop stepping through the choices, and start steering.
                self.paused |= name == YOU;
            }
            Command::ToggleCarry(actor) => {
                self.paused = true;
                self.view.carried = Some(actor).filter(|_| self.view.carried != Some(actor));
            }
            Command::Nudge(actor, dir) => actor.nudge(&mut self.experiment, dir),
            Command::Zoom(factor) => self.view.zoom(
                factor,
                self.experiment.game(),
                self.overlay.focus,
                ctx.pixels_per_point(),
            ),
            Command::Fit => self.view.camera = None,
            Command::ChangeMaze(name) => {
                // A maze that cannot be played leaves the list, so that the row can get past it.
                let changed = self.change_maze(&name, &data.storage, sound);
                changed.inspect_err(|_| self.mazes.retain(|other| *other != name))?;
            }
            Command::Restart(setup) => self.restart(*setup, sound)?,
            Command::PickPersonalities => {
                self.picking = files.pick(ctx, "Personalities", &["toml"])
            }
            Command::AddPersonalities(file) => {
                let names = self.add_personalities(&file, sound)?;
                notices.notify(format!("Added {}.", names.join(", ")));
            }
        }
        Ok(())
    }

    pub(crate) fn pick(&mut self, ghost: Option<usize>) {
        (self.picked, self.overlay.focus) = (ghost, ghost);
    }

    pub(crate) fn toggle_pick(&mut self, ghost: Option<usize>) {
        self.pick(ghost.filter(|_| self.picked != ghost));
        self.reveal_card = self.picked.is_some();
    }

    pub(crate) fn restart(&mut self, setup: LabSetup, sound: &mut Sound) -> Result<(), SetupError> {
        self.experiment.restart(setup)?;
        self.pick(self.picked.filter(|&ghost| ghost < self.game().ghost_count()));
        self.view = MazeView::with_camera(self.view.camera);
        sound.hush();
        Ok(())
    }

    fn change_maze(
        &mut self,
        name: &str,
        storage: &Storage,
        sound: &mut Sound,
    ) -> Result<(), Box<dyn Error>> {
        let maze =
            maze_named(name, storage).ok_or_else(|| format!("The maze {name:?} is gone."))?;
        let mut next = LabSetup { maze, ..self.experiment.setup() };
        // The user's pick of minds comes along, unless one of them belongs to the old maze.
        let known = next.recipe.registry(&next.maze).unwrap_or_default();
        next.recipe.ghosts.take_if(|team| team.iter().any(|name| known.mind(name).is_err()));
        self.restart(next, sound)?;
        (self.maze, self.view.camera) = (name.to_owned(), None);
        Ok(())
    }

    /// Adds a file's personalities to the choices, gives them to the first ghosts, and names them.
    fn add_personalities(
        &mut self,
        file: &File,
        sound: &mut Sound,
    ) -> Result<Vec<String>, Box<dyn Error>> {
        let mut next = self.experiment.setup();
        // Four bytes to a character is the most that any encoding takes.
        let text = decode(&file.bytes[..file.bytes.len().min(4 * MAX_PERSONALITY_FILE_BYTES + 8)]);
        let names = next.recipe.add_personalities(text);
        let names = names.map_err(|error| format!("{}: {error}", file.name))?;
        next.team().iter_mut().zip(&names).for_each(|(ghost, name)| ghost.clone_from(name));
        self.restart(next, sound)?;
        self.tab = Tab::Minds;
        Ok(names)
    }
}

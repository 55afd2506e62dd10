//! Where the writer's commands take effect.

use std::error::Error;

use egui::Context;
use mazechase_core::{Game, Input, Registry, Scratch, TextError};
use mazechase_io::files::{decode, too_large};
use mazechase_maze::builtin;
use mazechase_play::saved::my_ghosts::{self, MOST_GHOSTS};
use mazechase_script::BLANK;
use mazechase_sim::lessons::LESSONS;
use mazechase_sim::{GhostScript, SetupError, ghost_link};
use mazechase_ui::platform::link_site;
use mazechase_ui::screen::Request;
use mazechase_ui::services::Services;

use super::dialogs::Dialog;
use super::{Sheet, Writer, WriterCommand, drafts};
use crate::Lab;
use crate::experiment::{LabSetup, YOU};

/// Long enough for a ghost to come to a junction or two; and from the start, to scatter and then chase.
const TRIAL_TICKS: u32 = 120;
const FRESH_TRIAL_TICKS: u32 = 540;
/// A script somewhat over the limit can still be opened, and cut down.
pub(super) const MAX_OPENED_BYTES: usize = 4 * GhostScript::MAX_BYTES;

type Outcome = Result<(), Box<dyn Error>>;

impl Lab {
    pub(crate) fn write(
        &mut self,
        command: WriterCommand,
        ctx: &Context,
        services: &mut Services,
    ) -> Outcome {
        let Services { data, notices, .. } = services;
        let storage = &data.storage;
        // Before anything else reads the drafts, or takes this sheet's place.
        if let Some(writer) =
            self.writer.as_mut().filter(|_| !matches!(command, WriterCommand::Apply))
        {
            writer.sheet.store_draft(storage, notices);
        }
        let sheet = match (command, &mut self.writer) {
            (WriterCommand::Open(sheet), _) => *sheet,
            (WriterCommand::OpenFile(file), _) if file.bytes.len() > MAX_OPENED_BYTES => {
                return Err(format!("{}: {}", file.name, too_large(GhostScript::MAX_BYTES)).into());
            }
            (WriterCommand::OpenFile(file), _) => {
                Sheet::received(&file.name, &decode(&file.bytes), storage)
            }
            (WriterCommand::Lesson(index), _) => drafts(storage)
                .find(|it| it.lesson == Some(index))
                .unwrap_or_else(|| Sheet::of_lesson(index)),
            (_, None) => {
                drafts(storage).next().unwrap_or_else(|| Sheet::received("", BLANK, storage))
            }
            (WriterCommand::Resume, _) => return self.resume(None, services),
            (WriterCommand::Close, _) => {
                self.writing = false;
                return Ok(());
            }
            (WriterCommand::Apply, Some(writer)) => {
                writer.sheet.mark_changed();
                return Ok(self.apply(None)?);
            }
            (WriterCommand::ForAll(all), _) => return Ok(self.give_to_all(all)?),
            (WriterCommand::Save(name), Some(writer)) => {
                let old = writer.sheet.name.clone();
                writer.save(name, services)?;
                return Ok(self.apply(Some(&old))?);
            }
            (command, Some(writer)) => return writer.carry_out(&command, ctx, services),
        };
        self.open(sheet, services)
    }

    /// A lesson brings its own maze, ghosts and player, and takes them away again.
    fn open(&mut self, sheet: Sheet, services: &mut Services) -> Outcome {
        let (lesson, name) = (sheet.lesson.map(|index| &LESSONS[index]), sheet.name.clone());
        let old = self.writer.replace(Writer::new(sheet)).map(|old| old.sheet);
        if lesson.is_some() || old.as_ref().is_some_and(|old| old.lesson.is_some()) {
            let maze = lesson.map_or_else(builtin::classic, |lesson| lesson.maze());
            self.maze = maze.title().to_lowercase();
            let mut setup = LabSetup::new(maze, my_ghosts::scripts(&services.data.storage));
            if let Some(lesson) = lesson {
                setup.recipe.set_script(GhostScript::new(&name, lesson.start)?);
                setup.recipe.ghosts = Some(vec![name; lesson.ghosts]);
            }
            self.restart(setup, &mut services.sound)?;
            self.experiment.set_player(lesson.map_or("careful", |lesson| lesson.player));
            self.experiment.skip_ready();
            self.view.camera = None;
        }
        self.resume(old.as_ref().map(|old| old.name.as_str()), services)
    }

    /// Shows the writer beside a game that runs by itself, and that has a ghost.
    fn resume(&mut self, old_name: Option<&str>, services: &mut Services) -> Outcome {
        if self.game().ghost_count() == 0 {
            let mut setup = self.experiment.setup();
            setup.team().push(Registry::default_name(0).to_owned());
            self.restart(setup, &mut services.sound)?;
        }
        if self.experiment.player_name() == YOU {
            self.experiment.set_player("careful");
        }
        (self.writing, self.paused, self.view.carried) = (true, false, None);
        self.apply(old_name)?;
        let name = self.writer.as_ref().map_or("", |writer| &writer.sheet.name);
        self.pick(self.experiment.ghosts_with(name).first().copied());
        Ok(())
    }

    /// If the text is a script, the ghosts that had it, under this name or its old one, now have it
    /// as it stands. If none had, the first ghost does.
    fn apply(&mut self, old_name: Option<&str>) -> Result<(), SetupError> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        (writer.script, writer.trial_fault) = (writer.sheet.compile(), None);
        writer.attempt.forget_verdict();
        writer.measurement = None;
        let Ok(script) = &writer.script else { return Ok(()) };
        let names = old_name.into_iter().chain([script.name()]);
        let mut ghosts = Vec::from_iter(names.flat_map(|name| self.experiment.ghosts_with(name)));
        ghosts.extend(ghosts.is_empty().then_some(0));
        self.experiment.add_script(script.clone());
        for &ghost in &ghosts {
            self.experiment.set_mind(ghost, script.name())?;
        }
        // Just now the ghost may be blue or eaten, when its script is not asked.
        let (now, mut fresh) = (self.experiment.game().clone(), self.experiment.game().clone());
        fresh.restart(now.seed());
        writer.trial_fault = first_fault(now, TRIAL_TICKS, script.name())
            .or_else(|| first_fault(fresh, FRESH_TRIAL_TICKS, script.name()));
        Ok(())
    }

    fn give_to_all(&mut self, all: bool) -> Result<(), SetupError> {
        let Some(Ok(script)) = self.writer.as_ref().map(|writer| &writer.script) else {
            return Ok(());
        };
        for ghost in 0..self.experiment.game().ghost_count() {
            let name =
                if all || ghost == 0 { script.name() } else { Registry::default_name(ghost) };
            self.experiment.set_mind(ghost, name)?;
        }
        Ok(())
    }
}

fn first_fault(mut game: Game, ticks: u32, mind: &str) -> Option<TextError> {
    let mut scratch = Scratch::default();
    (0..ticks).find_map(|_| {
        game.tick(Input::default(), &mut scratch);
        game.faults().iter().find(|fault| fault.mind == mind).map(|fault| fault.error.clone())
    })
}

impl Writer {
    /// The commands that leave the game alone.
    fn carry_out(
        &mut self,
        command: &WriterCommand,
        ctx: &Context,
        services: &mut Services,
    ) -> Outcome {
        let Services { data, files, navigator, .. } = services;
        match command {
            WriterCommand::ShowOpen => self.dialog = Some(Dialog::open(&self.sheet, &data.storage)),
            WriterCommand::ShowSave => self.dialog = Some(Dialog::Save(self.sheet.name.clone())),
            WriterCommand::PickFile => {
                self.picking = files.pick(ctx, "Ghosts", &[GhostScript::EXTENSION])
            }
            WriterCommand::SaveFile(typed) => {
                let is_name = Registry::default().check_name(typed).is_ok();
                let name = if is_name { typed } else { &self.sheet.name };
                let name = format!("{name}.{}", GhostScript::EXTENSION);
                self.saving = files.save(ctx, &name, self.sheet.text.clone());
            }
            WriterCommand::Share => {
                let link = ghost_link::write(&link_site(&data.settings), self.mended()?);
                navigator.request(Request::Share(link));
            }
            _ => {}
        }
        Ok(())
    }

    fn mended(&self) -> Result<&GhostScript, String> {
        self.trial_fault
            .as_ref()
            .map_or(self.script.as_ref(), Err)
            .map_err(|error| format!("Mend line {} first: {}", error.line, error.message))
    }

    fn save(&mut self, name: String, services: &mut Services) -> Outcome {
        let Services { data, notices, .. } = services;
        self.mended()?;
        let names = my_ghosts::names(&data.storage);
        if names.len() >= MOST_GHOSTS && !names.contains(&name) {
            return Err(format!("My ghosts holds {MOST_GHOSTS}. Delete one under Open.").into());
        }
        data.storage.write(&my_ghosts::file(&name), self.sheet.text.as_bytes())?;
        notices.notify(format!("Saved {name} in My ghosts. Every choice of ghosts now offers it."));
        self.sheet.mark_saved(name);
        Ok(())
    }
}

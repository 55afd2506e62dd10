//! The one place where the editor's commands take effect.

use std::error::Error;

use egui::Context;
use mazechase_play::game::GameDriver;
use mazechase_ui::platform::link_site;
use mazechase_ui::screen::{Navigator, Request};
use mazechase_ui::services::Services;

use crate::Editor;
use crate::command::{CloseAction, Command, Removal};
use crate::dialogs::{Dialog, DraftsDialog};
use crate::files::renaming::{move_saved, move_scores, rename_saved};
use crate::files::{Location, SavePlan, WorkingCopy, drafts};
use crate::pages::{Library, Page, Tracer};
use crate::transfers::{open_file, open_saved};

impl Editor {
    pub(crate) fn carry_out_all(
        &mut self,
        commands: impl IntoIterator<Item = Command>,
        ctx: &Context,
        services: &mut Services,
    ) {
        for command in commands {
            let mut next = Some(command);
            while let Some(command) = next {
                next = self.carry_out(command, ctx, services).unwrap_or_else(|error| {
                    services.notices.warn(error);
                    None
                });
            }
            ctx.request_repaint();
        }
    }

    /// Returns the command that follows from this one, if any does.
    fn carry_out(
        &mut self,
        command: Command,
        ctx: &Context,
        services: &mut Services,
    ) -> Result<Option<Command>, Box<dyn Error>> {
        let Services { data, files, graphics, notices, navigator, .. } = services;
        let (storage, skins, work) = (&data.storage, &mut graphics.skins, &mut self.bench.work);
        match command {
            Command::Bench(command) => self.bench.apply(command, ctx, notices),
            Command::Warn(text) => notices.warn(text),
            Command::Play => {
                self.bench.check_playable()?;
                navigator.request(GameDriver::trial(self.document().clone(), &data.settings.game)?);
            }
            Command::PlayTest => {
                self.bench.check_playable()?;
                let WorkingCopy { diagnostics, draft, .. } = &mut self.bench.work;
                diagnostics.start_test(ctx, draft)?;
            }
            Command::PlayCampaign(mazes) => {
                navigator.request(GameDriver::on_mazes(mazes, &data.settings.game)?)
            }
            Command::Share => {
                navigator
                    .request(Request::Share(work.document().to_link(&link_site(&data.settings))));
                if work.document().details.backdrop.is_some() {
                    notices
                        .warn("A link does not hold the maze's backdrop. Send the file for that.");
                }
            }

            Command::ShowFileMenu => self.dialog = Some(Dialog::File),
            Command::ShowNewMaze => self.dialog = Some(Dialog::New(Box::default())),
            Command::ShowOpen => self.dialog = Some(Dialog::Open { typed: String::new() }),
            Command::ShowSaveAs(name) => {
                let name = name.unwrap_or_else(|| work.document().details.name.clone());
                self.dialog = Some(Dialog::SaveAs { name, path: String::new() });
            }
            Command::ShowRename(old) => {
                self.dialog = Some(Dialog::Rename { name: old.clone(), old })
            }
            Command::ShowText => self.dialog = Some(Dialog::Text(work.document().to_text())),
            Command::CancelTyping => self.dialog = work.typed().map(|_| Dialog::DiscardTyping),
            Command::DiscardTyping => work.discard_typed(storage),
            Command::ShowDrafts => {
                self.dialog = Some(Dialog::Drafts(DraftsDialog::new(work, storage)))
            }
            Command::OfferDrafts => {
                let drafts = DraftsDialog::new(work, storage);
                if drafts.has_unsaved() {
                    self.dialog = Some(Dialog::Drafts(drafts));
                }
            }
            Command::ShowLibrary => {
                self.page = Some(Page::Library(Box::new(Library::new(storage, notices))))
            }
            Command::Trace(image) => self.page = Some(Page::Tracer(Box::new(Tracer::new(image)))),
            Command::CloseDialog => self.dialog = None,
            Command::ClosePage => self.page = None,

            Command::PickMaze => self.transfers.pick_maze(ctx, files),
            Command::PickPicture => self.transfers.pick_picture(ctx, files),
            Command::OpenFile(file) => {
                self.dialog = None;
                return Ok(Some(open_file(file)));
            }
            Command::OpenSaved(name) => return Ok(Some(open_saved(name, storage))),
            Command::OpenReading(reading, origin) => {
                let next = WorkingCopy::of_reading(*reading, origin, skins, notices);
                return Ok(next.map(|next| Command::Close(CloseAction::Open(next.into()))));
            }
            Command::Close(action) if work.has_changes() => {
                self.dialog = Some(Dialog::Unsaved(Some(action)))
            }
            Command::Close(action) => {
                work.update_draft(storage, notices);
                self.close(action, navigator);
            }
            Command::SaveAndClose(action) => {
                self.after_saving = Some(action);
                return Ok(Some(Command::Save));
            }
            Command::DiscardAndClose(action) => {
                work.discard(storage, notices);
                self.close(action, navigator);
            }

            Command::Save => {
                let plan = SavePlan::usual(work, storage).map(Box::new);
                return Ok(Some(plan.map_or(Command::ShowSaveAs(None), Command::SaveTo)));
            }
            Command::SaveTo(plan) => match plan.replaces_another(&work.origin(), storage) {
                Ok(true) => self.dialog = Some(Dialog::Overwrite(plan)),
                Ok(false) => return Ok(Some(Command::Overwrite(plan))),
                Err(error) => notices.warn(format!("Not saved: {error}")),
            },
            Command::Overwrite(plan) => {
                let earlier = plan.earlier_version(&work.origin(), storage);
                if let (Some(old), Location::Library(new)) = (&plan.old_name, &plan.location) {
                    move_saved(old, new, &mut self.open_mazes(), data, notices)?;
                }
                let origin = plan.write(&data.storage, notices)?;
                if let Some(earlier) = earlier.filter(|_| origin.is_some()) {
                    move_scores(&earlier, &plan.document.details.name, data, notices);
                }
                return Ok(origin.map(|origin| Command::MarkSaved(plan.document.into(), origin)));
            }
            Command::Export(document, format) => {
                self.transfers.export(ctx, *document, format, files)
            }
            Command::ExportPicture => {
                let maze = work.document();
                self.transfers.export_picture(ctx, maze, &skins.for_maze(maze), files);
            }
            Command::MarkSaved(saved, origin) => {
                work.take_name(&saved.details.name);
                work.mark_saved(Some(*saved), origin, storage, notices);
                return Ok(self.resume_after_saving());
            }
            Command::Rename { old, name } => {
                if let Err(error) = rename_saved(&old, &name, &mut self.open_mazes(), data, notices)
                {
                    notices.warn(error);
                    self.dialog = Some(Dialog::Rename { old, name });
                }
                return Ok(Some(Command::ShowLibrary));
            }

            Command::RestoreDraft(draft) => {
                let next = WorkingCopy::of_draft(*draft, skins);
                return Ok(Some(Command::Close(CloseAction::Open(next.into()))));
            }
            Command::AskToRemoveDraft(draft, removal) => {
                self.dialog = Some(Dialog::RemoveDraft(draft, removal))
            }
            Command::RemoveDraft(file, removal) => {
                let removed = match removal {
                    Removal::Discard => drafts::discard(&file, storage),
                    Removal::Delete => file.remove(storage),
                };
                removed.unwrap_or_else(|error| notices.warn(error));
                return Ok(Some(Command::ShowDrafts));
            }
        }
        Ok(None)
    }

    fn close(&mut self, action: CloseAction, navigator: &mut Navigator) {
        match action {
            CloseAction::Leave => navigator.back(),
            CloseAction::Quit => navigator.quit(),
            CloseAction::Open(work) => {
                self.bench.open(*work);
                self.transfers.detach_export();
                self.page = None;
            }
        }
    }

    fn resume_after_saving(&mut self) -> Option<Command> {
        let mut action = self.after_saving.take()?;
        // A copy of this same file that was read before the save is out of date now.
        if let CloseAction::Open(next) = &mut action
            && next.origin().location() == self.bench.work.origin().location()
            && !next.has_changes()
        {
            return Some(Command::ClosePage);
        }
        Some(Command::Close(action))
    }

    /// The open maze, and any that is waiting to take its place.
    fn open_mazes(&mut self) -> Vec<&mut WorkingCopy> {
        let mut mazes = vec![&mut self.bench.work];
        if let Some(CloseAction::Open(next)) = &mut self.after_saving {
            mazes.push(next);
        }
        mazes
    }
}

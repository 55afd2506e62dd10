//! Renaming a maze in My mazes, together with everything that refers to it by name.

use std::error::Error;

use mazechase_maze::edit::{Draft, Edit, Mirror, Refusal};
use mazechase_maze::{Document, Sequence, builtin};
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Storage, StorageError, fresh_seed};
use mazechase_play::saved::{Saved, UserData, mazes_key, my_mazes};

use super::drafts::{self, StoredDraft};
use super::{Location, Origin, WorkingCopy};

pub fn renamed(document: &Document, name: &str) -> Result<Document, Refusal> {
    let (mut draft, mut details) = (Draft::new(document.clone()), document.details.clone());
    name.trim().clone_into(&mut details.name);
    draft.apply(&Edit::Describe(details), Mirror::NONE)?;
    Ok(draft.document().clone())
}

/// Moves a saved maze's file, over any that has the new name. `open` are the mazes in the editor.
pub fn move_saved(
    old: &str,
    new: &str,
    open: &mut [&mut WorkingCopy],
    data: &mut UserData,
    notices: &mut Notices,
) -> Result<(), StorageError> {
    if old == new {
        return Ok(());
    }
    data.storage.rename(&my_mazes::file(old), &my_mazes::file(new))?;

    let mut campaign = Saved::<Sequence>::load(&data.storage, notices);
    if campaign.mazes.iter().any(|name| name == old) {
        campaign.mazes.retain(|name| name != new);
    }
    data.settings.refresh(notices);
    let settings = &mut *data.settings;
    let names =
        campaign.mazes.iter_mut().chain([&mut settings.game.maze, &mut settings.friends.maze]);
    names.filter(|name| *name == old).for_each(|name| new.clone_into(name));
    campaign.save(notices);
    open.iter_mut().for_each(|work| work.follow_rename(old, new));
    for mut draft in waiting_drafts(open, &data.storage) {
        if draft.header.origin.follow_rename(old, new) {
            draft.rewrite(&data.storage).unwrap_or_else(|error| notices.warn(error));
        }
    }
    Ok(())
}

/// Gives a maze's high scores and best runs its new name. A built-in maze keeps its own.
pub fn move_scores(maze: &Document, name: &str, data: &mut UserData, notices: &mut Notices) {
    let mut renamed = maze.clone();
    name.clone_into(&mut renamed.details.name);
    let [old, new] = [maze.clone(), renamed].map(|maze| mazes_key(&[maze]));
    let mut built_in = builtin::all_names().filter_map(builtin::get);
    if old == new || built_in.any(|maze| mazes_key(&[maze]) == old) {
        return;
    }
    data.scores.refresh(notices);
    let scores = data.scores.all().iter().filter(|entry| entry.table.mazes == old);
    for mut entry in Vec::from_iter(scores.cloned()) {
        entry.table.mazes.clone_from(&new);
        data.scores.enter(entry, None, notices);
    }
    data.best_runs.refresh(notices);
    let runs = data.best_runs.all().iter().filter(|run| run.track.mazes == old);
    for mut run in Vec::from_iter(runs.cloned()) {
        let Ok(Some(replay)) = data.storage.read(&run.replay_file()) else { continue };
        // The old run takes its replay's file with it when it is pushed out.
        (run.id, run.track.mazes) = (fresh_seed() as u32, new.clone());
        data.best_runs.enter(run, &replay, notices);
    }
}

/// All drafts, discarded or not, but those that the open mazes keep up to date themselves.
fn waiting_drafts(open: &[&mut WorkingCopy], storage: &Storage) -> Vec<StoredDraft> {
    let all = drafts::unsaved(storage).into_iter().chain(drafts::discarded(storage));
    all.filter(|draft| !open.iter().any(|work| work.owns(draft))).collect()
}

/// Renames a saved maze: its file, and the name inside it.
pub fn rename_saved(
    old: &str,
    name: &str,
    open: &mut [&mut WorkingCopy],
    data: &mut UserData,
    notices: &mut Notices,
) -> Result<(), Box<dyn Error>> {
    let new = Location::library_name(name);
    let location = Location::Library(new.clone());
    let reading = my_mazes::read(old, &data.storage)?.ok_or("That maze is gone.")?;
    if new.is_empty() {
        return Err("Type a name first.".into());
    }
    // Where letter case does not count, the new name can lead to this very file.
    if location.read(&data.storage)?.is_some_and(|there| there.text != reading.text) {
        return Err(format!("Another maze is already called \"{new}\".").into());
    }
    // A file that was only partly understood keeps its text.
    let whole = reading.document.filter(|_| !reading.partial);
    let document = whole.as_ref().map(|document| renamed(document, name)).transpose()?;
    move_saved(old, &new, open, data, notices)?;
    let Some((before, document)) = whole.zip(document) else { return Ok(()) };
    let text = document.to_text();
    location.write(&text, &data.storage)?;
    move_scores(&before, &document.details.name, data, notices);

    let (name, origin) = (&document.details.name, Origin::saved(location.clone(), &text));
    let old_origin = Origin::saved(location, &reading.text);
    for work in open.iter_mut().filter(|work| work.origin() == old_origin) {
        work.take_name(name);
        work.set_origin(origin.clone());
    }
    for mut draft in waiting_drafts(open, &data.storage) {
        if draft.header.origin == old_origin {
            (draft.document.details.name, draft.header.origin) = (name.clone(), origin.clone());
            draft.rewrite(&data.storage).unwrap_or_else(|error| notices.warn(error));
        }
    }
    Ok(())
}

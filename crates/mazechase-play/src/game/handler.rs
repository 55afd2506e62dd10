//! Carries out what the driver of a game asks for, in the same way for every front end.

use mazechase_audio::{Effect, Sound};

use super::{Intermission, Outcome};
use crate::notices::Notices;
use crate::saved::{Checkpoint, Placing, UserData};

/// Keep one beside each [`GameDriver`](super::GameDriver).
#[derive(Default)]
pub struct OutcomeHandler {
    /// The game's place among the high scores when it was last saved, if it has one.
    pub placing: Option<Placing>,
    checkpoint: Checkpoint,
}

impl OutcomeHandler {
    /// Plays the sounds and makes the saves. Returns an intermission, which is the front end's job.
    pub fn handle(
        &mut self,
        outcomes: Vec<Outcome>,
        data: &mut UserData,
        sound: &mut Sound,
        notices: &mut Notices,
    ) -> Option<Intermission> {
        let mut intermission = None;
        for outcome in outcomes {
            match outcome {
                Outcome::Sound(cue) => cue.play(sound),
                Outcome::Save(record) => {
                    self.placing = record.save(data, notices);
                    self.checkpoint.remove(record.id, &data.storage);
                }
                Outcome::Checkpoint(record) => self.checkpoint.write(*record, data),
                Outcome::Learnt(hints) => data.learnt.hints.extend(hints),
                Outcome::Award(award) => award.save(&mut data.progress, sound, notices),
                Outcome::CampaignLevel(difficulty, level) => data.progress.reach(difficulty, level),
                Outcome::CampaignComplete => {
                    notices.notify("Campaign complete! The mazes now come round again, faster.");
                }
                Outcome::Intermission(next) => intermission = Some(next),
                Outcome::GameOver if self.placing.as_ref().is_some_and(|it| it.beat_another) => {
                    sound.play(Effect::HighScore);
                }
                Outcome::GameOver => {}
                Outcome::Restarted => {
                    *self = Self::default();
                    sound.hush();
                }
                Outcome::RestartFailed(error) => notices.warn(error),
                Outcome::Note(text) => notices.warn(text),
            }
        }
        intermission
    }
}

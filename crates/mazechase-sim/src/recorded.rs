//! Stand-ins for brains that a replay cannot carry, such as Python's functions. They answer as
//! those did, and wander once the game has left its recording.

use std::sync::Arc;

use mazechase_core::{Answer, Brain, Choice, Memory, Mind, Registry, View};

#[derive(Clone, Debug)]
pub struct RecordedBrains {
    pub(crate) brains: Vec<Traits>,
    /// Of them all, in the order in which they were given.
    pub(crate) answers: Arc<[Answer]>,
}

/// What the engine knows of a brain without asking it.
#[derive(Clone, Debug)]
pub(crate) struct Traits {
    pub name: String,
    pub watches_corridors: bool,
    pub joins_pack: bool,
}

struct StandIn {
    traits: Traits,
    answers: Arc<[Answer]>,
}

impl RecordedBrains {
    pub(crate) fn new(minds: &[Mind], answers: Vec<Answer>) -> Self {
        let traits = |mind: &Mind| Traits {
            name: mind.name.clone(),
            watches_corridors: mind.brain.watches_corridors(),
            joins_pack: mind.brain.joins_pack(),
        };
        Self { brains: minds.iter().map(traits).collect(), answers: answers.into() }
    }

    pub(crate) fn add_to(&self, registry: &mut Registry) {
        for traits in &self.brains {
            let brain = StandIn { traits: traits.clone(), answers: Arc::clone(&self.answers) };
            registry.add(Mind::new(&traits.name, brain), "Turns as it did in the recording");
        }
    }
}

impl Brain for StandIn {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.as_recorded(&self.answers, "turns as it did in the recording")
            .unwrap_or_else(|| view.draw(view.exits(), "its brain is not in this replay"))
    }

    fn watches_corridors(&self) -> bool {
        self.traits.watches_corridors
    }

    fn joins_pack(&self) -> bool {
        self.traits.joins_pack
    }
}

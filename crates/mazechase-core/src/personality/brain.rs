//! A personality at work: which of its brains has the say.

use crate::{Brain, ByLevel, Choice, Memory, Mind, Note, View, Within};

pub(super) type Weight = ByLevel<Within<0, 1000>>;

/// Brains and their weights, which are never all 0.
pub(super) struct Mix(pub Vec<(Mind, Weight)>);

pub(super) struct Switch {
    /// The steps from the player within which this mix takes over, and beyond which it gives up.
    pub within: u32,
    pub until: u32,
    pub mix: Mix,
}

pub(super) struct Blend {
    pub usual: Mix,
    pub near: Option<Switch>,
}

impl Mix {
    fn draw(&self, view: &mut View<'_>) -> usize {
        if self.0.len() == 1 {
            return 0;
        }
        let level = view.level();
        let weights = self.0.iter().map(|(_, weight)| weight.at(level).get());
        let lot = view.random(weights.clone().sum());
        let sums = weights.scan(0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        sums.take_while(|&sum| sum <= lot).count()
    }
}

impl Blend {
    fn brains(&self) -> impl Iterator<Item = &dyn Brain> {
        let near = self.near.iter().flat_map(|near| &near.mix.0);
        self.usual.0.iter().chain(near).map(|(mind, _)| &*mind.brain)
    }
}

impl Brain for Blend {
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice {
        let was_near = view.memory.was_near;
        let senses =
            |near: &&Switch| view.senses_player(if was_near { near.until } else { near.within });
        let near = self.near.as_ref().filter(senses);
        let mix = near.map_or(&self.usual, |near| &near.mix);

        let last = usize::from(view.memory.drawn).wrapping_sub(1);
        let keeps = last < mix.0.len() && near.is_some() == was_near && !view.at_new_junction();
        let drawn = if keeps { last } else { mix.draw(view) };
        let (mind, _) = &mix.0[drawn];
        if mind.name != super::SCRIPT {
            view.note(|| Note::Acting(mind.name.clone()));
        }
        (view.memory.drawn, view.memory.was_near) = (drawn as u8 + 1, near.is_some());
        mind.brain.choose(view, memory)
    }

    fn watches_corridors(&self) -> bool {
        self.near.is_some() || self.brains().any(Brain::watches_corridors)
    }

    fn joins_pack(&self) -> bool {
        self.brains().any(Brain::joins_pack)
    }
}

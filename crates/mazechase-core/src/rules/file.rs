//! Rulesets as TOML: a base and the keys that override it. The built-in ones are such files.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use toml::Spanned;

use super::{Overrides, Rules};
use crate::{TomlError, UnknownName, parse_toml};

/// Each may only build on those before it.
const BUILT_IN: [&str; 3] = [
    include_str!("../../assets/rules/arcade.toml"),
    include_str!("../../assets/rules/casual.toml"),
    include_str!("../../assets/rules/grid.toml"),
];

static RULESETS: LazyLock<Vec<Arc<Rules>>> = LazyLock::new(|| {
    BUILT_IN.iter().fold(Vec::new(), |mut known, text| {
        known.push(Arc::new(read(text, &known).expect("the built-in rulesets are valid")));
        known
    })
});

impl Rules {
    /// The name of the ruleset that is played unless another is asked for.
    pub const DEFAULT: &str = "casual";

    pub fn built_in() -> &'static [Arc<Self>] {
        &RULESETS
    }

    pub fn named(name: &str) -> Result<Arc<Self>, UnknownName> {
        find(name, &RULESETS).cloned()
    }

    /// Reads a file that names a `base` and overrides some keys, or that sets every key.
    pub fn from_toml(text: &str) -> Result<Self, TomlError> {
        read(text, &RULESETS)
    }

    /// Every key, so that the text means the same whatever becomes of the built-in rulesets.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every ruleset can be written")
    }
}

fn find<'a>(name: &str, known: &'a [Arc<Rules>]) -> Result<&'a Arc<Rules>, UnknownName> {
    let found = known.iter().find(|rules| rules.name.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| UnknownName::new(name, known.iter().map(|rules| &rules.name)))
}

#[derive(Deserialize)]
struct Base {
    base: Option<Spanned<String>>,
}

fn read(text: &str, known: &[Arc<Rules>]) -> Result<Rules, TomlError> {
    let overrides: Overrides = parse_toml(text)?;
    let Some(base) = parse_toml::<Base>(text)?.base else {
        return parse_toml(text).map_err(|TomlError { message, .. }| {
            let advice = "set every key, or start with a line such as base = \"casual\"";
            TomlError::at(text, 0, format!("{message}; {advice}"))
        });
    };
    let base = find(base.get_ref(), known)
        .map_err(|unknown| TomlError::at(text, base.span().start, unknown.to_string()))?;
    let mut rules = Rules { name: "custom".to_owned(), ..Rules::clone(base) };
    overrides.apply(&mut rules);
    Ok(rules)
}

//! Rulesets as TOML: a base and the keys that override it. The built-in ones are such files.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use super::{BattleRules, CaptureRules, CoopRules, Overrides, Rules, RushRules, TurnRules};
use crate::{Mode, TextError, UnknownName, parse_toml};

/// Each may only build on those before it.
const BUILT_IN: [&str; 6] = [
    ARCADE,
    include_str!("../../assets/rules/sequel.toml"),
    include_str!("../../assets/rules/casual.toml"),
    include_str!("../../assets/rules/grid.toml"),
    include_str!("../../assets/rules/course.toml"),
    RUSH,
];
const ARCADE: &str = include_str!("../../assets/rules/arcade.toml");
const RUSH: &str = include_str!("../../assets/rules/rush.toml");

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
    pub fn from_toml(text: &str) -> Result<Self, TextError> {
        let rules = read(text, &RULESETS)?;
        check_house_ticks(&rules, text)?;
        Ok(rules)
    }

    /// Reads the rules in a replay of any version. Keys that contradict each other pass, since a
    /// game may have been played by them.
    pub fn from_stored_toml(text: &str, mode: Mode) -> Result<Self, TextError> {
        // The base supplies any key that was added since.
        read(&format!("base = {:?}\n{text}", stored_base(mode).name), &RULESETS)
    }

    /// What [`from_stored_toml`](Self::from_stored_toml) needs for a game of this mode.
    pub fn to_stored_toml(&self, mode: Mode) -> String {
        let table = |rules| toml::Table::try_from(rules).expect("every ruleset can be written");
        let (mut own, base) = (table(self), table(stored_base(mode)));
        own.retain(|key, value| key == "name" || base.get(key) != Some(value));
        // Most often only its length differs.
        if let (Some(Value::Table(own)), Value::Table(base)) = (own.get_mut("rush"), &base["rush"])
        {
            own.retain(|key, value| base.get(key) != Some(value));
        }
        own.to_string()
    }

    /// Every key, so that the text means the same whatever becomes of the built-in rulesets.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every ruleset can be written")
    }
}

/// A replay holds only the keys that differ from this ruleset, so these two can never change.
fn stored_base(mode: Mode) -> &'static Rules {
    let name = if mode == Mode::Rush { mode.ruleset() } else { "arcade" };
    find(name, &RULESETS).expect("it is built in")
}

/// A mode's figures are the same in every built-in ruleset, and in a file that leaves them out.
macro_rules! stock_figures {
    ($($table:ident: $type:ty = $file:expr),+) => {$(
        impl Default for $type {
            fn default() -> Self {
                #[derive(Deserialize)]
                struct File {
                    $table: $type,
                }
                parse_toml::<File>($file).expect("the built-in rulesets are valid").$table
            }
        }
    )+};
}

stock_figures! {
    rush: RushRules = RUSH,
    coop: CoopRules = ARCADE,
    battle: BattleRules = ARCADE,
    capture: CaptureRules = ARCADE,
    turns: TurnRules = ARCADE
}

fn find<'a>(name: &str, known: &'a [Arc<Rules>]) -> Result<&'a Arc<Rules>, UnknownName> {
    let found = known.iter().find(|rules| rules.name.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| UnknownName::new(name, known.iter().map(|rules| &rules.name)))
}

#[derive(Deserialize)]
struct Base {
    base: Option<Spanned<String>>,
}

fn read(text: &str, known: &[Arc<Rules>]) -> Result<Rules, TextError> {
    let overrides: Overrides = parse_toml(text)?;
    let Some(base) = parse_toml::<Base>(text)?.base else {
        return parse_toml(text).map_err(|TextError { message, .. }| {
            let advice = "set every key, or start with a line such as base = \"casual\"";
            TextError::at(text, 0, format!("{message}; {advice}"))
        });
    };
    let base = find(base.get_ref(), known)
        .map_err(|unknown| TextError::at(text, base.span().start, unknown.to_string()))?;
    let mut rules = Rules { name: "custom".to_owned(), ..Rules::clone(base) };
    overrides.apply(&mut rules);
    Ok(rules)
}

fn check_house_ticks(rules: &Rules, text: &str) -> Result<(), TextError> {
    const KEYS: [&str; 2] = ["least_house_ticks", "most_house_ticks"];
    let (least, most) = (&rules.least_house_ticks, &rules.most_house_ticks);
    let levels = least.changes().chain(most.changes());
    let Some(level) = levels.filter(|&level| least.at(level) > most.at(level)).min() else {
        return Ok(());
    };
    let written: BTreeMap<Spanned<String>, IgnoredAny> = parse_toml(text)?;
    let key = written.keys().find(|key| KEYS.contains(&key.get_ref().as_str()));
    let ([least_key, most_key], least, most) = (KEYS, least.at(level).get(), most.at(level).get());
    let message = format!(
        "`{least_key}` must not be more than `{most_key}`, but on level {level} they are {least} \
        and {most}"
    );
    Err(TextError::at(text, key.map_or(0, |key| key.span().start), message))
}

//! Enums that people name in files and on the command line, in any letter case.
//!
//! `strum` would need seven derives and each name twice (for it and for serde) on every enum, and
//! would neither trim a name nor list the choices in its error. So this macro is the simpler way.

/// A name that is not one of the valid choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name {name:?}; the choices are {}", choices.join(", "))]
pub struct UnknownName {
    pub name: String,
    pub choices: Vec<String>,
}

impl UnknownName {
    pub fn new(name: &str, choices: impl IntoIterator<Item: ToString>) -> Self {
        let choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        Self { name: name.to_owned(), choices }
    }
}

/// Defines an enum with `ALL`, `name`, and the conversions to and from text.
macro_rules! choices {
    (
        $(#[$attr:meta])*
        pub enum $name:ident { $($(#[$variant_attr:meta])* $variant:ident = $text:literal),+ $(,)? }
    ) => {
        $(#[$attr])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize)]
        pub enum $name { $($(#[$variant_attr])* #[serde(rename = $text)] $variant),+ }

        impl $name {
            pub const ALL: [Self; [$($text),+].len()] = [$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::ALL
                    .into_iter()
                    .find(|choice| choice.name().eq_ignore_ascii_case(text.trim()))
                    .ok_or_else(|| $crate::UnknownName::new(text, Self::ALL))
            }
        }

        /// By its name in any case or, in a binary format, by its number.
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                use serde::de::Error;
                if source.is_human_readable() {
                    return String::deserialize(source)?.parse().map_err(Error::custom);
                }
                let known = Self::ALL.get(u32::deserialize(source)? as usize).copied();
                known.ok_or_else(|| Error::custom("there is no such choice"))
            }
        }
    };
}

pub(crate) use choices;

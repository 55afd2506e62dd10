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
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String")]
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

        impl TryFrom<String> for $name {
            type Error = $crate::UnknownName;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}

pub(crate) use choices;

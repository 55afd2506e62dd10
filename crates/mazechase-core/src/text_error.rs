//! A fault in a text that a user wrote, with its place.

use serde::de::DeserializeOwned;

/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct TextError {
    pub message: String,
    pub line: usize,
    pub column: usize,
}

impl TextError {
    /// A fault at this byte of `text`.
    pub fn at(text: &str, byte: usize, message: impl Into<String>) -> Self {
        let before = &text[..text.floor_char_boundary(byte)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            message: message.into(),
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

/// Reads a TOML text, or says where it is wrong.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    toml::from_str(text).map_err(|error: toml::de::Error| {
        TextError::at(text, error.span().map_or(0, |span| span.start), error.message())
    })
}

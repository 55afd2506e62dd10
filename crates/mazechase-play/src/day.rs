//! A date in UTC, which is the same day for everyone.

use std::fmt;

use chrono::{DateTime, Datelike, Month, NaiveDate, ParseError};
use serde::{Deserialize, Serialize};

use crate::platform;

/// Written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(NaiveDate);

impl Day {
    pub fn today() -> Self {
        Self::at(platform::unix_millis())
    }

    /// The day of a time in milliseconds since 1970.
    pub fn at(unix_millis: u64) -> Self {
        let time = DateTime::from_timestamp_millis(unix_millis.cast_signed());
        Self(time.unwrap_or_default().date_naive())
    }

    /// Such as `31 Jan`.
    pub fn short_name(self) -> String {
        let month = Month::try_from(self.0.month() as u8).map_or("", |month| &month.name()[..3]);
        format!("{} {month}", self.0.day())
    }

    pub fn before(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    /// The seed of this day's Daily. It is the date's own digits, so anyone can work it out.
    pub fn seed(self) -> u64 {
        let date = self.0;
        u64::from(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse().map(Self)
    }
}

//! Seeds as people type them.

/// What is in a field for a seed, unless that is blank.
pub fn typed_seed(seed: &str) -> Option<&str> {
    Some(seed.trim()).filter(|seed| !seed.is_empty())
}

/// A number is its own seed. Any other text is hashed, ignoring letter case.
pub fn seed_of(text: &str) -> u64 {
    let text = text.trim().to_lowercase();
    let mix = |seed: u64, letter| (seed * 131 + u64::from(letter)) % 999_999_937;
    text.parse().unwrap_or_else(|_| text.bytes().fold(0, mix))
}

#[cfg(test)]
mod tests {
    use super::seed_of;

    #[test]
    fn any_text_is_a_seed() {
        assert_eq!(seed_of(" 42 "), 42);
        assert_eq!(seed_of("18446744073709551615"), u64::MAX);
        assert_eq!(seed_of("Tuesday"), seed_of("TUESDAY "));
        assert_ne!(seed_of("tuesday"), seed_of("thursday"));
    }
}

//! Colours a script's comments, texts, numbers, keywords and members.

use std::ops::Range;

use egui::Color32;
use mazechase_ui::theme;

const KEYWORDS: [&str; 17] = [
    "fn", "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until",
    "break", "continue", "return", "true", "false",
];
const COMMENT: Color32 = Color32::from_rgb(0x7f, 0x88, 0xb8);

/// The ranges follow one another, and cover the whole text.
pub fn colours(text: &str) -> Vec<(Range<usize>, Color32)> {
    let (mut spans, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let (length, colour) = token(&text[start..], text[..start].ends_with('.'));
        spans.push((start..start + length, colour));
        start += length;
    }
    spans
}

/// The length and the colour of whatever `rest` starts with.
fn token(rest: &str, is_member: bool) -> (usize, Color32) {
    let or_all = |end: Option<usize>| end.unwrap_or(rest.len());
    let word = &rest[..or_all(rest.find(|it: char| !it.is_alphanumeric() && it != '_'))];
    match rest.chars().next().unwrap_or_default() {
        '/' if rest.starts_with("//") => (or_all(rest.find('\n')), COMMENT),
        '/' if rest.starts_with("/*") => (or_all(rest.find("*/").map(|end| end + 2)), COMMENT),
        quote @ ('"' | '`') => {
            let mut is_escaped = true;
            let end = rest.find(|letter| {
                let ends = !is_escaped && (letter == quote || letter == '\n' && quote == '"');
                is_escaped = !is_escaped && letter == '\\';
                ends
            });
            (or_all(end.map(|end| end + 1)), theme::GREEN)
        }
        '0'..='9' => (word.len(), theme::FOCUS),
        other if word.is_empty() => (other.len_utf8(), theme::TEXT),
        _ if KEYWORDS.contains(&word) => (word.len(), theme::PINK),
        _ => (word.len(), if is_member { theme::CYAN } else { theme::TEXT }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_has_its_colour_wherever_the_text_is_cut_off() {
        let text = "if é.x → 12 /* \" */ \"a\\\"//\" // if";
        let spans = colours(text).into_iter().filter(|(_, colour)| *colour != theme::TEXT);
        let expected = [
            ("if", theme::PINK),
            ("x", theme::CYAN),
            ("12", theme::FOCUS),
            ("/* \" */", COMMENT),
            ("\"a\\\"//\"", theme::GREEN),
            ("// if", COMMENT),
        ];
        assert_eq!(Vec::from_iter(spans.map(|(range, colour)| (&text[range], colour))), expected);
        for (end, _) in text.char_indices() {
            let parts = colours(&text[..end]).into_iter().map(|(range, _)| &text[range]);
            assert_eq!(String::from_iter(parts), text[..end]);
        }
    }
}

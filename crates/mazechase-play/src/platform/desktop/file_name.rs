//! File names that every system accepts, for any name at all.

use percent_encoding::{percent_decode_str, percent_encode_byte};

/// Escapes whatever some system forbids in a file's name, or would take as a way out of the folder.
pub(super) fn escape(name: &str) -> String {
    let mut escaped = escape_letters(name);
    if is_device(name) {
        escaped.replace_range(..1, percent_encode_byte(name.as_bytes()[0]));
    }
    // Windows drops a dot or a space from the end.
    if let Some(last) = escaped.bytes().last().filter(|last| b". ".contains(last)) {
        escaped.pop();
        escaped.push_str(percent_encode_byte(last));
    }
    escaped
}

/// All the escaping that version 0.2.0 did.
pub(super) fn escape_letters(name: &str) -> String {
    let mut escaped = String::new();
    for (at, letter) in name.char_indices() {
        let forbidden = letter.is_ascii_control() || r#"%/\:*?"<>|"#.contains(letter);
        if forbidden || (at == 0 && letter == '.') {
            escaped.push_str(percent_encode_byte(letter as u8));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

/// `None` for a file that no name leads to, such as the remains of an interrupted save.
pub(super) fn unescape(file: &str) -> Option<String> {
    let name = percent_decode_str(file).decode_utf8().ok()?.into_owned();
    (escape(&name) == file || escape_letters(&name) == file).then_some(name)
}

/// A readable likeness of the name, for a dialog to suggest.
pub fn suggest_file_name(name: &str) -> String {
    let name = name.replace(|it: char| it.is_ascii_control() || r#"*?"<>|"#.contains(it), "-");
    if is_device(&name) { format!("_{name}") } else { name }
}

/// Whether Windows takes the name for a device's, which it does whatever the extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let port = stem.strip_suffix(|it| "0123456789¹²³".contains(it));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || matches!(port, Some("COM" | "LPT"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_windows_reserves_is_escaped_and_comes_back() {
        let files = [
            ("CON", "%43ON"),
            ("nul.maze", "%6Eul.maze"),
            ("Aux .a.maze", "%41ux .a.maze"),
            ("com1.maze", "%63om1.maze"),
            ("LPT²", "%4CPT²"),
            ("etc.", "etc%2E"),
            ("console.maze", "console.maze"),
            ("com10.maze", "com10.maze"),
        ];
        for (name, file) in files {
            assert_eq!((&*escape(name), unescape(file).as_deref()), (file, Some(name)));
        }
    }

    #[test]
    fn a_suggested_name_is_one_that_windows_accepts() {
        assert_eq!(["Why?.maze", "con.png"].map(suggest_file_name), ["Why-.maze", "_con.png"]);
    }
}

//! What a page tells a screen reader about a widget.

use egui::{Role, WidgetInfo};

/// egui's own description leaves out a choice's value, and gives a slider's as a bare number.
/// It would also read out the whole of a long text at each keystroke.
pub fn describe(info: &WidgetInfo) -> String {
    match &info.current_text_value {
        Some(value) if matches!(info.role, Role::Button | Role::ComboBox | Role::Slider) => {
            format!("{}, {value}", WidgetInfo { value: None, ..info.clone() }.description())
        }
        Some(text) if text.contains('\n') => {
            let current_text_value = Some(line_in_use(text, info).to_owned());
            WidgetInfo { current_text_value, ..info.clone() }.description()
        }
        // egui runs this word into the one before it.
        _ if info.selected == Some(true) && info.role != Role::CheckBox => {
            format!("{}, selected", WidgetInfo { selected: None, ..info.clone() }.description())
        }
        _ => info.description(),
    }
}

/// The line that the caret has moved to, or else the first that has changed.
fn line_in_use<'a>(text: &'a str, info: &WidgetInfo) -> &'a str {
    let place = match (&info.text_selection, &info.prev_text_value) {
        (Some(selection), _) => selection.start.into(),
        (_, Some(old)) => old.chars().zip(text.chars()).take_while(|(old, new)| old == new).count(),
        _ => 0,
    };
    let line = text.chars().take(place).filter(|&letter| letter == '\n').count();
    text.lines().nth(line).unwrap_or_default()
}

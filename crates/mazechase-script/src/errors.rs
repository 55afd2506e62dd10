//! Rhai's errors in words for someone who is new to it.

use mazechase_core::TextError;
use rhai::{EvalAltResult, ParseError, ParseErrorType, Position};

use crate::REFERENCE;
use crate::engine::{MAX_CALL_DEPTH, MAX_LIST_ITEMS, MAX_TEXT_BYTES};

const MAX_MESSAGE_CHARS: usize = 300;

/// A script's own words may be in the message, so it is made one plain line.
pub fn at(place: Position, message: &str) -> TextError {
    let (line, column) = (place.line().unwrap_or(1), place.position().unwrap_or(1));
    TextError { message: one_line(message, MAX_MESSAGE_CHARS), line, column }
}

pub fn one_line(text: &str, most_chars: usize) -> String {
    text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(most_chars).collect()
}

pub fn of_parsing(ParseError(kind, place): ParseError, text: &str) -> TextError {
    let line = text.lines().nth(place.line().unwrap_or(1) - 1).unwrap_or_default();
    let near =
        Vec::from_iter(line.chars().skip(place.position().unwrap_or(1).saturating_sub(3)).take(3));
    let message = match *kind {
        _ if matches!(near[..], ['0'..='9', '.', '0'..='9']) => {
            "scripts have only whole numbers".to_owned()
        }
        ParseErrorType::VariableUndefined(name) => unknown_variable(&name),
        ParseErrorType::AssignmentToConstant(name) if !name.is_empty() => constant(&name),
        ParseErrorType::Reserved(word) => format!("`{word}` cannot be used in a ghost's script"),
        ParseErrorType::ExprTooDeep => {
            "this is nested too deeply; use `let` for its parts".to_owned()
        }
        other => lower_case(other.to_string()),
    };
    at(place, &message)
}

/// The cause of an error, and its place if Rhai knows that.
pub fn of_running(mut error: EvalAltResult, allowance: u32) -> (Position, String) {
    let place = error.take_position();
    let message = match error {
        EvalAltResult::ErrorInFunctionCall(.., inner, _) => {
            let (inner_place, message) = of_running(*inner, allowance);
            return (inner_place.or_else(place), message);
        }
        EvalAltResult::ErrorTerminated(..) => {
            format!(
                "it ran past its budget of {allowance} operations; is there a loop that never ends?"
            )
        }
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("its functions call each other more than {MAX_CALL_DEPTH} deep")
        }
        EvalAltResult::ErrorDataTooLarge(what, _) if what.contains("string") => {
            format!("a text is longer than the limit of {MAX_TEXT_BYTES} bytes")
        }
        EvalAltResult::ErrorDataTooLarge(what, _) if what.contains("array") => {
            format!("a list is longer than the limit of {MAX_LIST_ITEMS} items")
        }
        EvalAltResult::ErrorRuntime(thrown, _) => crate::values::text(&thrown),
        EvalAltResult::ErrorVariableNotFound(name, _) => unknown_variable(&name),
        EvalAltResult::ErrorAssignmentToConstant(name, _) => constant(&name),
        EvalAltResult::ErrorDotExpr(words, _) if words.contains("'view'") => {
            let name = words.split('\'').nth(1).unwrap_or_default();
            match usage(name) {
                Some(usage) if usage.contains('(') => format!("write it as {usage}"),
                Some(usage) => format!("{usage} cannot be changed"),
                None => format!("view has no `{name}`; the reference lists what it has"),
            }
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => {
            match call.split_once(" (view").and_then(|(name, _)| usage(name)) {
                Some(usage) => format!("write it as {usage}"),
                None => {
                    format!(
                        "there is no {}",
                        call.replace("&str | ImmutableString | String", "text")
                    )
                }
            }
        }
        other => lower_case(other.to_string()),
    };
    (place, message)
}

/// How the reference writes the view's property or method of this name.
fn usage(name: &str) -> Option<&'static str> {
    let mut usages = REFERENCE.iter().flat_map(|(_, items)| *items).map(|item| item.usage);
    usages.find(|it| it.strip_prefix("view.").and_then(|it| it.split('(').next()) == Some(name))
}

fn unknown_variable(name: &str) -> String {
    match name {
        "up" | "left" | "down" | "right" => format!("a direction goes in quotes: \"{name}\""),
        _ => format!("there is no variable `{name}`"),
    }
}

fn constant(name: &str) -> String {
    format!("`{name}` cannot change; keep what must last in view.memory")
}

fn lower_case(mut sentence: String) -> String {
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    sentence
}

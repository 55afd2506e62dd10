//! Keeps a typed header's comments, each with the key or table that it stood by.
//!
//! `toml_edit` keeps comments only in a document that parses and is edited in place. A header may be
//! broken, and is written afresh from the maze, so the lexer that it is built on is the simpler tool.

use std::collections::HashMap;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

#[derive(Clone, Debug, Default)]
pub struct Comments(Vec<Comment>);

#[derive(Clone, Debug)]
struct Comment {
    text: String,
    /// The entry that it is above or beside. There is none for one below them all.
    entry: Option<String>,
    beside: bool,
}

/// A comment moves when its entry is gone, so only the words count.
impl PartialEq for Comments {
    fn eq(&self, other: &Self) -> bool {
        fn words(comments: &Comments) -> Vec<&str> {
            let mut words: Vec<&str> = comments.0.iter().map(|c| c.text.as_str()).collect();
            words.sort_unstable();
            words
        }
        words(self) == words(other)
    }
}

/// Names each entry of a header in turn, telling one `[[ghost]]` and its keys from the next.
#[derive(Default)]
struct Entries {
    table: String,
    tables_seen: HashMap<String, usize>,
}

impl Entries {
    fn name(&mut self, line: &str) -> Option<String> {
        let line = line.trim();
        if let Some(table) = line.strip_prefix('[') {
            let table = table.split(']').next()?.trim_start_matches('[').trim();
            let seen = self.tables_seen.entry(table.to_owned()).or_default();
            *seen += 1;
            self.table = format!("{} {seen}", &table[..table.floor_char_boundary(100)]);
            return Some(self.table.clone());
        }
        let key = line.split_once('=')?.0.trim();
        Some(format!("{} {}", self.table, &key[..key.floor_char_boundary(100)]))
    }
}

impl Comments {
    pub fn of(header: &str) -> Self {
        let mut comments: Vec<Comment> = Vec::new();
        let mut entries = Entries::default();
        let (mut line_start, mut placed) = (0, 0);
        let mut comment = None;
        for token in Source::new(header).lex() {
            let span = token.span().start()..token.span().end();
            match token.kind() {
                TokenKind::Comment => comment = Some(span),
                TokenKind::Newline | TokenKind::Eof => {
                    let code_end = comment.as_ref().map_or(span.start, |comment| comment.start);
                    let entry = entries.name(&header[line_start..code_end]);
                    comments.extend(comment.take().map(|comment| Comment {
                        text: header[comment].trim_end().to_owned(),
                        entry: None,
                        beside: entry.is_some(),
                    }));
                    if entry.is_some() {
                        comments[placed..].iter_mut().for_each(|c| c.entry.clone_from(&entry));
                        placed = comments.len();
                    }
                    line_start = span.end;
                }
                _ => {}
            }
        }
        Self(comments)
    }

    /// A freshly written header, with the comments put back.
    pub fn restore(&self, header: &str) -> String {
        if self.0.is_empty() {
            return header.to_owned();
        }
        let mut unplaced: HashMap<Option<String>, Vec<&Comment>> = HashMap::new();
        for comment in &self.0 {
            unplaced.entry(comment.entry.clone()).or_default().push(comment);
        }
        let mut entries = Entries::default();
        let mut text = String::new();
        // A script's own lines are inside one token.
        let ends = Source::new(header).lex().filter(|token| token.kind() == TokenKind::Newline);
        let mut start = 0;
        for end in ends.map(|token| token.span()) {
            let line = &header[std::mem::replace(&mut start, end.end())..end.start()];
            let entry = entries.name(line);
            let mut above =
                entry.and_then(|entry| unplaced.remove(&Some(entry))).unwrap_or_default();
            let beside = above.pop_if(|comment| comment.beside);
            text.extend(above.iter().flat_map(|comment| [&comment.text, "\n"]));
            text.push_str(line);
            text.extend(beside.iter().flat_map(|comment| [" ", &comment.text]));
            text.push('\n');
        }
        let strays = self.0.iter().filter(|comment| unplaced.contains_key(&comment.entry));
        text.extend(strays.flat_map(|comment| [&comment.text, "\n"]));
        text
    }
}

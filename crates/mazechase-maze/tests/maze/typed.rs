//! Files as people really type and save them: the same maze, or an error, never another maze.

use mazechase_maze::{Format, builtin};
use proptest::prelude::*;

use crate::{EVERYTHING, assert_problems, grid, maze, read};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn habits_of_typing_and_saving_change_nothing() {
    let bare = grid(&builtin::classic());
    let open_sides = "version = 1\n---\n_ P._\n_    \n  .  \n";
    for clean in [&bare, EVERYTHING, open_sides] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect()
        };
        let mut variants: Vec<Vec<u8>> = vec![utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        variants.extend(
            [
                clean.replace('\n', "\r\n"),
                clean.replace('\n', "\r"),
                format!("\u{feff}{clean}"),
                format!("\n\n{}\n \n", clean.replace('\n', "\n\n")),
                clean.trim_end().to_owned(),
                each_line(clean, |line| line.trim_end().to_owned()),
                each_line(clean, |line| format!("{line}{}", " ".repeat(line.len() % 5 + 1))),
                each_line(clean, |line| format!("    {line}")),
                each_line(clean, |line| format!("\t{}\t", line.trim_end())),
            ]
            .map(String::into_bytes),
        );
        for variant in variants {
            let reading = mazechase_maze::read(&variant, Format::Maze);
            assert_eq!(reading.document, Some(maze(clean)), "{}", reading.text);
            assert!(reading.is_playable());
        }
    }
    let other_case = bare.replace('o', "O").replace('P', "p").replace('G', "g").replace('#', "%");
    assert_eq!(maze(&other_case), maze(&bare));
}

#[test]
fn a_title_or_a_footer_is_an_error() {
    let walls = "#######\n#P...G#\n#######";
    for words in
        ["My maze", "# My maze", "Level 1", "GO GO", "# Go", "-------", "=======", "Pogo..."]
    {
        for text in [format!("{words}\n{walls}"), format!("{walls}\n{words}")] {
            assert!(read(&text).partial, "{text}");
        }
    }
    assert!(read(&format!("My maze\n{walls}")).problems[0].message.contains("`o` energizer"));
}

#[test]
fn places_are_the_files_own() {
    let text = "name = \"é\"\n---\n\n   #####\n\n   #P.X#\n   #\t.##\n   #####";
    let mut reading = read(text);
    reading.problems.truncate(2);
    assert_problems(
        &reading,
        &["error 6:7 unknown symbol 'X'; the symbols are", "error 7:5 a tab"],
    );
}

#[test]
fn what_could_be_read_two_ways_is_reported() {
    assert_problems(
        &read("#####\n    #P..#\n    #####"),
        &["error 1:1 indented less", "warning 1:6 no opening"],
    );
    assert_problems(&read("#####\n#P..#\n     \n#...#\n#####"), &["warning 3:1 start it with `_`"]);
    assert!(read("#####\n ---\n#P..#\n#####").problems[0].message.contains("row of doors"));
    assert_eq!(maze("---\nname = \"Front\"\n---\n#P.#").details.name, "Front");
}

#[test]
fn a_row_of_the_wrong_length_gets_a_warning() {
    let ring = |row: &str| format!("#######\n#P...G#\n#.###.#\n{row}\n#######");
    let short = ["warning 4:7 1 tile short of 7"];
    assert_problems(&read(&ring("#....#")), &short);
    assert_problems(&read(&each_line(&ring("#....#"), |line| format!("{line}  "))), &short);
    assert_problems(&mazechase_maze::read(ring("#....#").as_bytes(), Format::Lay), &short);
    assert_problems(&read(&ring("#.....###")), &["warning 4:8 2 tiles longer than most"]);
    for meant in [ring("#....#_"), ring(" ....."), maze(&ring("#....#")).to_text()] {
        assert_problems(&read(&meant), &[]);
    }
}

#[test]
fn a_grid_of_numbers_or_of_cells_is_one_error() {
    for (text, expected) in [
        ("1,1,1\n1,0,1\n1,1,1", "1:1 grid of numbers"),
        ("111\n101\n111", "1:1 grid of numbers"),
        ("a;b;c\n1.0;1.0;1.0\n1.0;-1.0;1.0", "2:1 grid of numbers"),
        ("maze = [\n  [1, 1],\n  [1, 0]\n]", "2:1 grid of numbers"),
        ("{\"tiles\": [\n[1, 1],\n[1, 0]\n]}", "2:1 grid of numbers"),
        ("#,#,#,#\n#,P,,#\n#,#,#,#", "1:1 table of cells"),
        ("#\t#\t#\n#\tP\t#\n#\t#\t#", "1:1 table of cells"),
    ] {
        for format in [Format::Maze, Format::Lay] {
            let reading = mazechase_maze::read(text.as_bytes(), format);
            assert_problems(&reading, &[&format!("error {expected}")]);
            assert!(reading.problems[0].message.contains("`o` energizer"));
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_pointed_at() {
    for bytes in [&b"#P.\xe9#"[..], b"\xff\xfe#\0P\0.\0\0\xd8#\0", b"\xfe\xff\0#\0P\0.\xdc\0\0#"] {
        let reading = mazechase_maze::read(bytes, Format::Maze);
        assert_eq!(reading.text, "#P.\u{fffd}#");
        assert_eq!(reading.problems[0].place.unwrap().column, 4);
    }
}

#[test]
fn a_vast_key_or_value_is_not_quoted_whole() {
    let vast = "a".repeat(100_000);
    for header in [format!("{vast} = 1"), format!("[personality.x]\nbrain = \"{vast}\"")] {
        assert!(read(&format!("{header}\n---\n#P.#")).problems[0].message.len() <= 4000);
    }
}

proptest! {
    #[test]
    fn any_text_is_read_without_a_panic_and_written_back_the_same(
        text in r#"((name|slow|fruit|at|corner) = "[0-9,. -]{0,9}"\n|\[\[ghost\]\]\n|\[player\]\n|# é\n){0,4}(---\n)?([#.oPG_ \t\-é1%]{0,8}\n){0,8}"#,
        format in prop::sample::select(&[Format::Maze, Format::Lay, Format::Board]),
    ) {
        let reading = mazechase_maze::read(text.as_bytes(), format);
        prop_assert!(reading.problems.iter().all(|problem| problem.place.is_some()));
        if let Some(document) = reading.document {
            prop_assert_eq!(maze(&document.to_text()), document);
        }
    }
}

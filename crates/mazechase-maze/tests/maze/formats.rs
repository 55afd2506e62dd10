//! What each format holds, and its limits.

use mazechase_core::{Dir, Food, Pixel, Rgb, Shift, Tile};
use mazechase_io::files;
use mazechase_maze::{Format, MAX_FILE_BYTES, OpenError, builtin, check, dead_ends};

use crate::{EVERYTHING, assert_problems, grid, maze, read};

fn lay(text: &str) -> mazechase_maze::Reading {
    mazechase_maze::read(text.as_bytes(), Format::Lay)
}

#[test]
fn the_first_version_opens_and_is_written_back_with_its_comments() {
    let document = read(EVERYTHING).playable().unwrap();
    let blueprint = document.blueprint();
    assert_eq!((blueprint.width, blueprint.height, blueprint.hidden_tunnel), (13, 9, 1));
    assert_eq!(blueprint.square(Tile::new(4, 1)).unwrap().one_way, Some(Dir::Right));
    assert_eq!(blueprint.squares.iter().filter(|square| square.slow).count(), 4);
    assert_eq!(blueprint.fruit[0].shift, Shift::Right);
    assert_eq!(blueprint.ghosts[0].corner, Some(Tile::new(-2, -3)));
    let minds = document.minds(&document.registry()).unwrap();
    let sam = (minds[0].name.as_str(), minds[0].colour, minds[0].speed, minds[0].facing);
    assert_eq!(sam, ("Sam", Some(Rgb([0x12, 0x34, 0x56])), 80, Some(Dir::Down)));
    assert_eq!(minds[1].name, "ambusher");
    assert_eq!(document.to_text(), EVERYTHING);
}

#[test]
fn a_comment_outlives_its_key() {
    let text = maze("hidden_tunnel = 0 # none yet\n# the end\n---\n#P.#").to_text();
    assert_eq!(text, "version = 1\n# none yet\n# the end\n---\n#P.#\n");
}

#[test]
fn the_classic_maze_starts_as_the_arcade_does() {
    let classic = builtin::classic();
    let blueprint = classic.blueprint();
    assert_eq!((classic.count(Food::Dot), classic.count(Food::Energizer)), (240, 4));
    let starts: Vec<_> = blueprint.ghosts.iter().map(|ghost| ghost.spot.pixel()).collect();
    assert_eq!(
        starts,
        [(112, 92), (112, 116), (96, 116), (128, 116)].map(|(x, y)| Pixel::new(x, y))
    );
    assert_eq!(blueprint.player.unwrap().pixel(), Pixel::new(112, 188));
    assert_eq!(blueprint.fruit[0].pixel(), Pixel::new(112, 140));
}

#[test]
fn the_campaign_is_flawless_and_varied() {
    let campaign = builtin::campaign();
    for (index, document) in campaign.iter().enumerate() {
        assert_eq!((check(document), dead_ends(document)), (vec![], 0), "{}", document.title());
        assert_eq!(maze(&document.to_text()), *document);
        let wall = document.details.colours.wall;
        assert!(campaign[..index].iter().all(|earlier| earlier.details.colours.wall != wall));
    }
    let sizes: Vec<_> =
        campaign.iter().map(|it| (it.blueprint().width, it.blueprint().height)).collect();
    assert!(
        sizes.len() >= 12 && [(20, 14), (20, 20), (77, 59)].iter().all(|size| sizes.contains(size))
    );
}

#[test]
fn a_wrong_header_is_pointed_at() {
    for (header, expected) in [
        ("nmae = \"A\"", "error 1:1 unknown field `nmae`, expected one of"),
        ("version = 2\nwarp = 1", "error 1:11 version 2"),
        ("name = \"a\\u001b[2J\"", "error 1:8 one line of plain text"),
        ("skin = \"../secrets\"", "error 1:8 a folder beside this file"),
        ("slow = \"9,0\"", "error 1:8 off the maze"),
        ("slow = \"0,0\"", "error 1:8 no floor at 0,0"),
        ("fruit = \"one\"", "error 1:9 a column and a row"),
        ("[fruit_routes]\nlap = \"9,0\"", "error 2:7 off the maze"),
        ("hidden_tunnel = 9", "error 1:17 from 0 to 8"),
        ("[one_way]\nleft = \"2,0\"\nright = \"2,0\"", "error 3:9 another arrow"),
        ("[player]\nat = \"2,0\"", "error 2:6 it has one at 1,0"),
        ("[[ghost]]\nbrain = \"genius\"", "error 2:9 the choices are chaser"),
        ("[[ghost]]\nspeed = 0", "error 2:9 from 25 to 200"),
        ("[[ghost]]\n[[ghost]]", "error 2:1 more `[[ghost]]` tables"),
    ] {
        let mut reading = read(&format!("{header}\n---\n#P.G#"));
        reading.problems.truncate(1);
        assert_problems(&reading, &[expected]);
    }
}

#[test]
fn each_limit_is_kept_and_refused_past_it() {
    let row = |tiles: usize| format!("P{}\n", ".".repeat(tiles - 1));
    assert_problems(&read(&row(512)), &[]);
    assert_problems(&read(&row(513)), &["error 1:513 limit of 512"]);
    assert_problems(&read(&format!("P\n{}", ".\n".repeat(511))), &[]);
    assert_problems(&read(&format!("P\n{}", ".\n".repeat(512))), &["error 513:1 limit of 512"]);
    assert_problems(&read(&format!("P.{}.", "G".repeat(32))), &[]);
    assert_problems(&read(&format!("P.{}", "G".repeat(40))), &["error 1:35 limit of 32"]);
    assert_problems(&read(&" ".repeat(MAX_FILE_BYTES + 1)), &["error 1:1 limit of 8 MiB"]);
    assert_problems(
        &read(&format!("{}---\nP.", "\n".repeat(60_000).replacen('\n', "a", 1))),
        &["error 50000:1 tokens"],
    );
}

#[test]
fn files_are_opened_by_path_and_never_past_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tiny.LAY");
    std::fs::write(&path, "%%%%%\n%P.1%\n%%%%%").unwrap();
    assert_eq!(mazechase_maze::load(path.to_str().unwrap()).unwrap().roles().len(), 1);
    assert!(files::read_bytes(&path, 16).unwrap_err().to_string().contains("limit of 16 bytes"));
    assert!(matches!(mazechase_maze::load("clasic"), Err(OpenError::Unknown(_))));
}

#[test]
fn a_layout_is_read_as_berkeley_reads_it() {
    let reading = lay("  %%%%%%% \r\n%2 G.1%%\r\n%G T Po\r\n%%%%%%%");
    assert_problems(
        &reading,
        &[
            "warning 2:8 cut to 7",
            "warning 3:4 'T' is read as floor",
            "warning 3:7 no opening opposite",
            "warning 2:6 beside the player",
        ],
    );
    let document = reading.document.unwrap();
    let ghosts: Vec<[i32; 2]> =
        document.blueprint().ghosts.iter().map(|it| it.spot.tile.into()).collect();
    assert_eq!(ghosts, [[1, 2], [3, 1], [5, 1], [1, 1]]);
    assert_eq!(lay(&document.write(Format::Lay).0).document.unwrap(), document);
}

#[test]
fn a_title_on_a_layout_never_sets_its_width() {
    for title in ["My layout", "go", "% Go", "Level 1", "1"] {
        assert!(lay(&format!("{title}\n%%%%%\n%P.G%\n%%%%%")).partial, "{title}");
    }
}

#[test]
fn writing_a_layout_names_what_is_lost() {
    let (text, losses) = maze(EVERYTHING).write(Format::Lay);
    for lost in [
        "doors",
        "tunnels",
        "one-way",
        "slow",
        "no-up",
        "fruit",
        "waypoints",
        "brains",
        "name",
        "comments",
    ] {
        assert!(losses.iter().any(|loss| loss.contains(lost)), "{lost}: {losses:?}");
    }
    assert!(text.lines().all(|line| line.trim().len() == 13));
    let plain = maze("#####\n#P.G#\n#####");
    assert_eq!(plain.write(Format::Lay), ("%%%%%\n%P.G%\n%%%%%\n".to_owned(), vec![]));
    assert_eq!(grid(&lay("%%%%%\n%P.G%\n%%%%%").document.unwrap()), grid(&plain));
}

const BOARD: &str = "%%%%%%%\n%0.9.2%\n%o...1%\n%%%%%%%\n";

#[test]
fn a_board_has_a_json_header_and_a_digit_for_each_agent() {
    let headed = format!("{{\n    \"class\": \"my.Board\"\n}}\n---\n{BOARD}");
    for (text, name) in [(BOARD, "a.BOARD"), (&headed, "a.board"), (&headed, "a.txt")] {
        let reading = mazechase_maze::read(text.as_bytes(), Format::of(name));
        assert_problems(&reading, &[]);
        let document = reading.document.unwrap();
        let blueprint = document.blueprint();
        let ghosts: Vec<[i32; 2]> = blueprint.ghosts.iter().map(|it| it.spot.tile.into()).collect();
        assert_eq!(ghosts, [[5, 2], [5, 1], [3, 1]]);
        assert_eq!(blueprint.player.unwrap().tile, Tile::new(1, 1));
    }
    assert_problems(&read(&headed.replace('o', "?")), &["warning 7:2 of a .board file"]);
    assert_problems(&read(&headed.replace("---\n", "")), &["error 1:1 a line `---`"]);
}

#[test]
fn a_board_is_written_with_its_ghosts_in_order() {
    let document = mazechase_maze::read(BOARD.as_bytes(), Format::Board).document.unwrap();
    let (text, losses) = document.write(Format::Board);
    assert!(text.ends_with(&format!("}}\n---\n{}", BOARD.replace('9', "3"))) && losses.is_empty());
    assert_eq!(maze(&text), document);
    let crowded = maze(&format!("{0}\n#P.{1}#\n{0}", "#".repeat(14), "G".repeat(10)));
    assert_eq!(crowded.write(Format::Board).1, ["more than nine ghosts"]);
}

#[test]
fn a_ghost_that_starts_on_or_beside_the_player_gets_a_warning() {
    for (text, place) in [
        ("[player]\nat = \"1.5,0\"\n---\n#PG.#", "4:3"),
        ("[player]\nat = \"1.5,0\"\n---\n#P.G#", "4:4"),
        ("####\n#P.#\n#G.#\n####", "3:2"),
        ("#####\nP...G\n#####", "2:5"),
    ] {
        assert_problems(&read(text), &[&format!("warning {place} beside the player")]);
    }
    for text in ["#P.G#", "####\n#P.#\n#.G#\n####", "hidden_tunnel = 1\n---\n#####\nP...G\n#####"] {
        assert_problems(&read(text), &[]);
    }
}

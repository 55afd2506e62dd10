//! Each kind of edit, and undo of any of them.

use std::sync::Arc;

use mazechase_core::{Dir, Exits, Food, GhostStart, Leg, Mode, Rng, Shift, Square, Tile};
use mazechase_maze::edit::{Area, Axis, Draft, Edit, Guides, Ink, Mirror, Picture, Shape, Tracing};
use mazechase_maze::{Document, Role, builtin, check, dead_ends};
use proptest::prelude::*;

use crate::{EVERYTHING, grid, maze, pick};

const LEFT_RIGHT: Mirror = Mirror { left_right: true, top_bottom: false };

fn at(col: i32, row: i32) -> Tile {
    Tile::new(col, row)
}

pub fn edited(
    document: Document,
    mirror: Mirror,
    edits: impl IntoIterator<Item = Edit>,
) -> Document {
    let mut draft = Draft::new(document);
    edits.into_iter().for_each(|edit| draft.apply(&edit, mirror).unwrap());
    draft.document().clone()
}

#[track_caller]
pub fn turns(before: &str, edit: Edit, after: &str) {
    assert_eq!(grid(&edited(maze(before), Mirror::NONE, [edit])), grid(&maze(after)));
}

fn guides(document: &Document) -> Arc<Guides> {
    Arc::new(Guides::of(document.blueprint()))
}

/// Any edit at all, often partly off the maze.
fn random_edit(rng: &mut Rng, document: &Document) -> Edit {
    let blueprint = document.blueprint();
    let mut tile = || {
        at(
            rng.below(blueprint.width as u32 + 2) as i32 - 1,
            rng.below(blueprint.height as u32 + 2) as i32 - 1,
        )
    };
    let (from, to, at) = (tile(), tile(), tile());
    let (area, dir, ghost) = (Area::between(from, to), pick(rng, &Dir::ALL), rng.below(5) as usize);
    let inks = [
        Ink::Wall,
        Ink::Floor,
        Ink::Dot,
        Ink::Energizer,
        Ink::Door,
        Ink::Arrow(dir),
        Ink::Slow,
        Ink::NoUp,
        Ink::Eraser,
    ];
    let shapes = [
        Shape::Line(at, at),
        Shape::Line(from, to),
        Shape::Trail(from, to),
        Shape::Frame(area),
        Shape::Block(area),
        Shape::Flood(at),
    ];
    let shift = pick(rng, &Shift::ALL);
    match rng.below(28) {
        0 => Edit::Carve { guides: guides(document), from, to },
        1 => Edit::Piece {
            guides: guides(document),
            at,
            exits: Dir::ALL.into_iter().filter(|_| rng.percent(50)).collect(),
        },
        2 => Edit::House { guides: guides(document), at },
        3 => Edit::Tunnel(at),
        4 if ghost == 4 => Edit::RemoveStart(dir as usize),
        4 => Edit::Start { player: ghost, at },
        5 => Edit::Ghost(at),
        6 => Edit::Fruit(at),
        7 => Edit::Waypoint { ghost, at },
        8 => Edit::MoveGhost { ghost, to },
        9 => {
            let mut start = GhostStart {
                facing: Some(dir),
                corner: Some(to),
                waypoints: vec![at],
                ..GhostStart::default()
            };
            start.spot.shift = shift;
            let brain = Some(pick(rng, &["HUNTER", "sentry", "nobody"]).to_owned());
            Edit::Recast {
                ghost,
                start,
                role: Role { brain, speed: Some(rng.below(300)), ..Role::default() },
            }
        }
        10 => Edit::Promote(ghost),
        11 => Edit::Stance { shift, facing: Some(dir) },
        12 => Edit::HiddenTunnel(rng.below(12) as i32),
        13 => {
            let mut details = document.details.clone();
            details.name = pick(rng, &["", "\"Quoted\" \\ # é", "two\nlines", "---"]).to_owned();
            details.backdrop = rng.percent(50).then(|| [1, 2, 3].into());
            details.mode = [None, Some(Mode::Battle), Some(Mode::Capture)][ghost % 3];
            Edit::Describe(details)
        }
        14 => Edit::FillWithDots,
        15 => Edit::Move { area, to: at },
        16 => Edit::Flip { area, axis: pick(rng, &[Axis::LeftRight, Axis::TopBottom]) },
        17 => Edit::Clear(area),
        18 => Edit::Paste {
            piece: Arc::new(document.excerpt(area).unwrap_or_else(|| maze(EVERYTHING))),
            at,
        },
        19 => Edit::Resize { side: dir, by: rng.below(9) as i32 - 4 },
        20 => Edit::Replace(Arc::new(pick(rng, &[maze(EVERYTHING), Document::blank(9, 13)]))),
        21 => match check(document).pop().and_then(|problem| Some((problem.fix?, problem.tiles))) {
            Some((fix, tiles)) => Edit::Mend { fix, tiles },
            None => Edit::FillWithDots,
        },
        22 | 23 => Edit::FruitStop { leg: pick(rng, &Leg::ALL), route: ghost, at },
        _ => Edit::Paint { ink: pick(rng, &inks), shape: pick(rng, &shapes) },
    }
}

proptest! {
    #[test]
    fn any_edits_are_undone_and_redone_and_can_be_saved(seed: u64, strokes in 1..30) {
        let rng = &mut Rng::new(seed);
        let mut draft = Draft::new(pick(rng, &[maze(EVERYTHING), builtin::classic(), builtin::get("sequel-1").unwrap(), builtin::usual(Mode::Battle), Document::blank(3, 4), maze("P.")]));
        let mut states = vec![draft.document().clone()];
        for _ in 0..strokes {
            for _ in 0..=rng.below(3) {
                let mirror = Mirror { left_right: rng.percent(40), top_bottom: rng.percent(20) };
                _ = draft.apply(&random_edit(rng, draft.document()), mirror);
            }
            if rng.percent(10) {
                draft.cancel_stroke();
            }
            draft.end_stroke();
            prop_assert_eq!(&maze(&draft.document().to_text()), draft.document());
            states.push(draft.document().clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            prop_assert!(draft.undo());
            prop_assert_eq!(draft.document(), state);
        }
        prop_assert!(!draft.undo());
        for state in &states[1..] {
            prop_assert!(draft.redo());
            prop_assert_eq!(draft.document(), state);
        }
    }

    #[test]
    fn a_line_leaves_no_gaps(ends in [0..20, 0..20, 0..20, 0..20]) {
        let (from, to) = (at(ends[0], ends[1]), at(ends[2], ends[3]));
        let line = Edit::Paint { ink: Ink::Dot, shape: Shape::Line(from, to) };
        let document = edited(Document::blank(21, 21), Mirror::NONE, [line, Edit::Start { player: 0, at: from }]);
        prop_assert_eq!(document.count(Food::Dot) as i32, from.manhattan(to));
        prop_assert!(check(&document).iter().all(|problem| problem.fix != Some(mazechase_maze::Fix::RemoveFood)));
    }
}

#[test]
fn a_few_wobbly_strokes_and_stamps_make_a_flawless_maze() {
    let blank = Document::blank(28, 31);
    let path = [at(13, 1), at(0, 2), at(2, 28), at(13, 30), at(12, 16)];
    let carve = |ends: &[Tile]| Edit::Carve { guides: guides(&blank), from: ends[0], to: ends[1] };
    let house = Edit::House { guides: guides(&blank), at: at(13, 15) };
    let joins = [[at(12, 1), at(15, 1)], [at(12, 12), at(12, 1)]].map(|ends| carve(&ends));
    let edits = path.windows(2).map(carve).chain(joins).chain([house, Edit::Tunnel(at(0, 15))]);
    let document = edited(blank.clone(), LEFT_RIGHT, edits);
    assert_eq!((check(&document), dead_ends(&document), document.roles().len()), (vec![], 0, 4));
    assert_eq!(grid(&document).lines().nth(15), Some(" .####### #G G G # #######. "));
}

#[test]
fn the_brush_joins_its_reflection_and_a_house_joins_the_corridors() {
    let blank = Document::blank(28, 31);
    let carve = |from, to| Edit::Carve { guides: guides(&blank), from, to };
    let house = Edit::House { guides: guides(&blank), at: at(13, 15) };
    let edits = [carve(at(1, 29), at(1, 1)), carve(at(1, 1), at(13, 1)), house];
    let document = edited(blank.clone(), LEFT_RIGHT, edits);
    assert!(document.blueprint().is_floor(at(14, 1)));
    assert_eq!(check(&document), []);
}

#[test]
fn solid_walls_are_traced_whether_light_or_dark() {
    let classic = builtin::classic();
    let is_wall = |maze: &Document, tile| maze.blueprint().square(tile) == Some(Square::WALL);
    for (tile, [wall, floor]) in [(1, [255, 0]), (8, [20, 230]), (12, [140, 30])] {
        let picture = Picture::new(28 * tile, 31 * tile, |x, y| {
            let shade = if is_wall(&classic, at((x / tile) as i32, (y / tile) as i32)) {
                wall
            } else {
                floor
            };
            [0, 0, shade, 255]
        });
        let traced = Tracing::of(&picture).trace(&picture);
        assert!(
            classic
                .blueprint()
                .tiles()
                .all(|tile| is_wall(&traced, tile) == is_wall(&classic, tile))
        );
    }
}

#[test]
fn guides_follow_the_corridors_that_are_there() {
    let classic = guides(&builtin::classic());
    assert_eq!(classic.cols, [1, 3, 6, 9, 12, 15, 18, 21, 24, 26]);
    assert_eq!(classic.rows, [1, 5, 8, 11, 14, 17, 20, 23, 26, 29]);
}

#[test]
fn no_piece_has_an_exit_into_a_wall() {
    let blank = Document::blank(16, 15);
    let (guides, rng) = (guides(&blank), &mut Rng::new(1));
    let mut draft = Draft::new(blank);
    for _ in 0..500 {
        let centre = at(pick(rng, &guides.cols), pick(rng, &guides.rows));
        let exits: Exits = Dir::ALL.into_iter().filter(|_| rng.percent(50)).collect();
        draft
            .apply(&Edit::Piece { guides: guides.clone(), at: centre, exits }, Mirror::NONE)
            .unwrap();
        let blueprint = draft.document().blueprint();
        let open = |tile: Tile| {
            let leads = |&dir: &Dir| {
                let Tile { col, row } = tile.toward(dir, 1);
                blueprint.is_floor(at(col.rem_euclid(16), row.rem_euclid(15)))
            };
            Dir::ALL.into_iter().filter(leads).collect::<Exits>()
        };
        assert_eq!(open(centre), exits);
        for tile in
            blueprint.tiles().filter(|&tile| blueprint.is_floor(tile) && guides.snap(tile) != tile)
        {
            assert_eq!(open(tile).len(), 2, "{}", grid(draft.document()));
        }
    }
}

#[test]
fn mirrors_turn_arrows_and_put_starts_on_the_axis() {
    let arrow = Edit::Paint { ink: Ink::Arrow(Dir::Left), shape: Shape::Line(at(1, 0), at(1, 0)) };
    let document =
        edited(maze("#....#"), LEFT_RIGHT, [arrow, Edit::Start { player: 0, at: at(3, 0) }]);
    assert_eq!(
        document.to_text(),
        "version = 1\n\n[one_way]\nleft = \"1,0\"\nright = \"4,0\"\n\n[player]\nat = \"2.5,0\"\n---\n#.P..#\n"
    );
}

#[test]
fn areas_move_with_whoever_is_on_them() {
    let area = Area::between(at(1, 0), at(3, 0));
    turns("#Po.G..#", Edit::Flip { area, axis: Axis::LeftRight }, "#.oPG..#");
    turns("#Po.G..#", Edit::Move { area, to: at(3, 0) }, "###Po..#");
    turns("#Po.G..#", Edit::Clear(area), "####G..#");
    turns("#Po.G..#", Edit::Resize { side: Dir::Left, by: -2 }, "o.G..#");
    turns("#P.#", Edit::Resize { side: Dir::Up, by: 1 }, "####\n#P.#");
    let piece = Arc::new(maze("#PoG#").excerpt(area).unwrap());
    turns("#P.....#", Edit::Paste { piece, at: at(3, 0) }, "#P. oG.#");
}

#[test]
fn paint_spares_starts_but_the_eraser_does_not() {
    let all = Shape::Line(at(0, 0), at(9, 0));
    turns("#P.G#", Edit::Paint { ink: Ink::Wall, shape: all }, "#P#G#");
    turns("#P.G#", Edit::Paint { ink: Ink::Eraser, shape: all }, "_   _");
    turns(
        "#P..#..#",
        Edit::Paint { ink: Ink::Energizer, shape: Shape::Flood(at(2, 0)) },
        "#Poo#..#",
    );
    turns("#P o #  #", Edit::FillWithDots, "#P.o.#  #");
}

#[test]
fn a_tunnel_reaches_a_corridor_at_both_ends_or_is_refused() {
    let lopsided = "#########\n#P.######\n#########\n#########\n#########";
    let dug = edited(maze(lopsided), Mirror::NONE, [Edit::Tunnel(at(0, 1))]);
    assert_eq!(grid(&dug).lines().nth(1).map(str::trim_end), Some(" P."));
    assert_eq!((check(&dug), dead_ends(&dug)), (vec![], 0));

    let scenery = "#########\n#P.# ####\n#########\n#########\n#########";
    let dug = edited(maze(scenery), Mirror::NONE, [Edit::Tunnel(at(8, 1))]);
    assert_eq!(dead_ends(&dug), 0, "it does not stop at floor that leads nowhere");

    let mut draft = Draft::new(maze(lopsided));
    assert!(draft.apply(&Edit::Tunnel(at(0, 3)), Mirror::NONE).is_err());
    assert_eq!(draft.document(), &maze(lopsided));
}

#[test]
fn no_brush_piece_or_tunnel_cuts_a_house_open() {
    let blank = Document::blank(28, 31);
    let stamp = Edit::House { guides: guides(&blank), at: at(13, 15) };
    let unjoined = edited(blank, Mirror::NONE, [stamp, Edit::Start { player: 0, at: at(1, 1) }]);
    let rng = &mut Rng::new(1);
    for start in [builtin::classic(), unjoined].iter().cycle().take(40) {
        let house = Area::between(at(10, 13), at(17, 15));
        let squares = |maze: &Document| {
            Vec::from_iter(house.tiles().map(|tile| maze.blueprint().square(tile)))
        };
        let mut draft = Draft::new(start.clone());
        for _ in 0..300 {
            let edit = random_edit(rng, draft.document());
            if matches!(edit, Edit::Carve { .. } | Edit::Piece { .. } | Edit::Tunnel(_)) {
                _ = draft.apply(&edit, LEFT_RIGHT);
            }
        }
        let across =
            Edit::Carve { guides: guides(draft.document()), from: at(1, 14), to: at(26, 14) };
        assert!(draft.apply(&across, Mirror::NONE).is_err(), "it says why it stopped");
        assert_eq!(squares(draft.document()), squares(start));
        assert!(check(draft.document()).iter().all(|it| !it.message.contains("no house")));
    }
}

#[test]
fn tunnels_grow_with_the_maze() {
    for name in builtin::all_names() {
        let before = builtin::get(name).unwrap();
        let grown =
            edited(before.clone(), Mirror::NONE, Dir::ALL.map(|side| Edit::Resize { side, by: 2 }));
        assert_eq!((check(&grown), dead_ends(&grown)), (vec![], dead_ends(&before)), "{name}");
    }
}

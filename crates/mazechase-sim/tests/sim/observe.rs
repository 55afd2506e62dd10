use mazechase_core::{Dir, Input, Scratch};
use mazechase_maze::builtin;
use mazechase_sim::observe::{DotLayout, Features, Plane, Planes};
use mazechase_sim::{Course, Recipe, Session};

use crate::{maze, recipe, wander};

const SMALL: &str = "########\n#o.P  G#\n#.######\n########";

#[test]
fn features_are_laid_out_as_documented() {
    let mut game = recipe("grid").start(&maze(SMALL)).unwrap();
    game.tick(Dir::Left.into(), &mut Scratch::default());
    let mut features = vec![0.0; Features::len(DotLayout::Listed, &game)];
    Features::new(DotLayout::Listed).update(&game, &mut features);
    let player = [2.5 / 8.0, 0.375, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0];
    let level = [0.0, 1.0, 2.0 / 3.0, 0.0, 0.0, 0.0];
    let x = game.ghost(0).position.x as f32 / 64.0;
    let ghost = [x, 0.375, x - player[0], 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
    assert_eq!(features, [&player[..], &level, &ghost, &[1.0, 0.0, 1.0]].concat());
}

#[test]
fn features_kept_up_to_date_equal_fresh_ones_through_levels_and_mazes() {
    let classic = Course::single(builtin::classic());
    for (course, layout) in
        [(classic, DotLayout::Listed), (Course::endless(0, 15, 15), DotLayout::ByTile)]
    {
        let mut session = Session::new(course, Recipe { lives: 10_000, ..recipe("grid") }).unwrap();
        let mut kept = vec![0.0; Features::len(layout, session.game())];
        let mut features = Features::new(layout);
        for seed in 0..4000 {
            wander(&mut session, 9, seed);
            features.update(session.game(), &mut kept);
            let mut fresh = vec![9.0; kept.len()];
            Features::new(layout).update(session.game(), &mut fresh);
            assert_eq!(kept, fresh);
            assert!(kept.iter().all(|number| (-1.0..=1.0).contains(number)));
        }
        assert!(session.game().level() > 1);
    }
}

#[test]
fn planes_mark_each_thing_on_its_tile() {
    let mut game = recipe("arcade").start(&maze(SMALL)).unwrap();
    game.tick(Input::default(), &mut Scratch::default());
    let mut planes = vec![7; 10 * 32];
    Planes::new(None).update(&game, &mut planes);
    let marked = |plane: Plane| -> Vec<_> {
        (0..32)
            .filter(|tile| planes[plane as usize * 32 + tile] != 0)
            .map(|tile| (tile % 8, tile / 8))
            .collect()
    };
    assert_eq!(marked(Plane::Walls).len(), 25);
    assert_eq!(marked(Plane::Dots), [(2, 1), (1, 2)]);
    assert_eq!(marked(Plane::Energizers), [(1, 1)]);
    assert_eq!([Plane::Player, Plane::BehindPlayer].map(marked), [[(3, 1)], [(4, 1)]]);
    assert_eq!([Plane::Ghosts, Plane::BehindGhosts].map(marked), [[(6, 1)], [(7, 1)]]);
    assert_eq!([Plane::Fruit, Plane::BlueGhosts, Plane::Eyes].map(marked), [[]; 3]);
}

#[test]
fn the_ghosts_planes_count_every_ghost() {
    let ghosts = Some(vec!["hunter".to_owned(); 6]);
    let recipe = Recipe { ghosts, lives: 10_000, ..recipe("grid") };
    let mut session = Session::new(Course::single(builtin::classic()), recipe).unwrap();
    let (tiles, mut most) = (28 * 31, 0);
    let (mut kept, mut planes) = (Planes::new(None), vec![0; 10 * tiles]);
    for seed in 0..1000 {
        wander(&mut session, 3, seed);
        kept.update(session.game(), &mut planes);
        let (flags, counts) = planes.split_at(Plane::Ghosts as usize * tiles);
        let (on, behind) = counts.split_at(3 * tiles);
        assert!(flags.iter().all(|&flag| flag <= 1));
        assert_eq!([on, behind].map(|counts| counts.iter().sum::<u8>()), [6, 6]);
        most = on.iter().copied().fold(most, u8::max);
    }
    assert!(most > 1);
}

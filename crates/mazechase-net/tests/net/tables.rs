use mazechase_core::Mode;
use mazechase_net::lobby::{Choices, Edit, Library, LobbyMaze, Sitter, Strength, Table};
use mazechase_sim::{Recipe, Session};
use proptest::prelude::*;

use crate::network::recipe;

fn choices(mode: Mode) -> Choices {
    let maze = if mode == Mode::Rush { LobbyMaze::Rush(2) } else { LobbyMaze::Generated };
    Choices::of(&recipe(mode, 2), maze)
}

fn edit() -> impl Strategy<Value = Edit> {
    let seat = || 0..7_usize;
    prop_oneof![
        3 => (0..6_u8, prop::option::of(seat())).prop_map(|(slot, seat)| Edit::Sit { slot, name: String::new(), speed: 100, seat }),
        1 => (0..6_u8).prop_map(Edit::Stand),
        1 => prop::sample::select(&Mode::ALL[..]).prop_map(|mode| Edit::Choose(choices(mode))),
        1 => seat().prop_map(Edit::SeatCount),
        1 => seat().prop_map(|seat| Edit::Bot(seat, Strength::Strong)),
        1 => seat().prop_map(Edit::RemoveBot),
        1 => (seat(), seat()).prop_map(|(one, other)| Edit::Swap(one, other)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_leave_seats_that_the_mode_allows_and_lose_nobody(
        steps in prop::collection::vec((0..3_u32, edit(), prop::bool::weighted(0.1)), 0..40),
    ) {
        let mut table = Table::new(choices(Mode::Coop), 2, Default::default());
        let mut people = std::collections::BTreeSet::new();
        for (member, edit, starts_or_stops) in steps {
            match edit {
                Edit::Sit { slot: slot @ ..5, .. } => _ = people.insert((member, slot)),
                Edit::Stand(slot) => _ = people.remove(&(member, slot)),
                _ => {}
            }
            let count = table.seats().len();
            table.apply(member, edit);
            if table.is_in_play() {
                prop_assert_eq!(table.seats().len(), count);
            }
            table.set_in_play(table.is_in_play() != starts_or_stops);
            let mut seated = Vec::from_iter(table.people().map(|(_, it)| (it.member, it.slot)));
            seated.sort_unstable();
            prop_assert!(seated.iter().eq(&people));
            if !table.is_in_play() {
                prop_assert!(table.choices.mode.seats().contains(&table.seats().len()));
                let someone_waits = table.sitters().len() > table.seats().len();
                prop_assert!(!someone_waits || !table.seats().iter().any(Sitter::is_bot));
            }
        }
    }
}

#[test]
fn a_hosts_own_maze_and_rules_are_played_until_others_are_chosen() {
    let rules =
        mazechase_core::Rules::from_toml("base = \"casual\"\nname = \"mine\"\ndot_points = 77")
            .unwrap();
    let own = Recipe { rules: rules.into(), lives: 9, ..recipe(Mode::Coop, 3) };
    let maze = mazechase_maze::generate(28, 31, 5).unwrap();
    let library = Library::new(vec![("Mine".to_owned(), maze)], own.clone());
    let mut table =
        Table::new(Choices::of(&own, library.named("Mine").unwrap()), 3, Default::default());
    let facts = |table: &Table| {
        let (course, recipe) = library.setup(table).unwrap();
        let session = Session::new(course, recipe).unwrap();
        (
            session.document().title().to_owned(),
            session.game().rules().dot_points.get(),
            session.game().lives(),
        )
    };
    assert!(library.offers().of(Mode::Coop).contains(&table.choices.maze));
    assert_eq!(facts(&table), ("Maze 5".to_owned(), 77, 9));
    assert!(Library::default().setup(&table).is_err(), "a guest has no such maze");
    table.choices.rules = "arcade".to_owned();
    assert_eq!(facts(&table).1, 10);
}

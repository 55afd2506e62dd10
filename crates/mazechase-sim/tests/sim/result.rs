use mazechase_core::Dir;
use mazechase_sim::{Course, Outcome, Replay, Session};

use crate::{maze, recipe};

/// What a replay verifies as, if the player goes right for so many ticks and then rewinds.
fn finished(rules: &str, goal: Option<u32>, ticks: u64) -> Outcome {
    let course = Course::single(maze("######\n#P ..#\n######"));
    let mut session = Session::new(course, recipe(rules)).unwrap();
    session.set_goal(goal);
    for _ in 0..ticks {
        session.tick(Dir::Right.into());
    }
    session.seek(0);
    session.finish();
    let file = session.replay().to_bytes().unwrap();
    Replay::from_bytes(&file).unwrap().verify().unwrap().outcome
}

#[test]
fn a_game_that_is_finished_between_two_mazes_is_cleared() {
    use Outcome::{Cleared, Timeout};
    // The dots are eaten in ticks 2 and 3, and again in 5 and 6.
    let outcomes = |goal| [0, 2, 3, 4, 5, 6].map(|ticks| finished("grid", goal, ticks));
    assert_eq!(outcomes(None), [Timeout, Timeout, Cleared, Cleared, Timeout, Cleared]);
    assert_eq!(outcomes(Some(1)), outcomes(None));
    assert_eq!(outcomes(Some(2)), [Timeout, Timeout, Timeout, Timeout, Timeout, Cleared]);
    for ticks_with_play_frozen in [100, 330] {
        assert_eq!(finished("casual", None, ticks_with_play_frozen), Cleared);
    }
}

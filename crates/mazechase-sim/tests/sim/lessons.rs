//! The lab's lessons, and its measure of deadliness.

use mazechase_script::EXAMPLES;
use mazechase_sim::lessons::{Check, LESSONS, Lesson, Verdict};
use mazechase_sim::{Deadliness, GhostScript};

fn verdict(lesson: &'static Lesson, text: &str) -> Verdict {
    let mut check = Check::new(lesson, &GhostScript::new("mine", text).unwrap());
    std::iter::repeat_with(|| check.run(1000)).flatten().next().unwrap()
}

#[test]
fn each_lesson_is_met_by_its_solution_and_not_by_its_start_or_the_solution_before() {
    for (index, lesson) in LESSONS.iter().enumerate() {
        let before = LESSONS[(index + LESSONS.len() - 1) % LESSONS.len()].solution;
        let verdicts = [lesson.solution, lesson.start, before].map(|text| verdict(lesson, text));
        let is_right =
            matches!(verdicts, [Verdict::Passed(_), Verdict::Missed(_), Verdict::Missed(_)]);
        assert!(is_right, "{}: {verdicts:?}", lesson.title);
    }
    assert!(matches!(verdict(&LESSONS[0], "fn choose(view) { 1 }"), Verdict::Stopped(_)));
}

fn assert_measures_as_listed(brain: &str) {
    let (_, text) = EXAMPLES.into_iter().find(|&(name, _)| name == brain).unwrap();
    let mut test = Deadliness::new(&GhostScript::new("mine", text).unwrap());
    while !test.run(100_000).unwrap() {}
    let [mean, margin] =
        [test.scores.mean(), test.scores.margin().unwrap()].map(|it| it.round() as u32);
    assert!(Deadliness::BUILT_IN.contains(&(brain, mean, margin)), "{brain}: {mean} ± {margin}");
}

#[test]
fn the_deadliest_brain_measures_as_listed_and_the_manual_has_the_list() {
    assert_measures_as_listed("bloodhound");
    let page = include_str!("../../../../docs/brains.md").replace(',', "");
    for (brain, mean, margin) in Deadliness::BUILT_IN {
        assert!(page.contains(&format!("`{brain}` | {mean} ± {margin} |")), "{brain}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_brain_measures_as_listed() {
    Deadliness::BUILT_IN.into_iter().for_each(|(brain, ..)| assert_measures_as_listed(brain));
}

//! The manual agrees with the registry, and its examples are real.

use std::path::Path;

use mazechase_core::Registry;

fn read(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn the_manual_lists_every_mind_in_order_and_pictures_every_brain() {
    let (page, registry) = (read("../../docs/brains.md"), Registry::default());
    let rows = page.lines().filter_map(|line| line.strip_prefix("| **`")?.split_once('`'));
    let listed: Vec<_> = rows.map(|(name, _)| name).collect();
    assert_eq!(listed, registry.entries().iter().map(|it| &it.mind.name).collect::<Vec<_>>());
    for entry in registry.entries().iter().filter(|entry| !entry.is_personality) {
        assert!(page.contains(&format!("images/brains/{}.png", entry.mind.name)));
    }
}

#[test]
fn the_examples_in_the_manual_work() {
    let page = read("../../docs/brains.md");
    let personality = blocks(&page, "toml\n").next().unwrap();
    assert!(
        !Registry::default()
            .read_personalities(personality, |_| unreachable!())
            .unwrap()
            .is_empty()
    );
    let brain = blocks(&page, "rust\n").next().unwrap();
    assert!(read("../mazechase-sim/examples/brain.rs").contains(brain));
}

//! Holds the crates to the shape that `ARCHITECTURE.md` gives them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn lines_under(path: &Path) -> usize {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| lines_under(&entry.unwrap().path())).sum(),
        Err(_) => fs::read_to_string(path).map_or(0, |text| text.lines().count()),
    }
}

#[test]
fn no_crate_but_the_core_has_more_than_a_fifth_of_the_source() {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(Result::unwrap);
    let sizes =
        Vec::from_iter(crates.map(|it| (it.file_name(), lines_under(&it.path().join("src")))));
    let total: usize = sizes.iter().map(|(_, lines)| lines).sum();
    for (name, lines) in sizes {
        assert!(
            name == "mazechase-core" || 5 * lines <= total,
            "{name:?} has {lines} of {total} lines"
        );
    }
}

#[test]
fn crates_do_not_depend_on_what_they_must_know_nothing_of() {
    let rules: [(&str, &[&str]); 10] = [
        ("mazechase-io", &["mazechase-core"]),
        ("mazechase-core", &["mazechase-io", "rhai"]),
        ("mazechase-script", &["mazechase-io", "mazechase-render"]),
        ("mazechase-sim", &["mazechase-render", "pyo3"]),
        ("mazechase-net", &["mazechase-render", "mazechase-play"]),
        ("mazechase-terminal", &["egui", "mazechase-ui"]),
        ("mazechase-play", &["egui", "eframe", "winit", "rfd"]),
        ("mazechase-ui", &["mazechase-editor", "mazechase-lab"]),
        ("mazechase-editor", &["mazechase-lab"]),
        ("mazechase-lab", &["mazechase-editor"]),
    ];
    for (package, forbidden) in rules {
        let tree = Command::new(env!("CARGO"))
            .args(["tree", "--edges", "normal", "--prefix", "none", "--package", package])
            .current_dir(root())
            .output()
            .unwrap();
        assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
        for name in String::from_utf8_lossy(&tree.stdout).split_whitespace() {
            assert!(!forbidden.contains(&name), "{package} depends on {name}");
        }
    }
}

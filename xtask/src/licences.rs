//! Gathers the licences of everything that is built into a program.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::Result;

use crate::shell::{files_under, packages, read, run};

/// A list of the libraries in `package` when built for `target`, then each different text once.
pub fn of(package: &str, target: &str) -> Result<String> {
    // Unlike `cargo metadata`, this knows which features the one package turns on.
    let tree = run(&format!(
        "cargo tree --package {package} --target {target} --edges normal,no-proc-macro --prefix none"
    ))?;
    let used: BTreeSet<Vec<_>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let mut notice =
        "mazechase includes these libraries, fonts and data. Their licences follow.\n\n".to_owned();
    let mut texts = BTreeMap::<String, (String, BTreeSet<String>)>::new();
    let mut add = |owner: &str, text: &str| {
        let words = text.split_whitespace().collect();
        let (_, owners) = texts.entry(words).or_insert_with(|| (text.into(), BTreeSet::new()));
        owners.insert(owner.to_owned());
    };
    add("the game's fonts", mazechase_render::FONT_LICENCE);
    add("Hack", include_str!("../../crates/mazechase-ui/assets/monospace.txt"));
    let pads = include_str!("../../crates/mazechase-play/assets/gamecontrollerdb.txt");
    let header = pads.lines().map_while(|line| line.strip_prefix('#'));
    add("SDL_GameControllerDB", &Vec::from_iter(header).join("\n"));
    for library in packages(target)?.iter().filter(|package| !package["source"].is_null()) {
        let field = |key: &str| library[key].as_str().unwrap_or_default();
        let (name, version) = (field("name"), format!("v{}", field("version")));
        if !used.contains(&vec![name, &version]) {
            continue;
        }
        writeln!(notice, "{name} {version}: {} {}", field("license"), field("repository"))?;
        let folder = Path::new(field("manifest_path")).with_file_name("");
        for file in files_under(&folder)?.into_iter().filter(|file| is_licence(file)) {
            add(name, &String::from_utf8_lossy(&read(folder.join(file))?));
        }
    }
    for (text, owners) in texts.into_values() {
        write!(notice, "\n{}\n{}\n\n{text}\n", "=".repeat(80), Vec::from_iter(owners).join(", "))?;
    }
    Ok(notice)
}

fn is_licence(file: &Path) -> bool {
    let path = file.to_string_lossy().to_lowercase();
    let named =
        ["licen", "unlicense", "copying", "notice"].iter().any(|word| path.starts_with(word));
    named || (file.starts_with("fonts") && path.ends_with(".txt"))
}

//! Makes a release archive for this platform, laid out to be unpacked over a prefix such as `~/.local`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::licences;
use crate::shell::{copy_folder, output_of, read, remove_folder, run, write};

const OUT: &str = "target/dist";
const ICON_SIDES: [usize; 4] = [32, 48, 128, 256];
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "bash-completion/completions/mazechase"),
    ("zsh", "zsh/site-functions/_mazechase"),
    ("fish", "fish/vendor_completions.d/mazechase.fish"),
    ("powershell", "powershell/mazechase.ps1"),
];

pub fn build() -> Result<()> {
    run("cargo build --release --locked --package mazechase --target-dir target")?;
    let host = run("rustc --print host-tuple")?.trim().to_owned();
    let name = format!("mazechase-{}-{host}", env!("CARGO_PKG_VERSION"));
    let root = Path::new(OUT).join(&name);
    remove_folder(&root)?;

    let program = root.join(format!("bin/mazechase{EXE_SUFFIX}"));
    fs::create_dir_all(root.join("bin"))?;
    fs::copy(format!("target/release/mazechase{EXE_SUFFIX}"), &program)?;
    add_desktop_files(&root.join("share"), &program)?;
    add_documents(&root.join("share/doc/mazechase"), &host)?;

    // Windows' own tar writes zip files.
    let archive = format!("{OUT}/{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(&format!("tar -c -a -f {archive} -C {OUT} {name}"))?;
    println!("{archive}");
    Ok(())
}

fn add_desktop_files(share: &Path, program: &Path) -> Result<()> {
    let ask = |args: &[&str]| output_of(Command::new(program).args(args));
    write(share.join("man/man1/mazechase.1"), ask(&["manual"])?)?;
    for (shell, file) in COMPLETIONS {
        write(share.join(file), ask(&["completions", shell])?)?;
    }
    for side in ICON_SIDES {
        let file = format!("icons/hicolor/{side}x{side}/apps/mazechase.png");
        write(share.join(file), mazechase_render::icon(side).to_png())?;
    }
    let entry = include_str!("../assets/mazechase.desktop");
    write(share.join("applications/mazechase.desktop"), entry)
}

fn add_documents(folder: &Path, host: &str) -> Result<()> {
    for file in ["README.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        write(folder.join(file), read(file)?)?;
    }
    copy_folder("docs", folder.join("docs"))?;
    write(folder.join("THIRD-PARTY-LICENCES.txt"), licences::of("mazechase", host)?)
}

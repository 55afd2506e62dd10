//! Makes a release archive for this platform, laid out to be unpacked over a prefix such as `~/.local`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::licences;
use crate::shell::{copy_folder, output_of, read, remove_folder, run, write};
use crate::web::SITE;

const OUT: &str = "target/dist";
const MAC_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const ICON_SIDES: [usize; 4] = [32, 48, 128, 256];
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "bash-completion/completions/mazechase"),
    ("zsh", "zsh/site-functions/_mazechase"),
    ("fish", "fish/vendor_completions.d/mazechase.fish"),
    ("powershell", "powershell/mazechase.ps1"),
];

pub fn build() -> Result<()> {
    ensure!(Path::new(SITE).join("index.html").exists(), "run `cargo xtask web` first");
    let host = run("rustc --print host-tuple")?.trim().to_owned();
    let (platform, targets) = if cfg!(target_os = "macos") {
        ("universal-apple-darwin", &MAC_TARGETS[..])
    } else {
        (&*host, &[&*host][..])
    };
    let name = format!("mazechase-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let root = Path::new(OUT).join(&name);
    remove_folder(&root)?;

    let program = root.join(format!("bin/mazechase{EXE_SUFFIX}"));
    fs::create_dir_all(root.join("bin"))?;
    match &targets.iter().copied().map(compile).collect::<Result<Vec<_>>>()?[..] {
        [only] => _ = fs::copy(only, &program)?,
        all => _ = run(&format!("lipo -create -output {} {}", program.display(), all.join(" ")))?,
    }
    if cfg!(windows) {
        let image = read(&program)?;
        ensure!(!needs_vcruntime(&image), "the C runtime is not linked in; is RUSTFLAGS set?");
        write(root.join("mazechase.exe"), without_console(image)?)?;
    }
    add_desktop_files(&root.join("share"), &program)?;
    copy_folder(SITE, root.join("share/mazechase/site"))?;
    add_documents(&root.join("share/doc/mazechase"), &host)?;

    // Windows' own tar writes zip files.
    let archive = format!("{OUT}/{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(&format!("tar -c -a -f {archive} -C {OUT} {name}"))?;
    println!("{archive}");
    Ok(())
}

/// Returns the executable's path.
fn compile(target: &str) -> Result<String> {
    run(&format!(
        "cargo build --profile shipped --locked --package mazechase --target {target} --target-dir target"
    ))?;
    Ok(format!("target/{target}/shipped/mazechase{EXE_SUFFIX}"))
}

fn needs_vcruntime(image: &[u8]) -> bool {
    let library = b"vcruntime140.dll";
    image.windows(library.len()).any(|bytes| bytes.eq_ignore_ascii_case(library))
}

/// Windows opens a console for a console program, and its shells wait for no other kind. So the
/// archive has the game as both kinds, which differ in one field of the header.
fn without_console(mut image: Vec<u8>) -> Result<Vec<u8>> {
    const HEADER_OFFSET_AT: usize = 0x3c;
    const SUBSYSTEM_IN_HEADER: usize = 92;
    const GUI: u8 = 2;
    const CONSOLE: u8 = 3;
    let offset = image.get(HEADER_OFFSET_AT..).and_then(<[u8]>::first_chunk).copied();
    let subsystem = offset
        .and_then(|offset| image.get_mut(u32::from_le_bytes(offset) as usize..))
        .filter(|header| header.starts_with(b"PE\0\0"))
        .and_then(|header| header.get_mut(SUBSYSTEM_IN_HEADER))
        .filter(|subsystem| **subsystem == CONSOLE);
    *subsystem.context("the executable is not a Windows console program")? = GUI;
    Ok(image)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_subsystem_of_a_console_program_is_changed() {
        let mut image = vec![0; 0x200];
        image[0x3c] = 0xf8;
        image[0xf8..0xfa].copy_from_slice(b"PE");
        image[0x154] = 3;
        let changed = without_console(image.clone()).unwrap();
        image[0x154] = 2;
        assert_eq!(changed, image);
        assert!(without_console(changed).is_err());
        assert!(without_console(b"\x7fELF".to_vec()).is_err());
    }
}

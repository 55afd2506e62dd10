//! Builds the static site.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::licences;
use crate::shell::{copy_folder, files_under, packages, read, remove_folder, run, write};

pub const SITE: &str = "dist";
const TARGET: &str = "wasm32-unknown-unknown";
/// Apart from native builds, which may come from another toolchain.
const WORK: &str = "target/web";
const MAX_GZIPPED_BYTES: usize = 3_000_000;
const ICON_SIDE: usize = 192;

pub fn build() -> Result<()> {
    check_tools()?;
    let draft = format!("{WORK}/site");
    remove_folder(&draft)?;
    copy_folder("web/site", &draft)?;
    compile(&format!("{draft}/assets"))?;
    write(format!("{draft}/icon.png"), mazechase_render::icon(ICON_SIDE).to_png())?;
    fill_in(Path::new(&draft))?;
    write(format!("{draft}/licences.txt"), licences::of("mazechase-web", TARGET)?)?;
    remove_folder(SITE)?;
    copy_folder(&draft, SITE)?;

    let size = gzipped_size()?;
    println!("The site is in {SITE}/: {size} bytes gzipped. Try it with `cargo xtask serve`.");
    ensure!(size < MAX_GZIPPED_BYTES, "that is over the budget of {MAX_GZIPPED_BYTES} bytes");
    Ok(())
}

/// Names every missing tool at once, before the long build.
fn check_tools() -> Result<()> {
    let packages = packages(TARGET)?;
    let bindgen = packages.iter().find(|package| package["name"] == "wasm-bindgen");
    let version = bindgen.and_then(|package| package["version"].as_str());
    let version = version.context("the page does not use wasm-bindgen")?;

    let mut missing = String::new();
    if !Path::new(run(&format!("rustc --print target-libdir --target {TARGET}"))?.trim()).exists() {
        missing += &format!("\n  rustup target add {TARGET}");
    }
    if !run("wasm-bindgen --version")
        .is_ok_and(|found| found.split_whitespace().any(|word| word == version))
    {
        missing += &format!("\n  cargo install wasm-bindgen-cli --version {version} --locked");
    }
    if !run("wasm-opt --help").is_ok_and(|help| help.contains("reorder-functions-by-name")) {
        missing += "\n  npm install --global binaryen@123";
    }
    ensure!(missing.is_empty(), "the web build needs more tools:{missing}");
    Ok(())
}

fn compile(assets: &str) -> Result<()> {
    run(&format!(
        "cargo build --package mazechase-web --config web/build.toml --profile web \
         --target {TARGET} --target-dir {WORK}"
    ))?;
    let built = format!("{WORK}/{TARGET}/web");
    run(&format!(
        "wasm-bindgen --target web --no-typescript --out-dir {assets} {built}/game.wasm"
    ))?;
    // With like functions side by side, gzip saves 6%. Optimising as well would save under 1% more.
    let game = format!("{assets}/game_bg.wasm");
    run(&format!("wasm-opt {game} --reorder-functions-by-name --strip-debug --output {game}"))?;
    write(format!("{assets}/mixer.wasm"), read(format!("{built}/mixer.wasm"))?)
}

/// Names the assets' folder after the site's contents, so that no cache mixes two builds.
fn fill_in(site: &Path) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    for file in files_under(site)? {
        read(site.join(file))?.hash(&mut hasher);
    }
    let assets = format!("assets-{:016x}", hasher.finish());
    fs::rename(site.join("assets"), site.join(&assets))?;

    let templates = ["index.html", "offline.js"];
    let files: Vec<_> = (files_under(site)?.iter())
        .map(|file| file.to_string_lossy().replace('\\', "/"))
        .filter(|file| !templates.contains(&file.as_str()))
        .collect();
    let game_bytes = site.join(&assets).join("game_bg.wasm").metadata()?.len();
    for template in templates.map(|name| site.join(name)) {
        let text = String::from_utf8(read(&template)?)?
            .replace("{{assets}}", &assets)
            .replace("{{game_bytes}}", &game_bytes.to_string())
            .replace("{{files}}", &serde_json::to_string(&files)?);
        write(template, text)?;
    }
    Ok(())
}

/// Each file on its own at the default level, as a host sends them.
fn gzipped_size() -> Result<usize> {
    let size = |file| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&read(Path::new(SITE).join(file))?)?;
        Ok(gzip.finish()?.len())
    };
    files_under(SITE)?.into_iter().map(size).sum()
}

//! The web page's files. They are listed once, so no request's path ever reaches the file system.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Bytes;
use tokio::sync::OnceCell;

const INDEX: &str = "index.html";
const MOST_FILES: usize = 1000;
const MOST_BYTES: u64 = 64 << 20;

pub struct Site(HashMap<String, File>);

pub(super) struct File {
    pub media_type: &'static str,
    pub bytes: Bytes,
    gzipped: OnceCell<Bytes>,
}

impl Site {
    /// How to get one, for when there is none.
    pub const ADVICE: &str = "This host has no web page, so browsers cannot join, though desktops and \
        terminals can. `cargo xtask web` builds it.";

    /// The one beside a released executable, or else the one in a checkout's `dist`.
    pub fn find() -> Option<Self> {
        let program = env::current_exe().and_then(fs::canonicalize).ok();
        let folders = program.iter().flat_map(|program| program.ancestors().skip(1).take(2));
        let released = folders.map(|folder| folder.join("share/mazechase/site"));
        let built =
            [PathBuf::from("dist"), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../dist")];
        // Any project may have a `dist`, and another's must not be put on the network.
        let is_ours = |folder: &PathBuf| {
            fs::read_to_string(folder.join(INDEX))
                .is_ok_and(|it| it.contains("<title>mazechase</title>"))
        };
        released.chain(built).filter(is_ours).find_map(|folder| Self::read(&folder).ok())
    }

    /// Symbolic links and hidden files are left out.
    pub fn read(folder: &Path) -> io::Result<Self> {
        if !folder.join(INDEX).is_file() {
            return Err(io::Error::other(format!(
                "it has no {INDEX}; `cargo xtask web` builds a site"
            )));
        }
        let (mut files, mut folders) = (HashMap::new(), vec![(folder.to_owned(), String::new())]);
        let (mut entries, mut total) = (0, 0);
        while let Some((folder, prefix)) = folders.pop() {
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let (name, about) =
                    (entry.file_name().to_string_lossy().into_owned(), entry.metadata()?);
                (entries, total) = (entries + 1, total + about.len());
                if entries > MOST_FILES || total > MOST_BYTES {
                    let limit = format!("{MOST_FILES} files and {} MiB", MOST_BYTES >> 20);
                    return Err(io::Error::other(format!("it is past a site's limit of {limit}")));
                } else if about.is_dir() && !name.starts_with('.') {
                    folders.push((entry.path(), format!("{prefix}{name}/")));
                } else if about.is_file() && !name.starts_with('.') {
                    let (media_type, bytes) = (media_type(&name), fs::read(entry.path())?.into());
                    files.insert(
                        format!("{prefix}{name}"),
                        File { media_type, bytes, gzipped: OnceCell::new() },
                    );
                }
            }
        }
        Ok(Self(files))
    }

    pub(super) fn file(&self, path: &str) -> Option<&File> {
        self.0.get(if path == "/" { INDEX } else { path.strip_prefix('/')? })
    }
}

impl File {
    /// It is packed on another thread, so that no game's beat waits for that.
    pub async fn gzipped(&self) -> io::Result<Bytes> {
        let bytes = self.bytes.clone();
        let pack = move || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&bytes).and_then(|()| encoder.finish()).map(Bytes::from)
        };
        self.gzipped
            .get_or_try_init(async || tokio::task::spawn_blocking(pack).await?)
            .await
            .cloned()
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

//! Serves the built site on loopback, as plainly as any static host would.

use std::fs;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tiny_http::{Header, Response, Server};

use crate::web::SITE;

#[derive(clap::Args)]
pub struct Args {
    /// 0 takes any free port
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Serve it below this path, such as games/mazechase
    #[arg(long, value_name = "PATH")]
    under: Option<String>,
}

pub fn serve(args: &Args) -> Result<()> {
    ensure!(Path::new(SITE).join("index.html").exists(), "run `cargo xtask web` first");
    let root =
        args.under.as_ref().map_or("/".into(), |path| format!("/{}/", path.trim_matches('/')));
    let server = Server::http((Ipv4Addr::LOCALHOST, args.port))
        .map_err(|error| anyhow!("cannot listen on port {}: {error}; try --port", args.port))?;
    println!("http://{}{root}", server.server_addr());
    for request in server.incoming_requests() {
        let found =
            file_for(request.url(), &root).and_then(|file| Some((fs::read(&file).ok()?, file)));
        let response = match found {
            Some((bytes, file)) => Response::from_data(bytes).with_header(content_type(&file)),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has hung up is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}

fn file_for(url: &str, root: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix(root)?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    stays_inside.then(|| Path::new(SITE).join(path))
}

fn content_type(file: &Path) -> Header {
    let media_type = match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", media_type).expect("it is ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_in_the_site_are_served() {
        let file = |url| file_for(url, "/game/");
        assert_eq!(file("/game/?from=mail"), Some("dist/index.html".into()));
        assert_eq!(file("/game/assets/main.js"), Some("dist/assets/main.js".into()));
        for url in ["/", "/index.html", "/game/../Cargo.toml", "/game//Cargo.toml"] {
            assert_eq!(file(url), None, "{url}");
        }
    }
}

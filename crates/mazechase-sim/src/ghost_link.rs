//! A ghost's script as a share link, whose data is its name on one line and then its text.

use mazechase_core::TextError;
use mazechase_io::files::decode;
use mazechase_maze::link::{self, Kind, LinkError};
use mazechase_script::GhostScript;

/// Room for the name.
const MAX_BYTES: usize = GhostScript::MAX_BYTES + 1024;

#[derive(Debug, thiserror::Error)]
pub enum GhostLinkError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the script in this link is wrong at {0}")]
    Script(#[from] TextError),
}

pub fn write(site: &str, script: &GhostScript) -> String {
    link::pack(site, Kind::Ghost, format!("{}\n{}", script.name(), script.text()).as_bytes())
}

/// Reads a link, or its fragment alone.
pub fn read(link: &str) -> Result<GhostScript, GhostLinkError> {
    let data = decode(&link::unpack(link, Kind::Ghost, MAX_BYTES)?);
    let (name, text) = data.split_once('\n').ok_or(LinkError::Damaged)?;
    Ok(GhostScript::new(name, text)?)
}

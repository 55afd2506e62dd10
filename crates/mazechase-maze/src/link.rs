//! Share links: `SITE#KIND-v1:DATA`, where the data is a CRC-32 and a deflate stream in base64.

use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// Where links lead until another site is set: the one that `cargo xtask serve` runs.
pub const DEFAULT_SITE: &str = "http://localhost:8080/";
/// The most characters in a link.
pub const MAX_LINK_CHARS: usize = 4 << 20;

const VERSION: &str = "1";

/// The stream is compressed as if these words came before it, which takes a quarter off a small
/// maze. They are part of the format: to change one is to change the version.
const VOCABULARY: &[u8] =
    b"\n[personality.\n[one_way]\nup = \"\"\nleft = \"\"\ndown = \"\"\nright = \"\"\n\
    waypoints = \"\"\nspeed = \ncolour = \"#\"\nbrain = \"\"\nskin = \"\"\nauthor = \"\"\n\n\
    [colours]\nwall = \"#\"\nfloor = \"#\"\ndot = \"#\"\ndoor = \"#\"\n\
    facing = \"down\"\ncorner = \"\"\n\n[player]\nat = \"\"\n\n[[ghost]]\nat = \"\"\n\
    fruit = \"\"\nno_up = \"\"\nslow = \"\"\nhidden_tunnel = \nversion = 1\nname = \"";

/// What a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Maze,
    Replay,
    Ghost,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Replay => "replay",
            Self::Ghost => "ghost",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this is not a link to a {0}, or it has been cut short")]
    NotALink(&'static str),
    #[error("this link was made by a later version of mazechase")]
    Later,
    #[error("this link is cut short or damaged; ask for it again, and copy all of it")]
    Damaged,
    #[error("this link is refused: {}", mazechase_io::files::too_large(*.0))]
    TooLarge(usize),
}

/// What this link, or its fragment alone, claims to hold.
pub fn kind(link: &str) -> Option<Kind> {
    let fragment = fragment(link);
    parts(&fragment).map(|(kind, ..)| kind)
}

/// Whether this is a link and not a path, even if it is cut short before its fragment.
pub fn is_link(text: &str) -> bool {
    kind(text).is_some() || text.contains("://")
}

pub fn pack(site: &str, kind: Kind, bytes: &[u8]) -> String {
    let site = site.split('#').next().unwrap_or_default().trim();
    let mut data = crc32fast::hash(bytes).to_le_bytes().to_vec();
    data.extend(deflate(bytes).expect("writing to memory cannot fail"));
    format!("{site}#{}-v{VERSION}:{}", kind.name(), URL_SAFE_NO_PAD.encode(data))
}

/// The bytes in a link or its fragment, unless there would be more than `limit`.
pub fn unpack(link: &str, kind: Kind, limit: usize) -> Result<Vec<u8>, LinkError> {
    if link.len() > MAX_LINK_CHARS {
        return Err(LinkError::TooLarge(MAX_LINK_CHARS));
    }
    let fragment = fragment(link);
    let data = match parts(&fragment) {
        Some((found, VERSION, data)) if found == kind => data,
        Some((found, ..)) if found == kind => return Err(LinkError::Later),
        _ => return Err(LinkError::NotALink(kind.name())),
    };
    let data = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged)?;
    let (sum, stream) = data.split_first_chunk().ok_or(LinkError::Damaged)?;
    let bytes = inflate(stream, limit + 1).map_err(|_| LinkError::Damaged)?;
    if bytes.len() > limit {
        Err(LinkError::TooLarge(limit))
    } else if crc32fast::hash(&bytes).to_le_bytes() == *sum {
        Ok(bytes)
    } else {
        Err(LinkError::Damaged)
    }
}

/// The part after `#`, without what mail adds: line breaks (which a browser then escapes), quote
/// marks, soft breaks, brackets, and the punctuation that ends a sentence.
pub fn fragment(link: &str) -> String {
    let mut fragment = link.rsplit('#').next().unwrap_or_default().to_owned();
    for escape in ["%20", "%0A", "%0a", "%0D", "%0d", "%3E", "%3e"] {
        fragment = fragment.replace(escape, "");
    }
    fragment.retain(|c| !c.is_whitespace() && !"<>=\"'()".contains(c));
    fragment.trim_end_matches(['.', ',', '!']).replace("%3A", ":")
}

fn parts(fragment: &str) -> Option<(Kind, &str, &str)> {
    let (label, data) = fragment.split_once(':')?;
    let (name, version) = label.split_once("-v")?;
    let kind =
        [Kind::Maze, Kind::Replay, Kind::Ghost].into_iter().find(|kind| kind.name() == name)?;
    Some((kind, version, data))
}

/// An encoder that has taken in the vocabulary, and has written it out up to a whole byte.
fn primed() -> io::Result<DeflateEncoder<Vec<u8>>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(VOCABULARY)?;
    encoder.flush()?;
    Ok(encoder)
}

fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = primed()?;
    encoder.get_mut().clear();
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn inflate(stream: &[u8], limit: usize) -> io::Result<Vec<u8>> {
    let primer = primed()?;
    let decoder = DeflateDecoder::new(primer.get_ref().chain(stream));
    let mut bytes = Vec::new();
    decoder.take((VOCABULARY.len() + limit) as u64).read_to_end(&mut bytes)?;
    Ok(bytes.split_off(VOCABULARY.len()))
}

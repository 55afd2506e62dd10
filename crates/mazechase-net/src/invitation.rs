//! The link to a room: `SITE#join:CODE`, with `.TOKEN` after it to be one member in particular.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use mazechase_maze::link;
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};

/// Crockford's digits, which leave out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 12;
const ROUTE_LENGTH: usize = 2;
const LABEL: &str = "join:";
const MAX_SITE_CHARS: usize = 500;

/// Sixty random bits: a room's code, or a member's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Secret(u64);

impl Secret {
    const BITS: usize = 5 * LENGTH;
    const ROUTE_MASK: u64 = !0 << (Self::BITS - 5 * ROUTE_LENGTH);

    pub fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn random() -> Self {
        Self::from_bits(getrandom::u64().expect("the system has a random source"))
    }

    /// The first letters, by which a proxy picks a room's host. They give little away.
    pub fn route(self) -> String {
        self.to_string()[..ROUTE_LENGTH].to_owned()
    }

    pub fn with_route_of(self, other: Self) -> Self {
        Self::from_bits(self.0 & !Self::ROUTE_MASK | other.0 & Self::ROUTE_MASK)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place| char::from(DIGITS[(self.0 >> (5 * place)) as usize % 32]);
        f.write_str(&String::from_iter((0..LENGTH).rev().map(digit)))
    }
}

impl FromStr for Secret {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text = text.to_lowercase().replace('o', "0").replace(['i', 'l'], "1");
        let add =
            |bits, letter| Some(bits << 5 | DIGITS.iter().position(|&it| it == letter)? as u64);
        let bits = text.bytes().try_fold(0, add).filter(|_| text.len() == LENGTH);
        bits.map(Self).ok_or(InvitationError::Code)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The page's address, such as `http://192.168.1.5:7447/`.
    site: String,
    pub code: Secret,
    pub token: Option<Secret>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("this is not an invitation, which looks like http://HOST:PORT/#join:CODE")]
    NotOne,
    #[error("this invitation's code is cut short or mistyped; it has {LENGTH} letters and digits")]
    Code,
    #[error("an invitation's address looks like http://HOST:PORT/ or https://HOST/")]
    Site,
}

impl Invitation {
    pub const MAX_CHARS: usize = MAX_SITE_CHARS + 100;

    /// An address that is typed with no scheme is taken as `http`.
    pub fn new(site: &str, code: Secret) -> Result<Self, InvitationError> {
        let site = site.trim().trim_start_matches(['<', '(', '"', '\'']);
        let site = site.split('?').next().unwrap_or_default();
        let (scheme, rest) = site.split_once("://").unwrap_or(("http", site));
        let (scheme, rest) = (scheme.to_lowercase(), rest.trim_end_matches("index.html"));
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._~:/[]%".contains(it);
        let has_host = !rest.is_empty() && !rest.starts_with('/');
        let is_right = has_host && rest.len() <= MAX_SITE_CHARS && rest.chars().all(is_plain);
        if !is_right || !matches!(&*scheme, "http" | "https") {
            return Err(InvitationError::Site);
        }
        Ok(Self { site: format!("{scheme}://{}/", rest.trim_end_matches('/')), code, token: None })
    }

    pub fn at(address: SocketAddr, code: Secret) -> Self {
        Self { site: format!("http://{address}/"), code, token: None }
    }

    /// Whether a link claims to be an invitation.
    pub fn is_one(text: &str) -> bool {
        link::fragment(text).to_lowercase().starts_with(LABEL)
    }

    pub fn site(&self) -> &str {
        &self.site
    }

    /// The one to give to others.
    #[must_use]
    pub fn without_token(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    pub fn socket_url(&self) -> String {
        format!("{}room/{}", self.site.replacen("http", "ws", 1), self.code.route())
    }

    /// The rows of its QR code, with true for dark, inside a light margin of so many squares.
    pub fn qr_code(&self, margin: usize) -> Vec<Vec<bool>> {
        let code = QrCode::with_error_correction_level(self.to_string(), EcLevel::L);
        let code = code.expect("an invitation is short enough");
        let (side, inside) = (code.width() + 2 * margin, margin..margin + code.width());
        let is_dark = |x, y| {
            inside.contains(&x)
                && inside.contains(&y)
                && code[(x - margin, y - margin)] == Color::Dark
        };
        (0..side).map(|y| (0..side).map(|x| is_dark(x, y)).collect()).collect()
    }

    /// The same for a terminal, two rows to a line, with ink for dark.
    pub fn qr_lines(&self, margin: usize) -> Vec<String> {
        let line = |pair: &[Vec<bool>]| {
            let is_dark = |row: usize, x: usize| usize::from(pair.get(row).is_some_and(|it| it[x]));
            (0..pair[0].len())
                .map(|x| [' ', '▀', '▄', '█'][is_dark(0, x) + 2 * is_dark(1, x)])
                .collect()
        };
        self.qr_code(margin).chunks(2).map(line).collect()
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{LABEL}{}", self.site, self.code)?;
        self.token.map_or(Ok(()), |token| write!(f, ".{token}"))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let fragment = link::fragment(text).to_lowercase();
        let secrets = fragment.strip_prefix(LABEL).ok_or(InvitationError::NotOne)?;
        let (code, token) =
            secrets.split_once('.').map_or((secrets, None), |it| (it.0, Some(it.1)));
        let site = text.rsplit_once('#').map_or("", |(site, _)| site);
        Ok(Self { token: token.map(str::parse).transpose()?, ..Self::new(site, code.parse()?)? })
    }
}

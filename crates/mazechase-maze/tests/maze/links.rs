//! Share links, whole and mistreated.

use mazechase_maze::link::{self, DEFAULT_SITE, Kind, LinkError};
use mazechase_maze::{builtin, load, read_link};

use crate::{EVERYTHING, maze};

#[test]
fn the_classic_link_is_short_and_opens_however_it_arrives() {
    let link = builtin::classic().to_link("https://someone.github.io/mazechase/#old");
    assert!(link.len() < 400, "{}", link.len());
    let lines: Vec<_> = link.as_bytes().chunks(37).map(String::from_utf8_lossy).collect();
    let fragment = link.split_once('#').unwrap().1;
    let wrapped = ["\r\n", "\n> ", "=\n", "%20"].map(|gap| lines.join(gap));
    for text in
        wrapped.iter().chain(&[format!("<{link}>."), format!("#{fragment}"), fragment.to_owned()])
    {
        assert_eq!(load(text).unwrap(), builtin::classic(), "{text}");
    }
}

#[test]
fn a_link_of_the_first_version_opens() {
    let link = include_str!("../fixtures/version-1.link");
    assert_eq!(load(link).unwrap(), maze(EVERYTHING).lean());
}

#[test]
fn no_cut_or_slip_gives_another_maze() {
    let document = maze(EVERYTHING).lean();
    let link = document.to_link(DEFAULT_SITE);
    for at in DEFAULT_SITE.len()..link.len() {
        for damaged in [link[..at].to_owned(), format!("{}x{}", &link[..at], &link[at + 1..])] {
            assert!(read_link(&damaged).ok().is_none_or(|it| it.document.unwrap() == document));
        }
    }
    assert_eq!(read_link(&link[..link.len() / 2]).unwrap_err(), LinkError::Damaged);
    assert_eq!(read_link(&link.replace("-v1:", "-v2:")).unwrap_err(), LinkError::Later);
}

#[test]
fn a_link_is_unpacked_only_as_its_kind_and_up_to_a_limit() {
    let link = link::pack("", Kind::Replay, &[7; 100_000]);
    assert_eq!(link::unpack(&link, Kind::Replay, 100_000).unwrap(), [7; 100_000]);
    assert_eq!(link::unpack(&link, Kind::Replay, 99_999), Err(LinkError::TooLarge(99_999)));
    assert_eq!(read_link(&link).unwrap_err(), LinkError::NotALink("maze"));
}

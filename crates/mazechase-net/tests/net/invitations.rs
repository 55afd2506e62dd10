use mazechase_net::{Invitation, InvitationError, Secret};
use proptest::prelude::*;

const CLEAN: &str = "http://192.168.1.5:7447/#join:01abcdefghjk";

#[test]
fn an_invitation_is_read_as_people_type_and_paste_it() {
    for typed in [
        CLEAN,
        "  192.168.1.5:7447#join:01abcdefghjk\r\n",
        "<HTTP://192.168.1.5:7447/#JOIN:01ABCDEFGHJK>.",
        "(http://192.168.1.5:7447/index.html?from=chat#join%3Aol abcd efgh jk)",
    ] {
        assert!(Invitation::is_one(typed), "{typed}");
        assert_eq!(
            typed.parse::<Invitation>().map(|it| it.to_string()).as_deref(),
            Ok(CLEAN),
            "{typed}"
        );
    }
    for (typed, error) in [
        ("http://192.168.1.5:7447/", InvitationError::NotOne),
        ("http://h/#join:01abcdefghj", InvitationError::Code),
        ("http://h/#join:01abcdefghju", InvitationError::Code),
        ("#join:01abcdefghjk", InvitationError::Site),
        ("file:///etc/#join:01abcdefghjk", InvitationError::Site),
        ("http://a@h/\r\nX: y#join:01abcdefghjk", InvitationError::Site),
    ] {
        assert_eq!(typed.parse::<Invitation>(), Err(error), "{typed}");
    }
}

#[test]
fn a_proxy_sees_the_route_and_no_more_of_the_code() {
    let url = |link: &str| link.parse::<Invitation>().unwrap().socket_url();
    assert_eq!(url(CLEAN), "ws://192.168.1.5:7447/room/01");
    assert_eq!(
        url("https://example.org/maze#join:zyabcdefghjk.000000000000"),
        "wss://example.org/maze/room/zy"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_invitation_reads_back(code: u64, token: Option<u64>, other: u64) {
        let mut invitation = Invitation::new("[::1]:80", Secret::from_bits(code)).unwrap();
        invitation.token = token.map(Secret::from_bits);
        prop_assert_eq!(Secret::from_bits(other).with_route_of(invitation.code).route(), invitation.code.route());
        prop_assert_eq!(invitation.to_string().parse(), Ok(invitation));
    }
}

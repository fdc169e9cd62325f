//! Codes, addresses and links, as people type and send them.

use black_and_white_world::room::{Code, HOME_PORTS, Invitation, Server, home_code};
use std::net::{Ipv4Addr, SocketAddrV4};

fn link(text: &str) -> Option<String> {
    Invitation::typed(text, Server::typed("club.test")).map(|it| it.to_string())
}

#[test]
fn a_homes_code_leads_back_to_its_address() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let [a, b, c] = [rng.u8(..), rng.u8(..), rng.u8(..)];
        let networks =
            [[192, 168, b, c], [10, a, b, c], [172, 16 + a % 16, b, c], [169, 254, b, c]];
        for (network, length) in networks.into_iter().zip([8, 11, 11, 11]) {
            let address = SocketAddrV4::new(network.into(), rng.u16(HOME_PORTS));
            let code = Code::of(rng.u128(..), Code::AT_HOME);
            let whole = home_code(address, &code).unwrap();
            assert_eq!(whole.length(), length);
            assert_eq!(link(&whole.grouped()), Some(format!("http://{address}/#room={code}")));
        }
    }
}

#[test]
fn no_code_leads_out_to_the_internet() {
    let mut rng = fastrand::Rng::with_seed(2);
    let codes = (0..50_000).map(|_| Code::of(rng.u128(..), rng.usize(7..=12)).to_string());
    let hosts = codes.filter_map(|code| link(&code)?[7..].split(':').next()?.parse().ok());
    let hosts: Vec<Ipv4Addr> = hosts.collect();
    assert!(
        hosts.len() > 1_000
            && hosts.iter().all(|it| it.is_private() || it.is_loopback() || it.is_link_local())
    );
}

#[test]
fn a_code_or_a_link_is_read_as_people_type_and_send_it() {
    for text in [
        "K70-1QX",
        " k7o iqx\n",
        "Ｋ７０－ｌＱＸ",
        "https://club.test/#room=K701QX",
        "club.test#room=k701qx",
        "Come and play: <https://club.test/index.html?scale=1#room=K701QX>.",
        "来下棋吧https://club.test/#room=K701QX，等你",
    ] {
        assert_eq!(link(text).as_deref(), Some("https://club.test/#room=K701QX"), "{text}");
    }
    for text in [
        "",
        "K7",
        "K701QU",
        "ftp://club.test/#room=K701QX",
        "https://a@b.test/#room=K701QX",
        "#room=A",
    ] {
        assert_eq!(link(text), None, "{text}");
    }
}

#[test]
fn a_servers_address_is_secure_unless_it_says_otherwise_or_is_plainly_local() {
    for (typed, socket) in [
        ("club.test", "wss://club.test/rooms"),
        ("HTTP://club.test/b/", "ws://club.test/b/rooms"),
        ("https://club.test:8443/games", "wss://club.test:8443/games/rooms"),
        ("１９２。１６８。１。５：８６４０", "ws://192.168.1.5:8640/rooms"),
        ("[::1]:8640", "ws://[::1]:8640/rooms"),
    ] {
        assert_eq!(Server::typed(typed).unwrap().socket(), socket);
    }
}

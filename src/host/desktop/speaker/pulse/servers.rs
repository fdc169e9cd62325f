//! Where the environment says that the sound server is, as PulseAudio's own library reads it.

use std::ffi::OsString;
use std::path::PathBuf;

const PORT: u16 = 4713;

#[derive(Debug, PartialEq)]
pub enum Server {
    Local(PathBuf),
    Remote(String, u16),
}

/// In the order in which to try them.
pub fn named(variable: impl Fn(&'static str) -> Option<OsString>) -> Vec<Server> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(list) = set("PULSE_SERVER") {
        return list.to_string_lossy().split_whitespace().map(parse).collect();
    }
    let own = set("PULSE_RUNTIME_PATH").map(PathBuf::from);
    let own = own.or_else(|| Some(PathBuf::from(set("XDG_RUNTIME_DIR")?).join("pulse")));
    let folders = own.into_iter().chain(["/var/run/pulse".into()]);
    folders.map(|folder| Server::Local(folder.join("native"))).collect()
}

fn parse(address: &str) -> Server {
    // It may begin with the machine for which it holds, in braces.
    let address = address.split_once('}').map_or(address, |(_, rest)| rest);
    if address.starts_with('/') || address.starts_with("unix:") {
        return Server::Local(address.trim_start_matches("unix:").into());
    }
    let address =
        ["tcp:", "tcp4:", "tcp6:"].iter().fold(address, |it, kind| it.trim_start_matches(kind));
    let with_port =
        address.rsplit_once(':').and_then(|(host, port)| Some((host, port.parse().ok()?)));
    let (host, port) = with_port.unwrap_or((address, PORT));
    Server::Remote(host.trim_matches(['[', ']']).into(), port)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variables: &[(&str, &str)]) -> Vec<Server> {
        named(|name| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    fn a_runtime_path_is_the_servers_own_folder() {
        let user = ("XDG_RUNTIME_DIR", "/run/user/7");
        assert_eq!(with(&[user])[0], Server::Local("/run/user/7/pulse/native".into()));
        let own = with(&[user, ("PULSE_RUNTIME_PATH", "/sound")]);
        assert_eq!(own[0], Server::Local("/sound/native".into()));
    }

    #[test]
    fn every_form_of_address_is_read() {
        let servers = with(&[("PULSE_SERVER", "/a {id}unix:/b tcp:localhost:99 tcp6:[::1] den")]);
        assert_eq!(servers[..2], ["/a", "/b"].map(|path| Server::Local(path.into())));
        let remote = [("localhost", 99), ("::1", PORT), ("den", PORT)];
        assert_eq!(servers[2..], remote.map(|(host, port)| Server::Remote(host.into(), port)));
    }
}

//! Files that are dragged to the window, by the XDND protocol. miniquad's own answers take no list
//! of files, and never tell the source that the drop is over.

use super::manager::Manager;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use x11rb::protocol::xproto::{Atom, Window};

#[derive(Default)]
pub struct Drops {
    has_files: bool,
    /// Who has been asked for the list.
    source: Option<Window>,
}

impl Drops {
    pub fn hear(&mut self, manager: &Manager, kind: Atom, [source, flags, data @ ..]: [u32; 5]) {
        let atoms = &manager.atoms;
        if kind == atoms.XdndEnter {
            let has_many = flags & 1 == 1;
            let formats =
                if has_many { manager.numbers(source, atoms.XdndTypeList) } else { data.into() };
            self.has_files = formats.contains(&atoms.URI_LIST);
        } else if kind == atoms.XdndPosition {
            let action = if self.has_files { atoms.XdndActionCopy } else { x11rb::NONE };
            let status = [manager.window, self.has_files.into(), 0, 0, action];
            manager.tell(source, atoms.XdndStatus, status);
        } else if kind == atoms.XdndDrop && self.has_files {
            self.source = Some(source);
            manager.ask_for(atoms.XdndSelection, atoms.URI_LIST, data[0]);
        } else if kind == atoms.XdndDrop {
            manager.tell(source, atoms.XdndFinished, [manager.window, 0, 0, 0, 0]);
        }
    }

    /// The files, once the source has answered.
    pub fn finish(&mut self, manager: &Manager) -> Vec<PathBuf> {
        let Some(source) = self.source.take() else { return Vec::new() };
        let files = paths(&manager.take_bytes(manager.atoms.XdndSelection));
        let outcome = [manager.window, 1, manager.atoms.XdndActionCopy, 0, 0];
        manager.tell(source, manager.atoms.XdndFinished, outcome);
        files
    }
}

fn paths(list: &[u8]) -> Vec<PathBuf> {
    let path = |line: &[u8]| {
        let address = line.strip_prefix(b"file:")?;
        // The machine's name may come first.
        let path = match address.strip_prefix(b"//") {
            Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
            None => address,
        };
        Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
    };
    list.split(|byte| b"\r\n\0".contains(byte)).filter_map(path).collect()
}

#[test]
fn a_list_gives_its_files_and_nothing_else() {
    let list = b"# note\r\nfile:///a/%E6%A3%8B%201.sgf\r\nftp://b/c\r\nfile://here/d\nfile:/e\0";
    assert_eq!(paths(list), ["/a/棋 1.sgf", "/d", "/e"].map(PathBuf::from));
}

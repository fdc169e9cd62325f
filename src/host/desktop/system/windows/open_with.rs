//! Explorer's "Open with". There is no installer, so the program says where it is at each start.

use crate::records::EXTENSIONS;
use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, REG_SZ, RegSetKeyValueW};

/// Windows makes the same key when a program is picked by hand. It claims no file as its own.
const KEY: &str = r"Software\Classes\Applications\bww.exe";

pub fn offer() {
    let Ok(program) = std::env::current_exe() else { return };
    set(r"shell\open\command", "", &format!(r#""{}" "%1""#, program.display()));
    for extension in EXTENSIONS {
        set("SupportedTypes", &format!(".{extension}"), "");
    }
}

/// The game plays as well where this is forbidden.
fn set(subkey: &str, name: &str, value: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    let [key, name, value] = [&format!(r"{KEY}\{subkey}"), name, value].map(wide);
    let (bytes, length) = (value.as_ptr().cast(), size_of_val(&value[..]) as u32);
    // SAFETY: each text ends in a zero, and the value has the length that is stated.
    unsafe {
        RegSetKeyValueW(HKEY_CURRENT_USER, key.as_ptr(), name.as_ptr(), REG_SZ, bytes, length)
    };
}

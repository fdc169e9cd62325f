//! Dead keys and the Compose key, by the system's own table of sequences.

use std::ffi::CString;
use std::ptr::NonNull;
use xkbcommon_dl::xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED;
use xkbcommon_dl::xkb_compose_status::{XKB_COMPOSE_COMPOSED, XKB_COMPOSE_COMPOSING};
use xkbcommon_dl::{
    XkbCommonCompose, keysyms, xkb_compose_compile_flags, xkb_compose_state,
    xkb_compose_state_flags, xkb_context_flags, xkbcommon_compose_option, xkbcommon_option,
};

/// The table is large, so it is read only when a sequence first begins.
#[derive(Default)]
pub struct DeadKeys(Option<(&'static XkbCommonCompose, NonNull<xkb_compose_state>)>);

impl DeadKeys {
    /// What the key types, if it is part of a sequence. One that breaks a sequence is not.
    pub fn feed(&mut self, keysym: u32) -> Option<String> {
        let is_dead = (keysyms::dead_grave..=keysyms::dead_greek).contains(&keysym);
        if self.0.is_none() && (is_dead || keysym == keysyms::Multi_key) {
            self.0 = load();
        }
        let (xkb, state) = self.0.map(|(xkb, state)| (xkb, state.as_ptr()))?;
        let mut text = [0u8; 64];
        // SAFETY: the state is never freed, and `text` has the length that is stated.
        let length = unsafe {
            if (xkb.xkb_compose_state_feed)(state, keysym) == XKB_COMPOSE_FEED_IGNORED {
                return None;
            }
            match (xkb.xkb_compose_state_get_status)(state) {
                XKB_COMPOSE_COMPOSING => 0,
                XKB_COMPOSE_COMPOSED => {
                    (xkb.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len())
                }
                _ => return None,
            }
        };
        Some(String::from_utf8_lossy(text.get(..length as usize)?).into())
    }
}

fn load() -> Option<(&'static XkbCommonCompose, NonNull<xkb_compose_state>)> {
    let (base, xkb) = (xkbcommon_option()?, xkbcommon_compose_option()?);
    let variables = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
    // The table of C is the usual one, and serves a locale that has none in UTF-8.
    let locales = variables.filter(|name| !name.is_empty()).take(1).chain(["C".into()]);
    // SAFETY: each pointer is checked before it is used, and nothing is freed.
    unsafe {
        let flags = xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
        let context = NonNull::new((base.xkb_context_new)(flags))?.as_ptr();
        let table = locales.flat_map(CString::new).find_map(|locale| {
            let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
            NonNull::new((xkb.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags))
        })?;
        let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
        Some((xkb, NonNull::new((xkb.xkb_compose_state_new)(table.as_ptr(), flags))?))
    }
}

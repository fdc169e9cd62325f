//! Accents. AppKit joins a dead key to the next only for a text view, which miniquad's is not. So
//! each key is looked up in the layout first, and one that ends a sequence is given its letter.

use block2::RcBlock;
use objc2::rc::Retained;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags};
use objc2_foundation::{NSData, NSObject, NSString};
use std::cell::Cell;
use std::ffi::c_ulong;
use std::ptr::NonNull;

#[link(name = "Carbon", kind = "framework")]
// SAFETY: these are the declarations of TextInputSources.h, Events.h and UnicodeUtilities.h.
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const NSString;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *mut NSObject;
    fn TISGetInputSourceProperty(source: *const NSObject, name: *const NSString) -> *const NSData;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        accent: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

pub fn watch() {
    let accent = Cell::new(0);
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes an event, which lasts for the call.
        let key = unsafe { event.as_ref() };
        let joined = join(key, &accent).and_then(|letter| with_letter(key, letter));
        joined.map_or(event.as_ptr(), Retained::autorelease_return)
    });
    // SAFETY: the handler returns an event.
    let monitor = unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::KeyDown, &handler)
    };
    std::mem::forget(monitor);
}

/// The letter that `key` types, if it follows a dead key. The layout keeps that in `accent`.
fn join(key: &NSEvent, accent: &Cell<u32>) -> Option<char> {
    use NSEventModifierFlags as Flags;
    const PRESS: u16 = 0;
    let (flags, before) = (key.modifierFlags(), accent.take());
    if flags.intersects(Flags::Command | Flags::Control) {
        return None;
    }
    let bits = [(Flags::Shift, 2), (Flags::CapsLock, 4), (Flags::Option, 8)];
    let modifiers = bits.iter().filter(|bit| flags.contains(bit.0)).map(|bit| bit.1).sum();
    let (mut after, mut length, mut text) = (before, 0, [0; 4]);
    // SAFETY: the source is ours and owns its layout, and `text` has the room that is stated.
    unsafe {
        let source = Retained::from_raw(TISCopyCurrentKeyboardLayoutInputSource())?;
        let layout = TISGetInputSourceProperty(&*source, kTISPropertyUnicodeKeyLayoutData);
        UCKeyTranslate(
            layout.as_ref()?.as_bytes_unchecked().as_ptr(),
            key.keyCode(),
            PRESS,
            modifiers,
            LMGetKbdType().into(),
            0,
            &mut after,
            text.len() as c_ulong,
            &mut length,
            text.as_mut_ptr(),
        );
    }
    if length == 0 {
        accent.set(after);
    }
    // An accent that does not fit the letter comes before it, and miniquad takes only one.
    let last = *text.get(..length as usize)?.last()?;
    char::from_u32(last.into()).filter(|letter| before != 0 && !letter.is_control())
}

fn with_letter(key: &NSEvent, letter: char) -> Option<Retained<NSEvent>> {
    let text = NSString::from_str(&letter.to_string());
    NSEvent::keyEventWithType_location_modifierFlags_timestamp_windowNumber_context_characters_charactersIgnoringModifiers_isARepeat_keyCode(
        key.r#type(),
        key.locationInWindow(),
        key.modifierFlags(),
        key.timestamp(),
        key.windowNumber(),
        None,
        &text,
        &text,
        false,
        key.keyCode(),
    )
}

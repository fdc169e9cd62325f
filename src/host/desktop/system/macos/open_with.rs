//! The Finder's "Open With", and files that are dropped on the Dock. They come as a message to
//! the application's delegate, and never as arguments.

use crate::host::desktop::arrivals;
use objc2::runtime::{AnyObject, Imp, NSObject, Sel};
use objc2::{ClassType, ffi, sel};
use objc2_foundation::{NSArray, NSDictionary, NSURL, NSUserDefaults, ns_string};

type Method = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject, *const NSArray<NSURL>);

/// The first file comes before miniquad lets us reach its delegate. So the method is added to
/// `NSObject`, as a category would, and the delegate inherits it.
pub fn listen() {
    let (class, name) = (std::ptr::from_ref(NSObject::class()), sel!(application:openURLs:));
    // AppKit would otherwise send the command line's file as well.
    let no: &AnyObject = ns_string!("NO");
    let options = NSDictionary::from_slices(&[ns_string!("NSTreatUnknownArgumentsAsOpen")], &[no]);
    // SAFETY: the encoding is that of `Method`, and the option's value is a string.
    unsafe {
        let method = std::mem::transmute::<Method, Imp>(open);
        ffi::class_addMethod(class.cast_mut(), name, method, c"v@:@@".as_ptr());
        NSUserDefaults::standardUserDefaults().registerDefaults(&options);
    }
}

extern "C-unwind" fn open(
    _: *mut AnyObject,
    _: Sel,
    _: *mut AnyObject,
    urls: *const NSArray<NSURL>,
) {
    // SAFETY: AppKit passes an array, which lasts for the call.
    let urls = unsafe { &*urls };
    arrivals::add(urls.iter().filter_map(|url| url.to_file_path()));
}

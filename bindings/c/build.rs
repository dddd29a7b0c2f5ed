//! Gives the shared library a name of its own. Without one, a game looks for it at the path that it
//! was linked from.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key: &str, value: &str| env::var(key).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_VENDOR", "apple") {
        println!("cargo::rustc-link-arg=-Wl,-install_name,@rpath/libvitals.dylib");
    } else if is("CARGO_CFG_TARGET_FAMILY", "unix") {
        println!("cargo::rustc-link-arg=-Wl,-soname,libvitals.so");
    }
}

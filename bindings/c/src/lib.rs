//! Links the core into `libvitals`. It is a crate of its own because a `cdylib`
//! needs a panic handler, which would keep `no_std` crates from using the core.
extern crate vitals_core;

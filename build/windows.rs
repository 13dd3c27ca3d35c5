//! Gives the Windows programs the icon and the version that Explorer shows.

use std::env;

use winresource::WindowsResource;

const ICON: &str = "assets/package/ariane.ico";

pub fn describe_programs() {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed={ICON}");
    // The version is taken from Cargo.toml.
    let compiled = WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Ariane")
        .set("FileDescription", "Ariane")
        .set("LegalCopyright", env!("CARGO_PKG_LICENSE"))
        .compile();
    // The programs work without, and a type check from Linux has no resource compiler.
    if let Err(cause) = compiled {
        println!("cargo::warning=the programs will have no icon and no version: {cause}");
    }
}

//! What Cargo runs before it compiles Ariane.

mod messages;
mod windows;

fn main() {
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/listings");
    println!("cargo::rerun-if-changed=assets/lessons");
    println!("cargo::rerun-if-changed=assets/programs");
    println!("cargo::rerun-if-changed=assets/recorder");
    println!("cargo::rerun-if-changed=saved_grids");

    messages::list();
    windows::describe_programs();
}

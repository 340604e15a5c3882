fn main() {
    // The data lies above the stack. Below one megabyte its addresses are a byte shorter.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
        && std::env::var("OPT_LEVEL").is_ok_and(|level| level == "z")
    {
        println!("cargo::rustc-link-arg=-zstack-size=524288");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

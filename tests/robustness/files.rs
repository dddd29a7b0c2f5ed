//! Rules files that are too large for the fuzz target to come upon.

use vitals::limits::MAX_FILE_SIZE;
use vitals::{Status, World};

/// Less than engines give their worker threads.
const STACK: usize = 512 * 1024;

#[test]
fn deep_nesting_is_refused_on_a_small_stack() {
    let deep = |part: &str| part.repeat(MAX_FILE_SIZE / 64);
    let files = [
        format!("a = {}{}", deep("["), deep("]")),
        format!("a = {}1{}", deep("{a="), deep("}")),
        format!("{}a = 1", deep("a.")),
        format!("[{}a]", deep("a.")),
        // The parser limits brackets and dots apart, and here they multiply.
        format!("a = {}1{}", format!("{{{}a=", "a.".repeat(70)).repeat(70), "}".repeat(70)),
        format!("a = {}1{}", "{a.a.a.a.a=".repeat(80), "}".repeat(80)),
    ];
    for file in files {
        let load = move || World::new().unwrap().load_rules_file(file).unwrap_err().status();
        let thread = std::thread::Builder::new().stack_size(STACK).spawn(load).unwrap();
        assert_eq!(thread.join().unwrap(), Status::BadFile);
    }
}

//! Flags, output and exit statuses of the command line.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use crate::{recorded, still_holds};

fn run(case: &Value, folder: &Path) -> Output {
    for (name, text) in case["files"].as_object().into_iter().flatten() {
        std::fs::write(folder.join(name), text.as_str().unwrap()).unwrap();
    }
    let arguments = case["arguments"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    let mut child = Command::new(env!("CARGO_BIN_EXE_lamplighter"))
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that needs no input may have ended already.
    let _ = child.stdin.take().unwrap().write_all(case["input"].as_str().unwrap_or("").as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn each_command_has_its_recorded_status_and_output() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release");
    std::fs::create_dir_all(&folder).unwrap();
    for case in recorded("commands.jsonl") {
        let finished = run(&case, &folder);
        let output = String::from_utf8(finished.stdout).unwrap();
        assert_eq!(case["status"], finished.status.code().unwrap(), "{case}");
        if let Some(json) = case.get("json") {
            assert!(still_holds(json, &serde_json::from_str(&output).unwrap()), "{case}\n{output}");
        }
        if let Some(recorded) = case.get("output") {
            assert_eq!(recorded, &output, "{case}");
        }
        // What it says on standard error is for people, so its words may change.
        if let Some(warns) = case.get("warns") {
            assert_eq!(warns, !finished.stderr.is_empty(), "{case}");
        }
    }
}

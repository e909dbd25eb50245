//! The command line.

fn main() -> std::process::ExitCode {
    lamplighter::cli::main()
}

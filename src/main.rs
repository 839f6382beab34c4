//! The `vectorcade` command.

fn main() -> std::process::ExitCode {
    vectorcade::cli::main()
}

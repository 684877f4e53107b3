//! The command line of Shark School.

fn main() -> std::process::ExitCode {
    shark_school::cli::run()
}

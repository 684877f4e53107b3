//! Tests through the library's public interface and the command line, in one program to link once.

mod bad_input;
mod cli;
mod engine;
mod puzzle_files;
mod rules;
mod solver;
mod support;
mod text;

//! Tests through the library's public interface and the command line, in one program to link once.

mod aims;
mod bad_input;
mod check;
mod cli;
mod codes;
mod engine;
mod layers;
mod packs;
mod pictures;
mod puzzle_files;
mod replacing;
mod rewriting;
mod rules;
mod solver;
mod support;
mod text;

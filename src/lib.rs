//! Shark School: a puzzle game, editor and solver on the rules of Baekjoon problem 21609.
//!
//! Remove a group of B blocks for B² points; then come gravity, a quarter turn, and gravity again.
//!
//! ```
//! use shark_school::solver::{Budget, Solver};
//!
//! let contents = shark_school::format::read(b"22#31/332*#/***12/#3132/*3221")?;
//! let best = Solver::new(Budget::Work(1_000_000)).solve(&contents.entries[0].puzzle.board);
//! assert_eq!((best.classic_score, best.score), (77, 128));
//! # Ok::<(), shark_school::format::ReadError>(())
//! ```
//!
//! What these pages show stays compatible in later releases. Hidden modules serve the project's own
//! programs, and may change.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, reason = "the state and its words are hosted only by the window")
)]

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
mod art;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod cli;
pub mod engine;
pub mod format;
#[doc(hidden)]
pub mod generate;
#[cfg(all(test, feature = "gui", target_os = "linux"))]
mod helper_process;
mod language;
#[cfg(feature = "gui")]
mod platform;
pub mod puzzle;
mod random;
#[doc(hidden)]
pub mod reasons;
pub mod rules;
pub mod solver;
mod state;
mod store;
#[doc(hidden)]
pub mod study;
pub mod tasks;
mod web;

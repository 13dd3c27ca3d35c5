//! The code that the `ariane` and `ariane-cli` programs share.
//!
//! **This library is internal**: any part of it may change in any release. What Ariane keeps
//! stable is its command line and its files.
#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod bounds;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod handout;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod problems;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod square;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod watch;
#[doc(hidden)]
pub mod worker;

//! The code that the `ariane` and `ariane-cli` programs share.
//!
//! **This library is internal**: any part of it may change in any release. What Ariane keeps
//! stable is its command line and its files.
#![forbid(unsafe_code)]
// Some of what a problem can draw or work out is asked for by its editor alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
mod bits;
#[doc(hidden)]
pub mod cancel;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod document;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod i18n;
#[doc(hidden)]
pub mod io;
#[doc(hidden)]
pub mod lab;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod problems;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod ron_text;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod validate;
#[doc(hidden)]
pub mod watch;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod widgets;
#[doc(hidden)]
pub mod worker;

//! The window goes on drawing while a disk takes its time. A named pipe stands for that disk.
#![cfg(unix)]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use egui::{Key, ViewportCommand};

use super::Window;
use crate::support::*;

/// The answer to the next dialog. Whoever opens it waits until its other end is opened.
fn pipe(window: &mut Window, name: &str) -> PathBuf {
    let path = window.answer(name);
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    window.is_patient = false;
    path
}

#[test]
fn a_slow_opening_shows_its_progress_and_can_be_cancelled() {
    let mut window = Window::new();
    let path = pipe(&mut window, "slow.ron");
    window.click("Open").shows("Opening slow.ron…").click("Solve").shows("Solved");
    window.click("Cancel").lacks("Opening").click("Clear solution");
    fs::write(path, saved_grid(GRID_B)).unwrap();
    window.wait_until(|window| window.workers() == 0);
    assert_eq!(window.copy(), GRID_A);
}

#[test]
fn a_slow_word_list_arrives_in_its_own_tab() {
    let mut window = Window::new();
    let path = pipe(&mut window, "slow.txt");
    window
        .click("Words")
        .click("The example’s list: 3 words")
        .click("Load a list, one word a line…");
    window.shows("Opening slow.txt…").click("Queens");
    fs::write(path, "one\ntwo\n").unwrap();
    window.click("Words").shows("Own list: 2 words");
}

#[test]
fn quitting_lets_an_export_finish() {
    let mut window = Window::new();
    let path = pipe(&mut window, "slow.svg");
    window.click("Export").click("SVG").click("Save the file…").shows("Exporting slow.svg…");
    window.ask_to_close();
    window.shows("Ariane will close once this is done");
    assert!(window.sent.contains(&ViewportCommand::CancelClose));
    assert!(!window.sent.contains(&ViewportCommand::Close));
    assert!(fs::read_to_string(path).unwrap().trim_end().ends_with("</svg>"));
    window.wait_until(|window| window.sent.contains(&ViewportCommand::Close));
}

#[test]
fn an_export_that_fails_calls_off_the_quit() {
    let mut window = Window::new();
    let path = pipe(&mut window, "slow.svg");
    window.click("Export").click("SVG").click("Save the file…").shows("Exporting slow.svg…");
    window.ask_to_close();
    // The picture, with its fonts, is more than a pipe holds.
    drop(fs::File::open(path).unwrap());
    window.shows("Cannot write");
    assert!(!window.sent.contains(&ViewportCommand::Close));
}

#[test]
fn quitting_with_unsaved_edits_asks_nothing() {
    let mut window = Window::new();
    window.press(Key::Num1).ask_to_close();
    assert!(!window.sent.contains(&ViewportCommand::CancelClose));
}

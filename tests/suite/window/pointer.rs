//! A click lands where the user aimed, and a double click counts once.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;

use super::Window;
use super::key_owners::endless_count;

fn place_of(window: &Window, name: &str) -> Pos2 {
    window.harness.get_all_by_label(name).last().unwrap().rect().center()
}

/// A click with no move of the pointer before it, a tenth of a second after the last frame.
fn click_at(window: &mut Window, pos: Pos2) {
    let time = window.harness.ctx.input(|input| input.time) + 0.1;
    let input = window.harness.input_mut();
    input.time = Some(time);
    for pressed in [true, false] {
        let button = PointerButton::Primary;
        input.events.push(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.step();
}

/// `is_ready` says when the first click has had its effect. The clock stands still until then.
fn double_click<'a>(
    window: &'a mut Window,
    name: &str,
    is_ready: impl Fn(&str) -> bool,
) -> &'a mut Window {
    let pos = place_of(window, name);
    window.harness.event(Event::PointerMoved(pos));
    window.settle();
    click_at(window, pos);
    let time = window.harness.ctx.input(|input| input.time);
    let deadline = std::time::Instant::now() + super::PATIENCE;
    let mut ready_frames = 0;
    while ready_frames < 3 {
        assert!(std::time::Instant::now() < deadline, "not ready in:\n{}", window.text());
        window.harness.input_mut().time = Some(time);
        window.step();
        ready_frames += usize::from(is_ready(&window.text()));
    }
    click_at(window, pos);
    window.settle()
}

#[test]
fn a_double_click_on_stop_does_not_start_the_search_again() {
    let mut window = endless_count();
    double_click(&mut window, "Stop", |text| text.contains("Stopped"));
    assert!(window.text().contains("Stopped"));
}

#[test]
fn a_double_click_in_a_menu_does_not_fall_on_the_board() {
    let choose = |window: &mut Window| _ = window.click("Knight").click("Examples");
    let mut window = Window::new();
    choose(&mut window);
    let labels = window.text();
    let entry = labels.lines().rfind(|line| line.contains("100×100")).unwrap();
    let expected = window.click_starting(entry).copy();

    let mut window = Window::new();
    choose(&mut window);
    assert_eq!(double_click(&mut window, entry, |_| true).copy(), expected);
}

#[test]
fn a_double_click_on_an_answer_is_one_answer() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "4").click("Practise").shows("Question 1 of 13");
    double_click(&mut window, "0", |text| text.contains("Node of step 1"));
    window.shows("Question 2 of 13").shows("Question 1 was right. (0, 0) is free");
}

#[test]
fn after_a_change_of_zoom_a_click_lands_under_the_pointer() {
    let mut window = Window::new();
    window.click("Knight").press(Key::F5);
    let zoom = window.harness.ctx.zoom_factor();
    assert!(zoom > 1.0);
    let on_screen = place_of(&window, "Square (7,\u{a0}7)") * zoom;
    window.press(Key::F5).harness.event(Event::PointerMoved(on_screen));
    window.settle().press(Key::F5);
    click_at(&mut window, on_screen);
    assert!(window.settle().copy().contains("start: (7, 7)"));
}

#[test]
fn a_board_that_shrinks_under_a_zoom_comes_back_into_sight() {
    let mut window = Window::new();
    window.click("Queens").fill("Size", "1000").click("Zoom in").shows("Reset the view");
    window.fill("Size", "999").shows("Reset the view");
    window.fill("Size", "100").lacks("Reset the view");
}

//! A presented lesson, as it is seen from the back row at 1280×720.

use ariane::i18n::{Language, Localizer};
use ariane::lesson::{LessonScene, SceneBoard, Screen, ViewState, built_in};
use ariane::message;
use ariane::problems::sudoku::Sudoku;
use egui::epaint::ClippedShape;
use egui::{Event, Key, Rect, Role, Shape, pos2};

use super::Window;
use super::layout::{at_rest, faults, rects_of, texts};
use super::lessons::as_shown;

/// In pixels.
const LEAST_TEXT: f32 = 16.0;
const LEAST_NINE_BY_NINE: f32 = 500.0;

fn presenting(language: Language, title: &str) -> Window {
    let mut window = Window::new();
    window.click("EN").click(language.own_name()).press(Key::F9).click(title);
    window.resize(1280.0, 720.0).press(Key::F5).harness.event(Event::PointerGone);
    window.resize(1024.0, 576.0).press(Key::PageUp);
    assert_eq!(window.harness.ctx.pixels_per_point(), 1.25);
    assert_eq!(window.harness.ctx.content_rect().size(), egui::vec2(1024.0, 576.0));
    window
}

/// The texts that are painted, which leaves out those of hidden controls.
fn painted(window: &Window) -> Vec<(String, f32)> {
    let shapes = window.harness.output().shapes.iter();
    let in_sight = |ClippedShape { clip_rect, shape, .. }: &ClippedShape| {
        let texts =
            texts(shape).into_iter().filter(|it| clip_rect.intersects(it.visual_bounding_rect()));
        let sized = texts.map(|text| {
            let sizes = text.galley.job.sections.iter().map(|it| it.format.font_id.size);
            (text.galley.text().to_owned(), sizes.fold(f32::MAX, f32::min))
        });
        sized.collect::<Vec<_>>()
    };
    shapes.flat_map(in_sight).collect()
}

fn paints(window: &Window, text: &str) -> bool {
    painted(window).iter().any(|(painted, _)| painted.contains(text))
}

fn small_texts(window: &Window) -> Vec<String> {
    let zoom = window.harness.ctx.pixels_per_point();
    let is_small = |(text, size): &(String, f32)| {
        size * zoom < LEAST_TEXT && text.contains(char::is_alphanumeric)
    };
    let small = painted(window).into_iter().filter(is_small);
    small.map(|(text, size)| format!("“{text}” has {} pixels", size * zoom)).collect()
}

/// What is drawn in a picture's pane, whether or not it is in sight.
fn drawing_in(window: &Window, pane: Rect) -> Rect {
    let shapes = window.harness.output().shapes.iter();
    let own =
        shapes.filter(|it| pane.expand(1.0).contains_rect(it.clip_rect) && it.shape != Shape::Noop);
    own.map(|it| it.shape.visual_bounding_rect()).fold(Rect::NOTHING, Rect::union)
}

/// A figure is cramped if it scrolls, if it is a small tree that is folded, or if it is a small
/// board. That is a fault where another figure has a wide strip of its pane to spare.
fn cramped_figures(window: &Window, screen: &Screen, localizer: Localizer) -> Vec<String> {
    const SMALL_BOARD: f32 = 200.0;
    const FREE_STRIP: f32 = 160.0;
    let zoom = window.harness.ctx.pixels_per_point();
    let mut panes = rects_of(window, &[Role::Canvas]);
    panes.retain(Rect::is_positive);
    let board = window.has(&localizer.tr(message!("board")));
    let board = board.then(|| window.rect_of(&localizer.tr(message!("board"))));
    let mut found = Vec::new();
    for &pane in &panes {
        let drawing = drawing_in(window, pane);
        if !pane.expand(2.0).contains_rect(drawing) {
            found.push(format!("a figure of {:?} scrolls in {:?}", drawing.size(), pane.size()));
        }
        let is_other = |other: &&Rect| **other != pane;
        let spare = |other: &Rect| other.width() - drawing_in(window, *other).width();
        let free = panes.iter().filter(is_other).map(spare).fold(0.0, f32::max);
        if Some(pane) == board && drawing.size().max_elem() < SMALL_BOARD && free > FREE_STRIP {
            found.push(format!("the board has {:?} beside {free} free", drawing.size()));
        }
        let is_folded = paints(window, &localizer.tr(message!("legend-folded")));
        if Some(pane) != board && is_folded && calls_of(screen).is_some_and(|calls| calls <= 30) {
            found.push("a small tree is folded".into());
        }
        let ruler = 28.0;
        if Some(pane) == board
            && is_nine_by_nine(screen)
            && (drawing.height() - ruler) * zoom < LEAST_NINE_BY_NINE
        {
            found.push(format!("the grid has {} pixels", (drawing.height() - ruler) * zoom));
        }
    }
    found
}

fn is_nine_by_nine(screen: &Screen) -> bool {
    let SceneBoard::Problem(board) = &screen.board else { return false };
    board.problem().name == "sudoku" && board.of::<Sudoku>().cells.len() == 81
}

/// How many calls the search of a screen makes, if it ends within a hundred.
fn calls_of(screen: &Screen) -> Option<usize> {
    let SceneBoard::Problem(board) = &screen.board else { return None };
    let (ViewState::Watch(state) | ViewState::Practise(state)) = &screen.view else { return None };
    let algorithm = board.problem().algorithm(&state.algorithm).ok()?;
    let record = board.playback(&algorithm, state.goal).ok()?.record(100);
    record.is_complete.then_some(record.calls.len())
}

fn page(window: &mut Window, key: Key) {
    let before = painted(window);
    window.press(key).wait_until(|window| painted(window) != before);
    at_rest(window);
}

fn is_answered(window: &Window, scene: &LessonScene) -> bool {
    paints(window, &as_shown(scene, &scene.answer.text))
}

/// Gives a lesson by Page Down alone, and returns the faults of all its screens.
fn faults_of_lesson(language: Language, name: &str) -> Vec<String> {
    let localizer = Localizer { language, ..Localizer::default() };
    let lesson = &built_in::named(name, language).unwrap().lesson;
    let mut window = presenting(language, &lesson.title);
    let mut found = Vec::new();
    for (number, scene) in (1..).zip(&lesson.scenes) {
        let mut panes = None;
        for press in 0.. {
            assert!(
                press < 30 && paints(at_rest(&mut window), &as_shown(scene, &scene.text)),
                "{}",
                window.text()
            );
            let is_answer = is_answered(&window, scene);
            let screen =
                scene.answer.screen.as_ref().filter(|_| is_answer).unwrap_or(&scene.screen);
            let mut faults = [faults(&window), small_texts(&window)].concat();
            faults.extend(cramped_figures(&window, screen, localizer));
            let now = rects_of(&window, &[Role::Canvas]);
            if !is_answer && *panes.get_or_insert(now.clone()) != now {
                faults.push("a pane has moved".into());
            }
            found.extend(faults.iter().map(|it| format!("{name} {number}, press {press}: {it}")));
            page(&mut window, Key::PageDown);
            if is_answer {
                break;
            }
        }
    }
    found
}

fn check_every_scene(language: Language) {
    let names = built_in::all(language).iter().map(|built_in| built_in.name);
    let found = Vec::from_iter(names.flat_map(|name| faults_of_lesson(language, name)));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_of_the_sudoku_lesson_can_be_read_in_french() {
    let found = faults_of_lesson(Language::French, "sudoku");
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_screen_of_every_lesson_can_be_read_in_french() {
    check_every_scene(Language::French);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_screen_of_every_lesson_can_be_read_in_english() {
    check_every_scene(Language::English);
}

#[test]
fn small_text_and_a_cramped_figure_are_seen_on_a_stage_that_is_too_small() {
    let lesson = &built_in::named("sudoku", Language::English).unwrap().lesson;
    let mut window = presenting(Language::English, &lesson.title);
    while !paints(&window, "The small figures") {
        page(&mut window, Key::PageDown);
    }
    at_rest(window.resize(640.0, 360.0));
    assert!(!small_texts(&window).is_empty());
    let cramped = cramped_figures(&window, &lesson.scenes[6].screen, Localizer::default());
    assert!(cramped.iter().any(|fault| fault.starts_with("the grid has")), "{cramped:?}");
}

#[test]
fn page_up_shows_the_same_steps_as_page_down_did() {
    let lesson = &built_in::named("hanoi", Language::English).unwrap().lesson;
    let mut window = presenting(Language::English, &lesson.title);
    // The answer to the question before is only told on the way forward.
    let screen = |window: &Window| {
        let texts = painted(window).into_iter().map(|(text, _)| text);
        Vec::from_iter(texts.filter(|text| !text.starts_with("✔  Move")))
    };
    let mut seen = Vec::new();
    while !paints(&window, &lesson.scenes[7].text) {
        seen.push(screen(&window));
        page(&mut window, Key::PageDown);
    }
    while let Some(expected) = seen.pop() {
        page(&mut window, Key::PageUp);
        assert_eq!(screen(&window), expected);
    }
}

#[test]
fn the_controls_come_with_the_pointer_or_tab_and_move_nothing() {
    let mut window = presenting(Language::English, "Queens and backtracking");
    page(&mut window, Key::PageDown);
    page(&mut window, Key::PageDown);
    let panes = rects_of(&window, &[Role::Canvas]);
    assert!(!paints(&window, "Answer") && !paints(&window, "steps/s"));
    for x in [500.0, 510.0] {
        window.harness.event(Event::PointerMoved(pos2(x, 300.0)));
        window.settle();
    }
    window.wait_until(|window| paints(window, "Answer"));
    assert!(paints(&window, "steps/s"));
    assert_eq!(rects_of(&window, &[Role::Canvas]), panes);
    window.wait_until(|window| !paints(window, "Answer"));

    window.press(Key::Tab);
    assert!(paints(window.settle(), "Answer"));
    assert_eq!(rects_of(&window, &[Role::Canvas]), panes);
    page(&mut window, Key::PageDown);
    assert!(!paints(&window, "Answer"));
}

#[test]
fn only_the_counters_that_a_scene_speaks_of_are_shown_and_never_a_total() {
    let mut window = presenting(Language::English, "Find the bug");
    assert!(!paints(&window, " of 17") && !paints(&window, "depth"));
    let mut window_of_queens = presenting(Language::English, "Queens and backtracking");
    while !paints(&window_of_queens, "The whole tree has 17") {
        let is_counter = |(text, size): &(String, f32)| *size >= 24.0 && text.contains(' ');
        let has_counters = painted(&window_of_queens).iter().any(is_counter);
        let scenes = &built_in::named("queens", Language::English).unwrap().lesson.scenes;
        assert!(!has_counters || scenes.iter().any(|it| is_answered(&window_of_queens, it)));
        page(&mut window_of_queens, Key::PageDown);
    }
    let counters = painted(&window_of_queens).into_iter().filter(|(_, size)| *size >= 24.0);
    assert!(counters.into_iter().any(|(text, _)| text.starts_with("17 nodes")));
    window.press(Key::F5).shows("1 call").lacks(" of 17");
}

#[test]
fn a_first_tap_only_brings_the_controls() {
    let mut window = presenting(Language::English, "Queens and backtracking");
    window.press(Key::Tab);
    let answer = window.rect_of("Answer").center();
    window.press(Key::PageUp).harness.hover_at(answer);
    window.harness.drag_at(answer);
    window.settle().harness.drop_at(answer);
    window.harness.hover_at(answer);
    window.wait_until(|window| paints(window, "Answer")).lacks("Here is one way");
    window.click("Answer").shows("Here is one way");
}

#[test]
fn an_answer_gives_way_to_the_steps_that_the_teacher_goes_on_to() {
    let mut window = presenting(Language::English, "Queens and backtracking");
    while !paints(&window, "after 2") {
        page(&mut window, Key::PageDown);
    }
    page(&mut window, Key::ArrowRight);
    assert!(!paints(&window, "after 2") && paints(&window, "is refused"));
}

#[test]
fn a_scene_on_a_board_that_cannot_be_searched_still_gives_its_answer() {
    let mut window = Window::new();
    let scene = r#"(text: "Why not?", board: Queens(size: 200), view: Watch(algorithm: "rows"),
        answer: (text: "It is too large."))"#;
    window.open("large.ron", &format!(r#"(version: 2, title: "Large", scenes: [{scene}])"#));
    window.press(Key::F5).lacks("It is too large.").press(Key::PageDown).shows("It is too large.");
}

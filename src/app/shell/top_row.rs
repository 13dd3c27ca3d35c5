//! The row along the top: the menus, the views as one control, and the tools for files.

use egui::{Button, PopupCloseBehavior, Rect, RichText, Ui, Vec2};

use super::front::Front;
use super::menus::Menus;
use crate::app::lessons::Lessons;
use crate::app::tab::AnyTab;
use crate::app::tabs::Tabs;
use crate::app::{AppContext, Command};
use crate::message;
use crate::widgets::segmented::{self, Segment};
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, dropdown, panel};

/// The narrowest rows, in points, that hold the four menus' titles and the tools.
const ROOM_FOR_TITLES: f32 = 1060.0;
const ROOM_FOR_TOOLS: f32 = 840.0;

const UNDOING: &[(Icon, Command)] = &[(Icon::Undo2, Command::Undo), (Icon::Redo2, Command::Redo)];
/// The groups of tools, each of which is followed by a gap.
const TOOLS: [&[(Icon, Command)]; 2] = [
    UNDOING,
    &[
        (Icon::FilePlus, Command::New),
        (Icon::FolderOpen, Command::Open),
        (Icon::Save, Command::Save),
    ],
];
/// The width of [`TOOLS`] together with Export, the presentation and the language.
const TOOLS_WIDTH: f32 = 8.0 * (size::CONTROL + space::TIGHT) + 2.0 * space::GAP;

/// Returns the room that the menus' titles take.
pub fn show(ui: &mut Ui, row: Rect, mut menus: Menus) -> Rect {
    let titles =
        menus.show(&mut strip(ui, "menus", row, size::CONTROL), row.width() < ROOM_FOR_TITLES);
    let has_tools = row.width() >= ROOM_FOR_TOOLS;
    let tools_start = row.right() - if has_tools { TOOLS_WIDTH } else { 0.0 };
    let between = row.with_min_x(titles.right() + space::GAP).with_max_x(tools_start - space::GAP);
    let width = views_width(ui, menus.front).min(between.width());
    let left = (row.center().x - width / 2.0).min(between.right() - width).max(between.left());
    let for_views = Rect::from_x_y_ranges(left.round()..=left.round() + width, row.y_range());
    views(ui, for_views, menus.front, menus.commands);
    if has_tools {
        tools(&mut strip(ui, "tools", row.with_min_x(tools_start), size::CONTROL), &mut menus);
    }
    titles
}

/// One row stands for two: the view's own tools take the place of the menus and the files.
pub fn show_for_presentation(
    ui: &mut Ui,
    row: Rect,
    tabs: &mut Tabs,
    lessons: &Lessons,
    app: &mut AppContext,
) {
    let (rest, end) = row.split_left_right_at_x(row.right() - 3.0 * (size::CONTROL + space::TIGHT));
    let views_end = rest.right() - space::GAP;
    let views_start = views_end - views_width(ui, Front { tabs, lessons }).min(0.5 * rest.width());
    let for_tools = rest.with_max_x(views_start - space::GAP);
    if (Front { tabs, lessons }).tab().is_some() {
        let tab = tabs.current_mut();
        strip(ui, "tools", for_tools, size::CONTROL)
            .push_id(tab.name(), |ui| tab.show_tools(ui, app));
    }
    let front = Front { tabs, lessons };
    views(ui, rest.with_min_x(views_start).with_max_x(views_end), front, &mut app.commands);
    let ui = &mut strip(ui, "end", end, size::CONTROL);
    ui.spacing_mut().item_spacing.x = space::TIGHT;
    for (icon, command) in UNDOING {
        offer(ui, *icon, command, front, &mut app.commands);
    }
    if Action::new(Icon::Minimize, message!("leave-presentation")).bare_icon(ui) {
        app.commands.push(Command::Present);
    }
}

/// A line of this height in the middle of a part of the row.
fn strip(ui: &mut Ui, name: &str, part: Rect, height: f32) -> Ui {
    let rect = Rect::from_center_size(part.center(), Vec2::new(part.width(), height));
    panel::line(ui, name, rect)
}

/// Each segment's value is the index of its view.
fn segments(front: Front) -> Vec<Segment<usize>> {
    let segment = |(value, view): (usize, &Command)| Segment {
        value,
        label: view.label(),
        obstacle: front.obstacle(view),
    };
    front.views().iter().enumerate().map(segment).collect()
}

fn views_width(ui: &Ui, front: Front) -> f32 {
    segmented::natural_width(ui, &segments(front)).ceil()
}

fn views(ui: &mut Ui, part: Rect, front: Front, commands: &mut Vec<Command>) {
    let views = front.views();
    let shown = front.tab().map(AnyTab::view);
    let Some(mut index) = views.iter().position(|view| Some(view) == shown.as_ref()) else {
        return;
    };
    let ui = &mut strip(ui, "views", part, segmented::HEIGHT);
    if segmented::show(ui, &mut index, &segments(front), part.width()) {
        commands.push(views[index].clone());
    }
}

fn tools(ui: &mut Ui, menus: &mut Menus) {
    ui.spacing_mut().item_spacing.x = space::TIGHT;
    for group in TOOLS {
        for (icon, command) in group {
            offer(ui, *icon, command, menus.front, menus.commands);
        }
        ui.add_space(space::GAP);
    }
    offer(ui, Icon::Printer, &Command::Export, menus.front, menus.commands);
    offer(ui, Icon::Presentation, &Command::Present, menus.front, menus.commands);
    let code = ui.localizer().language.code().to_uppercase();
    menu(ui, RichText::new(&code).size(text::SMALL), &code, |ui| menus.languages(ui));
}

fn offer(ui: &mut Ui, icon: Icon, command: &Command, front: Front, commands: &mut Vec<Command>) {
    let action = Action::new(icon, command.label())
        .blocked_by(front.obstacle(command))
        .with_keys(command.keys(ui));
    if action.bare_icon(ui) {
        commands.push(command.clone());
    }
}

fn menu(ui: &mut Ui, face: RichText, name: &str, contents: impl FnOnce(&mut Ui)) {
    let button = Button::new((egui::Atom::grow(), face, egui::Atom::grow())).gap(0.0);
    let button = button.frame_when_inactive(false).min_size(Vec2::splat(size::CONTROL));
    ui.scope(|ui| {
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().interact_size.x = 0.0;
        let closing = PopupCloseBehavior::CloseOnClick;
        dropdown::show(ui, button, name, closing, Box::new(contents)).on_hover_text(name);
    });
}

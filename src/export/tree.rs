//! The tree of a search, as far as its playback has got.

use emath::{Pos2, Rect};

use super::{Page, Paper, Picture, Print};
use crate::cancel::{CancelCheck, Cancelled};
use crate::engine::Target;
use crate::i18n::Message;
use crate::message;
use crate::scene::Switches;
use crate::search::BatchSizer;
use crate::watch::tree::{Diagram, Kind, ShapePicture, TreeOptions, TreeShape};
use crate::watch::{Playback, Seek, TreeStyle};

/// The node at which a search that nobody has limited is given up.
pub const MOST_SEARCHED: u64 = 10_000_000;
pub const WHOLE_SEARCH: Seek = Seek::To(Target::Node(MOST_SEARCHED));
/// In points, the size of a node when there is room to spare.
const LARGEST_NODE: f32 = 36.0;
/// Print is read from close by, so a node can be this much smaller than on a screen.
const FINENESS: f32 = 1.8;

pub fn wind(
    playback: &mut dyn Playback,
    seek: Seek,
    cancel_check: CancelCheck,
) -> Result<(), Cancelled> {
    let mut sizer = BatchSizer::default();
    playback.begin(seek);
    while playback.is_moving() {
        cancel_check()?;
        playback.work(sizer.next_batch());
    }
    Ok(())
}

/// With no `style`, paper gets the nodes if they can all be read there, and else the true shape.
pub fn pages(
    playback: &mut dyn Playback,
    algorithm: Message,
    style: Option<TreeStyle>,
    print: &Print,
    cancel_check: CancelCheck,
) -> Result<Vec<Page>, Cancelled> {
    let look = style.and_then(TreeStyle::look);
    let options = TreeOptions { localizer: print.localizer, look, ..TreeOptions::default() };
    let paper = print.paper_for_picture();
    let diagram = match paper {
        Some(paper) => fitted(playback, TreeOptions { shows_numbers: true, ..options }, paper),
        None => unfolded(playback, options),
    };
    let now = playback.now();
    let nodes = now.call_number();
    let caption = if now.is_finished() {
        message!("export-caption", algorithm = algorithm, count = nodes)
    } else {
        message!("export-caption-unfinished", algorithm = algorithm, count = nodes)
    };
    let has_one_shape = TreeShape::first_node_for(nodes) == 1;
    let is_shape = match style {
        Some(style) => style == TreeStyle::Fit,
        None => paper.is_some() && !diagram.is_whole && has_one_shape,
    };
    if is_shape {
        return shape_pages(playback, caption, print, cancel_check);
    }
    let picture = Picture {
        extent: diagram.extent,
        largest_unit: LARGEST_NODE,
        switches: &Switches::default(),
        draw: &|scene| diagram.draw(scene),
        caption: Some(caption),
        legend: diagram.legend(),
    };
    Ok(picture.pages(print))
}

fn shape_pages(
    playback: &dyn Playback,
    caption: Message,
    print: &Print,
    cancel_check: CancelCheck,
) -> Result<Vec<Page>, Cancelled> {
    const POINTS_A_UNIT: f32 = 30.0;
    let counters = playback.now().counters();
    let mut recording = playback.record_shape(TreeShape::first_node_for(counters.nodes));
    let mut sizer = BatchSizer::default();
    let shape = loop {
        cancel_check()?;
        if let Some(shape) = recording.work(sizer.next_batch()) {
            break shape;
        }
    };
    let [_, on_side] = Picture::rooms(print.paper);
    let extent = Rect::from_min_size(Pos2::ZERO, on_side / POINTS_A_UNIT);
    let step = Some(counters.step).filter(|_| !playback.now().is_finished());
    let tree = ShapePicture { shape: &shape, extent, step, shows_future: false };
    let caption = match shape.first_node {
        1 => caption,
        first => message!("export-caption-part", caption = caption, first = first),
    };
    let picture = Picture {
        extent,
        largest_unit: POINTS_A_UNIT,
        switches: &Switches::default(),
        draw: &|scene| tree.draw(scene),
        caption: Some(caption),
        legend: tree.legend(),
    };
    Ok(picture.pages(print))
}

/// As much of the tree as can be read on the paper, whichever way up shows more.
fn fitted(playback: &dyn Playback, options: TreeOptions, paper: Paper) -> Diagram {
    let [upright, on_side] = Picture::rooms(paper)
        .map(|room| playback.diagram(TreeOptions { room: Some(FINENESS * room), ..options }));
    let merit = |diagram: &Diagram| (diagram.is_whole, diagram.nodes.len(), diagram.scale);
    if merit(&on_side) > merit(&upright) { on_side } else { upright }
}

/// The tree, unfolded level by level for as long as it stays legible.
fn unfolded(playback: &mut dyn Playback, options: TreeOptions) -> Diagram {
    const MOST_DRAWN: usize = 250;
    let options = TreeOptions { hides_refusals: !playback.diagram(options).is_whole, ..options };
    let mut tree = playback.diagram(options);
    loop {
        let folds = tree.nodes.iter().filter_map(|node| match node.kind {
            Kind::Finished { entered, left, is_folded: true, .. } => {
                Some(Seek::Fold { entered, left })
            }
            _ => None,
        });
        let folds = Vec::from_iter(folds);
        let is_all_unfolded = folds.is_empty();
        for fold in folds {
            playback.go(fold);
        }
        let wider = playback.diagram(options);
        if is_all_unfolded || wider.nodes.len() > MOST_DRAWN {
            return tree;
        }
        tree = wider;
    }
}

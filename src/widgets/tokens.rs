//! The design tokens: every size of type and every usual distance, in points. Colours are the
//! roles of [`crate::scene::Ink`].

pub mod text {
    /// What does not fit at this size is abridged, wrapped or scrolled. It makes 16 pixels in a
    /// presentation at 1280×720.
    pub const LEAST: f32 = SMALL;
    pub const CAPTION: f32 = 12.0;
    pub const SMALL: f32 = 13.0;
    pub const NOTE: f32 = 14.0;
    pub const BODY: f32 = 15.0;
    pub const LEAD: f32 = 17.0;
    pub const TITLE: f32 = 20.0;
    /// For a finding, which is read from the back of a room.
    pub const HEADLINE: f32 = 24.0;
}

pub mod space {
    /// Between the parts of one control.
    pub const TIGHT: f32 = 2.0;
    /// Between controls.
    pub const SNUG: f32 = 6.0;
    /// Between cards.
    pub const GAP: f32 = 8.0;
    /// Between a card's edge and what it holds.
    pub const PADDING: f32 = 12.0;
}

pub mod size {
    pub const CONTROL: f32 = 30.0;
    /// The height of the main button, and of a keypad's keys.
    pub const LARGE_CONTROL: f32 = 44.0;
    /// The height of a row of tools.
    pub const BAR: f32 = 44.0;
    pub const ICON: f32 = 17.0;
    pub const LARGE_ICON: f32 = 22.0;
    pub const RADIUS: u8 = 7;
}

//! Line drawings on a square of 24.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Lamp,
    Link,
    Undo,
    Redo,
    TurnBack,
    Close,
    Copy,
    Camera,
    Minus,
    Plus,
    First,
    Previous,
    Next,
    Play,
    Pause,
    Down,
    Arrow,
    Sword,
    Bow,
    Staff,
    Bin,
    Boards,
    Globe,
}

/// An icon, which screen readers pass over.
pub fn icon(icon: Icon) -> Html {
    line_drawing(outline(icon))
}

/// An icon from an SVG path.
pub fn line_drawing(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
}

/// A large icon, which stands in the place of a board's thumbnail.
pub fn emblem(outline: &'static str) -> Html {
    html! { <span class="thumbnail symbol">{ line_drawing(outline) }</span> }
}

/// Its SVG path.
pub fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Lamp => {
            "M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2h6c0-.5.3-1.3 1-2A6 6 0 0 0 12 3z"
        }
        Icon::Link => "M10 14l4-4M9 7l2-2a4.5 4.5 0 0 1 8 8l-2 2M15 17l-2 2a4.5 4.5 0 0 1-8-8l2-2",
        Icon::Undo => "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
        Icon::Redo => "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
        Icon::TurnBack => "M4.5 14a8 8 0 1 0 1.5-7L4 9M4 4v5h5",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Camera => "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
        Icon::Minus => "M6 12h12",
        Icon::Plus => "M6 12h12M12 6v12",
        Icon::First => "M6 5v14M18 5l-7 7 7 7",
        Icon::Previous => "M15 5l-7 7 7 7",
        Icon::Next => "M9 5l7 7-7 7",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Pause => "M8 5v14M16 5v14",
        Icon::Down => "M6 9l6 6 6-6",
        Icon::Arrow => "M12 20V4M6 10l6-6 6 6",
        Icon::Sword => "M21 3v3L10 17l-3-3L18 3zM5 12l7 7M8 16l-5 5",
        Icon::Bow => "M5 3c10 0 16 6 16 16zM3 21L20 4M15 4h5v5",
        Icon::Staff => "M4 22l9-12M16 2a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
        Icon::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        Icon::Boards => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        Icon::Globe => {
            "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"
        }
    }
}

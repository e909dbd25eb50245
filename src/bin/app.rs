//! The page.

fn main() {
    lamplighter::ui::start();
}

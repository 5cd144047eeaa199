//! Hackenbid's page. Data goes one way: link, document, position, request, answer, picture.

mod address;
mod app;
mod auction;
mod bidding;
mod boards;
mod document;
mod explorer;
mod solver;
mod studies;
mod widgets;

fn main() {
    yew::Renderer::<app::App>::new().render();
}

//! Hackenbid's page. Data goes one way: link, document, position, request, answer, picture.

mod address;
mod app;
mod auction;
mod bidding;
mod boards;
mod document;
mod download;
mod explorer;
mod export;
mod gallery;
mod history;
mod labs;
mod lessons;
mod present;
mod solver;
mod storage;
mod studies;
mod widgets;
mod worksheets;

/// The page and its worker run the same module, so what they share is fetched and compiled once.
fn main() {
    if hackenbid_worker::is_here() {
        hackenbid_worker::start();
    } else {
        yew::Renderer::<app::App>::new().render();
    }
}

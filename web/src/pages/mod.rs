//! The pages, and the two overlays that open over them. None uses another.

pub mod explorer;
pub mod export;
pub mod gallery;
pub mod invent;
pub mod labs;
pub mod lessons;
pub mod present;
pub mod tables;
pub mod worksheets;

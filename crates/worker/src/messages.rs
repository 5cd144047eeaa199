//! What the page and a worker say to each other. They are always built and shipped together.

use hackenbid_core::ThresholdBounds;
use hackenbid_lessons::{
    FigureRequest, GradeRequest, MarkRequest, Practice, SolutionRequest, VariantRequest,
};
use hackenbid_query::{Refusal, auction, labs, one_of, ops, ranked, structure, tables, turns};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

one_of! {
    /// Everything that the page can ask.
    pub enum AnyRequest -> AnyAnswer {
        Value(turns::ValueRequest),
        Canonical(turns::CanonicalRequest),
        RankedMoves(ranked::RankedMovesRequest),
        Winner(turns::WinnerRequest),
        BestMove(turns::BestMoveRequest),
        Grundy(turns::GrundyRequest),
        Thermograph(turns::ThermographRequest),
        Uptimal(turns::UptimalRequest),
        Incentives(turns::IncentivesRequest),
        Derivation(turns::DerivationRequest),
        Operator(turns::OperatorRequest),
        Thresholds(auction::ThresholdsRequest),
        Prospects(auction::ProspectsRequest),
        Phase(auction::PhaseRequest),
        PhaseColumn(auction::PhaseColumnRequest),
        Compare(ops::Compare),
        Construct(ops::Construct),
        Heaps(ops::Heaps),
        Structure(structure::StructureRequest),
        Members(tables::MembersRequest),
        Cells(tables::CellsRequest),
        Cell(tables::CellRequest),
        Diagram(tables::DiagramRequest),
        Figure(FigureRequest),
        Mark(MarkRequest),
        Solution(SolutionRequest),
        Practice(Practice),
        Variant(VariantRequest),
        Grade(GradeRequest),
        Graph(labs::GraphRequest),
        Simulation(labs::SimulationRequest),
        Endless(labs::EndlessRequest),
        Board(labs::BoardRequest),
        Series(labs::SeriesRequest),
        HexTurns(labs::HexTurnsRequest),
        Strategies(labs::StrategiesRequest),
        Scoring(labs::ScoringRequest),
        ScoringPlay(labs::ScoringPlayRequest),
        Tree(labs::TreeRequest),
        TreeAuctions(labs::TreeAuctionsRequest),
        Induction(labs::InductionRequest),
        Chess(labs::ChessRequest),
        Matrix(labs::MatrixRequest),
        Tsunami(labs::TsunamiRequest),
        Birthdays(labs::BirthdaysRequest),
        Stalk(labs::StalkRequest),
        Calculator(labs::CalculatorRequest),
    }
}

pub type JobId = u32;

#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    /// The megabytes that each kind of search may use. It is sent first.
    Memory(usize),
    Ask(JobId, AnyRequest),
    Drop(JobId),
}

/// The worker sends an `AnyAnswer`, and the page receives it as an `Undecoded`.
#[derive(Debug, Serialize, Deserialize)]
pub enum FromWorker<A> {
    Ready,
    /// The steps taken so far.
    Progress(JobId, u64),
    /// What a search for thresholds has proved so far.
    Proved(JobId, ThresholdBounds),
    Answered(JobId, A),
    Refused(JobId, Refusal),
}

/// An answer as a JavaScript value. The component that asked knows its type, and decodes it.
#[derive(Deserialize)]
pub struct Undecoded(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

//! A figure in a lesson, such as `value hackenbush(LR) => 1/2`: one field of the answer to a query.

use hackenbid_core::{Engine, Player, Position, Typeset};
use hackenbid_labs::graph::Graph;
use hackenbid_labs::matrix::{Matrix, PayoffTable};
use hackenbid_labs::tree::Tree;
use hackenbid_query::labs::GraphRequest;
use hackenbid_query::ops::Query;
use hackenbid_query::turns::{OperatorRequest, ValueRequest};
use hackenbid_query::{Answered, Request, Search, Unanswered, words};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The name, the query's op, its fields, and where the figure is in its answer. A field that is written
/// `key=text` is fixed, and `vertex` ends the path.
const FIGURES: [(&str, &str, &str, &str); 28] = [
    ("value", "value", "position", "/value"),
    ("outcome", "value", "position", "/outcome"),
    ("temperature", "value", "position", "/temperature"),
    ("mean", "value", "position", "/mean"),
    ("left-stop", "value", "position", "/left_stop"),
    ("right-stop", "value", "position", "/right_stop"),
    ("birthday", "derive", "take=birthday position", "/value"),
    ("cooled", "derive", "take=cool position by", "/value"),
    ("misere", "derive", "take=misere_outcome position", "/outcome"),
    ("winning-moves", "moves", "position", "/left"),
    ("compare", "compare", "position other total_budget", "/relation"),
    ("witness", "compare", "position other total_budget", "/not_at_least"),
    ("tuple", "bidding", "position total_budget", "/outcome"),
    ("grundy", "heaps", "rule up_to", "/grundy"),
    ("losing-heaps", "heaps", "rule up_to", "/grundy"),
    ("period", "heaps", "up_to=0 rule", "/period"),
    ("preperiod", "heaps", "up_to=0 rule", "/preperiod"),
    ("cost", "graph", "graph vertex total_budget", "/left_needs"),
    ("best-step", "graph", "graph vertex", ""),
    ("tictactoe", "tictactoe", "board total_budget", "/left_needs"),
    ("hex", "hex", "board total_budget", "/left_needs"),
    ("payoffs", "induction", "table first", "/payoff"),
    ("tree-payoffs", "induction", "tree first", "/payoff"),
    ("tsunami", "tsunami", "rounds", "/secures"),
    ("stakes", "tsunami", "rounds", "/stakes"),
    ("matrix", "matrix", "matrix", "/value"),
    ("row-mix", "matrix", "matrix", "/row"),
    ("column-mix", "matrix", "matrix", "/column"),
];

/// A figure is one line, but a table with headings needs several.
const LINE_BREAK: &str = " // ";
/// The longest text of a subject. A longer one would not fit beside its question.
const LONGEST_DRAWN: usize = 200;

/// A game from the labs that can be drawn, as its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Graph(String),
    /// A graph with the cost of each vertex.
    Costs(String),
    Matrix(String),
    /// A table of pairs of payoffs.
    Payoffs(String),
    /// A tree, and who chooses at its root.
    Tree(String, Player),
}

impl Subject {
    pub(crate) fn read(word: &str, text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_DRAWN {
            return Err(format!("A picture’s game has a limit of {LONGEST_DRAWN} characters."));
        }
        let text = text.replace(LINE_BREAK, "\n");
        let own = text.clone();
        let read = match word {
            "graph" => text.parse::<Graph>().map(|_| Self::Graph(own)),
            "costs" => text.parse::<Graph>().map(|_| Self::Costs(own)),
            "matrix" => text.parse::<Matrix>().map(|_| Self::Matrix(own)),
            "payoffs" => text.parse::<PayoffTable>().map(|_| Self::Payoffs(own)),
            "tree" => text.parse::<Tree>().map(|_| Self::Tree(own, Player::Left)),
            _ => return Err("A picture is a graph, costs, matrix, payoffs or tree.".to_owned()),
        };
        read.map_err(|error| error.to_string())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub request: FigureRequest,
    /// What the prose round it takes the answer to be. It is for the tests, and is never shown.
    pub claim: Option<String>,
}

impl Figure {
    pub fn read(text: &str) -> Result<Self, String> {
        let (asked, claim) = text.split_once(" => ").map_or((text, None), |(a, b)| (a, Some(b)));
        let (name, arguments) = asked.trim().split_once(' ').unwrap_or((asked, ""));
        let &(name, op, keys, path) = FIGURES
            .iter()
            .find(|figure| figure.0 == name)
            .ok_or_else(|| format!("No figure is called “{name}”."))?;
        let (mut arguments, mut path) = (arguments.split(" @ ").map(str::trim), path.to_owned());
        let mut query = Map::from_iter([("op".to_owned(), op.into())]);
        for key in keys.split(' ') {
            match key.split_once('=').or_else(|| Some((key, arguments.next()?))) {
                Some(("vertex", vertex)) => path = format!("{path}/{vertex}"),
                Some((key, text)) => {
                    drop(query.insert(key.to_owned(), text.replace(LINE_BREAK, "\n").into()))
                }
                None => {}
            }
        }
        let query = serde_json::from_value(Value::Object(query))
            .ok()
            .filter(|_| arguments.next().is_none())
            .ok_or_else(|| format!("The figure “{name}” takes {keys}, with “ @ ” between."))?;
        let request = FigureRequest { name: name.to_owned(), query, path };
        Ok(Self { request, claim: claim.map(|claim| claim.trim().to_owned()) })
    }

    pub fn subject(&self) -> Option<Subject> {
        let query = serde_json::to_value(&self.request.query).ok()?;
        let keys =
            [("graph", "graph"), ("matrix", "matrix"), ("table", "payoffs"), ("tree", "tree")];
        let (word, text) =
            keys.into_iter().find_map(|(key, word)| Some((word, query[key].as_str()?)))?;
        let first = query["first"].as_str().and_then(words::read_player);
        Some(match (Subject::read(word, text).ok()?, first) {
            (Subject::Tree(text, _), Some(first)) => Subject::Tree(text, first),
            (subject, _) => subject,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FigureRequest {
    name: String,
    query: Query,
    /// Where the figure is in the query's answer, as a JSON pointer.
    path: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FigureAnswer {
    pub text: String,
    /// The figure as mathematics, if it is a game.
    pub typeset: Option<Vec<Typeset>>,
}

impl Request for FigureRequest {
    type Answer = FigureAnswer;

    fn search(&self) -> Search {
        self.query.search()
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        if let ("best-step", Query::Graph(query)) = (self.name.as_str(), &self.query) {
            let request = GraphRequest { graph: query.graph.clone(), bidding: Default::default() };
            let (graph, vertices) = request.answer(engine)?;
            let step = vertices[graph.find(self.path.trim_start_matches('/'))?].advice[0].best_move;
            let step = step.ok_or(Unanswered::invalid("Blue has no move from there."))?;
            return Ok(FigureAnswer { text: graph.name(step).to_owned(), typeset: None });
        }
        let reply = serde_json::to_value(self.query.answer(engine)?).unwrap_or_default();
        let text =
            self.text(&reply).ok_or(Unanswered::invalid("The engine has no such figure."))?;
        let value = match (self.name.as_str(), self.query.clone()) {
            ("value", Query::Value(query)) => {
                ValueRequest { position: query.position }.answer(engine)?
            }
            ("cooled", Query::Derive(query)) => OperatorRequest(query).answer(engine)?,
            ("witness", _) => {
                return Ok(FigureAnswer {
                    typeset: Some(text.parse::<Position>()?.typeset()),
                    text,
                });
            }
            _ => return Ok(FigureAnswer { text, typeset: None }),
        };
        Ok(FigureAnswer { text, typeset: value.formula.map(|formula| formula.pieces().to_vec()) })
    }
}

impl FigureRequest {
    /// `None` if the answer does not have the figure.
    fn text(&self, answer: &Value) -> Option<String> {
        let found = answer.pointer(&self.path)?;
        let Some(list) = found.as_array() else { return scalar(found) };
        let items = list.iter().enumerate().filter_map(|(index, item)| match self.name.as_str() {
            "winning-moves" => (item["wins"] == true).then(|| scalar(&item["to"])),
            "losing-heaps" => (item.as_f64() == Some(0.0)).then(|| Some(index.to_string())),
            _ => Some(scalar(item)),
        });
        let items = items.collect::<Option<Vec<_>>>()?;
        Some(match self.name.as_str() {
            _ if items.is_empty() => "none".to_owned(),
            "winning-moves" => items.join(" or "),
            "grundy" | "losing-heaps" | "stakes" => items.join(", "),
            _ => format!("({})", items.join(", ")),
        })
    }
}

fn scalar(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_i64().map(|number| number.to_string()))
}

//! A lesson's fenced blocks: boards, diagrams, pictures, labs, tables, questions and checks.

use hackenbid_core::{Budget, Partition, Player};
use hackenbid_query::words;

use crate::limits::drawable;
use crate::markdown::{self, Content};
use crate::marking::read_outcome;
use crate::{Figure, Kind, Problem, Question, Setup, Subject, Task};

/// A longer strip is drawn with its cells merged, and cannot be painted.
pub const MOST_PAINTED: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diagram {
    NimSum,
    Heaps,
    /// The same heaps, labelled only P or N.
    Labels,
    Rays,
    Thermograph,
    Strip,
    Bids,
}

const DIAGRAMS: [(Diagram, &str); 7] = [
    (Diagram::NimSum, "nim-sum"),
    (Diagram::Heaps, "heaps"),
    (Diagram::Labels, "labels"),
    (Diagram::Rays, "rays"),
    (Diagram::Thermograph, "thermograph"),
    (Diagram::Strip, "strip"),
    (Diagram::Bids, "bids"),
];

/// The `key: text` lines that have not been used yet.
struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    fn read(body: &'a str) -> Result<Self, String> {
        let field = |line: &'a str| {
            let (key, text) =
                line.split_once(':').ok_or_else(|| format!("Write “{line}” as key: text."))?;
            Ok((key.trim(), text.trim()))
        };
        let lines = body.lines().filter(|line| !line.trim().is_empty());
        lines.map(field).collect::<Result<_, _>>().map(Self)
    }

    fn take(&mut self, key: &str) -> Option<&'a str> {
        let index = self.0.iter().position(|field| field.0 == key)?;
        Some(self.0.remove(index).1)
    }

    fn need(&mut self, key: &str) -> Result<&'a str, String> {
        self.take(key).ok_or_else(|| format!("It needs a line “{key}: …”."))
    }

    fn flag(&mut self, key: &str) -> Result<bool, String> {
        match self.take(key) {
            None | Some("no") => Ok(false),
            Some("yes") => Ok(true),
            Some(_) => Err(format!("“{key}” is yes or no.")),
        }
    }

    fn player(&mut self, key: &str) -> Result<Option<Player>, String> {
        let read = |name| words::read_player(name).ok_or(format!("“{key}” is blue or red."));
        self.take(key).map(read).transpose()
    }

    fn count(&mut self, key: &str) -> Result<Option<Budget>, String> {
        let read = |text: &str| text.parse().map_err(|_| format!("“{key}” is a whole number."));
        self.take(key).map(read).transpose()
    }

    fn setup(&mut self) -> Result<Setup, String> {
        let (position, student) = (position(self.need("position")?)?, self.player("you")?);
        let mut setup = Setup { student, ..Setup::new(position) };
        if let Some(total) = self.count("total")? {
            let chips = self.count("chips")?.map_or(total.chips() / 2, Budget::chips);
            let held = Partition::new(total, chips, self.player("marker")?.unwrap_or(Player::Left));
            setup.held = Some(held.map_err(|error| error.to_string())?);
        } else {
            setup.is_misere = self.flag("misere")?;
            setup.first = self.player("first")?.unwrap_or(setup.player());
        }
        Ok(setup)
    }

    fn task(&mut self, word: &str) -> Result<Task, String> {
        let &(kind, ..) = Kind::ALL
            .iter()
            .find(|kind| kind.1 == word)
            .ok_or_else(|| format!("No kind of question is called “{word}”."))?;
        let mut setup = self.setup()?;
        setup.student = Some(setup.player());
        let target = if kind == Kind::Build { self.need("target")? } else { "" };
        if kind == Kind::Build && read_outcome(target).is_none() {
            position(target)?;
        }
        let example = self.take("example").unwrap_or_default().to_owned();
        let fault = match (kind, setup.held) {
            (Kind::Bid | Kind::Strip, None) => "It needs a line “total: …”.",
            (Kind::Strip, Some(held)) if held.total().chips() > MOST_PAINTED => {
                "A strip’s total is at most 12."
            }
            (_, Some(_)) if !kind.is_at_auction() => "Only a bid or a strip has a total.",
            (Kind::Value | Kind::Build, _) if setup.is_misere => "Misère play has no values.",
            (Kind::Move, _) if setup.student != Some(setup.first) => "The student moves first.",
            _ => return Ok(Task { target: target.to_owned(), example, ..Task::new(kind, setup) }),
        };
        Err(fault.to_owned())
    }

    fn question(&mut self, kind: &str, name: Option<&str>) -> Result<Content, String> {
        let (problem, ask) = if kind == "choice" {
            let figure = Figure::read(self.need("figure")?)?;
            let options = match figure.subject() {
                Some(_) => self.take("options"),
                None => Some(self.need("options")?),
            };
            let options = options.into_iter().flat_map(|options| options.split(';'));
            let options = options.map(|text| text.trim().into()).collect();
            let position = self.take("position").map(position).transpose()?;
            (Problem::Choice { figure, options, position }, markdown::read(self.need("ask")?)?)
        } else {
            let task = self.task(kind)?;
            let ask = self.take("ask").map(markdown::read).transpose()?;
            let ask = ask.unwrap_or_else(|| vec![Content::Text(task.wording())]);
            (Problem::Task(task), ask)
        };
        let (name, answer) = (name.map(str::to_owned), self.take("answer").map(str::to_owned));
        let hint = markdown::read(self.take("hint").unwrap_or_default())?;
        let mut question = Question { name, answer, hint, ..Question::new(ask, problem) };
        if let (Problem::Task(task), Some(answer)) = (&mut question.problem, &question.answer) {
            task.example.clone_from(answer);
        }
        Ok(Content::Question(Box::new(question)))
    }
}

fn position(text: &str) -> Result<String, String> {
    drawable(text).map(|_| text.to_owned())
}

/// The block whose fence is followed by `info`. Any other kind is shown as it was written.
pub(crate) fn read(info: &str, body: &str) -> Result<Content, String> {
    let words: Vec<&str> = info.split_whitespace().collect();
    let node = match words.first() {
        Some(&("board" | "diagram" | "picture" | "lab" | "table" | "predict" | "exercise")) => {
            Fields::read(body).and_then(|fields| live(&words, fields.0))
        }
        Some(&"check") => {
            body.lines().map(Figure::read).collect::<Result<_, _>>().map(Content::Checks)
        }
        _ => Ok(Content::Listing(body.to_owned())),
    };
    node.map_err(|cause| format!("In the block “{info}”: {cause}"))
}

/// The task of this kind that these lines set.
pub(crate) fn task(word: &str, lines: Vec<(&str, &str)>) -> Result<Task, String> {
    Fields(lines).task(word)
}

/// The block with these words after its fence, and these lines.
pub(crate) fn live(words: &[&str], lines: Vec<(&str, &str)>) -> Result<Content, String> {
    let mut fields = Fields(lines);
    let node = match *words {
        ["board"] => Content::Board { shows_value: fields.flag("value")?, setup: fields.setup()? },
        ["diagram", word] => {
            let found = DIAGRAMS.iter().find(|diagram| diagram.1 == word);
            Content::Diagram(found.ok_or("There is no such diagram.")?.0, fields.setup()?)
        }
        ["picture", word] => Content::Subject(Subject::read(word, fields.need("game")?)?),
        ["lab", page] => {
            let settings = fields.0.drain(..).map(|(key, text)| (key.to_owned(), text.to_owned()));
            Content::Lab { page: page.to_owned(), settings: settings.collect() }
        }
        ["table"] => {
            if fields.0.iter().any(|&(key, text)| key == "link" && !text.contains("#/tables?")) {
                return Err("That is not a table’s link. Press “Share link” on the Tables page to copy one.".into());
            }
            Content::Table(
                fields.0.drain(..).map(|(key, text)| (key.to_owned(), text.to_owned())).collect(),
            )
        }
        ["predict", kind] => fields.question(kind, None)?,
        ["exercise", kind, name] => fields.question(kind, Some(name))?,
        _ => {
            return Err(
                "Write board, diagram KIND, picture KIND, lab PAGE, table, predict KIND or exercise KIND NAME."
                    .into(),
            );
        }
    };
    fields.0.first().map_or(Ok(node), |(key, _)| Err(format!("The line “{key}” has no use here.")))
}

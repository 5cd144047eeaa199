//! What a page gives a board. Pages name moves by their text, and this turns them into each ruleset's own type.

use std::rc::Rc;

use hackenbid_core::rulesets::Ruleset;
use hackenbid_core::{Error, Game, Move, Player};
use hackenbid_query::words;
use rustc_hash::FxHashSet;
use yew::prelude::*;

use super::canvas::on_activate;
use super::{Drawn, Tool};
use crate::widgets::paper::OnPaper;
use crate::widgets::side;

/// A move within one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub player: Player,
    pub place: String,
}

impl From<&Move> for Choice {
    fn from(chosen: &Move) -> Self {
        Self { player: chosen.player(), place: chosen.place().to_owned() }
    }
}

impl Choice {
    pub(super) fn place_on<R: Ruleset>(&self, board: &R) -> Option<R::Place> {
        board.place(self.player, &self.place)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Interaction {
    Edit(Tool),
    /// Both players' moves are offered, and a green piece goes to this one.
    Play(Player),
    /// Only this player may move.
    Only(Player),
    #[default]
    Watch,
}

impl Interaction {
    pub(super) fn offers(self, player: Player, is_shared: bool) -> bool {
        match self {
            Self::Edit(_) | Self::Watch => false,
            Self::Only(mover) => mover == player,
            Self::Play(mover) => !is_shared || mover == player,
        }
    }
}

/// What a page tells any board, and the callbacks by which the board reports back.
#[derive(Clone, Default, PartialEq)]
pub struct BoardState {
    pub played: Vec<Choice>,
    pub interaction: Interaction,
    /// Moves to be ticked.
    pub marked: Vec<Choice>,
    pub pointed: Option<Choice>,
    pub on_point: Callback<Option<Choice>>,
    pub on_move: Callback<Choice>,
    /// The edited game, or why the edit could not be made.
    pub on_edit: Callback<Result<Game, String>>,
}

/// Each of these takes the move in `words` that follow the player's name.
impl BoardState {
    fn callbacks(&self, choice: &Choice) -> [Callback<()>; 2] {
        let (point, play) = (choice.clone(), choice.clone());
        [
            self.on_point.reform(move |()| Some(point.clone())),
            self.on_move.reform(move |()| play.clone()),
        ]
    }

    /// A move as a shape that a pointer must hit. `part` tells two shapes of one move apart.
    pub(super) fn target(&self, choice: &Choice, words: &str, part: &str, shape: Html) -> Html {
        let ([point, play], Choice { player, place }) = (self.callbacks(choice), choice);
        html! {
            // A new key after each move, so that focus never stays on what has become another move.
            <g
                key={format!("{}{}{place}{part}", self.played.len(), player.letter())}
                class={classes!("move", side(*player))}
                data-move={format!("{}.{place}", player.letter())}
                role="button"
                tabindex="0"
                aria-label={format!("{} {words}", words::colour(*player))}
                onpointerdown={point.reform(|_| ())}
                onpointermove={point.reform(|_| ())}
                onfocus={point.reform(|_| ())}
                onpointerleave={self.on_point.reform(|_| None)}
                onblur={self.on_point.reform(|_| None)}
                onclick={play.reform(|_| ())}
                onkeydown={on_activate(play)}
            >
                { shape }
            </g>
        }
    }

    /// A move as a button beside the board.
    pub(super) fn button(&self, choice: &Choice, words: &str, content: Html) -> Html {
        let ([point, play], Choice { player, place }) = (self.callbacks(choice), choice);
        let is_offered = self.interaction.offers(*player, false);
        html! {
            <button
                class={classes!("option", side(*player))}
                disabled={!is_offered}
                data-move={is_offered.then(|| format!("{}.{place}", player.letter()))}
                aria-label={format!("{} {words}", words::colour(*player))}
                onpointermove={point.reform(|_| ())}
                onfocus={point.reform(|_| ())}
                onpointerleave={self.on_point.reform(|_| None)}
                onblur={self.on_point.reform(|_| None)}
                onclick={play.reform(|_| ())}
            >
                { content }
                if self.marked.contains(choice) { <span class="ticked">{ "✓" }</span> }
            </button>
        }
    }

    /// The tick on a marked move, with any other shapes under it.
    pub(super) fn tick(
        &self,
        choice: &Choice,
        words: &str,
        (x, y): (f64, f64),
        radius: f64,
        extra: Html,
    ) -> Html {
        // While editing, a click on a tick would otherwise edit whatever lies under it.
        let is_playable = matches!(self.interaction, Interaction::Edit(_));
        let [_, play] = self.callbacks(choice);
        html! {
            <g
                class={classes!("tick", side(choice.player), is_playable.then_some("playable"))}
                onclick={is_playable.then(|| play.reform(|_| ()))}
                role="img"
                aria-label={format!("Keeps the win: {} {words}", words::colour(choice.player))}
                transform={format!("translate({x:.2} {y:.2}) scale({radius})")}
            >
                { extra }
                <circle r="1" />
                <path d="M-.48 0-.12.38.48-.36" />
            </g>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardProps<R: Drawn> {
    /// The board before `played`, which sets the frame. While editing it is just `board`.
    pub start: Rc<R>,
    pub played: Vec<(Player, R::Place)>,
    pub board: Rc<R>,
    pub offers: Vec<(Player, R::Place)>,
    pub pointed: Option<(Player, R::Place)>,
    pub tool: Option<Tool>,
    state: BoardState,
}

impl<R: Drawn> BoardProps<R> {
    pub fn on_edit(&self) -> Callback<Result<R, Error>> {
        self.state.on_edit.reform(|edited: Result<R, Error>| {
            edited.map(Into::into).map_err(|error| error.to_string())
        })
    }

    /// A callback that replaces the board by a changed copy.
    pub fn edit(&self, change: impl Fn(&R) -> Result<R, Error> + 'static) -> Callback<()> {
        let board = self.board.clone();
        self.on_edit().reform(move |()| change(&board))
    }

    pub fn on_move(&self) -> Callback<(Player, R::Place)> {
        self.state.on_move.reform(|(player, place): (Player, R::Place)| Choice {
            player,
            place: place.to_string(),
        })
    }

    /// Who may move a piece that belongs to both players, if anyone may.
    pub fn green_mover(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.state.interaction.offers(player, true))
    }

    pub fn on_refusal(&self) -> Callback<&'static str> {
        self.state.on_edit.reform(|cause: &str| Err(cause.to_owned()))
    }

    fn named(&self, player: Player, place: &R::Place) -> (Choice, String) {
        (Choice { player, place: place.to_string() }, self.board.describe(player, place))
    }

    pub fn marked_moves(&self, player: Player) -> Moves<R> {
        let own = self.state.marked.iter().filter(|choice| choice.player == player);
        let marked: FxHashSet<&str> = own.map(|choice| choice.place.as_str()).collect();
        let moves = if marked.is_empty() { Vec::new() } else { self.board.drawn_moves(player) };
        let places = moves.into_iter().filter(|legal| marked.contains(legal.to_string().as_str()));
        places.map(|place| (player, place)).collect()
    }

    pub fn tick(
        &self,
        player: Player,
        place: &R::Place,
        at: (f64, f64),
        radius: f64,
        extra: Html,
    ) -> Html {
        let (choice, words) = self.named(player, place);
        self.state.tick(&choice, &words, at, radius, extra)
    }

    /// Draws a tick of this radius on each marked move. `place` says where, and adds any other shapes.
    pub fn ticks(
        &self,
        radius: f64,
        place: impl Fn(Player, &R::Place) -> ((f64, f64), Html),
    ) -> Html {
        let tick = |(player, legal): (Player, R::Place)| {
            let (at, extra) = place(player, &legal);
            self.tick(player, &legal, at, radius, extra)
        };
        html! { <g>{ for Player::BOTH.into_iter().flat_map(|player| self.marked_moves(player)).map(tick) }</g> }
    }

    pub fn target(&self, player: Player, place: &R::Place, part: &str, shape: Html) -> Html {
        let (choice, words) = self.named(player, place);
        self.state.target(&choice, &words, part, shape)
    }

    pub fn button(&self, player: Player, place: &R::Place, content: Html) -> Html {
        let (choice, words) = self.named(player, place);
        self.state.button(&choice, &words, content)
    }

    /// Every offered move, each as the shape that a pointer must hit.
    pub fn targets(&self, shape: impl Fn(Player, &R::Place) -> Html) -> Html {
        let target = |(player, place): &(Player, R::Place)| {
            self.target(*player, place, "", shape(*player, place))
        };
        html! { <g>{ for self.offers.iter().map(target) }</g> }
    }
}

type Moves<R> = Vec<(Player, <R as Ruleset>::Place)>;

/// The board after as many of the choices as are legal, and those moves.
pub(super) fn replay<R: Drawn>(mut board: Rc<R>, choices: &[Choice]) -> (Rc<R>, Moves<R>) {
    let mut played = Vec::new();
    for choice in choices {
        let Some(place) = choice.place_on(&*board) else { break };
        board = board.play_in_place(choice.player, &place).map_or(board, Rc::new);
        played.push((choice.player, place));
    }
    (board, played)
}

#[derive(Properties, PartialEq)]
pub struct BoardViewProps<R: Drawn> {
    pub start: R,
    pub state: BoardState,
}

#[component]
pub fn BoardView<R: Drawn>(BoardViewProps { start, state }: &BoardViewProps<R>) -> Html {
    let replayed = use_memo((start.clone(), state.played.clone()), |(start, choices)| {
        let start = Rc::new(start.laid_out());
        let (board, played) = replay(start.clone(), choices);
        (start, played, board)
    });
    let (start, played, board) = (*replayed).clone();
    let offers = Player::BOTH
        .into_iter()
        .flat_map(|player| board.drawn_moves(player).into_iter().map(move |place| (player, place)));
    let offers = offers
        .filter(|(player, place)| state.interaction.offers(*player, board.is_shared(place)))
        .collect();
    let pointed =
        state.pointed.as_ref().and_then(|choice| Some((choice.player, choice.place_on(&*board)?)));
    let (tool, start, played) = match state.interaction {
        Interaction::Edit(tool) => (Some(tool), board.clone(), Vec::new()),
        _ => (None, start, played),
    };
    let undrawn = undrawn_ticks(&*board, &state.marked);
    let (title, shown) = (board.about().title, board.clone());
    let figure = Callback::from(move |()| shown.on_paper());
    let props = BoardProps { start, played, board, offers, pointed, tool, state: state.clone() };
    html! { <>{ R::view(props) }<OnPaper {title} {figure} />{ undrawn }</> }
}

/// Names the marked moves that have no place on the drawing, such as most of those in a large heap.
fn undrawn_ticks<R: Drawn>(board: &R, marked: &[Choice]) -> Html {
    const MOST_NAMED: usize = 3;
    let Some(player) = marked.first().map(|choice| choice.player) else { return Html::default() };
    let drawn: FxHashSet<_> = board.drawn_moves(player).iter().map(ToString::to_string).collect();
    let undrawn: Vec<_> = marked.iter().filter(|choice| !drawn.contains(&choice.place)).collect();
    let named = undrawn.iter().take(MOST_NAMED).filter_map(|choice| choice.place_on(board));
    let named: Vec<_> = named.map(|place| board.describe(player, &place)).collect();
    html! {
        if !named.is_empty() {
            <p class="key undrawn-ticks">
                <span class="ticked">{ "✓" }</span>
                { format!(" {} {}.", words::colour(player), named.join(", or ")) }
                if undrawn.len() > MOST_NAMED { { format!(" Others that are not drawn: {}.", undrawn.len() - MOST_NAMED) } }
            </p>
        }
    }
}

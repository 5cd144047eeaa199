//! What the page says about each game on the shared grid.

use crate::boards::About;

const PLACE_PIECES: &str =
    "Click a cell to put a piece there. Erase takes away a piece, or the cell.";
const REMOVE_CELLS: &str = "Click a cell to remove it or put it back, or + and − to resize.";
const PLACE_ON_STRIP: &str = "Click a square to put a piece there, or + and − to resize.";

pub const OWN: About = About {
    title: "Your game",
    starter: "Mine = rules(each turned: xo > .x); Mine(xox|oxo)",
    how_to_edit: PLACE_PIECES,
    how_to_play: "Click a marked cell to move. A move may take two clicks.",
};

pub const BUILT_IN: &[About] = &[
    About {
        title: "Amazons",
        starter: "amazons(x..|...|..o)",
        how_to_edit: PLACE_PIECES,
        how_to_play: "Move like a chess queen, then shoot the same way to block a cell.",
    },
    About {
        title: "Konane",
        starter: "konane(xo.o|ox.x|xoxo)",
        how_to_edit: PLACE_PIECES,
        how_to_play: "Jump over an opposing stone into the empty cell beyond, and remove it. You may jump on in the same direction.",
    },
    About {
        title: "Col",
        starter: "col(x..|...)",
        how_to_edit: PLACE_PIECES,
        how_to_play: "Colour an empty cell that does not touch your own colour.",
    },
    About {
        title: "Snort",
        starter: "snort(2x3)",
        how_to_edit: PLACE_PIECES,
        how_to_play: "Colour an empty cell that does not touch the other player’s colour.",
    },
    About {
        title: "NoGo",
        starter: "nogo(x..|...|..o)",
        how_to_edit: PLACE_PIECES,
        how_to_play: "Place a stone so that every group of stones, of either colour, still touches an empty cell.",
    },
    About {
        title: "Cram",
        starter: "cram(3x4)",
        how_to_edit: REMOVE_CELLS,
        how_to_play: "Place a domino on two empty cells, either way round.",
    },
    About {
        title: "Fission",
        starter: "fission(....|.x..|...x|....)",
        how_to_edit: PLACE_PIECES,
        how_to_play: "Split any stone in two. Blue needs the cells above and below it to be empty, and Red those beside it.",
    },
    About {
        title: "Elephants and Rhinos",
        starter: "elephants(T.T..F)",
        how_to_edit: PLACE_ON_STRIP,
        how_to_play: "Step one of your animals forward into an empty square. There is no jumping.",
    },
    About {
        title: "Ski Jumps",
        starter: "skijumps(.L...|..R..|.....)",
        how_to_edit: "Click a cell to put a jumper there, and again to make it a slipper.",
        how_to_play: "Slide a skier forward any distance, even off the slope. A jumper may leap over an opponent below, who becomes a hollow slipper and cannot jump.",
    },
    About {
        title: "Chomp",
        starter: "chomp(3x4)",
        how_to_edit: REMOVE_CELLS,
        how_to_play: "Eat a square, and all that lie below it and to its right. The top left square is poisoned, and may not be eaten.",
    },
    About {
        title: "Push",
        starter: "push(.LR.L)",
        how_to_edit: PLACE_ON_STRIP,
        how_to_play: "Move your piece one square to the left, pushing the unbroken run of pieces in front. Pieces fall off the end.",
    },
    About {
        title: "Shove",
        starter: "shove(.LR.L)",
        how_to_edit: PLACE_ON_STRIP,
        how_to_play: "Move your piece, and everything to its left, one square to the left. Pieces fall off the end.",
    },
];

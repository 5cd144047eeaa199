import { expect, test } from "./explorer.js";

// A position, buttons that edit it, the result and its value; then the clicks of a move, and what it leaves.
const BOARDS: [string, string[], string, string, string | string[], string][] = [
  [
    "clobber(x)",
    [
      "Add a column",
      "Add a column",
      "Cell at row 1, column 2, empty",
      "Red",
      "Cell at row 1, column 3, empty",
    ],
    "clobber(xxo)",
    "^",
    "Red moves from row 1, column 3 onto row 1, column 2",
    "clobber(xo.)",
  ],
  [
    "toads(T.)",
    ["Add a column", "Red", "Cell at row 1, column 3, empty"],
    "toads(T.F)",
    "*",
    "Blue moves the toad on square 1",
    "toads(.TF)",
  ],
  ["nim(2)", ["Grow heap 1", "Add a heap"], "nim(3, 1)", "*2", "Blue takes heap 1 down to 1", "nim(1, 1)"],
  [
    "nimble(0, 1)",
    ["Add a column", "Cell at row 1, column 3, coins: 0"],
    "nimble(0, 1, 1)",
    "*3",
    "Blue slides a coin from square 2 to square 1",
    "nimble(0, 2, 0)",
  ],
  ["wythoff(1, 2)", ["Add a column"], "wythoff(2, 2)", "*", "Blue leaves heaps of 0 and 0", "wythoff(0, 0)"],
  [
    "subtraction({1,3,4}, 6)",
    ["Shrink heap 1"],
    "subtraction({1,3,4}, 5)",
    "*3",
    "Blue takes 3 from heap 1",
    "subtraction({1,3,4}, 2)",
  ],
  [
    "kayles(5)",
    ["Grow heap 1"],
    "kayles(6)",
    "*3",
    "Blue takes 2 from heap 1, starting at place 3",
    "kayles(2, 2)",
  ],
  ["dawson(6)", ["Grow heap 1"], "dawson(7)", "*", "Blue pushes pawn 4 of row 1", "dawson(2, 2)"],
  [
    "heap(3, n % k = 0)",
    ["Grow heap 1"],
    "heap(4, n % k = 0)",
    "*3",
    "Blue takes 2 from heap 1",
    "heap(2, n % k = 0)",
  ],
  [
    "amazons(x.)",
    ["Add a column"],
    "amazons(x..)",
    "2",
    ["Choose row 1, column 1", "Choose row 1, column 3", "Blue moves from row 1, column 1 to row 1, column 3, and shoots at row 1, column 1"],
    "amazons(#.x)",
  ],
  ["cram(1x4)", ["Cell at row 1, column 1, empty"], "cram(#...)", "*", ["Choose row 1, column 3", "Blue plays at row 1, column 3 and row 1, column 4"], "cram(#.##)"],
  [
    "skijumps(L.)",
    ["Cell at row 1, column 1, Blue’s L"],
    "skijumps(l.)",
    "2",
    ["Choose row 1, column 1", "Blue takes the piece at row 1, column 1 off the board"],
    "skijumps(1x2)",
  ],
  ["push(..)", ["Cell at row 1, column 2, empty"], "push(.L)", "2", "Blue plays at row 1, column 2", "push(L.)"],
  ["cutcake(1x2)", ["Add a column"], "cutcake(1x3)", "2", "Blue cuts after column 1", "cutcake(1x1) + cutcake(1x2)"],
  ["grundy(4)", ["Grow heap 1"], "grundy(5)", "*2", "Blue splits the heap into 2 and 3", "grundy(2) + grundy(3)"],
  ["subtraction({1}|{2}, 1)", ["Grow heap 1"], "subtraction({1}|{2}, 2)", "{1|0}", "Red takes 2", "subtraction({1}|{2}, 0)"],
];

for (const [start, edits, edited, value, move, after] of BOARDS) {
  test(`${start}: edit, play, undo and share`, async ({ explorer }) => {
    await explorer.open(start);
    await explorer.press(...edits);
    await explorer.shows(edited, value);
    await explorer.press("Play", ...[move].flat());
    await expect(explorer.box).toHaveValue(after);
    await explorer.sharesItsScreen();
    await explorer.press("Undo");
    await explorer.shows(edited, value);
  });
}

test("a heap of a billion has a value at once, and is played by number", async ({ explorer, page }) => {
  await explorer.open("nim(1000000000, 7)", "&mode=play");
  await expect(explorer.value).toHaveAttribute("data-value", "*1000000007");
  await page.getByLabel("Heap 1 to").fill("7");
  await explorer.press("Take");
  await explorer.shows("nim(7, 7)", "0");
});

test("the box completes a ruleset's name, and has a reference", async ({ explorer, page }) => {
  await explorer.open("*");
  await explorer.box.fill("* + clo");
  await explorer.box.press("Enter");
  await expect(explorer.box).toHaveValue("* + clobber(xox|oxo)");
  await explorer.press("Notation", "{0, * | 1}");
  await explorer.shows("{0, * | 1}", "1/2");
  await explorer.box.fill("wytoff(1, 2)");
  await expect(page.getByRole("alert")).toContainText("Did you mean wythoff");
});

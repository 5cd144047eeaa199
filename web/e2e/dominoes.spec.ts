import { expect, test } from "./explorer.js";

test("Toppling Dominoes: draw, play, undo and share", async ({ explorer, page }) => {
  await explorer.open("toppling(L)");
  await explorer.press("Add a domino at the end", "Add a domino at the end", "Red", "Domino 2, blue");
  await explorer.shows("toppling(LRL)", "1/2");
  await explorer.press("Add a domino at the start");
  await expect(explorer.box).toHaveValue("toppling(RLRL)");
  await explorer.press("Erase", "Domino 1, red");
  await explorer.shows("toppling(LRL)", "1/2");

  await explorer.press("Play");
  await expect(page.locator("[data-move]")).toHaveCount(6);
  await explorer.button("Blue topples domino 1 to the left").hover();
  await expect(page.locator(".leaning")).toHaveCount(1);
  await expect(page.locator("#hint")).toHaveText(/Loses for Blue.*∗/);
  await explorer.button("Red topples domino 2 to the left").hover();
  await expect(page.locator(".leaning.left")).toHaveCount(2);
  await explorer.press("Red topples domino 2 to the left");
  await explorer.shows("toppling(L)", "1");
  await explorer.sharesItsScreen();

  await explorer.press("Undo");
  await explorer.shows("toppling(LRL)", "1/2");
});

test("Domineering: draw, play, undo and share", async ({ explorer, page }) => {
  await explorer.open("domineering(1x2)");
  await explorer.press("Add a row", "Add a column");
  await explorer.shows("domineering(2x3)", "{2|-1/2}");
  await explorer.press("Cell at row 1, column 1, empty");
  await expect(explorer.box).toHaveValue("domineering(#..|...)");
  await explorer.press("Drop a column");
  await explorer.shows("domineering(#.|..)", "*");
  await explorer.press("Cell at row 1, column 1, filled", "Add a column", "Play");

  await expect(page.locator("[data-move]")).toHaveCount(7);
  await explorer.button("Blue places a vertical domino at row 1, column 2").hover();
  await expect(page.locator(".preview.blue")).toBeVisible();
  await expect(page.locator("#hint")).toHaveAttribute("data-value", "2");
  await explorer.press("Red places a horizontal domino at row 2, column 1");
  await explorer.shows("domineering(...|##.)", "-1/2");
  await expect(page.locator(".placed.red")).toBeVisible();
  await explorer.sharesItsScreen();

  await explorer.press("Undo");
  await explorer.shows("domineering(2x3)", "{2|-1/2}");
});

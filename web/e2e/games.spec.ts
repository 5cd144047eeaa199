// A game from its first move to its review.

import { expect, test } from "./explorer.js";

test("two people see no verdicts until the end, and the first mistake is one click away", async ({ explorer, page }) => {
  await explorer.open("hackenbush(LRL) + hackenbush(R) + hackenbush(LR)", "&mode=play");
  await explorer.press("Two people");
  const verdicts = page.locator(".big-value, .strip, .piece-value, #moves, #hint, .mistake");
  const cut = (game: number, move: string) => page.getByRole("group", { name: `Game ${game}` }).getByRole("button", { name: move });
  await cut(1, "Blue cuts edge 0–1").hover();
  await expect(verdicts).toHaveCount(0);
  await cut(1, "Blue cuts edge 0–1").click();
  await expect(page.locator("#turn")).toContainText("Red to move");
  await expect(verdicts).toHaveCount(0);
  await page.getByLabel("Hints").check();
  await expect(page.locator(".mistake")).toHaveCount(1);
  await page.getByLabel("Hints").uncheck();
  await cut(3, "Red cuts edge 1–2").click();
  await cut(3, "Blue cuts edge 0–1").click();
  await cut(2, "Red cuts edge 0–1").click();
  await expect(page.locator("#turn [data-winner=right]")).toBeFocused();

  await page.locator(".move-log").getByRole("button", { name: "Red cuts edge 1–2" }).hover();
  await expect(page.locator(".edge.faint")).toHaveCount(1);
  await expect(explorer.value).toBeHidden();
  await explorer.press("Show the first mistake");
  await expect(page.locator(".move-log [aria-current]")).toHaveText("Start");
  await expect(page.locator(".game-bar")).toContainText(/Next in the game: Blue cuts edge 0–1.*Blue had a winning move/);
  await page.mouse.move(0, 0);
  await expect(page.locator(".edge.faint")).toHaveCount(3);
});

test("an auction is played by keyboard alone, and a sealed bid can be taken back", async ({ explorer, page }) => {
  await explorer.open("hackenbush(LE)", "&computer=none");
  const box = (player: string) => page.getByRole("spinbutton", { name: `${player}’s bid` });
  await explorer.button("Auction").press("Enter");
  await expect(box("Blue")).toBeFocused();
  await page.keyboard.type("3\n");
  await explorer.button("Take back Blue’s bid").press("Enter");
  await expect(box("Blue")).toBeFocused();
  await expect(box("Blue")).toHaveValue("0");
  await page.keyboard.type("1\n");
  await explorer.button("Red is ready").press("Enter");
  await expect(box("Red")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#last-step")).toContainText("Blue bids 1 and Red 0");
  await expect(page.locator("[data-board]")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(box("Blue")).toBeFocused();
});

test("Heaps adds up a whole sum, and lists the moves that win it", async ({ explorer, page }) => {
  await explorer.open("nim(3) + nimble(0, 0, 1) + kayles(5)", "&view=impartial");
  await expect(page.locator("#heap-sum tbody th")).toHaveText(["3", "A coin is worth 2", "Kayles, heap 5 is worth 4"]);
  await expect(page.locator("#heap-sum tfoot th")).toHaveText("sum 5");
  await expect(page.locator(".winning-moves li").first()).toContainText("in game 3");
  await explorer.box.fill("nim(3) + 1/2");
  await expect(page.locator("#heap-sum")).toContainText("has no nim-sum");
});

test("Edit offers the drawing that a game began with", async ({ explorer }) => {
  await explorer.open("hackenbush(LR)", "&mode=play");
  await explorer.press("Blue cuts edge 0–1", "Edit", "Edit its first position");
  await explorer.shows("hackenbush(LR)", "1/2");
});

// An answer is shown only for the position and the rules on screen, and every move can be made.

import { expect, retype, test } from "./explorer.js";

test("the last position’s answers go while the next is searched", async ({ explorer, page }) => {
  for (const [view, count] of [["moves", 2], ["lattice", 1], ["bids", 2]] as const) {
    const answers = page.locator(".bid-table, .phase-diagram, #construction, [role=listbox]");
    await explorer.open("*", `&view=${view}`);
    await expect(answers).toHaveCount(count);
    await explorer.box.fill("domineering(7x7)");
    await expect(answers).toHaveCount(0);
  }
  await explorer.press("Export");
  await expect(page.getByRole("dialog")).toContainText("Domineering");
  await expect(page.getByRole("dialog")).not.toContainText(/Phase|first bids/);
});

test("misère play is followed, or the view says that it is not", async ({ explorer, page }) => {
  await explorer.open("nim(1, 1, 3)", "&mode=play&misere=on&view=impartial");
  await expect(page.locator("#heap-sum")).toContainText("in misère playBlue takes heap 3 down to 1.");
  await expect(page.locator(".remedy")).toHaveText(["", "", ""]);
  await expect(page.getByRole("note")).toHaveCount(0);
  await explorer.open("kayles(4)", "&mode=play&misere=on&view=impartial");
  await expect(page.getByRole("note")).toContainText("normal play");
  await explorer.open("nim(1, 1)", "&mode=play&misere=on");
  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page.locator(".unsaved .worth")).toHaveText("The first player wins in misère play");
  await explorer.open("nim(1, 1)", "&mode=play&misere=on&view=tree");
  await expect(page.locator(".tree-node .badge").first()).toHaveText("N");
  await explorer.press("Moves");
  await expect(page.getByRole("option")).toHaveText([/wins$/, /wins$/, /wins$/, /wins$/]);
});

test("Blue is not offered a share of a game that she never wins", async ({ explorer, page }) => {
  await explorer.open("hackenbush(R)", "&view=bids");
  await expect(page.locator("#limiting-share")).toContainText("Blue loses even with all 24 chips");
});

test("a move of any size can be made, and a winning one is named if it is not drawn", async ({ explorer, page }) => {
  await explorer.open("heap(100, k <= n/2)", "&mode=play");
  const amount = page.getByRole("spinbutton", { name: "From heap 1, take" });
  await retype(amount, 51);
  await explorer.press("Take");
  await expect(page.getByRole("alert")).toContainText("do not let Blue");
  await retype(amount, 33);
  await explorer.button(/^Take$/).dblclick({ delay: 100 });
  await expect(explorer.box).toHaveValue(/^heap\(67,/);

  await explorer.open("nim(40, 3)", "&tb=0&why=best");
  await expect(page.locator(".undrawn-ticks")).toContainText("Blue takes heap 1 down to 3");
});

test("a click on a tick makes the move, and does not edit the board", async ({ explorer, page }) => {
  await explorer.open("hackenbush(LR)", "&tb=0&why=best");
  await page.locator(".tick").click();
  await expect(page.locator(".move-log")).toContainText("Blue cuts edge 0–1");
});

test("a vertex that is dropped on another is joined to it", async ({ explorer }) => {
  await explorer.open("hackenbush(LRL)");
  await explorer.press("Move");
  await explorer.drag([0, 18], [5, 12], [0, 6]);
  await expect(explorer.box).toHaveValue(/^hackenbush\(0-1:L, 1-2:R, 2-1:L/);
});

test("a short link to vast boards draws a few, and the rest on request", async ({ explorer, page }) => {
  await explorer.open(Array(24).fill("domineering(100x100)").join(" + "));
  await expect(page.locator(".piece").first().locator("[data-board]")).toBeAttached();
  await expect(explorer.button("Draw it")).toHaveCount(23);
  await explorer.box.fill("domineering(2x2) + nim(3)");
  await expect(page.locator("[data-board]")).toHaveCount(2);

  const row = `toppling(${"LR".repeat(990)})`;
  await page.goto(`./#/worksheets/print?${[1, 2, 3].map((item) => `${item}.kind=board&${item}.position=${row}`).join("&")}`);
  await expect(page.locator("[data-board]")).toHaveCount(1);
  await explorer.button("Draw it").first().click();
  await expect(page.locator("[data-board]")).toHaveCount(2);
});

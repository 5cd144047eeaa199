import type { Locator, Page } from "@playwright/test";
import { expect, retype, test } from "./explorer.js";

function answer(page: Page): Locator {
  return page.locator("#lab-answer[data-state=ready]");
}

async function says(page: Page, value: string): Promise<void> {
  await expect(answer(page)).toHaveAttribute("data-value", value);
}

async function bid(page: Page, amount: string): Promise<void> {
  await page.getByLabel("Blue’s bid").fill(amount);
  await page.getByRole("button", { name: "Seal the bid" }).click();
}

// Each lab: its worked example, an edit, and a bad edit with the words that must name its fault.
for (const [lab, first, field, edit, second, bad, fault] of [
  ["graph", "1/4", "Graph", "s>left, s>right", "1/2", "s>left:Q", /L|R/],
  ["tictactoe", "133/256", "Board", "...|.x.|...", "23/64", "...|..|...", /Row 2/],
  ["hex", "1/2", "Board", "x.|..", "3/8", "x.|q.", /q/],
  ["scoring", "0", "May take", "6", "6", "0", /1/],
  ["chess", "14443/16384", "Pieces", "Ka1 kh8", "1/2", "Ka1 Kb1 kd4", /king/i],
  ["endless", "1/4", "Priorities", "s=0, m=0, a=3, b=2, c=5, d=4", "0", "s=0, z=1", /z/],
  ["induction", "(20, 5)", "Payoffs", "(-3,-3) (0,-5)\n(-5,0) (-1,-1)", "(-3, -3)", "(1,2) (3,4)\n(5,6)", /Row 2/],
  ["tree", "(4, 7)", "Tree", "[(1, 1), (2, 2)]", "(2, 2)", "[(1, 1), (2", /,/],
  ["matrix", "1", "Matrix", "0,5;-1\r\n-1;0,5", "-1/4", "1 2\n3", /Row 2/],
  ["surreal", "w^2 - 1 + w^-1/2", "Work out", "ε·ω", "1", "1/(w+1)", /term/],
] as const) {
  test(`the ${lab} lab follows an edit, names a fault, and keeps its state in the link`, async ({ explorer, page }) => {
    await page.goto("./#/labs");
    await page.locator(`a[href$="/${lab}"]`).click();
    await says(page, first);
    const box = page.getByRole("textbox", { name: field, exact: true });
    await box.fill(bad);
    await expect(page.getByRole("alert").first()).toContainText(fault);
    await box.fill(edit);
    await says(page, second);
    await page.reload();
    await says(page, second);
    await expect(explorer.button("Undo")).toBeDisabled();
  });
}

test("every example of every lab has an answer, and fits a phone", async ({ explorer, page }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto("./#/labs");
  await expect(page.locator(".lab-index a")).toHaveCount(11);
  for (const address of await page.locator(".lab-index a").evaluateAll((links) => links.map((link) => link.getAttribute("href")))) {
    await page.goto(`./${address}`);
    await explorer.press("Examples");
    for (const example of await page.locator("header .menu li").allTextContents()) {
      await page.locator("header .menu").getByRole("button", { name: example, exact: true }).click();
      await expect(answer(page), example).toBeVisible();
      await expect(page.getByRole("alert"), example).toHaveCount(0);
      await explorer.press("Examples");
      expect(await page.evaluate(() => document.documentElement.scrollWidth), example).toBe(390);
    }
  }
});

test("a graph is drawn by pointer and by keyboard, and Undo takes back a stroke", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph");
  const vertex = (name: string): Locator => explorer.button(new RegExp(`^Vertex ${name}\\b`));
  await explorer.press("Red’s");
  await vertex("s").dragTo(vertex("right"));
  await says(page, "1/2");
  await explorer.press("Undo");
  await says(page, "1/4");
  await explorer.press("Erase");
  await explorer.button("Erase the move from m to left").press("Enter");
  await says(page, "1/2");
  await explorer.press("Blue’s");
  await vertex("m").press("Enter");
  await vertex("left").press("Enter");
  await says(page, "1/4");
  await expect(page.getByRole("textbox", { name: "Graph" })).toHaveValue(/m>left:L/);
  await explorer.press("Choose");
  await vertex("m").click();
  await says(page, "1/2");
});

test("the kinds of bidding differ, and coin tosses close in on the cost", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph");
  await explorer.press("Poorman");
  await says(page, "1/3");
  await explorer.press("Chips");
  await says(page, "2");
  await explorer.press("Toss 1,000");
  const wins = Number(await page.locator("#frequency").getAttribute("data-wins"));
  expect(Math.abs(wins - 750)).toBeLessThan(50);
});

test("on a graph, a share above the cost wins and one below it loses", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph?mode=play&share=3/10");
  await bid(page, "1/2");
  await expect(page.getByRole("alert")).toContainText("3/10");
  await bid(page, "25%");
  await explorer.button(/^Vertex left/).click();
  await expect(page.locator("[data-winner]")).toHaveAttribute("data-winner", "left");

  await page.goto("./#/labs/graph?mode=play&share=1/5");
  await bid(page, "1/5");
  await expect(page.getByText("Red moves to m.")).toBeVisible();
  await bid(page, "2/5");
  await expect(page.locator("[data-winner]")).toHaveAttribute("data-winner", "right");
});

test("tic-tac-toe is played with chips", async ({ explorer, page }) => {
  await page.goto("./#/labs/tictactoe?board=xx.|oo.|...&bidding=chips&tb=4&lb=3&mode=play");
  await bid(page, "2");
  await explorer.press("I do");
  await explorer.button(/^row 1, column 3/).click();
  await expect(page.locator("[data-winner]")).toHaveAttribute("data-winner", "left");
  await expect(page.locator("[data-purse=left]")).toHaveAttribute("data-chips", "1");
});

test("taking turns at Hex, the first player wins and the chain is drawn", async ({ explorer, page }) => {
  await page.goto("./#/labs/hex?mode=turns");
  await says(page, "Blue");
  await explorer.button(/^row 1, column 1/).click();
  await says(page, "Red");
  await expect(page.getByText("Your move, though every one loses.")).toBeVisible();
  await explorer.press("Play it out");
  await expect(page.locator("[data-winner]")).toHaveAttribute("data-winner", "right");
  await expect(page.locator(".chain.red")).toHaveAttribute("d", /L/);
});

test("scoring play is played to its end", async ({ explorer, page }) => {
  await page.goto("./#/labs/scoring?takes=2&heap=3&tb=3&lb=2");
  await says(page, "2");
  await page.getByLabel("Blue’s bid").fill("2");
  await explorer.press("Bid", "Take 2");
  await expect(page.locator("#score")).toContainText("Blue has scored 2, and Red 0");
  await expect(page.getByText("The game is over.")).toContainText("Blue wins, by 2 to 0.");

  await page.goto("./#/labs/scoring?takes=2&heap=3&tb=3&lb=1&me=right");
  await explorer.press("Hint");
  await expect(page.getByRole("region", { name: "Your bids" }).getByRole("rowheader")).toHaveText(["0", "1", "2 ✓"]);
  await page.getByLabel("Red’s bid").fill("2");
  await explorer.press("Bid", "Take 2");
  await expect(page.locator("[data-winner]")).toHaveAttribute("data-winner", "right");
});

test("a chess piece is set down on the heat map", async ({ explorer, page }) => {
  await page.goto("./#/labs/chess?pieces=Ka1 Nd1 kd4");
  await explorer.button("White Knight on d1").click();
  await explorer.button("b5: about 80%").click();
  await expect(page.getByRole("textbox", { name: "Pieces" })).toHaveValue("Ka1 Nb5 kd4");
  await explorer.press("Third piece", "None");
  await expect(page.getByRole("textbox", { name: "Pieces" })).toHaveValue("Ka1 kd4");
});

test("a negative bid keeps its sign on the same line, at any width", async ({ page }) => {
  await page.goto("./#/labs/chess?pieces=Ka1 Nd1 kd4");
  const bid = page.locator("p", { hasText: "The right bid is −" }).locator(".math");
  const brokenAt = await bid.evaluate((figure) =>
    Array.from({ length: 140 }, (_, step) => 120 + 2 * step).filter((width) => {
      figure.closest("p")?.style.setProperty("width", `${width.toFixed()}px`);
      const boxes = [...figure.getClientRects()];
      return Math.max(...boxes.map((box) => box.top)) > Math.min(...boxes.map((box) => box.bottom)) - 1;
    }),
  );
  expect(brokenAt).toEqual([]);
});

test("a matrix is edited in its grid, and its working is stepped through", async ({ explorer, page }) => {
  await page.goto("./#/labs/matrix");
  await explorer.press("Show all");
  await expect(page.locator(".working-steps li")).toHaveCount(2);
  await page.goto("./#/labs/matrix?matrix=1 -1;-1 1");
  await says(page, "0");
  await page.getByLabel("Row 1, column 2").fill("2");
  await says(page, "1");
  await expect(page.locator(".saddle")).toHaveCount(1);
});

test("the best stakes make sure of 2^n/(n + 1), and a bold one is punished", async ({ explorer, page }) => {
  await page.goto("./#/labs/tsunami?rounds=3");
  for (const balance of ["3/2", "2", "2"]) {
    await explorer.press("Make the best stake");
    await says(page, balance);
  }
  await explorer.press("Start again");
  await page.getByLabel("The part of the balance to stake").fill("75%");
  await explorer.press("Stake it");
  await says(page, "1/4");
});

test("a birthday leads to its stalk", async ({ explorer, page }) => {
  await page.goto("./#/labs/surreal");
  await explorer.press("−3/4");
  await expect(page.locator("#stalk")).toHaveAttribute("data-edges", "RLR");
});

test("a long lab can be stopped, and the explorer is as it was left", async ({ explorer, page }) => {
  await explorer.open("*2");
  await explorer.box.fill("*3");
  await page.getByRole("link", { name: "Labs" }).click();
  await page.locator('a[href$="/graph"]').click();
  await explorer.press("Poorman");
  const path = Array.from({ length: 1500 }, (_, index) => `v${index}<>v${index + 1}`);
  await page.getByRole("textbox", { name: "Graph" }).fill(["v0>left", ...path, "v1500>right"].join(","));
  await explorer.press("Stop");
  await expect(page.locator("#lab-answer")).toHaveAttribute("data-state", "paused");
  await page.getByRole("link", { name: "Explorer" }).click();
  await explorer.shows("*3", "*3");
  await expect(page.getByText("restarted")).toHaveCount(0);
});

test("scoring play places no bid while its box holds a bad one", async ({ page }) => {
  await page.goto("./#/labs/scoring");
  await retype(page.getByRole("spinbutton", { name: "Blue’s bid" }), 99);
  await page.getByRole("button", { name: "Bid", exact: true }).click();
  await retype(page.getByRole("spinbutton", { name: "Blue’s bid" }), 1);
  await page.getByRole("button", { name: "Bid", exact: true }).click();
  await expect(page.getByText(/^Blue bids \d, and Red/)).toHaveText([/^Blue bids 1,/]);
});

test("a blind market draws its round afresh for each game", async ({ explorer, page }) => {
  await page.addInitScript(() => (Math.random = () => 0));
  await page.goto("./#/labs/tsunami?crash=5&line=1/2");
  await explorer.press("Start again", "Make the best stake");
  await expect(page.getByText("The market crashed")).toBeVisible();
});

test("a Hex board that is too large for the computer takes no moves", async ({ page }) => {
  await page.goto("./#/labs/hex?board=5x5&mode=turns");
  await expect(page.getByRole("alert")).toContainText("limit");
  await expect(page.locator("[data-board]")).toBeVisible();
  await expect(page.locator("[data-board] [role=button]")).toHaveCount(0);
});

test("dragging a vertex leaves half-typed text alone", async ({ page }) => {
  for (const [lab, name, text] of [["graph", "Graph", "s>left, s>"], ["endless", "Priorities", "s=1, m="]]) {
    await page.goto(`./#/labs/${lab}`);
    await page.getByRole("textbox", { name }).fill(text);
    await page.getByRole("button", { name: /^Vertex s/ }).dragTo(page.getByRole("button", { name: /^Vertex m/ }), { force: true });
    await expect(page.getByRole("textbox", { name })).toHaveValue(text);
  }
});

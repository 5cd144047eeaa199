// Each lab shows why its answer is so, and can be played.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./explorer.js";

async function middle(part: Locator): Promise<number[]> {
  const box = await part.boundingBox();
  return box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : [];
}

function vertex(page: Page, name: string): Locator {
  return page.getByRole("button", { name: new RegExp(`^Vertex ${name}\\b`) });
}

test("a new graph holds still as it is drawn, and its places stay out of its text", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph");
  await expect(page.locator("#average")).toContainText("Richman cost");
  await expect(page.getByText("(0 + 1/2) ÷ 2")).toBeVisible();
  await explorer.press("Poorman", "New");
  const [x, y] = await middle(vertex(page, "s"));
  await page.mouse.click(x + 20, y + 110);
  const [across, down] = await middle(vertex(page, "a"));
  expect(Math.hypot(across - x - 20, down - y - 110)).toBeLessThan(3);
  expect(await middle(vertex(page, "s"))).toEqual([x, y]);
  await expect(page.locator("#lab-answer")).toContainText("Draw a move from s");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await vertex(page, "s").dragTo(vertex(page, "a"));
  await expect(page.getByText("No move leads to an end")).toBeVisible();
  await vertex(page, "a").dragTo(vertex(page, "left"));
  await expect(page.getByRole("textbox", { name: "Graph" })).toHaveValue("s>a, a>left");
  await page.reload();
  const [start, next] = [await middle(vertex(page, "s")), await middle(vertex(page, "a"))];
  expect((next[0] - start[0]) / (next[1] - start[1])).toBeCloseTo(20 / 110, 1);
});

test("a graph of 200 vertices is drawn, and can be zoomed in on", async ({ explorer, page }) => {
  const moves = Array.from({ length: 200 }, (_, at) => `v${at}>${at < 100 ? `v${2 * at + 1}` : "left"}, v${at}>${at < 99 ? `v${2 * at + 2}` : "right"}`);
  await page.goto(`./#/labs/graph?g=${moves.join(",")}`);
  await expect(page.locator(".node")).toHaveCount(202);
  const width = async () => (await vertex(page, "v0").boundingBox())?.width ?? 0;
  const before = await width();
  await explorer.press("Zoom in");
  await expect.poll(width).toBeGreaterThan(1.4 * before);
});

test("a bid is set by slider or by hint, and the log says who paid what", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph?mode=play&share=3/10");
  await page.getByRole("slider", { name: "The bid, by sliding" }).fill("20");
  await expect(page.getByLabel("Blue’s bid")).toHaveValue("1/5");
  await expect(page.locator(".bid-form .decimal")).toHaveText("= 0.2");
  await expect(page.locator("#standing")).toContainText("more than 1/4 (0.25). You have enough.");
  await explorer.press("Hint");
  await expect(page.locator(".hinted")).toContainText("The move is worth 1/4");
  await explorer.press("Seal the bid");
  await expect(page.locator(".lab-log")).toContainText("Blue wins the auction, and pays Red");
});

test("Hex offers only the sizes that can be solved", async ({ explorer, page }) => {
  await page.goto("./#/labs/hex");
  for (const kind of ["Richman", "Poorman", "Chips"]) {
    await explorer.press("2×2", kind);
    await page.getByRole("group", { name: "Size" }).getByRole("button").last().click();
    await expect(page.locator("#lab-answer")).toHaveAttribute("data-state", "ready", { timeout: 30_000 });
  }
});

test("a chess piece is dragged to take the king", async ({ explorer, page }) => {
  await page.goto("./#/labs/chess?pieces=Ka1 Re2 ke8&mode=play&share=9/10");
  await page.getByLabel("White’s bid").fill("1/2");
  await explorer.press("Seal the bid");
  const rook = explorer.button("White Rook on e2");
  await rook.dragTo(explorer.button("d3"));
  await rook.dragTo(explorer.button("Black King on e8"));
  await expect(page.locator("[data-winner]")).toContainText("White wins");
});

test("an endless run is watched, and starts again for another game", async ({ explorer, page }) => {
  await page.goto("./#/labs/endless");
  await explorer.press("Skip 100");
  await expect(page.locator("#run")).toContainText(/later half of the run is [34]/);
  await explorer.press("Mean payoff");
  await expect(page.locator("#run")).toHaveCount(0);
  await explorer.press("Watch a run");
  await expect(page.locator("#run")).not.toHaveAttribute("data-moves", "1");
});

test("the trees and the matrix show their working", async ({ explorer, page }) => {
  await page.goto("./#/labs/tree");
  await explorer.press("Show all");
  await expect(page.locator(".working-steps li").last()).toContainText("So the bids stop");
  await page.goto("./#/labs/induction?from=tree");
  await expect(page.locator("#path")).toHaveText("Blue takes Enter, then Red takes Share.");
  await page.goto("./#/labs/matrix?matrix=3 -1;-1 1");
  await expect(page.locator(".algebra").first().locator(".equations > li")).toContainText(["3p1 − p2 = v", "−4p1 + 2p2 = 0", "−6p1 = −2"]);
  await expect(page.getByText("v = 1/3, with 2/3 on R2")).toBeVisible();
  await page.goto("./#/labs/matrix?matrix=3 -1 4;-1 1 0");
  await expect(page.locator(".algebra").first().locator("> li").last()).toContainText("against C3");
});

test("a tree is played by turns, and at auction", async ({ explorer, page }) => {
  const prompt = page.locator("#auction-prompt");
  await page.goto("./#/labs/induction?from=tree");
  await explorer.press("Play", "Hint");
  await expect(page.locator(".hinted")).toContainText("take Enter");
  await explorer.press("Take Stay out");
  await expect(prompt).toContainText("you could have done better");
  await explorer.press("Start again", "Go down Enter");
  await expect(prompt).toContainText("you did as well");
  await explorer.press("Undo");
  await expect(prompt).toContainText("It is your choice");

  await page.goto("./#/labs/tree?tree=[[(2, 0), (5, 1)], (3, 3)]&tb=4&lb=2&mode=play");
  await page.getByRole("spinbutton", { name: "Blue’s bid" }).fill("2");
  await explorer.press("Bid", "Take the first branch");
  await page.reload();
  await expect(page.locator("[data-purse=right]")).toHaveAttribute("data-chips", "4");
  await explorer.press("Bid");
  await expect(page.locator(".lab-log li").first()).toContainText("Blue bids 0, and Red 0. Blue wins the tie");
  await explorer.press("Take the second branch");
  await expect(prompt).toContainText("Play has ended in (5, 1)");
});

test("an illegal chess move is explained, and an empty Hex board shrinks to fit", async ({ explorer, page }) => {
  const square = (name: string) => page.getByRole("button", { name: new RegExp(`${name}$`) });
  await page.goto("./#/labs/chess?mode=play");
  await square("h1").click();
  await expect(page.locator(".chess-refusal")).toContainText("not your move");
  await page.goto("./#/labs/chess?mode=play&line=1/2_0");
  await square("h1").dragTo(square("g3"));
  await expect(page.locator(".chess-refusal")).toHaveText("The rook cannot move from h1 to g3.");
  await square("h1").dragTo(square("h3"));
  await expect(page.locator(".chess-refusal")).toBeEmpty();
  await page.goto("./#/labs/hex?board=5x5");
  await explorer.press("Take turns");
  await expect(page.getByRole("textbox", { name: "Board" })).toHaveValue("4x4");
});

test("braces are read, and ε has a stalk", async ({ explorer, page }) => {
  await page.goto("./#/labs/surreal?x={1,2,3,...|w}");
  await expect(page.locator("#lab-answer")).toHaveAttribute("data-value", "w - 1");
  await explorer.press("ε");
  await expect(page.locator("#stalk")).toContainText("1 blue edge; then ω red edges");
});

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./explorer.js";

const KEY = "hackenbid.progress";

function exercise(page: Page, number: number): Locator {
  return page.getByRole("group", { name: `Exercise ${number}` });
}

/** By keyboard, which also reaches moves whose shapes overlap. */
async function press(card: Locator, name: string | RegExp): Promise<void> {
  await card.getByRole("button", { name }).first().press("Enter");
}

async function move(card: Locator, id: string): Promise<void> {
  await card.locator(`[data-move="${id}"]`).press("Enter");
}

async function isMarked(card: Locator, isRight: boolean): Promise<void> {
  await expect(card.locator(".mark")).toHaveAttribute("data-right", String(isRight));
  await expect(card.getByRole("group", { name: "Refutation" })).toHaveCount(isRight ? 0 : 1);
}

async function type(card: Locator, text: string): Promise<void> {
  await card.getByRole("textbox").fill(text);
  await card.getByRole("textbox").press("Enter");
}

async function solveOne(page: Page): Promise<void> {
  await page.goto("./#/lessons/who-wins");
  await press(exercise(page, 1), "The second player");
  await expect(exercise(page, 1)).toContainText("Solved");
}

test("a lesson is finished by keyboard, and its progress moves by file", async ({ explorer, page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Who wins?" }).click();
  const prediction = page.getByRole("group", { name: "Predict" }).first();
  await expect(prediction).toContainText("eight counters");
  await expect(prediction).not.toContainText("makes it up to four");
  await press(prediction, "The first player");
  await isMarked(prediction, false);
  await expect(prediction).toContainText("0, 4, 8, 12, 16");

  await press(exercise(page, 1), "The second player");
  await move(exercise(page, 2), "L.0take1after12");
  await isMarked(exercise(page, 2), false);
  await expect(exercise(page, 2)).toContainText("Your move, as Blue.");
  await press(exercise(page, 2), "Take the move back");
  await move(exercise(page, 2), "L.0take4after9");
  await move(exercise(page, 3), "L.0take3after4");
  await expect(exercise(page, 3).locator("[data-board]")).toBeFocused();
  await exercise(page, 3).locator("[data-move$=after0]").press("Enter");
  await expect(page.getByText("Lesson finished")).toBeVisible();

  await page.goto("./#/lessons");
  await page.reload();
  const card = page.getByRole("link", { name: "Who wins?" });
  await expect(card).toContainText("Finished");
  const download = page.waitForEvent("download");
  await explorer.press("Export progress");
  const file = await (await download).path();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(card).toContainText("0 of 3");
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await expect(page.getByRole("alert")).toContainText("Nothing was imported");
  await picker.setInputFiles(file);
  await expect(card).toContainText("Finished");
});

test("a value may be spelt in any way, and a position is built", async ({ explorer }) => {
  await explorer.page.goto("./#/lessons/hackenbush");
  const [value, build] = [exercise(explorer.page, 1), exercise(explorer.page, 3)];
  await type(value, "1/3");
  await expect(value.getByRole("alert")).toBeVisible();
  await type(value, "-1/2");
  await isMarked(value, false);
  await expect(value).toContainText("better for Red than −1/2");
  await type(value, "{-1|-0.5}");
  await isMarked(value, true);

  await press(build, "Check");
  await isMarked(build, false);
  await type(build, "hackenbush(LLR)");
  await isMarked(build, false);
  await press(build, /edge 1–2/i);
  await press(build, "Check");
  await isMarked(build, true);
});

test("a wrong strip or bid is refuted at auction", async ({ explorer }) => {
  await explorer.page.goto("./#/lessons/the-marker");
  const [strip, bid] = [exercise(explorer.page, 1), exercise(explorer.page, 2)];
  await press(strip, "Check");
  await isMarked(strip, false);
  await strip.getByRole("button", { name: "Seal the bid" }).click();
  await expect(strip).toContainText("Blue bids 0 and Red 1");
  for (const cell of ["Blue has 0, Blue has", "Blue has 1, Red has", "Blue has 0, Red has"]) {
    await press(strip, cell);
  }
  await press(strip, "Check");
  await isMarked(strip, true);

  await press(bid, "Check");
  await isMarked(bid, false);
  await bid.getByRole("spinbutton", { name: "Your bid" }).fill("2");
  await press(bid, "Check");
  await isMarked(bid, true);
});

test("a lost game is refuted from its first slip", async ({ explorer }) => {
  await explorer.page.goto("./#/lessons/nim");
  const game = exercise(explorer.page, 3);
  await move(game, "L.2to0");
  await expect(game.locator("[data-move]")).toHaveCount(1);
  await game.locator("[data-move]").press("Enter");
  await isMarked(game, false);
  await expect(game).toContainText("Your move number 1 lets Red win");
});

test("a practice link sets the same problem", async ({ explorer, page }) => {
  await page.goto("./#/lessons/practice?kind=build&game=hackenbush&seed=7");
  await expect(page.getByRole("group", { name: "Problem 7" })).toBeVisible();
  await explorer.press("Another problem");
  await expect(page).not.toHaveURL(/seed=7$/);
  await expect(page.locator(".answer")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator(".ask")).toContainText("its value is");
  const problem = await page.locator(".question").innerText();
  await page.reload();
  await expect(page.locator(".question")).toHaveText(problem, { useInnerText: true });
});

test("practice mixes its games, keeps a score of first tries, and gets harder", async ({ explorer, page }) => {
  await page.goto("./#/lessons/practice?kind=value&game=nim");
  const [card, score] = [page.locator(".question"), page.locator(".practice-score strong")];
  for (const count of [1, 2, 3]) {
    const heaps = ((await card.getAttribute("data-position"))?.match(/\d+/g) ?? []).map(Number);
    await type(card, `*${heaps.reduce((sum, heap) => sum ^ heap)}`);
    await expect(score).toHaveText(`${count} of ${count}`);
    await explorer.press("Another problem");
    await expect(card.locator(".mark")).toHaveCount(0);
  }
  await expect(explorer.button("Medium")).toHaveAttribute("aria-pressed", "true");
  await explorer.press("Show me");
  await expect(card.locator(".solution")).toContainText("The value is");
  await page.reload();
  await explorer.press("Show me");
  await expect(score).toHaveText("3 of 4");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Mixed games");
  await expect(async () => {
    await explorer.press("Another problem");
    expect(await card.getAttribute("data-position")).not.toContain("nim(");
  }).toPass();
});

test("the later lessons are answered on their graphs, trees and tables", async ({ page }) => {
  for (const [lesson, number, wrong, right] of [["richman-games", 2, "a", "b"], ["trees-and-stealing", 2, "(2, 4)", "(1, 0)"], ["matrix-games", 3, "9", "5"]] as const) {
    await page.goto(`./#/lessons/${lesson}`);
    for (const name of [wrong, right]) {
      await exercise(page, number).getByRole("button", { name, exact: true }).click();
      await expect(exercise(page, number).locator(".mark")).toHaveAttribute("data-right", String(name === right));
    }
  }
});

test("damaged progress is reported and left alone", async ({ explorer, page }) => {
  await explorer.open("*");
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"sol'), KEY);
  await solveOne(page);
  await expect(page.getByRole("alert")).toContainText("left alone");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":1,"sol');
});

for (const [fault, script] of [
  ["is full", "Storage.prototype.setItem = () => { throw new Error(); }"],
  ["does not let", "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"],
]) {
  test(`progress lasts the visit when the browser says: ${fault}`, async ({ explorer: { page } }) => {
    await page.addInitScript(script);
    await solveOne(page);
    await expect(page.getByRole("alert")).toContainText(fault);
    await page.getByRole("article").getByRole("link", { name: "Lessons" }).click();
    await expect(page.getByRole("link", { name: "Who wins?" })).toContainText("1 of 3");
  });
}

test("every lesson works out its figures, and fits a phone", async ({ explorer: { page } }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/lessons/who-wins");
  for (let number = 1; number <= 17; number++) {
    await expect(page.getByText(`${number} of `).first()).toContainText(`· ${number} of`);
    await expect(page.getByRole("button", { name: "Hint" })).toHaveCount(await page.getByRole("group", { name: /^Exercise/ }).count());
    const reveals = page.getByRole("button", { name: /^(Hint|Show me)$/ });
    await reveals.evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()));
    await expect(reveals).toHaveCount(0);
    await expect(page.locator(".worked:not([data-state=ready]), .working")).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(390);
    await page.locator("footer .onward").click();
  }
});

test("a question shows its graph or matrix, and not its answer", async ({ explorer: { page } }) => {
  await page.goto("./#/lessons/richman-games");
  await expect(exercise(page, 1).getByRole("img").locator(".node")).toHaveText(["Blue’sgoal", "Red’sgoal", "s", "m"]);
  await page.goto("./#/lessons/matrix-games");
  await expect(exercise(page, 1).getByRole("cell")).toHaveText(["3", "−1", "−1", "1"]);
});

import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { copied, expect, test } from "./explorer.js";

async function scanned(page: Page): Promise<string | undefined> {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  return (jsQR as unknown as typeof jsQR.default)(new Uint8ClampedArray(data), width, height)?.data;
}

test("a position fills the screen, and its answers come one at a time", async ({ explorer, page }) => {
  await explorer.open("hackenbush(LR)");
  const link = await copied(page, "Share link");
  await explorer.press("Present");
  const [deck, answers] = [page.getByRole("dialog"), page.locator(".deck .solution")];
  await expect(deck.locator("[data-board]")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await expect(explorer.value).toBeHidden();
  await expect(answers).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(answers).toHaveText(["Blue wins, whoever starts."]);
  await page.keyboard.press("PageDown");
  await expect(answers.last()).toHaveText("The value is 1/2.");

  await deck.getByRole("button", { name: "Red cuts" }).click({ force: true });
  await expect(answers.last()).toHaveText("The value is 1.");
  await page.keyboard.press("ArrowLeft");
  await expect(answers).toHaveCount(1);
  await page.keyboard.press("q");
  await expect.poll(() => scanned(page)).toBe(link);
  // A browser may keep the first for itself, to leave full screen.
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await explorer.shows("hackenbush(LR)", "1/2");
  await expect(explorer.button("Present")).toBeFocused();
});

test("a lesson and a worksheet become slides, and the room gets the students’ link", async ({ explorer, page }) => {
  await page.goto("./#/lessons/who-wins");
  await explorer.press("Present");
  const deck = page.getByRole("dialog");
  await expect(deck.getByRole("heading", { name: "Who wins?" })).toBeVisible();
  while (!(await deck.innerText()).includes("PREDICT")) await page.keyboard.press("PageDown");
  await expect(deck).not.toContainText("makes it up to four");
  await explorer.press("Reveal", "Reveal");
  await expect(deck).toContainText("makes it up to four");

  await page.goto("./#/worksheets");
  await page.getByRole("link", { name: "Start from an example" }).click();
  const students = await copied(page, "Copy the students’ link");
  await explorer.press("Present", "QR code");
  await expect.poll(() => scanned(page)).toBe(students);
});

test("a link that is too long for a QR code says so", async ({ explorer, page }) => {
  await explorer.open(`${7n ** 9000n}`);
  await explorer.press("Present", "QR code");
  await expect(page.getByRole("alert")).toContainText("too long for a QR code");
});

test("a sum of three fits a small projector, with every answer", { tag: "@chromium" }, async ({ explorer, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#/explore");
  await explorer.press("Present", "Reveal", "Reveal", "Reveal");
  await expect(page.locator(".deck .strip")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("heading", { name: "Who wins?" })).toBeInViewport({ ratio: 1 });
});

test("a lab keeps its answers back until they are revealed", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph");
  await expect(page.locator("#lab-answer")).toHaveAttribute("data-value", "1/4");
  await explorer.press("Present", "Reveal");
  const deck = page.getByRole("dialog");
  await expect(deck.locator(".node .figure")).toHaveText(["1/4", "1/2"]);
  await page.keyboard.press("PageUp");
  await expect(deck.locator(".node")).toHaveText(["Bluewins", "Redwins", "s", "m"]);
  await expect(deck).not.toContainText("1/4");
});

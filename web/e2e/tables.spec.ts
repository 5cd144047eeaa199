import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { copied, expect, test } from "./explorer.js";

const table = (page: Page) => page.locator("#family-table");
const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const hooks = (page: Page, hook: string) => page.locator("[data-cell]").evaluateAll((cells: HTMLElement[], name) => cells.map(({ dataset }) => dataset[name]), hook);

async function open(page: Page, query: string): Promise<void> {
  await page.goto(`./#/tables?${query}`);
  await expect(table(page)).toHaveAttribute("data-state", "ready");
}

async function exported(page: Page, line: string, format: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("group", { name: line, exact: true }).getByRole("button", { name: format }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a game is defined and tabulated, its period is found, and a false claim is refuted", async ({ explorer, page }) => {
  await explorer.open("*");
  await explorer.box.fill("S(n) = impartial{S(n-1), S(n-3), S(n-4)}\nS(9)");
  await page.getByRole("link", { name: "Tabulate" }).click();
  await expect(box(page, "Position")).toHaveValue(/\nS\(n\)$/);
  await expect.poll(async () => (await hooks(page, "value")).slice(0, 8)).toEqual(["0", "*", "0", "*", "*2", "*3", "*2", "0"]);
  await expect(page.locator("[data-period='7'][data-start='0']")).toHaveAttribute("data-proved", "true");

  await box(page, "Claim").pressSequentially("S(n+2) = S(n)");
  await expect(page.locator("#conjecture")).toContainText("The first counterexample is n = 2.");
  await expect(page.locator("#conjecture .witness")).toContainText("confused");
  await box(page, "Claim").fill("S(n+7) = G");
  await expect(page.locator("#conjecture")).toContainText("It holds in every cell, up to n = 30.");
  await explorer.press("At auction");
  await expect(page.locator("#conjecture")).toContainText("The first counterexample is n = 0.");
  await expect(page.locator("#conjecture .witness")).toContainText("Add X =");

  await page.goto(await copied(page, "Share link"));
  await page.reload();
  await expect(box(page, "Claim")).toHaveValue("S(n+7) = G");
  await page.locator("[data-cell]").nth(5).click();
  await expect(explorer.box).toHaveValue(/\nS\(5\)$/);
  await page.goBack();
  await expect(page.locator("#conjecture")).toContainText("False.");
});

test("a grid has each value and strip, and a period that only seems so is not called proved", async ({ page }) => {
  await open(page, "p=n·*&ranges=n:0..2,tb:0..1");
  expect(await hooks(page, "value")).toEqual(["0", "0", "*", "*", "0", "0"]);
  expect(await hooks(page, "outcome")).toEqual(["RL", "RRLL", "LR", "LRLR", "RL", "LRLR"]);
  await box(page, "Position").fill("S(n) = {S(n-1) if n < 99 | S(n-1)}\nS(n)");
  await box(page, "n to").fill("20");
  await expect(page.locator("[data-period]").first()).toHaveAttribute("data-proved", "false");
  await box(page, "n to").fill("1000000");
  await expect(table(page)).toHaveAttribute("data-state", "error");
  await expect(table(page)).toContainText("limit for a table");
  await expect(page.locator("[data-cell]")).toHaveCount(0);
});

test("a hopeless cell holds up no other, and the work can be stopped and taken up again", async ({ explorer, page }) => {
  await page.goto(`./#/tables?family=list&list=${encodeURIComponent("domineering(9x9)\ndomineering(8x9)\ndomineering(8x8)\n1/2\ndomineering(4x5)")}`);
  await expect.poll(() => hooks(page, "value"), { timeout: 30_000 }).toEqual([undefined, undefined, undefined, "1/2", "1"]);
  for (const [name, state] of [["Stop", "paused"], ["Keep going", "working"]] as const) {
    await table(page).getByRole("button", { name }).click();
    await expect(table(page)).toHaveAttribute("data-state", state);
  }
  await explorer.press("Examples", "Cutcake");
  await expect(table(page)).toHaveAttribute("data-state", "ready");
});

test("a long list scrolls, sorts, filters and exports whole", async ({ explorer, page }) => {
  await open(page, "p={n|0}&ranges=n:1..2000&show=temperature");
  expect(await page.locator("[data-cell]").count()).toBeLessThan(60);
  await page.getByRole("group", { name: "Cells" }).evaluate((view) => { view.scrollTo(0, view.scrollHeight); });
  await expect(page.locator("[data-cell]").last()).toHaveText("20001000");
  await table(page).getByRole("button", { name: "Temperature" }).click();
  await expect(page.locator("[data-cell]").last().getByRole("rowheader")).toHaveText("1");
  await explorer.press("Export");
  expect((await exported(page, "Table", "CSV")).trim().split("\r\n")).toHaveLength(2001);
  await explorer.press("Close");
  await box(page, "Filter").fill("< 3/2");
  await expect(page.locator("[data-cell]")).toHaveCount(2);
  await explorer.press("Export");
  expect(await exported(page, "Table", "Markdown")).toBe("| n | Temperature |\n|:-:|:-:|\n| 2 | 1 |\n| 1 | 1/2 |\n");
  expect(await exported(page, "Table", "LaTeX")).toContain("1 & $\\frac{1}{2}$ \\\\");
  expect(await exported(page, "Table as a picture", "TikZ")).toContain("(r2c1)");
  expect(await exported(page, "Table as a picture", "SVG")).toContain(">1/2</text>");
});

test("day 2 has 29 classes at a total of 1 and 22 at 0, and says what splits", async ({ explorer, page }) => {
  await page.goto("./#/tables");
  await explorer.press("Examples", "Day 2 at auction");
  await expect(page.getByRole("button", { name: /^Class of/ })).toHaveCount(29);
  await expect(page.getByRole("region", { name: "What splits" }).getByRole("listitem")).toHaveCount(3);
  await explorer.press("Class of ∗");
  await expect(page.getByRole("region", { name: "The chosen class" })).toContainText("no inverse");
  await explorer.budget.fill("0");
  await expect(page.locator("#family-order")).toHaveAttribute("data-classes", "22");
  await expect(page.getByRole("region", { name: "The chosen class" })).toHaveCount(0);
});

test("a table stands in a worksheet, and on a slide keeps its answers back", async ({ explorer, page }) => {
  await open(page, "p=cutcake(2 x n)&ranges=n:1..4");
  const link = await copied(page, "Share link");
  await page.goto("./#/worksheets/edit?title=Cakes");
  await explorer.press("Table");
  await page.getByRole("textbox", { name: "Link, from the Tables page" }).fill(link);
  await expect.poll(() => hooks(page, "value")).toEqual(["-1", "0", "0", "1"]);
  await explorer.press("Present");
  const cell = page.getByRole("dialog").locator("[data-cell] td a").first();
  await expect(cell).toBeHidden();
  await explorer.press("Reveal");
  await expect(cell).toBeVisible();
});

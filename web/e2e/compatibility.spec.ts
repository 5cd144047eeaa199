// What each release has written still opens, whole, to the same results (docs/links.md).

import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { copied, expect, test } from "./explorer.js";

interface Case {
  name: string;
  link?: string;
  stored?: Record<string, string>;
  file?: string;
  backup?: string;
  results: Record<string, unknown>;
}

/** How to read each kind of result from today’s page. */
const READERS: Record<string, (page: Page) => Promise<unknown>> = {
  // A drawing’s coordinates are in the box only while it has the focus.
  position: async (page) => {
    const box = page.getByRole("textbox", { name: "Position" });
    await box.focus();
    return box.inputValue();
  },
  value: (page) => page.locator("#value").getAttribute("data-value"),
  winner: (page) => page.locator("#value .verdict strong").textContent(),
  outcome: (page) => page.locator("#outcome-tuple").getAttribute("data-outcome"),
  answer: (page) => page.locator("#lab-answer").getAttribute("data-value"),
  purses: (page) => page.locator("[data-purse]").evaluateAll((purses: HTMLElement[]) => purses.map(({ dataset }) => dataset.chips ?? dataset.share)),
  prompt: (page) => page.locator("#auction-prompt .verdict").textContent(),
  moves: (page) => page.locator("[data-move]").evaluateAll((moves: HTMLElement[]) => moves.map(({ dataset }) => dataset.move)),
  heading: (page) => page.locator("main h2").first().textContent(),
  code: async (page) => /Sheet (\w{6})/.exec(await page.locator("main").innerText())?.[1],
  marks: (page) => page.locator(".mark").evaluateAll((marks: HTMLElement[]) => marks.map(({ dataset }) => dataset.right === "true")),
  kept: (page) => page.locator(".kept a, .gallery li:has(button.quiet) a").evaluateAll((links) => links.map((link) => [link.textContent, link.getAttribute("href")])),
  sample: (page) => page.locator(".legal-moves").evaluateAll((lists: HTMLElement[]) => lists.map(({ dataset }) => dataset.count)),
  games: (page) => page.locator(".kept-games li a").allTextContents(),
  cells: (page) => page.locator("[data-cell]").evaluateAll((cells: HTMLElement[]) => cells.map(({ dataset }) => dataset.value)),
  classes: (page) => page.locator("#family-order").getAttribute("data-classes"),
  questions: (page) => page.locator("[data-position]").evaluateAll((questions: HTMLElement[]) => questions.map(({ dataset }) => dataset.position)),
  receipt: (page) => page.locator(".details dd").first().textContent(),
  totals: (page) => page.locator("[data-total]").evaluateAll((rows: HTMLElement[]) => rows.map(({ dataset }) => dataset.total)),
  latest: (page) => page.locator(".unsaved a").getAttribute("href"),
  solved: (page) => page.locator(".pips .full").count(),
  theme: (page) => page.locator("html").getAttribute("data-theme"),
};

function fields(link: string): Record<string, string> {
  const read = (query: string) => Object.fromEntries(new URLSearchParams(query.replaceAll("+", "%2B")));
  const { z, ...plain } = read(link.split("?")[1] ?? "");
  return z ? read(inflateSync(Buffer.from(z, "base64url")).toString()) : plain;
}

/** A later release may write a link differently, and with more keys, but with none fewer. */
function meaning(result: unknown): object {
  return JSON.parse(JSON.stringify({ result }), (_, part: unknown) => (typeof part === "string" && part.startsWith("#/") ? fields(part) : part)) as object;
}

async function check(page: Page, { link = "", backup, file = backup, results }: Case): Promise<void> {
  // The link before may have the same results, so its page must be seen to go.
  await page.evaluate(() => document.querySelector("main")?.classList.add("previous"));
  await page.goto(`./${link}`);
  await expect(page.locator("main:not(.previous)")).toBeVisible();
  if (backup) await page.getByRole("button", { name: "Restore a backup" }).click();
  if (file) await page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(file) });
  for (const [kind, result] of Object.entries(results)) {
    await expect.poll(async () => meaning(await READERS[kind](page)), kind).toMatchObject(meaning(result) as Record<string, unknown>);
  }
  await expect(page.getByText("This link")).toHaveCount(0);
  // An embedded explorer has no Share button, but its address is kept up to date.
  const shared = link.includes("&embed=on") ? page.url() : await copied(page, "Share link");
  expect(fields(shared)).toMatchObject(fields(link));
}

const lines = readFileSync(new URL("../../compatibility.jsonl", import.meta.url), "utf8").trim().split("\n");
const cases = lines.map((line) => JSON.parse(line) as Case).filter(({ link }) => link);

// Loading the app is the slow part, so the cases that need no storage share a tab.
test("every released link", async ({ page }) => {
  test.slow();
  const links = cases.filter(({ stored, file, backup }) => !stored && !file && !backup);
  expect(links.length).toBeGreaterThan(30);
  for (const each of links) await test.step(each.name, () => check(page, each));
});

for (const each of cases.filter(({ stored, file, backup }) => stored ?? file ?? backup)) {
  test(each.name, async ({ page }) => {
    await page.addInitScript((stored) => location.host && Object.assign(localStorage, stored), each.stored ?? {});
    await check(page, each);
  });
}

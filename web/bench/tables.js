// Timing the Tables page: filling a table, scrolling it, and finding classes.

import { longestTask } from "./page.js";

/** @typedef {import("@playwright/test").Page} Page */

const SUBTRACTION = "p=S(n) = {S(n-2), S(n-4) | S(n-1), S(n-3)}; S(n)&ranges=n:1..10000&tb=6";

/**
 * @param {<T>(measure: (page: Page) => Promise<T>) => Promise<T>} inNewTab
 * @returns {Promise<[work: string, milliseconds: number][]>}
 */
export async function measureTables(inNewTab) {
  const timed = (/** @type {string} */ query, /** @type {string} */ answer) => inNewTab((page) => fill(page, query, answer));
  return [
    ["10,000 values and strips of a subtraction game", await timed(SUBTRACTION, "#family-table")],
    ["longest task scrolling them", await inNewTab(scroll)],
    ["the temperatures of all 65,536 4×4 boards", await timed("family=boards&size=4x4&show=temperature&sort=temperature", "#family-table")],
    ["the diagram of day 2, total 1", await timed("family=day&order=on&tb=1", "#family-order")],
    ["the classes of 2,000 games of day 3, total 1", await timed("family=sample&day=3&count=2000&order=on&tb=1", "#family-order")],
  ];
}

/**
 * From following a table's link, in a tab whose workers have loaded, until it is painted in full.
 * @param {Page} page
 * @param {string} query
 * @param {string} answer the element that has the state
 * @returns {Promise<number>}
 */
async function fill(page, query, answer) {
  await page.goto("./#/explore?p=0");
  await page.locator("#outcome-tuple[data-state=ready]").waitFor();
  await page.waitForTimeout(1000);
  return page.evaluate(
    async ([query, answer]) => {
      const start = performance.now();
      location.hash = `#/tables?${query}`;
      while (!document.querySelector(`${answer}[data-state=ready]`)) {
        if (document.querySelector(`${answer}:is([data-state=paused], [data-state=error])`)) throw new Error(`${query} did not finish`);
        await new Promise(requestAnimationFrame);
      }
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    },
    [query, answer],
  );
}

/**
 * @param {Page} page
 * @returns {Promise<number>}
 */
async function scroll(page) {
  await fill(page, SUBTRACTION, "#family-table");
  await page.getByRole("group", { name: "Cells" }).hover();
  await page.waitForTimeout(500);
  const longest = await longestTask(page, async () => {
    for (let turn = 0; turn < 120; turn++) {
      await page.mouse.wheel(0, turn < 60 ? 200 : 6000);
      await page.waitForTimeout(20);
    }
  });
  await page.getByRole("rowheader", { name: "10000" }).waitFor();
  return longest;
}

// Timing what a user feels: loading, editing, dragging and stopping.

import { gzipSync } from "node:zlib";

/** @typedef {import("@playwright/test").Page} Page */

const ms = (/** @type {number} */ time) => `${time.toFixed(0)} ms`;
export const longest = (/** @type {number} */ time) => (time === 0 ? "under 50 ms" : ms(time));

/**
 * @param {<T>(measure: (page: Page) => Promise<T>) => Promise<T>} inNewTab
 * @param {string} drawing a position with 1,000 edges
 * @param {string[][]} growing pairs of positions, the second with one more edge
 * @returns {Promise<[work: string, figure: string][]>}
 */
export async function measurePage(inNewTab, drawing, growing) {
  const [searching, stopping] = await inNewTab(search);
  const [drawingEdge, addingEdge] = await inNewTab((page) => drag(page, drawing, "Blue"));
  const [movingVertex, placingVertex] = await inNewTab((page) => drag(page, drawing, "Move"));
  return [
    ["page: fetched for the first answer, gzipped", `${((await inNewTab(firstLoad)) / 1000).toFixed(0)} KB`],
    ["page: an edit, until both answers are painted", ms(await inNewTab(edit))],
    ["page: a 25th edge in three colours, until the strip is painted", ms(await inNewTab((page) => grow(page, growing)))],
    ["page: longest task during a search", longest(searching)],
    ["page: Stop, until painted", ms(stopping)],
    ["page: longest task dragging among 1,000 edges", longest(Math.max(drawingEdge, movingVertex))],
    ["page: longest task on letting go", longest(Math.max(addingEdge, placingVertex))],
  ];
}

/** @param {Page} page */
async function settled(page) {
  await page.locator("#outcome-tuple[data-state=ready]").waitFor();
  await page.waitForTimeout(1000);
}

/**
 * @param {Page} page
 * @returns {Promise<number>} bytes
 */
async function firstLoad(page) {
  /** @type {string[]} */
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.goto("./");
  await settled(page);
  let bytes = 0;
  for (const address of new Set(fetched)) {
    bytes += gzipSync(await (await page.request.get(address)).body()).length;
  }
  return bytes;
}

/**
 * Clicks, and times until the frame that shows both answers in the given state.
 * @param {import("@playwright/test").Locator} target
 * @param {string} state
 * @returns {Promise<number>}
 */
function clickUntil(target, state) {
  return target.evaluate(async (element, state) => {
    const start = performance.now();
    element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    do {
      await new Promise(requestAnimationFrame);
    } while (document.querySelectorAll(`:is(#value, #outcome-tuple)[data-state=${state}]`).length < 2);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, state);
}

/**
 * The median of ten edits to the first example, each of a different piece.
 * @param {Page} page
 * @returns {Promise<number>}
 */
async function edit(page) {
  await page.goto("./");
  const times = [];
  for (let index = 0; index < 10; index++) {
    await settled(page);
    times.push(await clickUntil(page.locator(".handle:not(.stepper)").nth(index), "ready"));
  }
  return median(times);
}

/**
 * The median time from typing the second position of a pair over the first, until its strip is painted.
 * @param {Page} page
 * @param {string[][]} pairs
 * @returns {Promise<number>}
 */
async function grow(page, pairs) {
  await page.goto("./");
  const box = page.getByRole("textbox", { name: "Position" });
  const times = [];
  for (const [before, after] of pairs) {
    await box.fill(before);
    await settled(page);
    times.push(
      await box.evaluate(async (/** @type {HTMLTextAreaElement} */ box, text) => {
        const [start, edges] = [performance.now(), document.querySelectorAll(".edge").length];
        box.value = text;
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        do {
          await new Promise(requestAnimationFrame);
        } while (document.querySelectorAll(".edge").length === edges || !document.querySelector("#outcome-tuple[data-state=ready]"));
        await new Promise((painted) => setTimeout(painted));
        return performance.now() - start;
      }, after),
    );
  }
  return median(times);
}

/**
 * @param {number[]} times an even number of them
 * @returns {number}
 */
function median(times) {
  times.sort((a, b) => a - b);
  return (times[times.length / 2 - 1] + times[times.length / 2]) / 2;
}

/**
 * The browser reports only tasks of 50 ms or more, so this is 0 if there were none.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<number>}
 */
export async function longestTask(page, action) {
  const lengths = await page.evaluateHandle(() => {
    const lengths = [0];
    const hear = (/** @type {PerformanceObserverEntryList} */ tasks) =>
      lengths.push(...tasks.getEntries().map((task) => task.duration));
    new PerformanceObserver(hear).observe({ type: "longtask" });
    return lengths;
  });
  await action();
  await page.waitForTimeout(500);
  return lengths.evaluate((lengths) => Math.max(...lengths));
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>} the longest task, and the time that Stop takes
 */
async function search(page) {
  await page.goto("./#/explore?p=domineering(8x8)");
  const stop = page.getByRole("button", { name: "Stop" });
  await stop.waitFor();
  await page.waitForTimeout(500);
  return [await longestTask(page, () => page.waitForTimeout(5000)), await clickUntil(stop, "paused")];
}

/**
 * @param {Page} page
 * @param {string} drawing
 * @param {string} tool
 * @returns {Promise<number[]>} the longest task while dragging from a vertex, and on letting go
 */
async function drag(page, drawing, tool) {
  await page.goto(`./#/explore?p=${encodeURIComponent(drawing)}`);
  await page.getByRole("button", { name: tool, exact: true }).click();
  const vertex = page.locator(".joint").nth(500);
  const picture = () => page.locator("[data-board] .edge").evaluateAll((edges) => edges.map((edge) => edge.innerHTML).join());
  for (let step = 0; step < 6; step++) await page.getByRole("button", { name: "Zoom in" }).click();
  await vertex.hover();
  await settled(page);
  const [before, { x, y }] = [await picture(), (await vertex.boundingBox()) ?? { x: 0, y: 0 }];
  const dragging = await longestTask(page, async () => {
    await page.mouse.down();
    await page.mouse.move(x + 40, y - 70, { steps: 30 });
  });
  const releasing = await longestTask(page, () => page.mouse.up());
  if ((await picture()) === before) throw new Error("the drag changed nothing");
  return [dragging, releasing];
}

// The browser's part of `cargo xtask bench`. It reads a plan from one file, and writes its report to another.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { measureRequest } from "./engine.js";
import { measureGradebook } from "./gradebook.js";
import { longest, measurePage } from "./page.js";
import { measureTables } from "./tables.js";

const [planFile, reportFile] = process.argv.slice(2);
/** @type {{ site: string, chromium: string, rows: import("./engine.js").Request[][], drawing: string | null, growing: string[][], hasTables: boolean, hasGradebook: boolean }} */
const plan = JSON.parse(readFileSync(planFile, "utf8"));
const browser = await chromium.launch({ executablePath: plan.chromium });

/**
 * A context of its own has its own process and caches, so that everything starts cold.
 * @template T
 * @param {(page: import("@playwright/test").Page) => Promise<T>} measure
 * @returns {Promise<T>}
 */
async function inNewTab(measure) {
  const page = await browser.newPage({
    baseURL: plan.site,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  const result = await measure(page);
  await page.close();
  return result;
}

const rows = [];
for (const requests of plan.rows) {
  const costs = [];
  for (const request of requests) {
    costs.push(await inNewTab((page) => measureRequest(page, request)));
  }
  rows.push(costs);
}
/** @type {[string, string][]} */
const page = plan.drawing === null ? [] : await measurePage(inNewTab, plan.drawing, plan.growing);
for (const [work, time] of plan.hasTables ? await measureTables(inNewTab) : []) page.push([`tables: ${work}`, longest(time)]);
if (plan.hasGradebook) page.push(["gradebook: 200 students by 20 questions that vary", longest(await inNewTab(measureGradebook))]);
writeFileSync(reportFile, JSON.stringify({ version: `Chromium ${browser.version()}`, rows, page }));
await browser.close();

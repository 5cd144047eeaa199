import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test, type Page } from "@playwright/test";

test.use({ serviceWorkers: "allow" });

const TYPES: Record<string, string> = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };

/** Serves the built site, which a test can then replace with a new release or take away. */
async function host() {
  let release = "";
  const server = createServer((request, response) => {
    const name = request.url?.slice(1) || "index.html";
    const isText = name === "index.html" || name === "offline.js";
    try {
      if (name.startsWith("app-") && !name.startsWith(`app-${release}`)) throw new Error("replaced");
      const bytes = readFileSync(new URL(`../../dist/${name.replace(`app-${release}`, "app-")}`, import.meta.url));
      const renamed = () => bytes.toString().replaceAll(/"app-(?=\w)/g, `"app-${release}`).replace('RELEASE = "', `$&${release}`);
      response.writeHead(200, { "content-type": TYPES[name.split(".").pop() ?? ""] ?? "text/plain" });
      response.end(isText ? renamed() : bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    publish: (name: string) => (release = name),
    close: () => server.close().closeAllConnections(),
  };
}

async function keeps(page: Page, releases: number): Promise<void> {
  const kept = () =>
    page.evaluate(async () => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      return active?.state === "activated" && !installing && !waiting ? (await caches.keys()).length : 0;
    });
  await expect.poll(kept).toBe(releases);
}

test("after one visit, pages that were never opened work with no network", async ({ page }) => {
  const site = await host();
  await page.goto(site.address);
  await keeps(page, 1);
  site.close();
  await page.goto("about:blank");
  await page.goto(`${site.address}#/explore?p=nim(1,2)&view=value`);
  await expect(page.locator("#value")).toHaveAttribute("data-value", "*3");
  await expect(page.locator(".thermograph")).toBeVisible();
  await page.goto(`${site.address}#/labs/tictactoe`);
  await expect(page.locator("#lab-answer")).toHaveAttribute("data-value", "133/256");
});

test("a new release takes over on reloading, and a tab left on the old one still works", async ({ page, context }) => {
  const [site, old] = [await host(), await context.newPage()];
  await old.goto(site.address);
  await keeps(old, 1);
  await page.goto(site.address);
  await page.getByRole("textbox", { name: "Position" }).fill("^ + *");
  site.publish("next");
  await page.reload();
  await expect(page.locator("meta[name=hackenbid-engine]")).toHaveAttribute("content", /^app-next/);
  await expect(page.locator("#value")).toHaveAttribute("data-value", "^*");
  await keeps(page, 2);
  site.close();
  await page.reload();
  await expect(page.locator("meta[name=hackenbid-engine]")).toHaveAttribute("content", /^app-next/);
  await old.getByRole("link", { name: "Labs" }).click();
  await expect(old.getByRole("heading", { name: "Bidding chess" })).toBeVisible();
});

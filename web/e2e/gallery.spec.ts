import { expect, test } from "./explorer.js";

test("an exhibit opens in the explorer, at the split that makes its point", async ({ explorer, page }) => {
  await page.goto("./#/gallery");
  await page.getByRole("link", { name: "A win that can be outbid" }).click();
  await explorer.shows("toppling(LRL) + toppling(LRRRL)", "1/2Tiny(1)");
  await expect(page.locator(".strip [aria-pressed=true]")).toHaveText("R");
});

test("a position is saved, outlasts a reload, and can be removed and put back", async ({ explorer, page }) => {
  await explorer.open("1/2");
  await explorer.box.fill("clobber(xxo)");
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByLabel("A name for it").fill("<b>Up</b>");
  await explorer.press("Save");
  await page.reload();
  await explorer.press("Remove <b>Up</b>", "Put it back");
  await page.getByRole("link", { name: "<b>Up</b>" }).click();
  await explorer.shows("clobber(xxo)", "^");
});

test("positions saved in the first format open", async ({ explorer, page }) => {
  const stored = '{"version":1,"positions":[{"name":"Mine","link":"#/explore?p=%2A2&v=1&tb=6&lb=3&m=left"}]}';
  await page.addInitScript((text) => localStorage.setItem("hackenbid.saved", text), stored);
  await page.goto("./#/gallery");
  await page.getByRole("link", { name: "Mine" }).click();
  await explorer.shows("*2", "*2");
});

test("storage that is damaged, full or blocked gets a message, and is not written over", async ({ explorer, page }) => {
  await page.goto("./#/gallery");
  await page.evaluate(() => localStorage.setItem("hackenbid.saved", '{"version":1,"posi'));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  await expect(explorer.button("Save")).toBeDisabled();
  expect(await page.evaluate(() => localStorage.getItem("hackenbid.saved"))).toBe('{"version":1,"posi');

  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 1 << 23, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(`${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.reload();
  await explorer.press("Save");
  await expect(page.getByRole("alert")).toContainText("is full");

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    }),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("does not let the page store");
  await expect(page.getByRole("link", { name: "A chair" })).toBeVisible();
});

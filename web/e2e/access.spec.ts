import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./explorer.js";
import { ROUTES } from "./routes.js";

for (const [pages, routes] of Object.entries(ROUTES)) {
  test(`axe finds no serious fault in ${pages}, light or dark`, async ({ page }) => {
    test.slow();
    const faults = [];
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const route of routes) {
      await page.goto(`./#/${route}`);
      await expect(page.locator("main .card").first()).toBeVisible();
      await expect(page.locator(".working, .stale")).toHaveCount(0);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const axe = new AxeBuilder({ page }).setLegacyMode();
        const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        faults.push(...serious.map(({ id, nodes }) => `${route}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 120)}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("the theme follows the system until it is switched, and the choice is kept", async ({ explorer, page }) => {
  const body = page.locator("body");
  await page.goto("./");
  await expect(body).toHaveCSS("background-color", "rgb(244, 243, 238)");
  await explorer.press("Switch between light and dark");
  await page.reload();
  await expect(body).toHaveCSS("background-color", "rgb(20, 22, 27)");
  await explorer.press("Switch between light and dark");
  await expect(body).toHaveCSS("background-color", "rgb(244, 243, 238)");
});

test("axe finds no serious fault in the slides or in Export", async ({ explorer, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  for (const presses of [["Present", "Reveal", "Reveal", "Reveal"], ["QR code"], ["Leave", "Export"]]) {
    await explorer.press(...presses);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page.locator(".working, .stale")).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  }
});

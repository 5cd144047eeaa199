import { expect, test } from "./explorer.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("an edge is drawn by two taps or by a drag, and cut by a tap", async ({ explorer, page }) => {
  await explorer.open("hackenbush()");
  await page.touchscreen.tap(...(await explorer.onScreen([0, 0])));
  await page.touchscreen.tap(...(await explorer.onScreen([0, 6])));
  await explorer.shows("hackenbush(L)", "1");

  const finger = await page.context().newCDPSession(page);
  for (const [type, height] of [
    ["touchStart", 6],
    ["touchMove", 9],
    ["touchMove", 12],
  ] as const) {
    const [x, y] = await explorer.onScreen([0, height]);
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await explorer.shows("hackenbush(LL)", "2");

  await explorer.press("Play");
  await explorer.button("Blue cuts edge 1–2").tap();
  await explorer.shows("hackenbush(L)", "1");
});

test("nothing scrolls sideways at any budget", async ({ explorer, page }) => {
  await explorer.open(`hackenbush(0-1:E, 0-2:R) + toppling(${"LR".repeat(12)}) + domineering(2x3)`);
  for (const total of ["0", "6", "12", "100", "1000000000000"]) {
    await explorer.budget.fill(total);
    await expect(explorer.outcome).toHaveAttribute("data-state", "ready");
    expect(await page.evaluate(() => document.documentElement.scrollWidth), total).toBe(390);
  }
});

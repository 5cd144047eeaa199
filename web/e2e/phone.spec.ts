import { expect, test } from "./explorer.js";
import { ROUTES } from "./routes.js";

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

for (const [pages, routes] of Object.entries(ROUTES)) {
  test(`in ${pages} nothing scrolls sideways, and every target is 24 px or more`, async ({ page }) => {
    test.slow();
    const faults = [];
    for (const route of routes) {
      await page.goto(`./#/${route}`);
      await expect(page.locator("main .card").first()).toBeVisible();
      await expect(page.locator(".working, .stale")).toHaveCount(0);
      // A link in a sentence is as tall as its words, and a gallery’s link covers its whole card.
      // The explorer’s boards shrink to fit, and are zoomed to be worked on.
      const found = await page.locator("button, a[href]:not(p a, .gallery a), input, select, textarea, summary, [role=button]:not(.stage *, .lab-stage svg *)").evaluateAll((targets) => [
        ...(document.documentElement.scrollWidth > 390 ? ["the page is too wide"] : []),
        ...targets.flatMap((target) => {
          const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
          const name = target.ariaLabel ?? target.textContent;
          return width > 0 && Math.min(width, height) < 23.5 ? [`${name} is ${Math.round(width)} by ${Math.round(height)}`] : [];
        }),
      ]);
      faults.push(...found.slice(0, 4).map((fault) => `${route.slice(0, 70)}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}

test("a bad bid withdraws the verdict, and its message and the menus are all on screen", async ({ explorer, page }) => {
  await page.goto("./#/worksheets/answer?lesson=on&1.kind=bid&1.position=*&1.total=2");
  await explorer.press("Check");
  await expect(page.locator(".mark")).toBeInViewport({ ratio: 1 });
  await page.getByRole("spinbutton", { name: "Your bid" }).fill("5");
  await expect(page.locator(".mark")).toHaveCount(0);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await page.goto("./#/explore");
  await explorer.press("Examples");
  await expect(page.locator(".position-box .menu li").first()).toBeInViewport({ ratio: 1 });
});

test("in a sum, a game’s actions are on screen and clear of its board", async ({ explorer, page }) => {
  await explorer.open("cutcake(2x2) + cram(2x2) + nim(3, 5) + konane(xo.|ox.)");
  await expect(page.locator(".stage [data-piece-value]")).toHaveCount(4);
  for (const piece of await page.locator(".stage .piece").all()) {
    await piece.locator(".caption").click();
    await expect(piece.getByRole("button", { name: "Remove", exact: true })).toBeVisible();
    const board = await piece.locator("[data-board]").boundingBox();
    for (const action of await piece.locator(".piece-top > *").all()) {
      await expect(action).toBeInViewport({ ratio: 0.95 });
      const box = await action.boundingBox();
      expect((box?.y ?? NaN) + (box?.height ?? NaN)).toBeLessThanOrEqual((board?.y ?? NaN) + 1);
    }
  }
});

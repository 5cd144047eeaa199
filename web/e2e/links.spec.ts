import { expect, retype, test } from "./explorer.js";

test("a hand-written link opens", async ({ explorer, page }) => {
  await page.goto("./#/explore?p=toppling(LRL)+toppling(LRRRL)&tb=1&lb=0&m=right&unknown=1");
  await expect(explorer.outcome).toHaveAttribute("data-outcome", "LLLR");
  await expect(explorer.button("Blue has 0, Red has the marker: Red wins")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("reload, Back and Forward restore the screen", async ({ explorer, page }) => {
  await explorer.open("hackenbush(L)");
  await explorer.drag([0, 6], [7, 9]);
  await retype(explorer.budget, 9);
  await explorer.press("Play", "Blue cuts edge 1–2", "Start");
  const drawn = await explorer.screen();
  await page.reload();
  expect(await explorer.screen()).toEqual(drawn);

  await explorer.open("domineering(2x2)");
  await page.goBack();
  await expect(explorer.box).toHaveValue(/hackenbush/);
  expect(await explorer.screen()).toEqual(drawn);
  await page.goForward();
  await explorer.shows("domineering(2x2)", "+-1");
});

test("the last edit survives an instant reload", async ({ explorer, page }) => {
  await explorer.open("0");
  for (let n = 1; n <= 30; n++) await explorer.box.fill(`${n}*`);
  await page.reload();
  await explorer.shows("30*", "30*");
});

test("a damaged link says so and shows what it could recover", async ({ explorer, page }) => {
  await page.goto("./#/explore?p=toppling%28LRL%29%2Bdomineering%28");
  await expect(page.getByRole("alert").first()).toContainText("This link is damaged");
  await expect(explorer.box).toHaveValue("toppling(LRL)+domineering(");
  await expect(page.locator("[data-board=toppling]")).toBeVisible();
});

test("where the clipboard is refused, the link is shown", async ({ explorer, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await explorer.open("*");
  await explorer.press("Share link");
  await expect(page.getByLabel("here is the link")).toHaveValue(/#\/explore\?v=1&p=%2A/);
});

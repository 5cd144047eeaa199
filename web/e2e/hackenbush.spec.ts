import { expect, test } from "./explorer.js";

test("draw, play, undo and share", async ({ explorer, page }) => {
  await explorer.open("hackenbush()");
  await explorer.drag([0, 0], [0, 6]);
  await explorer.shows("hackenbush(L)", "1");
  await explorer.press("Red");
  await explorer.drag([0, 6], [5, 11]);
  const drawn = "hackenbush(LR)";
  await explorer.shows(drawn, "1/2");
  await expect(page.locator("[data-joint='5,11']")).toHaveCount(1);
  await explorer.sharesItsScreen();

  await explorer.press("Play");
  await explorer.button("Blue cuts edge 0–1").hover();
  await expect(page.locator("#hint")).toHaveText(/Wins for Blue.*0/);
  await expect(page.locator(".edge.faint")).toHaveCount(2);
  await explorer.button("Blue cuts edge 0–1").click();
  await explorer.shows("hackenbush()", "0");
  await expect(page.locator(".debris .edge")).toHaveCount(2);
  await explorer.sharesItsScreen();

  await explorer.press("Undo");
  await explorer.shows(drawn, "1/2");
  await explorer.press("Undo");
  await explorer.shows("hackenbush(L)", "1");
  await explorer.press("Redo");
  await explorer.shows(drawn, "1/2");
});

test("loops, parallel edges, recolouring, moving and erasing", async ({ explorer }) => {
  await explorer.open("hackenbush(LL)");
  await explorer.drag([0, 12], [5, 16], [0, 12]);
  await explorer.shows("hackenbush(0-1:L, 1-2:L, 2-2:L)", "3");
  await explorer.press("Red");
  await explorer.drag([0, 6], [0, 12]);
  await expect(explorer.box).toHaveValue("hackenbush(0-1:L, 1-2:L, 2-2:L, 1-2:R)");
  await explorer.press("Green");
  await explorer.button("edge 0–1, blue").click();
  await expect(explorer.box).toHaveValue("hackenbush(0-1:E, 1-2:L, 2-2:L, 1-2:R)");
  await explorer.press("Move");
  await explorer.drag([0, 12], [-6, 14]);
  await expect(explorer.page.locator("[data-joint='-6,14']")).toHaveCount(1);
  await explorer.press("Erase");
  await explorer.drag([-6, 14]);
  await explorer.shows("hackenbush(E)", "*");
  await explorer.button("edge 0–1, green").click();
  await explorer.shows("hackenbush()", "0");
});

test("an edge in mid-air is refused with a reason", async ({ explorer, page }) => {
  await explorer.open("hackenbush(L)");
  await explorer.drag([6, 10], [9, 16]);
  await expect(page.getByRole("alert")).toContainText("mid-air");
  await explorer.shows("hackenbush(L)", "1");
});

test("a typed graph keeps its layout as it is played", async ({ explorer, page }) => {
  await explorer.open("hackenbush(0-1:L, 1-2:R, 1-3:E)", "&mode=play");
  const lastEdge = page.locator(".edge:not(.debris *) .body").last();
  const before = await lastEdge.getAttribute("d");
  await explorer.button("Red cuts edge 1–2").click();
  await expect(explorer.box).toHaveValue("hackenbush(0-1:L, 1-3:E)");
  await expect(lastEdge).toHaveAttribute("d", before!);
  await expect(explorer.button("Blue cuts edge 1–3")).toBeVisible();
  await explorer.press("Red");
  await expect(explorer.button("Red cuts edge 1–3")).toBeVisible();
});

test("drawing and playing by keyboard", async ({ explorer, page }) => {
  await explorer.open("hackenbush()");
  await explorer.button(/Free ground/).focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(explorer.button(/Vertex 1/)).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await explorer.shows("hackenbush(LL)", "2");
  await expect(page.locator("[data-joint='2,12']")).toBeFocused();

  await explorer.press("Play");
  await page.locator("[data-move]").first().focus();
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("#hint")).toHaveAttribute("data-value", "1");
  await page.keyboard.press("Enter");
  await expect(explorer.value).toHaveAttribute("data-value", "1");
  await expect(page.locator("[data-board]")).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(explorer.value).toHaveAttribute("data-value", "2");
});

test("a stroke keeps its curve, in the link too, and the eraser takes what it passes over", async ({ explorer, page }) => {
  await explorer.open("hackenbush(LR)");
  await explorer.drag([0, 12], [3, 15], [6, 16], [9, 15], [11, 12], [11, 8]);
  await explorer.shows("hackenbush(LRL)", "3/4");
  const middle = await page.locator(".edge .body").last().evaluate((edge: SVGPathElement) => -edge.getPointAtLength(edge.getTotalLength() * 0.4).y);
  expect(middle).toBeCloseTo(16, 0);
  await explorer.sharesItsScreen();
  await explorer.press("Erase");
  await explorer.drag([6, 19], [6, 13]);
  await explorer.shows("hackenbush(LR)", "1/2");
  await explorer.drag([0, 7.3]);
  await explorer.shows("hackenbush(L)", "1");
});

test("a board that has been played on keeps its layout when another is edited", async ({ explorer, page }) => {
  await explorer.open("hackenbush(0-1:L, 0-1:R, 1-2:R, 1-3:L) + toppling(L)", "&mode=play");
  const shapes = () => page.locator(".edge:not(.debris *) .body").evaluateAll((edges) => edges.map((edge) => edge.getAttribute("d")));
  const [, bowed, , branch] = await shapes();
  await explorer.press("Blue cuts edge 0–1", "Red cuts edge 1–2");
  await expect(explorer.box).toHaveValue(/^hackenbush\(0-1:R, 1-3:L\)/);
  const played = await shapes();
  expect(played[1]).toBe(branch);
  expect(played[0]?.match(/-?[\d.]+/g)?.map(Number)).toEqual(bowed?.match(/-?[\d.]+/g)?.map((number) => expect.closeTo(Number(number), 0.9)));
  await explorer.press("Edit", "Add a domino at the end");
  await expect(explorer.box).toHaveValue(/toppling\(LL\)$/);
  expect(await shapes()).toEqual(played);
});

import type { Page } from "@playwright/test";
import { copied, expect, Explorer, test } from "./explorer.js";

async function paint(page: Page, brush: string, ...cells: string[]): Promise<void> {
  await page.getByRole("group", { name: "Brush" }).getByRole("button", { name: brush, exact: true }).click();
  for (const cell of cells) await page.getByRole("button", { name: `${cell}:` }).last().click();
}

const rules = (page: Page) => page.getByRole("textbox", { name: "Rules" });
const counts = (page: Page) => page.locator(".legal-moves").evaluateAll((lists: HTMLElement[]) => lists.map(({ dataset }) => dataset.count));

test("a game is painted, played against the computer, and opened elsewhere", async ({ explorer, page, browser }) => {
  await explorer.open("*");
  await explorer.press("Add a game");
  await page.getByRole("link", { name: "Invent a game" }).click();
  await page.getByRole("link", { name: "a blank rule" }).click();
  await expect(page.getByRole("status").filter({ hasText: "changes nothing yet" })).toBeVisible();
  await page.getByRole("textbox", { name: "Name" }).fill("Leap frog");
  await page.getByRole("region", { name: "Rule 1" }).getByRole("button", { name: "Add a column" }).click();
  await paint(page, "Blue", "Before, row 1, column 1", "After, row 1, column 3");
  await paint(page, "Red", "Before, row 1, column 2");
  await paint(page, "Empty", "After, row 1, column 1", "After, row 1, column 2");
  await expect(rules(page)).toHaveValue("each turned: xo. > ..x");

  const sample = page.getByRole("region", { name: "Sample board" });
  await explorer.press("Set up", "Erase", "Cell at row 3, column 1, Red", "Cell at row 3, column 2, Blue");
  await sample.getByRole("button", { name: "Red", exact: true }).click();
  await explorer.press("Cell at row 2, column 1, empty", "Cell at row 2, column 3, empty");
  await expect.poll(() => counts(page)).toEqual(["2", "0"]);
  await explorer.press("As drawn");
  await expect.poll(() => counts(page)).toEqual(["1", "0"]);
  await explorer.press("Undo");
  await expect(page.locator("#sample-value")).toContainText("Blue wins");
  const editor = await copied(page, "Share link");

  await page.getByRole("link", { name: "Play the computer" }).click();
  await explorer.press("Choose row 1, column 1", "Blue moves from row 1, column 1 to row 1, column 3");
  await expect(explorer.box).toHaveValue("Leap_frog = rules(each turned: xo. > ..x)\nLeap_frog(..x|o.o|...)");
  await expect(page.locator(".game-bar")).toContainText("win");
  const link = await copied(page, "Share link");

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(link);
  await new Explorer(elsewhere).shows(await explorer.box.inputValue(), "1");
  await expect(elsewhere.getByRole("list", { name: "The rules" })).toBeVisible();
  await elsewhere.goto(editor);
  await expect.poll(() => counts(elsewhere)).toEqual(["2", "0"]);
  await elsewhere.context().close();

  await explorer.open("1");
  await explorer.press("Add a game", "Leap frog");
  await expect(explorer.box).toHaveValue("Leap_frog = rules(each turned: xo. > ..x)\n1 + Leap_frog(xo.|o.o|...)");
});

test("typed rules are drawn, and a mistake or a loop is named", async ({ page }) => {
  await page.goto("./#/invent");
  await rules(page).fill("left: .|. > #|#\nright: .. > ##");
  await expect(page.getByRole("region", { name: "Rule 1" }).getByRole("button", { name: "After, row 2, column 1: blocked" })).toBeVisible();
  await rules(page).fill("left: .|. > #");
  await expect(page.getByRole("alert")).toContainText("same shape");
  await page.reload();
  await expect(rules(page)).toHaveValue("left: .|. > #");
  await rules(page).fill("each turned: x. > .x");
  await expect(page.locator("#sample-value")).toContainText("can return to a position");
});

test("an old link does not write over a later version of its game", async ({ page }) => {
  await page.goto("./#/invent");
  const name = page.getByRole("textbox", { name: "Name" });
  await name.fill("First");
  const old = await copied(page, "Share link");
  await name.fill("Second");
  await page.goto("./#/gallery");
  await page.goto(old);
  await name.fill("Third");
  await expect(page.getByRole("region", { name: "Your games" }).getByRole("link")).toHaveText(["Third", "Second"]);
});

test("a built-in game opens as rules of one's own", async ({ explorer, page }) => {
  await explorer.open("cutcake(2x4)");
  await explorer.press("Change the rules");
  await expect(explorer.box).toHaveValue(/^Cake\(m, n\) = .*\nCake\(2, 4\)$/);
  await expect(explorer.value).toHaveAttribute("data-value", "1");
  await explorer.open("konane(xo.)");
  await page.getByRole("link", { name: "Change the rules" }).click();
  await expect(rules(page)).toHaveValue("each turned: x(o.)*o. > .(..)*.x");
});

test("the position box is a calculator of several lines", async ({ explorer, page }) => {
  await explorer.open("0");
  await explorer.box.fill("S(n) = {S(n-2), S(n-4) | S(n-1), S(n-3)}");
  await explorer.box.press("Enter");
  await explorer.box.pressSequentially("S(200)");
  await explorer.shows("S(n) = {S(n-2), S(n-4) | S(n-1), S(n-3)}\nS(200)", "0");
  await explorer.press("Play", "Red moves to S(197)");
  await expect(explorer.box).toHaveValue(/\nS\(197\)$/);
  await explorer.sharesItsScreen();

  await explorer.box.fill("G = {1|0}\nG + G >= 1");
  await expect(page.locator("#claim")).toContainText("True");
  await expect(page.getByRole("textbox", { name: "Compare with" })).toHaveValue("1");
  await explorer.sharesItsScreen();
  await explorer.box.fill("S(n) = {S(n+1)|}; S(0)");
  await expect(explorer.value).toContainText("200,000 moves");
});

test("a graph for Snort is drawn with the pointer", async ({ explorer, page }) => {
  await explorer.open("snort(1-2)");
  const box = await page.getByRole("button", { name: "Vertex 2" }).boundingBox();
  const [x, y] = [(box?.x ?? 0) + 30, (box?.y ?? 0) + 30];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 120, { steps: 4 });
  await page.mouse.up();
  await explorer.shows("snort(1-2, 2-3)", "+-2");
  await explorer.press("Play", "Blue colours vertex 2");
  await explorer.shows("snort(1-2, 2-3; 2:L)", "2");
});

test("uptimals and incentives are shown where they apply", async ({ explorer, page }) => {
  await explorer.open("{^|*}", "&view=value");
  await expect(page.locator("[data-derived=uptimal]")).toHaveText("↑ + ↑2");
  await explorer.box.fill("{3|-1}");
  await expect(page.locator("[data-derived=incentives]")).toHaveText(["{4 | 0}", "{4 | 0}"]);
  await expect(page.locator("[data-derived=uptimal]")).toHaveCount(0);
});

test("a start link opened twice starts two games, and the tab leads back to the last", async ({ explorer, page }) => {
  await page.goto("./#/invent");
  for (const who of ["Only Blue", "Only Red"]) {
    await page.getByRole("link", { name: "Clobber", exact: true }).click();
    await expect(rules(page)).toHaveValue("each turned: xo > .x");
    await explorer.press(who);
  }
  await expect(page.getByRole("region", { name: "Your games" }).getByRole("listitem")).toHaveCount(2);
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("link", { name: "Invent", exact: true }).click();
  await expect(rules(page)).toHaveValue("right turned: xo > .x");
});

test("a change to an old version of a game says that it makes a copy", async ({ explorer, page }) => {
  await page.goto("./#/invent");
  await explorer.press("Only Blue");
  const old = await copied(page, "Share link");
  await explorer.press("Only Red");
  await page.goto("./#/gallery");
  await page.goto(old);
  await explorer.press("As drawn");
  await expect(page.getByRole("alert")).toContainText("kept as a copy");
});

import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { copied, expect, test } from "./explorer.js";
import { ROUTES } from "./routes.js";

async function scanned(page: Page): Promise<string | undefined> {
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  return (jsQR as unknown as typeof jsQR.default)(new Uint8ClampedArray(data), width, height)?.data;
}

test("a position fills the screen, and its answers come one at a time", async ({ explorer, page }) => {
  await explorer.open("hackenbush(LR)");
  const link = await copied(page, "Share link");
  await explorer.press("Present");
  const [deck, answers] = [page.getByRole("dialog"), page.locator(".deck .solution")];
  await expect(deck.locator("[data-board]")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await expect(explorer.value).toBeHidden();
  await expect(answers).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(answers).toHaveText(["Blue wins, whoever starts."]);
  await page.keyboard.press("PageDown");
  await expect(answers.last()).toHaveText("The value is 1/2.");

  await deck.getByRole("button", { name: "Red cuts" }).click({ force: true });
  await expect(answers.last()).toHaveText("The value is 1.");
  await page.keyboard.press("ArrowLeft");
  await expect(answers).toHaveCount(1);
  await page.keyboard.press("q");
  await expect.poll(() => scanned(page)).toBe(link);
  // A browser may keep the first for itself, to leave full screen.
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await explorer.shows("hackenbush(LR)", "1/2");
  await expect(explorer.button("Present")).toBeFocused();
});

test("a lesson and a worksheet become slides, and the room gets the students’ link", async ({ explorer, page }) => {
  await page.goto("./#/lessons/who-wins");
  await explorer.press("Present");
  const deck = page.getByRole("dialog");
  await expect(deck.getByRole("heading", { name: "Who wins?" })).toBeVisible();
  while (!(await deck.innerText()).includes("PREDICT")) await page.keyboard.press("PageDown");
  await expect(deck).not.toContainText("makes it up to four");
  await explorer.press("Reveal", "Reveal");
  await expect(deck).toContainText("makes it up to four");

  await page.goto("./#/worksheets");
  await page.getByRole("link", { name: "Start from an example" }).click();
  const students = await copied(page, "Copy the students’ link");
  await explorer.press("Present", "QR code");
  await expect.poll(() => scanned(page)).toBe(students);
});

test("a link that is too long for a QR code says so", async ({ explorer, page }) => {
  await explorer.open(`${7n ** 9000n}`);
  await explorer.press("Present", "QR code");
  await expect(page.getByRole("alert")).toContainText("too long for a QR code");
});

test("a sum of three fits a small projector, with every answer", { tag: "@chromium" }, async ({ explorer, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#/explore");
  await explorer.press("Present", "Reveal", "Reveal", "Reveal");
  await expect(page.locator(".deck .strip")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("heading", { name: "Who wins?" })).toBeInViewport({ ratio: 1 });
});

test("a lab keeps its answers back until they are revealed", async ({ explorer, page }) => {
  await page.goto("./#/labs/graph");
  await expect(page.locator("#lab-answer")).toHaveAttribute("data-value", "1/4");
  await explorer.press("Present", "Reveal");
  const deck = page.getByRole("dialog");
  await expect(deck.locator(".node .figure")).toHaveText(["1/4", "1/2"]);
  await page.keyboard.press("PageUp");
  await expect(deck.locator(".node")).toHaveText(["Blue’sgoal", "Red’sgoal", "s", "m"]);
  await expect(deck).not.toContainText("1/4");
});

test("a lab’s working comes step by step, and then its answer", async ({ explorer, page }) => {
  await page.goto("./#/labs/induction");
  await explorer.press("Present", "Reveal");
  const [steps, answer] = [page.locator(".deck .working-steps li"), page.locator(".deck #lab-answer")];
  await expect(page.locator(".deck .stepping")).toBeVisible();
  for (const count of [1, 2, 3]) {
    await page.keyboard.press("PageDown");
    await expect(steps).toHaveCount(count);
  }
  await expect(answer).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(answer).toBeVisible();
});

test("a talk resumes where it was left, and a build slide can be edited", async ({ explorer, page }) => {
  await page.goto("./#/worksheets/edit?1.kind=value&1.position=*&2.kind=build&2.position=hackenbush(LR)&2.target=2");
  await explorer.press("Present", "Next →", "Next →", "Reveal", "Leave");
  await page.reload();
  await explorer.press("Present");
  const deck = page.getByRole("dialog");
  await expect(deck).toContainText("Slide 2 of 3");
  await expect(deck.locator(".solution")).toHaveCount(0);
  await explorer.press("Reveal");
  await expect(deck.locator(".solution")).toHaveText("The value is 1/2.");
  await deck.getByRole("button", { name: /edge 1–2/i }).press("Enter");
  await expect(deck.locator(".solution")).toHaveText("The value is 2.");
});

test("a slide keeps the room’s moves, says that its answer is for the start, and has a strip to paint", async ({ explorer, page }) => {
  await page.goto("./#/worksheets/edit?1.kind=winner&1.position=nim(3)&2.kind=strip&2.position=*&2.total=1");
  await explorer.press("Present");
  const deck = page.getByRole("dialog");
  await deck.locator("[data-move]").first().dispatchEvent("click");
  await explorer.press("Reveal", "Next →");
  await expect(deck.getByRole("group", { name: "The room’s strip" }).getByRole("button")).toHaveCount(4);
  await explorer.press("← Back");
  await expect(deck.locator(".commentary")).toContainText("takes heap 1");
  await expect(deck.locator(".revealed h3")).toHaveText("Answer, before these moves");
});

test("a practice problem gives its hint, and then its answer", async ({ explorer, page }) => {
  await page.goto("./#/lessons/practice?seed=7&kind=value&game=nim");
  await explorer.press("Present", "Reveal");
  await expect(page.locator(".deck .solution")).toHaveCount(0);
  await explorer.press("Reveal");
  await expect(page.locator(".deck .solution")).toContainText("The value is");
});

const LESSONS = readdirSync(new URL("../../crates/lessons/course", import.meta.url)).map((file) => `lessons/${file.slice(3, -3)}`);

for (const [name, routes] of Object.entries({ "the first lessons": LESSONS.slice(0, 9), "the later lessons": LESSONS.slice(9), "a lab": ROUTES["the labs"].slice(3) })) {
  test(`no slide of ${name} overflows a small projector`, { tag: "@chromium" }, async ({ explorer, page }) => {
    test.slow();
    await page.setViewportSize({ width: 1280, height: 720 });
    const faults: string[] = [];
    for (const route of routes) {
      await page.goto(`./#/${route}`);
      await explorer.press("Present");
      // In the page, since a round trip for each of several hundred steps would take minutes.
      const found = await page.locator(".deck > .screen").evaluate(async (stage: HTMLElement) => {
        const found = [];
        const pause = (): Promise<unknown> => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        while (!stage.querySelector(".joining")) {
          do await pause();
          while (stage.querySelector(".shown:not(.withheld) .working, .words .working, .worked[data-state=working]"));
          await pause();
          const overflows = stage.scrollHeight > stage.clientHeight || stage.scrollWidth > stage.clientWidth;
          const scale = Number(stage.style.getPropertyValue("--fit"));
          if (overflows || scale < 0.7) found.push(`${document.querySelector(".deck [role=status].key")?.textContent} at ${scale}`);
          stage.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
          await pause();
        }
        return found;
      });
      faults.push(...new Set(found.map((fault) => `${route}: ${fault}`)));
      await explorer.press("Leave");
    }
    expect(faults).toEqual([]);
  });
}

test("a slide shows a tree before its answer, and lets it be played", async ({ explorer, page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto("./#/labs/induction?from=tree");
  await explorer.press("Present");
  const deck = page.getByRole("dialog");
  await expect(deck.locator(".leaf")).toHaveCount(3);
  await expect(deck.locator(".taken, #path")).toHaveCount(0);
  await explorer.press("Next →", "← Back", "Leave");
  await page.goto("./#/labs/tree?mode=play");
  await explorer.press("Present");
  await expect(deck.getByRole("button", { name: "Bid", exact: true })).toBeEnabled();
});

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { copied, expect, test } from "./explorer.js";

const KEY = "hackenbid.worksheets";

function question(page: Page, number: number): Locator {
  return page.getByRole("group", { name: `Question ${number}`, exact: true });
}

function link(view: string, items: Record<string, string>[]): string {
  const fields = items.flatMap((item, at) => Object.entries(item).map(([key, text]) => `${at + 1}.${key}=${encodeURIComponent(text)}`));
  return `./#/worksheets/${view}?${fields.join("&")}`;
}

test("a worksheet is written, answered, handed in and marked afresh", async ({ explorer, page }) => {
  await explorer.open("toppling(LRL)");
  await page.getByRole("link", { name: "Worksheets" }).click();
  await page.getByRole("link", { name: "New worksheet" }).click();
  await page.getByRole("textbox", { name: "Title" }).fill("Week 1");
  await explorer.press("Note");
  await page.keyboard.type("Read **this**.");
  await explorer.press("What is the value?", "Start from", "The explorer’s position");
  await question(page, 1).getByRole("textbox", { name: "Explanation" }).fill("A secret reason.");
  await expect(question(page, 1).locator(".solution")).toHaveText("The value is 1/2.");
  await explorer.press("Find a winning move", "Who wins?", "Paint the strip", "Find a winning bid", "Build a position");
  await question(page, 3).getByRole("button", { name: "Earlier" }).click();
  await expect(question(page, 2).getByRole("button", { name: "Earlier" })).toBeFocused();
  await expect(question(page, 3).locator(".solution")).toContainText("leaving nim(2, 3, 1)");

  await page.goto(await copied(page, "Copy the students’ link"));
  await expect(page.getByRole("heading", { name: "Week 1" })).toBeVisible();
  await question(page, 1).getByRole("textbox").fill("{0|1");
  await expect(question(page, 1).getByRole("alert")).toContainText("cannot be marked");
  await question(page, 1).getByRole("textbox").fill("{0|1}");
  await question(page, 2).getByRole("button", { name: "The first player" }).click();
  await question(page, 3).getByRole("button", { name: "heap 3 down to 1" }).press("Enter");
  for (const cell of [2, 4, 5]) await question(page, 4).locator(".cell").nth(cell).click();
  await question(page, 6).getByRole("textbox").fill("hackenbush(LRR)");
  await page.getByRole("textbox", { name: "Your name" }).fill("=Student");
  await page.reload();
  await expect(page.getByText("5 of 6 questions answered.")).toBeVisible();
  await expect(question(page, 1).getByRole("textbox")).toHaveValue("{0|1}");
  await expect(page.locator("[data-right], .solution")).toHaveCount(0);

  await expect(page.getByText("Question 5 is not answered.")).toBeVisible();
  const code = await page.getByText(/^Sheet \w+$/).innerText();
  await page.goto(await copied(page, "Copy the link to hand in"));
  await expect(page.getByRole("region", { name: "Receipt" })).toContainText("=Student");
  await expect(page.locator("[data-right], .solution")).toHaveCount(0);
  await explorer.press("Mark it in the gradebook");
  await expect(page.locator("[data-total='4'] td")).toHaveText(["4", "1", "0", "1", "1", "–", "1"]);
  await page.goto("./#/worksheets");
  // It is listed as written, as marked and as answered here.
  const listed = new RegExp(`Week 1${code} · 6 questions`);
  await expect(page.locator(".kept li")).toHaveText([listed, /Week 11 student/, listed]);
});

test("a game against the computer is handed in whole, and a forged one gets no mark", async ({ explorer, page }) => {
  const beat = { kind: "beat", position: "nim(1, 2)" };
  await page.goto(link("answer", [beat]));
  await explorer.button("Blue takes heap 2 down to 1").press("Enter");
  await explorer.button(/^Blue takes heap . down to 0/).and(page.locator(":only-child")).press("Enter");
  await expect(page.getByText("1 of 1 questions answered.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Red cannot move, so Blue wins.")).toBeVisible();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  const handedIn = await copied(page, "Copy the link to hand in");
  await page.goto(link("class", [beat]));
  await page.getByRole("textbox", { name: "Hand-ins" }).fill(handedIn);
  await expect(page.locator("[data-total]")).toHaveAttribute("data-total", "1");
  await page.goto(link("marks", [{ ...beat, answer: "L0.nonsense" }]));
  await expect(page.locator(".tally")).toContainText("0 of 1 right, and 1 not marked");
});

test("it prints with room for the answers, or with the key", { tag: "@chromium" }, async ({ page }) => {
  await page.goto(link("print", [{ kind: "move", position: "nim(2, 3, 5)", why: "Cancel the bits." }]));
  await expect(question(page, 1).locator(".blank")).toHaveText("Move");
  await expect(page.locator(".solution, .tick")).toHaveCount(0);
  await page.getByLabel("With the answer key").check();
  await page.emulateMedia({ media: "print" });
  await expect(question(page, 1)).toContainText("Cancel the bits.");
  await expect(page.locator(".tick")).toHaveCount(1);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a key is the question’s own grid, boxes or board, filled in", { tag: "@chromium" }, async ({ page }) => {
  const items: Record<string, string>[] = [
    { kind: "strip", position: "*", total: "1" },
    { kind: "winner", position: "*" },
    { kind: "build", position: "hackenbush(L)", target: "3/8" },
  ];
  await page.goto(link("key", items));
  await expect(question(page, 1).locator("td")).toHaveText(["B", "R", "B", "R"]);
  await expect(question(page, 2).locator(".ticked")).toHaveText("The first player");
  await expect(question(page, 3).locator(".sketch .edge")).toHaveCount(4);
});

test("an old link keeps its marks, with the key behind a button", async ({ explorer, page }) => {
  await page.goto(link("marks", [{ kind: "value", position: "hackenbush(LR)", answer: "1" }]));
  await expect(page.locator(".tally")).toContainText("0 of 1 right");
  await expect(page.locator(".solution")).toHaveCount(0);
  await explorer.press("Show the key");
  await expect(page.locator(".solution")).toHaveText("The value is 1/2.");
});

test("a teacher writes a lesson with mathematics and options, and a student works through it", async ({ explorer, page }) => {
  await page.goto("./#/lessons");
  await page.getByRole("link", { name: "Write a lesson of your own" }).click();
  await explorer.press("Note");
  await page.keyboard.insertText(`Half is $\\frac{1}{2}$, and this is deep: $${"\\sqrt".repeat(99)} x$, but $\\nonsense$ is wrong.`);
  await expect(page.locator(".preview mfrac")).toHaveCount(1);
  await expect(page.locator(".preview .problem")).toContainText("nonsense");
  await explorer.press("Multiple choice");
  await question(page, 1).getByRole("textbox", { name: "Hint" }).fill("Who is stuck?");
  await page.goto(await copied(page, "Copy the students’ link"));
  const exercise = page.getByRole("group", { name: "Exercise 1" });
  await explorer.press("Nobody");
  await expect(exercise.locator(".mark")).toHaveAttribute("data-right", "false");
  await explorer.press("Hint", "Show me");
  await expect(exercise).toContainText("Who is stuck?");
  await expect(exercise.locator(".solution")).toHaveText("The second player");
  await expect(explorer.button("Copy the link to hand in")).toHaveCount(0);
});

test("a file holds the whole sheet, and a removed sheet can be put back", { tag: "@chromium" }, async ({ explorer, page }) => {
  await page.goto("./#/worksheets");
  await page.getByRole("link", { name: "Start from an example" }).click();
  await page.getByRole("textbox", { name: "Title" }).fill("Café №1");
  const [download] = await Promise.all([page.waitForEvent("download"), explorer.press("Save as a file")]);
  const text = await readFile(await download.path(), "utf8");
  const shared = await copied(page, "Share link");

  await page.goto("./#/worksheets");
  await explorer.press("Remove Café №1", "Put it back");
  await expect(page.getByRole("link", { name: "Café №1" })).toBeVisible();
  const open = (content: string) => page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(content) });
  await open(text.slice(0, 200));
  await expect(page.getByRole("alert")).toContainText("it is damaged");
  await open(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect(question(page, 5)).toBeVisible();
  expect(await copied(page, "Share link")).toBe(shared);

  await page.goto(shared.slice(0, -120));
  await expect(page.getByRole("alert").first()).toContainText("cut short");
  await expect(question(page, 1)).toBeVisible();
});

test("stored worksheets that cannot be read are left alone", async ({ explorer, page }) => {
  await page.addInitScript((key) => location.host && (localStorage.getItem(key) ?? localStorage.setItem(key, '{"version":9}')), KEY);
  await page.goto("./#/worksheets/edit");
  await explorer.press("Who wins?");
  await expect(page.getByRole("alert")).toContainText("newer Hackenbid");
  await page.reload();
  await expect(question(page, 1)).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":9}');
});

test("a teacher’s text stays text", async ({ page }) => {
  const text = '<img src="https://example.org/a.png" onerror="alert(1)"> ![b](https://example.org/b.png) [c](javascript:alert(1)) $\\text{<img src=a onerror=alert(1)>}$';
  const items: Record<string, string>[] = [
    { kind: "note", text },
    { kind: "value", position: "*", text, why: text, answer: text },
    { kind: "choice", text, options: `${text}\n${text}`, right: "1", answer: "2" },
    { kind: "written", text, answer: text },
  ];
  for (const view of ["edit", "answer", "key", "marks"]) {
    await page.goto(`${link(view, items)}&title=<b>T</b>`);
    await expect(page.locator("p.prose").first()).toContainText("<img src=");
    await expect(page.locator('main :is(img, b, script, a[href^="javascript"])')).toHaveCount(0);
  }
});

test("a student’s answer is no formula in the CSV of marks", { tag: "@chromium" }, async ({ explorer, page }) => {
  await page.goto(link("marks", [{ kind: "value", position: "*", answer: "=HYPERLINK(1)" }]));
  await explorer.press("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), explorer.press("CSV")]);
  expect(await readFile(await download.path(), "utf8")).toContain("'=HYPERLINK(1)");
});

test("a box keeps the keyboard while its text is unfinished", async ({ page }) => {
  await page.goto("./#/worksheets/edit?1.kind=value&1.position=*");
  const box = page.getByRole("textbox", { name: "Position" });
  await box.press("ControlOrMeta+a");
  await page.keyboard.type("nim(3)", { delay: 60 });
  await expect(box).toHaveValue("nim(3)");
});

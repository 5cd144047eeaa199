// A class: a variant for each student, handing in, and one gradebook.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { copied, expect, test } from "./explorer.js";

const SHEET = "title=Week 3&1.kind=value&1.position=nim(a, b)&1.ranges=a:1..9,b:1..9&2.kind=written&2.text=Why?";

function question(page: Page, number: number): Locator {
  return page.getByRole("group", { name: `Question ${number}`, exact: true });
}

/** The value of the student’s own two heaps. */
async function nimSum(page: Page): Promise<number> {
  const [first, second] = ((await question(page, 1).getAttribute("data-position"))?.match(/\d+/g) ?? []).map(Number);
  return first ^ second;
}

/** A link as a release wrote it before there were receipts. */
function oldLink(name: string, answer: string, sheet = "1.kind=value&1.position=*2"): string {
  return `https://example.org/#/worksheets/marks?v=1&name=${encodeURIComponent(name)}&${sheet}&1.answer=${encodeURIComponent(answer)}&end=1`;
}

async function marks(page: Page): Promise<string[]> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download the marks" }).click()]);
  expect(download.suggestedFilename()).toBe("hackenbid-week-3.csv");
  return (await readFile(await download.path(), "utf8")).trim().split("\r\n");
}

test("forty students each get a variant and hand it in, and the CSV has their marks", async ({ explorer, page }) => {
  test.slow();
  await page.goto("./#/worksheets/edit");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3");
  await explorer.press("What is the value?", "Other numbers");
  await question(page, 1).getByRole("textbox", { name: "Position" }).fill("nim(a, b)");
  await question(page, 1).getByRole("textbox", { name: "Ranges" }).fill("a = 1 to 9; b = 1 to 9");
  await expect(question(page, 1).locator("[data-position^=nim]")).toHaveCount(3);
  await explorer.press("Multiple choice");
  const [students, gradebook] = [await copied(page, "Copy the students’ link"), await page.getByRole("link", { name: "Open the gradebook" }).getAttribute("href")];

  const [mail, wanted, positions] = [[] as string[], ["Student,ID,SIS User ID,SIS Login ID,Section,Week 3"], new Set()];
  for (let number = 10; number < 50; number++) {
    await page.evaluate(() => {
      localStorage.removeItem("hackenbid.answers");
      location.hash = "#/worksheets";
    });
    await page.goto(students);
    await page.getByRole("textbox", { name: "Your name" }).fill(`Student ${number}`);
    const [isRight, isChosen] = [number % 3 !== 0, number % 4 !== 0];
    await question(page, 1).getByRole("textbox").fill(`*${(await nimSum(page)) + (isRight ? 0 : 1)}`);
    positions.add(await question(page, 1).getAttribute("data-position"));
    await explorer.button(isChosen ? "The second player" : "Nobody").dispatchEvent("click");
    await page.getByRole("textbox", { name: "Student id" }).fill(`00${number}`);
    await explorer.button("Copy the link to hand in").press("Enter");
    const link = await page.getByRole("textbox", { name: "The link to hand in" }).inputValue();
    expect(link.length).toBeLessThan(300);
    mail.push(`Here is mine: ${link.replace(/.{70}/g, "$&\n> ")}.`);
    wanted.push(`Student ${number},,00${number},,,${Number(isRight) + Number(isChosen)}`);
  }
  expect(positions.size).toBeGreaterThan(20);

  await page.goto(`./${gradebook}`);
  await page.getByRole("textbox", { name: "Hand-ins" }).fill(mail.join("\n\n"));
  await expect(page.locator("#gradebook[data-state=ready] [data-total]")).toHaveCount(40);
  await expect(page.getByRole("listitem", { name: "Results of question 2" })).toContainText("10 × Nobody");
  await page.reload();
  await expect(page.locator("[data-total]")).toHaveCount(40);
  expect(await marks(page)).toEqual(wanted);
});

test("a name picks the questions whatever its case, and cannot be changed by accident", async ({ explorer, page }) => {
  await page.goto(`./#/worksheets/answer?${SHEET}`);
  const name = page.getByRole("textbox", { name: "Your name" });
  await expect(name).toBeVisible();
  await expect(question(page, 1)).toHaveCount(0);
  await name.pressSequentially("Ada Lovelace");
  await expect(name).toBeFocused();
  const position = (await question(page, 1).getAttribute("data-position")) ?? "";
  await question(page, 1).getByRole("textbox").fill("*2");
  await question(page, 2).getByRole("textbox").fill("Because.");
  await expect(name).not.toBeEditable();

  await page.goto(`./#/worksheets/answer?${SHEET}&name=Bo`);
  await expect(question(page, 1).getByRole("textbox")).toHaveValue("");
  await question(page, 1).getByRole("textbox").fill("*3");
  await page.goto(`./#/worksheets/answer?${SHEET}&name= ada  LOVELACE`);
  await expect(question(page, 1)).toHaveAttribute("data-position", position);
  await expect(question(page, 1).getByRole("textbox")).toHaveValue("*2");

  page.once("dialog", (dialog) => dialog.accept());
  await explorer.press("Change it");
  await name.fill("Cy");
  await expect(question(page, 1).getByRole("textbox")).toHaveValue("");
  await expect(question(page, 2).getByRole("textbox")).toHaveValue("Because.");

  await page.goto(`./#/worksheets/key?${SHEET}&copies=3`);
  await expect(page.getByText(/^Copy \d$/)).toHaveCount(3);
  const third = (await page.locator("[data-position]").last().getAttribute("data-position")) ?? "";
  await page.goto(`./#/worksheets/answer?${SHEET}&name=3`);
  await expect(question(page, 1)).toHaveAttribute("data-position", third);
});

test("handing in needs a name and gives a receipt, and Share link is no hand-in", async ({ explorer, page }) => {
  const sheet = "title=Week 3&1.kind=value&1.position=*2&2.kind=written&2.text=Why?";
  await page.goto(`./#/worksheets/answer?${sheet}`);
  await explorer.press("Copy the link to hand in");
  await expect(page.getByRole("alert")).toContainText("Type your name");
  await page.keyboard.type("Zoë");
  await expect(page.getByText("Questions 1 and 2 are not answered.")).toBeVisible();
  await explorer.button("Copy the link to hand in").dblclick();
  await expect(page.locator(".receipt")).toContainText("0 of 2");
  await question(page, 2).getByRole("textbox").fill("It is <b>so</b>.");
  await expect(page.getByRole("alert")).toContainText("Hand it in again");
  const [file] = await Promise.all([page.waitForEvent("download"), explorer.press("Save a file to hand in")]);
  const receipt = await page.locator(".receipt dd").first().innerText();
  const shared = await copied(page, "Share link");
  await expect(page.locator(".bubble")).toContainText("does not hand them in");

  await page.goto(`./#/worksheets/class?${sheet}`);
  await page.getByRole("textbox", { name: "Hand-ins" }).fill(shared);
  await expect(page.getByRole("alert")).toContainText("is not a hand-in");
  await expect(page.locator("[data-total]")).toHaveCount(0);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "zoe.txt"));
    return data;
  }, await readFile(await file.path(), "utf8"));
  await page.getByRole("textbox", { name: "Hand-ins" }).dispatchEvent("drop", { dataTransfer });
  await explorer.button("Zoë, question 2").dblclick();
  const opened = page.getByRole("dialog");
  await expect(opened.locator(".mark")).toHaveText("It is <b>so</b>.");
  await expect(opened).toContainText(receipt);
  await opened.getByRole("textbox", { name: "Points" }).pressSequentially("0,75");
  await explorer.press("Close");
  await expect(page.locator("[data-total]")).toHaveAttribute("data-total", "0.75");
});

test("repeats, damage and other versions are flagged, and the teacher’s marks are kept for a second tab", async ({ explorer, page, context }) => {
  const gradebook = "./#/worksheets/class?title=Week 3&1.kind=value&1.position=*2";
  const sheet = "title=Week%203&1.kind=value&1.position=*2";
  await page.goto(gradebook);
  const text = [oldLink("Ann", "0", sheet), oldLink("ANN", "*2", sheet), oldLink("Bo", "*2", sheet).slice(0, -9), oldLink("Cy", "0", `${sheet}&2.kind=value&2.position=1`)];
  await page.getByRole("textbox", { name: "Hand-ins" }).fill(text.join("\n"));
  const rows = page.locator("[data-total]");
  await expect(rows).toHaveText([/^ANN11Repeat/, /^Cy00Another version/]);
  await expect(page.getByRole("alert")).toContainText("from Bo, is damaged");
  const csv = `Full name,ID number,Online text\n"Li, Di",0042,${oldLink("di", "*2", sheet)}\nEd Fox,0043,\n`;
  await page.locator("[type=file]").setInputFiles({ name: "course.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(page.getByRole("alert")).toContainText("Ed Fox has no hand-in");

  const other = await context.newPage();
  await other.goto(gradebook);
  await other.getByRole("textbox", { name: "Points for question 1" }).fill("2.5");
  await explorer.button("Cy, question 1").click();
  await explorer.press("Right", "← Previous", "Count this one instead");
  await expect(other.locator("[data-total] .total")).toHaveText(["0", "2.5", "2.5"]);
  await explorer.press("Put it back");
  expect((await marks(page)).slice(1)).toEqual(["ANN,,,,,2.5", "Cy,,,,,2.5", '"Li, Di",,0042,,,2.5']);
});

test("a student’s two tabs stay in step, and an answer that cannot be read is pointed out", async ({ page, context }) => {
  const [link, other] = ["./#/worksheets/answer?id=a1&1.kind=value&1.position=*2&2.kind=written&2.text=Why?", await context.newPage()];
  await page.goto(link);
  await question(page, 1).getByRole("textbox").fill("*2");
  await other.goto(link);
  await question(other, 1).getByRole("textbox").fill("*2 +");
  await question(other, 2).getByRole("textbox").fill("Symmetry");
  await expect(question(page, 2).getByRole("textbox")).toHaveValue("Symmetry");
  await expect(question(page, 1).getByRole("textbox")).toHaveValue("*2 +");
  await expect(page.getByText("Your answer to question 1 cannot be marked")).toBeVisible();
});

test("points that are no number leave the mark as it was", async ({ explorer, page }) => {
  await page.goto("./#/worksheets/class?1.kind=value&1.position=*2");
  await page.getByRole("textbox", { name: "Hand-ins" }).fill(oldLink("Ada", "*3"));
  await page.locator("[data-total] button").first().click();
  await page.getByRole("textbox", { name: "Points", exact: true }).press("ControlOrMeta+a");
  await page.keyboard.type("1/2");
  await expect(page.getByRole("alert")).toContainText("such as 0.5");
  await explorer.press("Close");
  await expect(page.locator("[data-total]")).toHaveAttribute("data-total", "0");
});

test("the editor warns when the variants share an answer", async ({ page }) => {
  await page.goto("./#/worksheets/edit?1.kind=winner&1.position=hackenbush(L R^a)&1.ranges=a:1..9");
  await expect(page.getByText("12 of the first 12 variants have the same answer")).toBeVisible();
  await question(page, 1).getByRole("combobox", { name: "Kind of question" }).selectOption("What is the value?");
  await expect(question(page, 1).locator(".solution").first()).toContainText("The value is");
  await expect(page.getByText("variants have the same answer")).toHaveCount(0);
});

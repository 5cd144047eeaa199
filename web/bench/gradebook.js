// Timing the gradebook: 200 students by 20 questions, each question in the student's own variant.

/** @typedef {import("@playwright/test").Page} Page */

const STUDENTS = 200;
/** Each kind's settings, and an answer that can be marked. */
const QUESTIONS = [
  ["kind=value&position=nim(a,b,c)&ranges=a:1..9,b:1..9,c:1..9", "*3"],
  ["kind=winner&game=domineering", "N"],
  ["kind=strip&position=toppling(L^a R^b)%2Bnim(c)&total=2&ranges=a:1..3,b:1..3,c:1..3", "LLRLRR"],
  ["kind=bid&game=toppling", "0"],
  ["kind=build&position=hackenbush(L)&target=a/8&ranges=a:1..31", "hackenbush(LRRL)"],
];

/**
 * From pasting the links until every mark is painted.
 * @param {Page} page
 * @returns {Promise<number>}
 */
export async function measureGradebook(page) {
  const items = Array.from({ length: 20 }, (_, at) => QUESTIONS[at % QUESTIONS.length]);
  const sheet = items.flatMap(([settings], at) => settings.split("&").map((field) => `${at + 1}.${field.replaceAll(" ", "%20")}`)).join("&");
  const answers = items.map(([, answer], at) => `${at + 1}.answer=${answer}`).join("&");
  const links = Array.from({ length: STUDENTS }, (_, number) => `#/worksheets/marks?v=1&name=Student${number}&${sheet}&${answers}&end=1`);
  await page.goto(`./#/worksheets/class?${sheet}`);
  return page.getByRole("textbox", { name: "Hand-ins" }).evaluate(async (/** @type {HTMLTextAreaElement} */ box, links) => {
    const start = performance.now();
    box.value = links.join("\n");
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    while (document.querySelectorAll("#gradebook[data-state=ready] [data-total]").length < links.length) {
      if (document.querySelector("#gradebook [role=alert]")) throw new Error("the hand-ins were not all read");
      await new Promise(requestAnimationFrame);
    }
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, links);
}

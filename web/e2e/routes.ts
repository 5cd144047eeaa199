const STUDIES = ["why", "bids", "value", "tree", "impartial", "lattice", "compare", "structure"];
const LABS = "graph tictactoe hex scoring chess endless induction tree matrix tsunami surreal".split(" ");
const SHEET = "note board winner value move bid strip build beat"
  .split(" ")
  .map((kind, at) => Object.entries({ kind, position: "toppling(LR)", total: 2, target: 2, answer: "L" }).map(([key, text]) => `${at + 1}.${key}=${text}`))
  .flat()
  .concat("10.kind=choice&10.text=Is $x$ so?&10.options=Yes%0ANo&10.right=1&11.kind=written&11.text=Why?&12.kind=value&12.game=nim&name=Ann")
  .join("&");

/** A route to every kind of page, in groups. */
export const ROUTES: Record<string, string[]> = {
  "the explorer": ["explore", "explore?mode=play", "explore?mode=auction", "explore?p=nim(1,2)+clobber(xo)+toads(T.F)+1/2"],
  "the games of one's own": ["invent", "explore?mode=play&p=G=rules(each turned: xo > .x);G(xo|ox)+amazons(x.|.o)+cutcake(2x2)+col(1-2)", "explore?p=snort(1-2)+chomp(2x2)+grundy(4)"],
  "the tables": ["tables", "tables?p=n·*&ranges=n:0..6&tb=2&claim=G=0&auction=on", "tables?family=day&order=on", "tables?family=rows&length=2&show=operator"],
  "the studies": STUDIES.map((study) => `explore?p=nim(1,2)+domineering(2x2)&view=${study}`),
  "the gallery and the lessons": ["gallery", "lessons", "lessons/nim", "lessons/the-marker", "lessons/trees-and-stealing", "lessons/practice?seed=1"],
  "the worksheets": ["worksheets", ...["edit", "answer", "print", "marks", "class"].map((view) => `worksheets/${view}?${SHEET}`)],
  "the labs": ["labs", "labs/graph?mode=play", "labs/tree?mode=play", ...LABS.map((lab) => `labs/${lab}`)],
};

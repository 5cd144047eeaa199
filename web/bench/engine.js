// Timing one request in a new worker, with nothing else running.

/** @typedef {{ op: string, position?: string }} Request */
/** @typedef {{ seconds: number, megabytes: number }} Cost */

/**
 * @param {Request} request
 * @returns {[desk: string, question: object]} what the page asks for the same work
 */
function asked(request) {
  const { op, position } = request;
  if (position === undefined) return ["Lab", { Request: request }];
  return ["Glance", op === "value" ? { Name: { position } } : { Winner: { position, is_misere: false } }];
}

/**
 * A browser first runs a module unoptimised, and optimises what proves busy. So a request is timed
 * cold, and again in another new worker, with empty tables but the same module.
 * @param {import("@playwright/test").Page} page
 * @param {Request} request
 * @returns {Promise<[cold: Cost, again: Cost]>}
 */
export async function measureRequest(page, request) {
  await page.route("**/page.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("./");
  const engine = await page.evaluateHandle(async () => {
    const address = document.querySelector("meta[name=hackenbid-engine]")?.getAttribute("content");
    const script = new URL(address ?? "", location.href);
    const module = await WebAssembly.compileStreaming(fetch(new URL("hackenbid_bg.wasm", script)));
    return { script, module, workers: /** @type {Worker[]} */ ([]) };
  });
  /** @returns {Promise<number>} */
  const time = () =>
    engine.evaluate(({ script, module, workers }, question) => {
      const worker = new Worker(script, { type: "module" });
      workers.push(worker);
      worker.postMessage(module);
      let start = 0;
      return new Promise((resolve, reject) => {
        worker.onerror = reject;
        worker.onmessage = ({ data }) => {
          if (data === "Ready") {
            start = performance.now();
            worker.postMessage({ Ask: [1, ...question] });
          } else if ("Answered" in data) {
            resolve((performance.now() - start) / 1000);
          } else if (!("Progress" in data)) {
            reject(new Error(JSON.stringify(data)));
          }
        };
      });
    }, asked(request));
  const cold = await time();
  // A module's memory never shrinks, so its size now is its peak.
  const megabytes = await page.workers()[0].evaluate(async () => {
    const bindings = await import(new URL("hackenbid.js", location.href).href);
    return bindings.initSync().memory.buffer.byteLength / 1e6;
  });
  await page.waitForTimeout(200);
  return [
    { seconds: cold, megabytes },
    { seconds: await time(), megabytes },
  ];
}

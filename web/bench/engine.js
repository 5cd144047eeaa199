// Timing one request in a new worker, with nothing else running.

/** @typedef {{ op: string, position?: string }} Request */

/**
 * @param {Request} request
 * @returns {[desk: string, question: object]} what the page asks for the same work
 */
function asked({ op, position }) {
  return ["Glance", op === "value" ? { Name: { position } } : { Winner: { position, is_misere: false } }];
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Request} request
 * @returns {Promise<{ seconds: number, megabytes: number }>}
 */
export async function measureRequest(page, request) {
  await page.route("**/page.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("./");
  const seconds = await page.evaluate(async (question) => {
    const script = new URL(
      document.querySelector("meta[name=hackenbid-engine]")?.getAttribute("content") ?? "",
      location.href,
    );
    const worker = new Worker(script, { type: "module" });
    Object.assign(window, { worker });
    worker.postMessage(await WebAssembly.compileStreaming(fetch(new URL("hackenbid_bg.wasm", script))));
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
  // A module's memory never shrinks, so its size now is its peak.
  const bytes = await page.workers()[0].evaluate(async () => {
    const bindings = await import(new URL("hackenbid.js", location.href).href);
    return bindings.initSync().memory.buffer.byteLength;
  });
  return { seconds, megabytes: bytes / 1e6 };
}

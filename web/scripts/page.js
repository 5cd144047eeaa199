import { launch } from "./launch.js";

await launch();

// The rest of the site is fetched for use offline, once the first answers are out of the way.
// A browser that will not do so is merely left needing the network.
setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => undefined), 2000);

import { launch } from "../launch.js";

const worker = new Blob([`const PARTS = ${JSON.stringify(PARTS)};`, WORKER], { type: "text/javascript" });
document.querySelector("meta[name=hackenbid-engine]")?.setAttribute("content", URL.createObjectURL(worker));

void launch();

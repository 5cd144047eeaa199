import start from "./hackenbid.js";

await start();

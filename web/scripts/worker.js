import start from "./hackenbid.js";

// The page sends the module that it has already compiled.
addEventListener("message", (event) => start({ module_or_path: event.data }).catch(reportError), { once: true });

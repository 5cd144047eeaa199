/** Runs the WebAssembly module. The build writes this script, with wasm-bindgen. */
export default function start(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;

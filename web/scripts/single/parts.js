// In the single file, the module's parts are text in the script. The bundler puts this `fetch` in
// place of the browser's.

/**
 * @param {URL} address
 * @returns {Promise<Response>}
 */
export async function fetch(address) {
  const packed = atob(PARTS[address.pathname.slice(1)]);
  const bytes = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]).stream();
  return new Response(bytes.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
}

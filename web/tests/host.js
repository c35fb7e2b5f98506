// The plainest of static hosts: a sub-path, no special headers, and no type for WebAssembly.
import { Buffer } from "node:buffer";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { URL } from "node:url";

export const SITE = new URL("../../site/", import.meta.url);
const PLACE = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** `edits` holds, by file name, a function that changes its text. */
export async function startHost(types = {}) {
  const host = { edits: {}, down: false, missing: [] };
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    const path = new URL(request.url, host.url).pathname;
    const name = path.slice(PLACE.length) || "index.html";
    try {
      if (!path.startsWith(PLACE) || host.missing.some((end) => name.endsWith(end)))
        throw new Error();
      const content = await readFile(new URL(name, SITE));
      response.setHeader(
        "Content-Type",
        { ...TYPES, ...types }[extname(name)] ?? "application/octet-stream",
      );
      response.end(host.edits[name] ? Buffer.from(host.edits[name](content.toString())) : content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${PLACE}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

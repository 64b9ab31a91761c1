// A plain static host for dist/. Run as a program, it serves the game on this computer.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
/** Not the root, so that the tests notice anything that assumes it. */
const PATH = "/games/touchline/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export class Site {
  url = "";
  /** Bytes of gzipped bodies so far. */
  sent = 0;
  /** @type {string | undefined} Serves the build as though it were a later release. */
  releaseAs;
  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const file = pathname.slice(PATH.length) || "index.html";
    const content = pathname.startsWith(PATH) && (await this.#read(file).catch(() => undefined));
    if (!content) return void response.writeHead(404).end();
    const body = gzipSync(content);
    this.sent += body.length;
    const headers = { "Content-Type": TYPES[extname(file)], "Content-Encoding": "gzip" };
    response.writeHead(200, { ...headers, "Cache-Control": "max-age=600" }).end(body);
  });

  /** @param {number} [port] */
  async start(port = 0) {
    await new Promise((resolve) => this.#server.listen(port, "127.0.0.1", () => resolve(undefined)));
    const address = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${address.port}${PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** @param {string} file */
  async #read(file) {
    if (!this.releaseAs) return readFile(join(DIST, file));
    const built = (await readFile(join(DIST, "sw.js"), "utf8")).match(/RELEASE = "(\w+)"/)?.[1] ?? "";
    if (file.startsWith(built)) return undefined;
    const content = await readFile(join(DIST, file.replace(this.releaseAs, built)));
    return ["index.html", "sw.js"].includes(file) ? String(content).replaceAll(built, this.releaseAs) : content;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await new Site().start(Number(process.argv[2] ?? 8000))).url);
}

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test as base } from "./fixtures";

const SUB_PATH = "/course/week-3/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** Adds `site`: the output of `chainlab site`, on a plain file server under a sub-path. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "chainlab-site-"));
    execFileSync(".venv/bin/chainlab", ["site", folder]);
    const server = createServer((request, response) => {
      const path = new URL(request.url, "http://host").pathname;
      const file = join(folder, path.slice(SUB_PATH.length) || "index.html");
      if (!path.startsWith(SUB_PATH) || !existsSync(file)) return response.writeHead(404).end();
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
      response.end(readFileSync(file));
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const stop = () => server.close().closeAllConnections();
    const port = server.address().port;
    await use({ folder, stop, url: (host = "127.0.0.1") => `http://${host}:${port}${SUB_PATH}` });
    stop();
    rmSync(folder, { recursive: true });
  },
});

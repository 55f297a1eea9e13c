import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = process.env.CHAINLAB_PORT ?? "8765";
const baseURL = `http://127.0.0.1:${port}/`;

// Playwright's workers read this file again, and inherit the folder through the environment.
process.env.CHAINLAB_TEST_DATA ??= mkdtempSync(join(tmpdir(), "chainlab-e2e-"));

/** Chromium from PATH; without one, Playwright uses its own download. */
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: process.env.CHAINLAB_BENCH ? "tests/bench" : "tests/e2e",
  testMatch: "*.spec.ts",
  outputDir: "node_modules/.cache/playwright",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
    launchOptions: { executablePath },
  },
  webServer: {
    command: `.venv/bin/chainlab serve --port ${port} --data "${process.env.CHAINLAB_TEST_DATA}"`,
    url: `${baseURL}api/v1/health`,
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});

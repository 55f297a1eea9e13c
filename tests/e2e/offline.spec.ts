import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures";
import { test } from "./site";

const LESSON = /```yaml\n(.*?)```/s.exec(readFileSync("docs/teaching.md", "utf8"))[1];

/** Serves the page from its cache and never asks the host, as the worker of version 1 does. */
const CACHE_FIRST_WORKER = `
  const name = "workbox-precache-v2-" + registration.scope;
  oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.add("./")));
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => event.respondWith(
    caches.match(event.request).then((response) => response ?? fetch(event.request)));`;

test.use({ serviceWorkers: "allow" });

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

const waitForWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const listStorage = (page) =>
  page.evaluate(async () => [
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ...(await caches.keys()),
  ]);

function replaceSite(directory, files) {
  for (const name of readdirSync(directory)) rmSync(join(directory, name), { recursive: true });
  for (const name of files) {
    writeFileSync(join(directory, name), '<link rel="icon" href="data:,"><h1>Another site</h1>');
  }
}

function publishLesson(directory, name, title) {
  mkdirSync(join(directory, "lessons"), { recursive: true });
  writeFileSync(join(directory, `lessons/${name}.yaml`), LESSON.replace("Powers of three", title));
}

// These tests use pages of their own, since a browser logs a missing file as an error.
for (const path of ["", "other.html"]) {
  test(`another site takes over the port at its first visit to /${path}`, async ({
    context,
    site,
  }) => {
    const page = await context.newPage();
    await page.goto(site.url());
    await waitForWorker(page);
    replaceSite(site.folder, [path || "index.html"]);
    await visit(page, site.url() + path);
    await expect(page.getByRole("heading")).toHaveText("Another site");
    await expect.poll(() => listStorage(page)).toEqual([]);
  });
}

test("one visit replaces a cache-first worker, which then frees the port too", async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  const worker = join(site.folder, "sw.js");
  renameSync(worker, `${worker}.new`);
  writeFileSync(worker, CACHE_FIRST_WORKER);
  await page.goto(site.url());
  await waitForWorker(page);

  renameSync(`${worker}.new`, worker);
  await context.addInitScript(() =>
    navigator.serviceWorker?.addEventListener("controllerchange", () => {
      window.isReplaced = true;
    }),
  );
  await visit(page, site.url());
  await page.waitForFunction(() => window.isReplaced);

  replaceSite(site.folder, ["index.html"]);
  await visit(page, site.url());
  await expect(page.getByRole("heading")).toHaveText("Another site");
  await expect.poll(() => listStorage(page)).toEqual([]);
});

test("published lessons are listed, and work offline after one visit", async ({ page, site }) => {
  publishLesson(site.folder, "listed", "A listed lesson");
  execFileSync(".venv/bin/chainlab", ["site", site.folder]);
  publishLesson(site.folder, "linked", "A linked lesson");
  await page.goto(`${site.url()}#/learn/linked`);
  await waitForWorker(page);
  site.stop();

  await visit(page, `${site.url()}#/learn`);
  await expect(page.getByText("now works without a network")).toBeVisible();
  for (const name of ["A listed lesson", "A linked lesson"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator(".learn-opening")).toContainText("writes 243 as");
    await page.goBack();
  }
});

/** The token flow, against a real server that requires one. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import { press } from "./screens";

const EXPERIMENT = JSON.stringify({ methods: ["naf"], bits: 32, samples: 10, name: "Locked" });

// Playwright's own `test`, since the browser logs each 401 as an error.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  server: async ({}, use, testInfo) => {
    const script = ["-m", "tests.support.token_server", testInfo.outputPath("data")];
    const child = spawn(".venv/bin/python", script, { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(child.stdout, "data");
    const ownerLink = String(line).trim();
    const [url, token] = ownerLink.split("#token=");
    await use({ url, token, ownerLink });
    child.kill();
    await once(child, "exit");
  },
});

const getTokenField = (scope) => scope.getByRole("textbox", { name: "Access token" });

test("a wrong token is refused, and the right one clears every message", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}#/experiments?experiment=${EXPERIMENT}`);
  await press(page, "Run on the server");
  const dialog = page.getByRole("dialog", { name: "Access token" });
  await getTokenField(dialog).fill("wrong");
  await getTokenField(dialog).press("Enter");
  await expect(dialog.getByRole("alert")).toHaveText("The server refused that token.");

  await getTokenField(dialog).fill(server.ownerLink);
  await getTokenField(dialog).press("Enter");
  await expect(page.getByText("Nothing is kept yet")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "Run on the server");
  await expect(page.getByText("Finished on the server.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("link", { name: "Locked" })).toBeVisible();
  expect(page.url()).not.toContain(server.token);

  // Another tab has no token, and sees nothing of the run.
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(getTokenField(otherTab).first()).toBeVisible();
  await expect(otherTab.getByRole("figure")).toHaveCount(0);
});

test("an outdated link's token is refused, and the owner's link replaces it", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}#/papers/doche-sutantyo-2014?token=outdated`);
  await expect(page).not.toHaveURL(/token/);
  await press(page, "Run on the server");
  await expect(page.getByRole("alert")).toHaveText("The server refused that token.");

  await page.goto(server.ownerLink);
  await expect(page).not.toHaveURL(/token/);
  await page.getByRole("link", { name: "Experiments" }).click();
  await expect(page.getByText("Nothing is kept yet")).toBeVisible();
  await expect(getTokenField(page)).toHaveCount(0);
});

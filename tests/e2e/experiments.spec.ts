import { readFileSync } from "node:fs";
import { test as tolerant } from "@playwright/test";
import Papa from "papaparse";
import { downloaded, expect, open, rest, settled, test } from "./fixtures";
import { attributes, expectSoundOnEveryScreen, press } from "./screens";

const QUICK = {
  methods: [{ method: "naf" }, { method: "tree" }],
  baseline: 0,
  bits: [64],
  samples: 400,
};

const finished = (page, place = "in this page") =>
  expect(page.getByText(`Finished ${place}.`)).toBeVisible();
const means = (page) => page.locator(".distribution .number");
const upload = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "keys.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

async function saved(page, format) {
  const button = page.getByRole("button", { name: `Download all results as ${format}` });
  return readFileSync(await downloaded(page, button), "utf8");
}

test("an experiment built in the form gives the same results here and on the server", async ({
  page,
}) => {
  await open(page, "experiments", { experiment: QUICK });
  await page.getByLabel("Name", { exact: true }).fill("<b>Windows</b>");
  await page.getByLabel("Sizes in bits").fill("64, 96");
  await page.getByLabel("Add a method").selectOption("wnaf");
  await page.getByRole("button", { name: /Options of .*NAF/ }).click();
  await page.getByLabel("Sweep an option").selectOption("width");
  await page.getByLabel("Over the values").fill("2, 3, 4");
  await page.keyboard.press("Escape");
  await expect(means(page)).toHaveCount(5);
  await finished(page);

  const shown = await means(page).allTextContents();
  expect(shown[2], "a window of width 2 is the NAF").toBe(shown[0]);
  const sweep = page.getByRole("figure", { name: "Cost by width" });
  await expect(sweep.locator(".chart-line").first().locator("g")).toHaveCount(3);
  await expect(
    page.getByRole("figure", { name: "Cost by size" }).locator(".chart-line"),
  ).toHaveCount(5);
  const withoutTimes = (text) => JSON.parse(text).results.map(({ microseconds, ...cell }) => cell);
  const here = withoutTimes(await saved(page, "JSON"));
  expect(await saved(page, "LaTeX")).toContain("\\begin{tabular}");

  await press(page, "Run on the server");
  await finished(page, "on the server");
  await page.reload();
  await expect(means(page)).toHaveText(shown);
  expect(withoutTimes(await saved(page, "JSON"))).toEqual(here);
  await expectSoundOnEveryScreen(page);

  await press(page, "Delete <b>Windows</b>");
  await press(page, "Delete for good");
  await expect(page.getByRole("link", { name: "<b>Windows</b>" })).toHaveCount(0);
});

test("a long experiment waits to be started, converges, and can be stopped", async ({ page }) => {
  const experiment = { methods: [{ method: "tree" }], bits: [256], samples: 9e7 };
  await open(page, "experiments", { experiment });
  await press(page, "Run in this page");
  const bars = page.getByRole("figure", { name: "The mean settles" }).locator(".chart-line path");
  await expect.poll(() => bars.count()).toBeGreaterThan(2);
  await press(page, "Cancel");
  await expect(page.getByText(/Stopped at \d+%/)).toBeVisible();
  const heights = await bars.evaluateAll((all) => all.map((bar) => bar.getBBox().height));
  expect(heights).toEqual(heights.toSorted((a, b) => b - a));
  expect(heights.at(-1)).toBeLessThan(heights[0]);

  await page.getByLabel("Samples").fill("0");
  await expect(page.getByLabel("Samples")).toHaveAttribute("aria-invalid", "true");
  await expect(means(page)).toHaveCount(0);
});

test("an uploaded file is priced, stays out of the address, and has its bad line named", async ({
  page,
  request,
}) => {
  const scalars = ["4965661367192848881", "0xd201000000010000", "841232"];
  await open(page, "experiments", { experiment: QUICK });
  await upload(
    page,
    `\ufeffMy seeds\r\n\r\nname;K\r\n${scalars.map((k) => `seed;${k}`).join("\r\n")}`,
  );
  await expect(page.getByText("3 scalars from keys.csv").first()).toBeVisible();
  const { results } = await rest(request, "batch", { scalars, methods: QUICK.methods });
  const expected = results.map(
    ({ cost }) => new RegExp(`^${(cost.reduce((a, b) => a + b) / 3).toFixed(1)} ±`),
  );
  await expect(means(page)).toHaveText(expected);
  expect(page.url()).not.toContain(scalars[0]);

  await press(page, "Use random scalars again");
  await upload(page, "k\n13\n\n4.96566E+18\n");
  await expect(page.getByRole("alert")).toContainText("keys.csv, line 4");
});

test("an ambiguous file is decided by its settings, and its skipped lines are reported", async ({
  page,
}) => {
  await open(page, "experiments", { experiment: QUICK });
  await upload(page, "# keys\n41,ff\n42,10\n");
  await expect(page.getByRole("alert")).toContainText("pairs or labels");
  await page.getByLabel("Column").fill("2");
  await expect(page.getByRole("alert")).toContainText("keys.csv, line 3: is ambiguous");
  await page.getByLabel("Radix").selectOption("16");
  await expect(page.getByText("2 scalars from column 2. Skipped line 1 (comment).")).toBeVisible();
  await finished(page);
});

test("a paper's table shows the printed, the rerun, the equal and the optimal", async ({
  page,
}) => {
  await page.goto("./#/papers/al-musa-xu-2019");
  await expect(page.getByText("Finished in this page.")).toBeVisible({ timeout: 100_000 });
  const table = page.getByRole("figure", { name: /^Table 5/ });
  const headers = await table.getByRole("columnheader").allTextContents();
  async function figures(name) {
    const cells = await table.getByRole("row", { name }).getByRole("cell").allTextContents();
    return (header) => Number(cells[headers.indexOf(header)].replace(",", ""));
  }
  const [naf, greedy] = [await figures(/^NAF/), await figures(/greedy/)];
  expect(naf("Printed")).toBe(2475.2);
  for (const [drawn, known] of [
    [naf("Reproduced"), 2475.16],
    [naf("At equal prices"), 2239.3],
    [greedy("Reproduced"), 2135.48],
    [greedy("Optimum"), 2030.4],
  ]) {
    expect(drawn / known).toBeCloseTo(1, 2);
  }
  await expect(page.getByRole("row", { name: /^rDAG/ })).toContainText("differs");
  await expect(page.getByRole("row", { name: /^rDAG/ }).locator(".paper-excess")).toHaveText("0.0");
  expect(await attributes(page.locator(".chart-line"), "data-line")).toEqual([
    "Tree/bucket",
    "DAG/bucket",
    "optimum",
  ]);

  await table.getByRole("combobox").selectOption("521 bits");
  await expect(table).toContainText("Shown: 521 bits");
  expect(await saved(page, "CSV")).toContain("2475.16");
  await expectSoundOnEveryScreen(page);
});

test("a paper's gains name their baselines, and its verdicts state their rule", async ({
  page,
}) => {
  await page.goto("./#/papers/doche-imbert-2006");
  const table = page
    .getByRole("figure")
    .filter({ has: page.getByRole("columnheader", { name: "Baseline" }) })
    .first();
  await expect(table.getByRole("row", { name: /^\(0, 1\)-DB-chain/ })).toContainText(
    /agrees|differs/,
    {
      timeout: 100_000,
    },
  );
  await expect(table.locator("figcaption")).toContainText(/standard errors?.*random samples/);
  const csv = readFileSync(
    await downloaded(page, table.getByRole("button", { name: /as CSV/ })),
    "utf8",
  );
  const rows = Papa.parse(csv.trim(), { header: true }).data;
  const costs = new Map(rows.map((row) => [row.Method, Number(row["At equal prices"])]));
  const compared = rows.filter((row) => row["Its gain (%)"]);
  expect(new Set(compared.map((row) => row.Baseline)).size).toBeGreaterThan(1);
  for (const row of compared) {
    const expected = 100 * (1 - costs.get(row.Method) / costs.get(row.Baseline));
    expect(Number(row["Its gain (%)"]), row.Method).toBeCloseTo(expected, 1);
  }
});

// The browser itself logs a refused request, so this test does not ask for a clean console.
tolerant("with no server an experiment still runs", async ({ page }) => {
  await page.route("**/api/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await open(page, "experiments", { experiment: QUICK });
  await settled(page);
  await expect(means(page)).toHaveCount(2);
  await expect(page.getByText("This page has no server behind it")).toBeVisible();
  await expect(page.getByRole("button", { name: "Run on the server" })).toHaveCount(0);
});

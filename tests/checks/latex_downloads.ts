/** Presses every LaTeX button of the page, for latex.py. Arguments: the server's URL, the output
 * directory, and Chromium's path or "". */
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";

const [url, outputDirectory, executablePath] = process.argv.slice(2);
const TIMEOUT_MILLISECONDS = 300_000;
const K256 = "3^161 + 5^70";
const OWN_MODEL = {
  base: "jacobian-3",
  name: "50% of $x_1 & {y} \\z 漢字",
  operations: { dbl: "2M+2S" },
};
const EXPERIMENT = {
  methods: ["naf", { method: "wnaf", sweep: { width: [3, 4, 5] } }, "optimal"],
  models: [OWN_MODEL],
  bits: [64, 128],
  baseline: 0,
  samples: 50,
};

/** A name, a path and the path's parameters. */
const SCREENS = [
  ["chains", "chains", { k: K256, model: OWN_MODEL, use: "time" }],
  ["chains-long", "chains", { k: "3^2584", show: { method: "naf", options: {} } }],
  ["chains-koblitz", "chains", { k: "3^100", m: "5^70", curve: "K-163" }],
  ["costs", "costs", { k: K256, model: OWN_MODEL, exact: false }],
  [
    "costs-small-prices",
    "costs",
    { k: "314159", model: { unit: "µs", operations: { dbl: 3e-4, add: 4e-4 } } },
  ],
  ["search-grid", "search", { k: K256, search: { method: "optimal" } }],
  ["search-buckets", "search", { k: "4965661367192848881", search: { method: "dag-bucket" } }],
  ["search-greedy", "search", { k: K256, search: { method: "greedy" } }],
  ["koblitz", "koblitz", { k: "3^100" }],
  ["hardware", "hardware", { k: "3^100" }],
  ["experiments", "experiments", { experiment: EXPERIMENT }],
  ["paper-doche-imbert", "papers/doche-imbert-2006", {}],
  ["paper-al-musa-xu", "papers/al-musa-xu-2019", {}],
];

async function waitUntilIdle(page) {
  const busy = page.locator("[aria-busy=true], .loading");
  await expect(page.getByRole("figure").first()).toBeVisible({ timeout: TIMEOUT_MILLISECONDS });
  await expect(busy).toHaveCount(0, { timeout: TIMEOUT_MILLISECONDS });
}

const browser = await chromium.launch({ executablePath: executablePath || undefined });
for (const [name, path, parameters] of SCREENS) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
  const search = new URLSearchParams(
    Object.entries(parameters).map(([key, value]) => [
      key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
  await page.goto(`${url}/#/${path}?${search}`);
  await waitUntilIdle(page);
  if (parameters.use === "time") {
    await page.getByRole("button", { name: "Time them on this device" }).click();
    await page.getByRole("figure", { name: /^Time to find/ }).waitFor();
  }
  const buttons = await page.getByRole("button", { name: /^Download.* as LaTeX/ }).all();
  expect(buttons.length, `LaTeX buttons on ${name}`).toBeGreaterThan(0);
  for (const [index, button] of buttons.entries()) {
    const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
    await file.saveAs(join(outputDirectory, `page-${name}-${index}-${file.suggestedFilename()}`));
    // Chromium drops downloads beyond ten a second.
    await page.waitForTimeout(120);
  }
  await page.close();
}
await browser.close();

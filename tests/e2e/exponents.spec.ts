import { readFileSync } from "node:fs";
import { downloaded, expect, open, rest, settled, test } from "./fixtures";
import { expectSoundOnEveryScreen } from "./screens";

const getFigure = (page, name) => page.getByRole("figure", { name });
const getSelect = (page, name) => page.getByRole("combobox", { name, exact: true });
const getLiveCounts = async (page) =>
  (await page.locator(".live-count").allTextContents()).map(Number);

const INVERSE = { model: "field", modulus: "2^255 - 19", k: "2^255 - 21" };

test("a field and a power set the exponent, and Back restores it", async ({ page }) => {
  const exponent = page.getByLabel("Exponent k");
  await open(page, "chains");
  await getSelect(page, "Compute").selectOption("A power");
  await expect(getSelect(page, "Field")).toHaveValue("curve25519-fp");
  await expect(page.getByText("published has 265 steps")).toBeVisible();
  await expect(page.locator(".step-count")).toContainText("+ 254S");

  await getSelect(page, "Field").selectOption("P-521 base field");
  await expect(exponent).toHaveValue("(2^521 - 1) - 2");
  await getSelect(page, "Power").selectOption("(p + 1)/4");
  await expect(page.locator(".step-count")).toContainText("519 steps");
  await page.reload();
  await expect(getSelect(page, "Power")).toHaveValue("(p + 1)/4");

  await getSelect(page, "Field").selectOption("Your own prime");
  await page.getByLabel("Modulus p").fill("103");
  await expect(exponent).toHaveValue("103 - 2");
  await getSelect(page, "Compute").selectOption("A multiple");
  await expect(getSelect(page, "Field")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByLabel("Modulus p")).toHaveValue("103");
});

test("the graph has the core's temporaries, and a limit changes it", async ({ page, request }) => {
  const { details } = await rest(request, "recode", { scalars: [INVERSE.k], model: "field" });
  await open(page, "chains", INVERSE);
  const graph = getFigure(page, "The program, step by step");
  await expect(graph).toContainText("Field exponentiation");
  expect(Math.max(...(await getLiveCounts(page)))).toBe(details.temporaries);
  await expectSoundOnEveryScreen(page);
  const file = await downloaded(page, graph.getByRole("button", { name: /as CSV/ }));
  expect(readFileSync(file, "utf8")).toContain((2n ** 255n - 21n).toString(16));

  const points = getFigure(page, "Cost against temporaries").locator(".cost-point");
  await expect(points).toHaveCount(details.tradeoff.length);
  await points.nth(1).click();
  await expect(graph).toContainText("It needs 2 temporaries");
  await expect(getSelect(page, "Most temporaries")).toHaveValue("2");
  await expect(page.locator(".rank[aria-pressed=true]")).toContainText(
    String(details.tradeoff[1].cost),
  );
  await getSelect(page, "Most temporaries").selectOption("No limit");
  await expect(graph).toContainText(`It needs ${details.temporaries} temporaries`);
});

test("the cost is drawn while the search runs, and stays after it is cancelled", async ({
  page,
}) => {
  await open(page, "chains", { model: "field", k: "3^400" });
  const history = getFigure(page, "The cost as the search runs");
  await expect(history).toContainText("The search ended at");
  await page.getByRole("radio", { name: "100", exact: true }).click();
  await expect(history).toContainText("So far");
  await expect(history.locator(".cost-point").nth(1)).toBeVisible();
  await page.locator(".loading", { hasText: "Slower searches" }).getByRole("button").click();
  await expect(page.getByText("The slower searches were cancelled")).toBeVisible();
  await expect(history).toContainText("So far");
  await page.getByRole("radio", { name: "2", exact: true }).click();
  await expect(history).toContainText("The search ended at");
});

test("a program for a point is drawn, and is not overlaid on a staircase", async ({ page }) => {
  await open(page, "chains", { model: "jacobian-0", k: "0xd201000000010000^2" });
  await expect(getFigure(page, "The program, step by step")).toContainText("·t0");
  await page.getByRole("button", { name: /^NAF/ }).click();
  await page.getByRole("button", { name: "Overlay" }).click();
  await expect(page.getByRole("checkbox", { name: "Binary", exact: true })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Best" })).toHaveCount(0);
});

test("exported code has its cost, its style and a test vector on the chosen group", async ({
  page,
}) => {
  const code = page.getByLabel("Code", { exact: true });
  await open(page, "chains", { model: "field", modulus: "103", k: "101", weights: { S: 1 } });
  await expect(page.getByText("The code costs 9.0 M")).toBeVisible();
  await expect(page.getByText("The test vector is modulo 0x67.")).toBeVisible();
  await getSelect(page, "Format").selectOption("Rust");
  await page.getByRole("radio", { name: "Methods" }).click();
  await page.getByLabel("Name for square").fill("sqr");
  await expect(code).toHaveValue(/\.sqr\(\)/);
  await page.getByLabel("Name for square").fill("");
  await getSelect(page, "Format").selectOption("gnark-crypto (Go)");
  await expect(code).toHaveValue(/^package .*\.Square\(/ms);

  await open(page, "chains", { model: "jacobian-0", use: "export" });
  await expect(page.getByText("The test vector is on BN254.")).toBeVisible();
  await getSelect(page, "Curve").selectOption("secp256k1");
  await expect(code).toHaveValue(/secp256k1/);
});

for (const model of ["field", "cyclotomic"]) {
  test(`every view opens with the model ${model}`, async ({ page }) => {
    for (const view of ["chains", "costs", "search", "hardware", "koblitz"]) {
      await open(page, view, { ...INVERSE, model, k: "2^61 - 3" });
      await expect(page.getByRole("figure").first(), view).toBeVisible();
      await settled(page);
      await expect(page.getByRole("alert"), view).toHaveCount(0);
    }
  });
}

/** Uploaded scalars, edited models and typed values are never lost or swapped. */
import { execFileSync } from "node:child_process";
import { test as tolerant } from "@playwright/test";
import { downloaded, expect, open, settled, test } from "./fixtures";
import { press } from "./screens";

const QUICK = { methods: [{ method: "naf" }, { method: "tree" }], bits: [64], samples: 40 };
const OWN_MODEL = { base: "jacobian-3", name: "Mine", operations: { dbl: "2M+2S" } };

const uploadFile = (page, text, name = "keys.csv") =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const getCaption = (page) => page.locator(".provenance").first();
const followLink = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function storeRun(request, data) {
  const response = await request.post("api/v1/experiments", { data });
  return (await response.json()).id;
}

test("an upload survives navigation, and is asked for again after a reload", async ({ page }) => {
  await open(page, "experiments", { experiment: QUICK });
  await uploadFile(page, "841232\n314159\n271828\n");
  await expect(getCaption(page)).toContainText("3 scalars from keys.csv");
  await followLink(page, "Chains");
  await page.goBack();
  await expect(getCaption(page)).toContainText("3 scalars from keys.csv");
  await followLink(page, "Chains");
  await followLink(page, "Experiments");
  await expect(getCaption(page)).toContainText("3 scalars from keys.csv");

  await press(page, "Run on the server");
  await expect(page.getByText("Finished on the server.")).toBeVisible();
  await page.reload();
  await expect(getCaption(page)).toContainText("3 scalars from keys.csv");
  await expect(page.getByRole("button", { name: /curl/ })).toHaveCount(0);
  await page.getByLabel("Add a method").selectOption("binary");
  await expect(page.getByText("Choose keys.csv again")).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(0);
  expect(page.url()).not.toContain("841232");

  await uploadFile(page, "841232\n314159\n271828\n");
  await expect(page.locator(".distribution")).toHaveCount(3);
});

test("a stored run on uploaded scalars never continues on random ones", async ({
  page,
  request,
}) => {
  const id = await storeRun(request, { methods: ["naf"], scalars: ["13", "29"] });
  await open(page, "experiments", { id });
  await expect(getCaption(page)).toContainText("2 scalars from an uploaded file");
  await press(page, "Work in this page");
  await expect(page.getByText("Choose the file of scalars again")).toBeVisible();
});

test("an upload replaces an open stored run with its results or its error", async ({
  page,
  request,
}) => {
  const id = await storeRun(request, QUICK);
  await open(page, "experiments", { id });
  await expect(getCaption(page)).toContainText("40 random scalars");
  await uploadFile(page, "13\n29\n");
  await expect(getCaption(page)).toContainText("2 scalars from keys.csv");

  await open(page, "experiments", { id });
  await expect(getCaption(page)).toContainText("40 random scalars");
  await uploadFile(page, "", "empty.csv");
  await expect(page.getByRole("alert").first()).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(0);
});

tolerant(
  "a double click stores one run, and its deletion elsewhere shows",
  async ({ page, request }) => {
    await open(page, "experiments", { experiment: { ...QUICK, name: "Clicked twice" } });
    await expect(page.getByText("Finished in this page.")).toBeVisible();
    await page.getByRole("button", { name: "Run on the server" }).dblclick();
    await expect(page.getByText("Finished on the server.")).toBeVisible();
    const { experiments } = await (await request.get("api/v1/experiments")).json();
    const runs = experiments.filter(({ name }) => name === "Clicked twice");
    expect(runs).toHaveLength(1);

    await request.delete(`api/v1/experiments/${runs[0].id}`);
    await expect(page.getByText("This run was deleted")).toBeVisible();
    await expect(page.getByRole("link", { name: "Clicked twice" })).toHaveCount(0);
    await expect(page.getByRole("figure")).toHaveCount(0);
  },
);

test("an own model stays selectable after other coordinates, the map and a reload", async ({
  page,
}) => {
  await open(page, "costs", { k: "314159", model: OWN_MODEL, exact: false });
  const coordinates = page.getByLabel("Coordinates", { exact: true });
  await coordinates.selectOption("edwards");
  await coordinates.selectOption({ label: "Mine" });
  await page.getByRole("button", { name: /^affine, I\/M 100/ }).click();
  await expect(coordinates).toHaveValue("affine");
  await page.getByRole("button", { name: "start a list in nanoseconds" }).click();
  await followLink(page, "Chains");
  await page.reload();
  await coordinates.selectOption({ label: "Mine" });
  await expect(getCaption(page)).toContainText("Mine (dbl = 2M+2S)");
  await expect(coordinates.locator("optgroup[label='Your models'] option")).toHaveCount(2);

  await followLink(page, "Costs");
  await press(page, "Discard your changes");
  await expect(coordinates.locator("optgroup[label='Your models'] option")).toHaveText([
    "Your own timings",
  ]);
});

for (const [method, pricing] of [
  ["wnaf", { table: "free", weights: { S: 0.67 } }],
  ["tau-naf", { curve: "K-233", model: "lopez-dahab" }],
]) {
  test(`a model saved with ${Object.keys(pricing)} gives the same cost from its file`, async ({
    page,
  }) => {
    const k = "4965661367192848881";
    const getTotal = () =>
      page.getByRole("figure", { name: /The total is/ }).locator(".figure-title");
    const cell = { variant: { method, options: method === "wnaf" ? { width: 4 } : {} } };
    await open(page, "costs", { k, cell, exact: false, ...pricing });
    const [total] = /[\d.]+(?=\sM)/.exec(await getTotal().innerText());
    const caption = await getCaption(page).innerText();
    const file = await downloaded(page, page.getByRole("button", { name: "Save the model" }));

    await open(page, "costs", { k, exact: false });
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(getCaption(page)).toHaveText(caption);

    const spelling = method === "wnaf" ? "wnaf:width=4" : method;
    const output = execFileSync(".venv/bin/chainlab", [
      "recode",
      k,
      "-m",
      spelling,
      "--model",
      file,
      "--json",
    ]);
    expect(JSON.parse(output).cost.total).toBeCloseTo(Number(total), 1);
  });
}

test("a cleared price keeps its field and the focus", async ({ page }) => {
  await open(page, "costs", { k: "314159", exact: false });
  const price = page.getByLabel(/^tpl( [\d.]+\sM)?\s*$/);
  await price.fill("");
  await expect(getCaption(page)).toContainText("no tpl");
  await expect(price).toBeFocused();
  await page.keyboard.type("9M+5S");
  await expect(getCaption(page)).toContainText("tpl = 9M+5S");
});

test("generated scalars keep their value, and leave the other's, under a radix", async ({
  page,
}) => {
  await open(page, "chains", { k: "ffff", radix: 16 });
  await page.getByRole("button", { name: "Pair: add a scalar" }).click();
  await expect(page.getByText(/^16 bits/)).toHaveCount(2);
  await page.getByLabel("Scalar m").fill("2000");
  await press(page, "Examples");
  await page.getByRole("button", { name: /Doche and Imbert/ }).click();
  await expect(getCaption(page)).toContainText("n = 841232, m = 8192");
});

test("an array is read once its word size and order are chosen", async ({ page }) => {
  await open(page, "chains", { k: "[0x01, 0x02]" });
  await expect(page.locator(".query [role=alert]")).toBeVisible();
  await page.getByLabel("The array’s words").selectOption("8le");
  await expect(getCaption(page)).toContainText("k = 513;");
});

test("commas in a form are read as people mean them, or asked about", async ({ page }) => {
  await open(page, "experiments", { experiment: QUICK });
  await page.getByLabel("Squaring, in M").pressSequentially("0,7");
  await page.getByLabel("Sizes in bits").fill("1,024");
  await page.getByLabel("Samples").fill("1,000");
  await expect(getCaption(page)).toContainText(/^1,000 random scalars of 1,024 bits.*S = 0\.7\sM/);
  await expect(page.getByLabel("Size and prices")).toHaveCount(0);
  await page.getByLabel("Sizes in bits").fill("1,536");
  await expect(page.getByRole("alert")).toContainText("comma in 1,536");

  await open(page, "chains", { k: "13" });
  await page.getByRole("button", { name: /^S = / }).click();
  await page.getByLabel("Squaring").fill("0,67");
  await settled(page);
  await expect(getCaption(page)).toContainText(/S = 0\.67\sM/);
});

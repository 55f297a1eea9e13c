/** Figures, their captions and their exports state what was really computed. */
import { readFile } from "node:fs/promises";
import { downloaded, expect, open, rest, test } from "./fixtures";
import { press } from "./screens";

const K = "4965661367192848881";
const K256 = "0xd1b71758e219652bd3c36113404ea4a8c5f3b1e0a7d94c6b2f8e5a3917c4d0eb";
const WNAF = { method: "wnaf", options: { width: 5 } };

const getMatrix = (page) => page.getByRole("figure", { name: /^Each method in each/ });

async function exportFigure(page, figure, format) {
  const button = figure.getByRole("button", { name: `Download as ${format}` });
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const text = await readFile(await file.path(), "utf8");
  return { name: file.suggestedFilename(), text: text.replace(/<[^>]*>/g, "") };
}

test("every figure of a chain and each export names its scalar and prices", async ({ page }) => {
  await open(page, "chains", { k: K, model: "edwards", weights: { S: 0.67 }, table: "free" });
  await expect(page.getByRole("figure")).toHaveCount(5);
  const caption = `k = ${K}; Edwards; S = 0.67 M, I = 100 M; stored points free.`;
  await expect(page.locator(".provenance")).toHaveText(Array(5).fill(caption));
  for (const format of ["SVG", "CSV", "LaTeX"]) {
    const { name, text } = await exportFigure(page, page.getByRole("figure").first(), format);
    expect(name).toContain("edwards-49656613");
    for (const fact of [K, "Edwards", "0.67", "stored points free"]) expect(text).toContain(fact);
  }

  // A refused request leaves the old figures with their own caption.
  await page.getByLabel("Scalar k").fill("12x");
  await expect(page.locator(".query [role=alert]")).toBeVisible();
  await expect(page.locator(".provenance")).toHaveText(Array(5).fill(caption));
});

test("the matrix's curl commands give exactly its cells", async ({ page, request }) => {
  await open(page, "costs", { k: K, table: "free", points: 3 });
  await expect(getMatrix(page).locator("figcaption")).toContainText(
    /at most 3 stored points\..*stored points free/,
  );
  await getMatrix(page).getByRole("button", { name: /curl/ }).click();
  const commands = (await page.getByLabel("Text to copy").inputValue()).split("\n");
  for (const [column, command] of commands.entries()) {
    const { results } = await rest(request, "compare", JSON.parse(/-d '(.*)'$/.exec(command)[1]));
    const cells = await getMatrix(page).locator(`[data-cell$=",${column}"]`).allInnerTexts();
    const costs = cells.map((text) => Number(text.replace(",", ""))).sort((a, b) => a - b);
    expect(costs).toEqual(results.map(({ cost }) => cost.total));
  }
  expect(commands).toHaveLength((await getMatrix(page).getByRole("columnheader").count()) - 1);
});

test("the breakdown follows the coordinates, and small prices keep their digits", async ({
  page,
}) => {
  await open(page, "costs", { k: "314159", exact: false });
  const breakdown = page.getByRole("figure", { name: /The total is/ });
  await getMatrix(page).locator("[data-cell$=',0']").first().click();
  await expect(breakdown).toContainText("in Affine");
  await page.getByLabel("Coordinates", { exact: true }).selectOption("edwards");
  await expect(breakdown).toContainText("in Edwards");

  await open(page, "costs", {
    k: "13",
    model: { unit: "us", operations: { dbl: 0.25, add: 0.34 } },
  });
  await expect(page.locator(".prices .number")).toHaveText(["0.25 us", "0.34 us"]);
  await open(page, "chains", {
    k: "3",
    model: { unit: "ms", operations: { dbl: 0.00031, add: 0.00042 } },
  });
  await expect(page.locator(".verdict")).toContainText("0.00073 ms");
});

test("the keyboard reaches the price list in a few presses, and moves in the grids", async ({
  page,
}) => {
  await open(page, "costs", { k: "314159", exact: false });
  await page.locator("main").focus();
  for (const key of ["Tab", "Tab", "Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("tab", { name: "Price list" })).toBeFocused();

  await expect(getMatrix(page).locator("[data-cell][tabindex='0']")).toHaveCount(1);
  await page.locator(".map-cell[tabindex='0']").focus();
  for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("slider", { name: "Inversion" })).toHaveAttribute(
    "aria-valuenow",
    "50",
  );
  await expect(page.getByLabel("Coordinates", { exact: true })).toHaveValue("jacobian-0");
});

test("digit labels do not overlap, and every register is defined", async ({ page, request }) => {
  await open(page, "chains", {
    k: K256,
    model: "extended-edwards",
    variants: [WNAF],
    show: WNAF,
    overlay: [],
  });
  const strip = page.getByRole("figure", { name: /^The digits/ });
  await expect(strip).toContainText("wNAF, width 5");
  const boxes = await strip
    .locator(".digit")
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  expect(await strip.innerText()).toContain(`${boxes.length} terms`);
  const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top === b.top;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);

  for (const table of ["projective", "affine", "free"]) {
    await open(page, "chains", {
      k: K,
      model: "extended-edwards",
      table,
      variants: [WNAF],
      show: WNAF,
    });
    const steps = page.getByRole("figure", { name: "One operation at a time" });
    await expect(steps.locator(".provenance")).toContainText(table);
    const { text } = await exportFigure(page, steps, "CSV");
    const defined = new Set(text.match(/R\d+(?= =)/g));
    expect(text.match(/R\d+/g).filter((register) => !defined.has(register))).toEqual([]);

    await steps.getByRole("button", { name: "Copy steps" }).click();
    const chain = await page.getByLabel("Text to copy").inputValue();
    await page.keyboard.press("Escape");
    const query = { scalars: [K], model: "extended-edwards", table };
    const { cost } = await rest(request, "price", { ...query, chain });
    expect(cost.total).toBe((await rest(request, "recode", { ...query, ...WNAF })).cost.total);
  }
});

test("a copied chain is ranked at the cost that was shown", async ({ page }) => {
  await open(page, "chains", { k: "314159", variants: [WNAF], show: WNAF });
  const cost = await page.locator(".rank[aria-pressed=true] .rank-cost").innerText();
  await press(page, "Copy the chain");
  const chain = await page.getByLabel("Text to copy").inputValue();
  await page.keyboard.press("Escape");
  await page.getByText("Rank a chain of your own").click();
  await page.getByLabel("Your chain").fill(chain);
  await expect(page.locator(".own-chain")).toContainText(new RegExp(`Read as .* costs ${cost}`));
});

test("a stored run shows its baseline, however the request named it", async ({ page, request }) => {
  for (const [baseline, label] of [
    ["naf", "NAF"],
    [{ method: "binary" }, "Binary"],
  ]) {
    const data = { methods: ["tree", "naf"], baseline, bits: 32, samples: 10 };
    const { id } = await (await request.post("api/v1/experiments", { data })).json();
    await open(page, "experiments", { id });
    await expect(page.getByLabel("Measure gains over").locator(":checked")).toContainText(label);
    await expect(page.locator(".provenance").first()).toContainText(`baseline ${label}`);
  }
});

test("like models get their own titles and files, and an edited preset loses its name", async ({
  page,
}) => {
  const models = ["jacobian-3", { base: "jacobian-3", operations: { dbl: "2M" } }];
  await open(page, "experiments", {
    experiment: { methods: ["naf"], models, bits: [32, 64], samples: 10 },
  });
  const sizes = page.getByRole("figure", { name: /^Cost by size/ });
  const first = await exportFigure(page, sizes, "CSV");
  await page
    .getByLabel("Size and prices")
    .selectOption({ label: "32 bits, Jacobian, a = -3, edited" });
  const second = await exportFigure(page, sizes, "CSV");
  expect(second.name).not.toBe(first.name);
  expect(second.text).toMatch(/10 random scalars of 32 to 64 bits.*dbl = 2M/);

  await page.getByLabel("Start from").selectOption("How wide a window?");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("How wide a window?");
  await page.getByLabel("Samples").fill("20");
  await expect(page.getByLabel("Start from")).toHaveValue("");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
});

test("a cancelled experiment states the samples really taken", async ({ page }) => {
  await open(page, "experiments", {
    experiment: { methods: ["tree"], bits: [256, 128], samples: 4e7 },
  });
  await press(page, "Run in this page");
  await expect(page.getByLabel("Size and prices")).toBeVisible();
  await expect(page.locator(".distribution")).toBeVisible();
  await press(page, "Cancel");
  const save = async (format) =>
    readFile(
      await downloaded(
        page,
        page.getByRole("button", { name: `Download all results as ${format}` }),
      ),
      "utf8",
    );
  const { samples } = JSON.parse(await save("JSON")).results[0];
  await expect(page.locator(".provenance").first()).toContainText(
    `${samples.toLocaleString("en")} random scalars`,
  );
  const table = page.getByRole("figure", { name: /^Results at/ });
  for (const text of [
    await save("CSV"),
    await save("LaTeX"),
    (await exportFigure(page, table, "LaTeX")).text,
  ]) {
    expect(text).toContain(String(samples));
    expect(text).not.toMatch(/over 40,?000,?000/);
  }
});

import {
  downloaded,
  expect,
  expectAccessible,
  expectNoOverflow,
  open,
  rest,
  settled,
  test,
} from "./fixtures";

const K = "314159";

const matrix = (page) => page.getByRole("figure", { name: /^Each method in each/ });
const row = (page, name) =>
  matrix(page)
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) });
const nafCells = (page) => row(page, "NAF").getByRole("button");

async function nafCost(request, pricing) {
  const { cost } = await rest(request, "recode", { scalars: [K], method: "naf", ...pricing });
  return cost.total.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

test("the matrix has the API's costs, follows the sliders, and drills down to a formula", async ({
  page,
  request,
}) => {
  const catalog = await (await request.get("api/v1/catalog")).json();
  const models = catalog.models
    .filter(({ koblitz, exponentiation }) => !koblitz && !exponentiation)
    .map(({ id }) => id);
  const costs = (weights) =>
    Promise.all(models.map((model) => nafCost(request, { model, weights })));
  await open(page, "costs", { k: K });
  await expect(nafCells(page)).toHaveText(await costs());
  await page.getByRole("slider", { name: "Squaring" }).press("End");
  await expect(nafCells(page)).toHaveText(await costs({ S: 1.2 }));

  await expect(row(page, "wNAF, width 4")).toBeVisible();
  await page.getByRole("slider", { name: "Most stored points" }).press("Home");
  await expect(row(page, "wNAF, width 4")).toBeHidden();

  await nafCells(page).nth(models.indexOf("jacobian-3")).click();
  await page.getByRole("button", { name: "dbl", exact: true }).click();
  // A doubling is 3M + 5S.
  await expect(page.getByRole("figure", { name: /One dbl is 9\.0/ })).toContainText("squaring");
  await expect(page.locator(".lines")).toContainText("Z3 =");
});

test("the map names each cell's winner, and moves the sliders there", async ({ page }) => {
  await open(page, "costs", { k: "3^80 + 5^50", map: "points", exact: false });
  // Scrolling hides a tooltip, so the first hover may not leave one.
  await expect(async () => {
    await page.locator(".map-cell").last().hover();
    await expect(page.getByRole("tooltip")).toContainText("Next:", { timeout: 1000 });
  }).toPass();
  const tip = await page.getByRole("tooltip").innerText();
  await page.locator(".map-cell").last().click();
  await expect(page.getByRole("slider", { name: "Inversion" })).toHaveAttribute(
    "aria-valuenow",
    "200",
  );
  await settled(page);
  const winner = await matrix(page).locator("[aria-pressed=true][data-winner=true]").innerText();
  expect(tip).toContain(winner);
});

test("an edited price list changes the costs, and survives a file", async ({ page, request }) => {
  await open(page, "costs", { k: K });
  const price = page.getByLabel(/^dbl \d/);
  await price.fill("2M+");
  await expect(page.locator(".prices [role=alert]")).toBeVisible();
  await price.fill("2M+2S");
  const edited = await nafCost(request, {
    model: { base: "jacobian-3", operations: { dbl: "2M+2S" } },
  });
  await expect(nafCells(page).first()).toHaveText(edited);

  const file = await downloaded(page, page.getByRole("button", { name: "Save the model" }));
  await page.getByRole("button", { name: "start a list in nanoseconds" }).click();
  await expect(page.getByRole("figure", { name: /The total is .*ns/ })).toBeVisible();
  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await expect(page.getByRole("alert")).toContainText("a.json is not a model");
  await chooser.setInputFiles(file);
  await page.getByRole("link", { name: "Chains" }).click();
  await expect(page.getByRole("button", { name: /^NAF/ })).toContainText(edited);
});

test("a formula of one's own is checked, counted and used", async ({ page }) => {
  const doubling = [
    "m = 3*(X1 - Z1^2)*(X1 + Z1^2)",
    "yy = Y1^2",
    "s = 4*X1*yy",
    "X3 = m^2 - 2*s",
    "Y3 = m*(s - X3) - 8*yy^2",
    "Z3 = 2*Y1*Z1",
  ].join("\n");
  await open(page, "costs", { k: K, edit: "formula", computes: "dbl" });
  const text = page.getByLabel("Formula", { exact: true });
  await text.fill(doubling.replace("Y1^2", "Y1^"));
  await expect(page.getByRole("alert")).toContainText(/line 2/i);
  await text.fill(doubling.replace("8*", "7*"));
  await expect(page.getByRole("figure", { name: "This formula is wrong" })).toContainText("X1");
  await text.fill(doubling.replaceAll("Z1^2", "zz").replace(/^/, "zz = Z1^2\n"));
  await expect(page.getByRole("figure", { name: /^A correct dbl/ })).toContainText("4M+4S");

  await page.getByRole("button", { name: "Use this formula" }).click();
  await page.getByRole("tab", { name: "Price list" }).click();
  await expect(page.getByLabel(/^dbl \d/)).toHaveValue(/^4M\+4S/);
  await expect(page.getByText(/Still from the old dbl/).first()).toBeVisible();
});

test("measured weights are one click away", async ({ page }) => {
  await open(page, "costs", { k: K });
  await page.getByRole("button", { name: "Measure this device" }).click();
  const report = await page.getByText(/this browser takes/).innerText();
  const [, squaring] = /S = ([\d.]+)/.exec(report);
  await expect(page.getByRole("button", { name: `S = ${squaring} M` })).toBeVisible();
});

for (const [width, colorScheme] of [
  [1280, "dark"],
  [390, "light"],
]) {
  test(`the view is accessible at ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    await open(page, "costs", { k: K });
    await expect(page.locator(".map-cell").first()).toBeVisible();
    await expectNoOverflow(page);
    await expectAccessible(page);
  });
}

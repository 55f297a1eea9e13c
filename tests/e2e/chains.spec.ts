import { readFile } from "node:fs/promises";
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

const K256 = "0xd1b71758e219652bd3c36113404ea4a8c5f3b1e0a7d94c6b2f8e5a3917c4d0eb";
const OPTIMAL = { method: "optimal", options: { bases: [2, 3] } };

const scalar = (page, name = "k") => page.getByLabel(`Scalar ${name}`);
const rows = (page) => page.getByRole("list", { name: "Methods by cost" }).getByRole("button");
const chosenRow = (page) => rows(page).and(page.locator("[aria-pressed=true]"));
const staircase = (page) => page.getByRole("figure", { name: /: [\d,]+ terms?$/ });
const number = (text) => Number(text.replaceAll(",", ""));

/** The terms that the written sum shows, as [digit, exponent of 2, exponent of 3]. */
async function writtenTerms(page) {
  const pieces = await page.locator(".piece annotation").allTextContents();
  return pieces.map((tex) => {
    const exponent = (base) => {
      const power = new RegExp(`(?<![{\\d])${base}(?:\\^\\{(\\d+)\\})?`).exec(tex);
      return power ? Number(power[1] ?? 1) : 0;
    };
    return [tex.includes("-") ? -1 : 1, exponent(2), exponent(3)];
  });
}

test("a typed 256-bit scalar shows the optimal chain that the API gives", async ({
  page,
  request,
}) => {
  const expected = await rest(request, "recode", { scalars: [K256], method: "optimal" });
  await open(page, "chains");
  await scalar(page).fill("");
  await scalar(page).pressSequentially(K256);
  await expect(page.getByText("256 bits")).toBeVisible();
  await settled(page);
  await rows(page)
    .filter({ hasText: `optimal for ${expected.class}` })
    .click();
  await page.getByRole("radio", { name: "Sum of terms" }).click();

  await expect
    .poll(() => writtenTerms(page))
    .toEqual(expected.terms.map(({ digits, exponents }) => [...digits, ...exponents]));
  const cost = await chosenRow(page).locator(".rank-cost").innerText();
  expect(number(cost)).toBeCloseTo(expected.cost.total, 1);
  const negative = expected.terms.filter(({ digits }) => digits[0] < 0).length;
  await expect(staircase(page).locator(".minus")).toHaveCount(negative);
  await expect(staircase(page).locator(".plus")).toHaveCount(expected.terms.length - negative);
});

test("the link restores the view, and Back undoes each choice", async ({ page }) => {
  await open(page, "chains", { k: "314159" });
  const before = await page.locator(".verdict").innerText();
  await page.getByLabel("Coordinates").selectOption("extended-edwards");
  await expect(page.locator(".verdict")).not.toHaveText(before);
  await settled(page); // a slow method's result moves the rows
  await rows(page).filter({ hasText: /^NAF/ }).click();
  await expect(chosenRow(page)).toHaveText(/^NAF/);

  await page.reload();
  await expect(chosenRow(page)).toHaveText(/^NAF/);
  await page.goBack();
  await expect(chosenRow(page)).not.toHaveText(/^NAF/);
  await page.goBack();
  await expect(page.getByLabel("Coordinates")).toHaveValue("jacobian-3");
  await expect(page.locator(".verdict")).toHaveText(before);
  await page.getByRole("link", { name: "Costs" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/prices/);
  await expect(scalar(page)).toHaveValue("314159");
});

test("bad input gets its message beside the field, and the page recovers", async ({ page }) => {
  await open(page, "chains");
  for (const text of ["4.96566E+18", "9^9^9^9", "2^4096", "<b>x</b>", ""]) {
    await scalar(page).fill(text);
    await expect(page.locator(".query [role=alert]")).toBeVisible();
    await scalar(page).fill("00:ff:\n    01");
    await expect(page.getByText("16 bits · 65281")).toBeVisible();
  }
  for (const text of ["0", "1", "-1"]) {
    await scalar(page).fill(text);
    await expect(page.locator(".verdict")).toContainText("0.0 M: there is nothing to compute");
  }
});

test("a term lights up everywhere, and the steps end at k and its cost", async ({ page }) => {
  await open(page, "chains", { k: "314159", show: OPTIMAL, form: "sum" });
  await page.locator(".piece").nth(1).hover();
  await expect(page.locator(".piece[data-lit=true]")).toHaveCount(1);
  await expect(page.locator(".lit-mark")).toHaveCount(3);
  await staircase(page).locator(".plus, .minus").nth(2).hover({ force: true });
  await expect(page.locator(".piece").nth(2)).toHaveAttribute("data-lit", "true");

  await page.getByRole("slider", { name: "Step" }).press("End");
  const last = page.locator("[aria-current=step]");
  await expect(last).toContainText("314159P");
  await expect(last).toContainText(await chosenRow(page).locator(".rank-cost").innerText());
});

test("the keyboard alone picks a random scalar and a method", async ({ page }) => {
  await open(page, "chains", { k: "13" });
  await scalar(page).press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Examples" })).toBeFocused();
  await expect(page.getByText("Named scalars")).toBeVisible();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("16 bits")).toBeVisible();
  await expect(page.getByRole("button", { name: "Examples" })).toBeFocused();
  await settled(page);
  await rows(page).filter({ hasText: /^NAF/ }).press("Space");
  await expect(staircase(page)).toContainText("NAF:");
});

test("variants and a pasted chain join the ranking", async ({ page, request }) => {
  await open(page, "chains", { k: "13" });
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("Method", { exact: true }).selectOption("wnaf");
  await page.getByRole("textbox", { name: "width" }).fill("99");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("16");
  await page.getByRole("textbox", { name: "width" }).fill("7");
  await page.getByRole("button", { name: "Keep this row" }).click();
  await page.getByRole("textbox", { name: "width" }).fill("8");
  await expect(rows(page).filter({ hasText: /width [78]/ })).toHaveCount(2);
  await page.keyboard.press("Escape");

  await page.getByText("Rank a chain of your own").click();
  await page.getByLabel("Your chain").fill("2^2*3 + 2");
  await expect(page.locator(".own-chain [role=alert]")).toContainText("14");
  await page.getByLabel("Your chain").fill("2^2*3 + 1");
  const own = await rest(request, "price", { scalars: ["13"], chain: "2^2*3 + 1" });
  await expect(rows(page).filter({ hasText: own.label })).toContainText(own.cost.total.toFixed(1));
});

for (const [kind, pricing] of [
  ["a prime field", {}],
  ["a Koblitz curve", { curve: "K-163" }],
]) {
  test(`a pair on ${kind} is ranked, drawn and run`, async ({ page, request }) => {
    const query = { scalars: ["542788", "462444"], ...pricing };
    const { results } = await rest(request, "compare", query);
    const { method, options, label } = results.find((result) => /jsf$/.test(result.method));
    await open(page, "chains", { k: "542788", m: "462444", ...pricing });
    for (const result of results) {
      await expect(rows(page).filter({ hasText: result.label }).first()).toBeVisible();
    }
    await rows(page).filter({ hasText: label }).click();
    await expect(page.getByRole("heading", { name: label })).toBeVisible();
    await page.getByRole("button", { name: "Run the chain" }).click();

    const points = [{ multiple: "1" }, { multiple: "0x9e3779b97f4a7c15" }];
    const run = await rest(request, "multiply", {
      curve: "P-256",
      ...query,
      method,
      options,
      points,
    });
    await expect(page.locator(".outcome")).toContainText(run.point.x);
    await expect(page.locator(".outcome")).toContainText("as priced");
  });
}

test("figures, tables, code and the query can be taken away", async ({ page, request }) => {
  await open(page, "chains", { k: "314159", show: OPTIMAL });
  const expected = await rest(request, "recode", { scalars: ["314159"] });
  const button = (name) => page.getByRole("button", { name });

  const svg = await readFile(await downloaded(page, button(/as SVG: Every method/)), "utf8");
  expect(svg).toContain(expected.cost.total.toFixed(1));
  expect(svg).not.toContain("var(--");
  const png = await readFile(await downloaded(page, button(/as PNG: .* terms$/)));
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  const csv = await readFile(await downloaded(page, button(/as CSV: .* terms$/)), "utf8");
  expect(
    csv
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => line.split(",", 3).join()),
  ).toEqual(expected.terms.map(({ digits, exponents }) => [...digits, ...exponents].join()));
  const tex = await readFile(await downloaded(page, button(/as LaTeX: Every method/)), "utf8");
  expect(tex).toContain(String(expected.cost.total));

  // As on plain HTTP.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(/curl: Every method/).click();
  const command = await page.getByLabel("Text to copy").inputValue();
  const { results } = await rest(request, "compare", JSON.parse(/-d '(.*)'$/.exec(command)[1]));
  expect(results).toHaveLength(await rows(page).count());
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "Export code" }).click();
  await page.getByLabel("Format").selectOption("Python");
  await page.getByLabel("Name for function").fill("clear_cofactor");
  await expect(page.getByLabel("Code", { exact: true })).toHaveValue(/def clear_cofactor\(/);
  await page.getByRole("tab", { name: "Time the methods" }).click();
  await button("Time them on this device").click();
  await expect(page.getByRole("figure", { name: /^Time to find/ })).toContainText(/NAF/);
});

test("slow searches can be cancelled, and an old answer never replaces a new one", async ({
  page,
}) => {
  // Seconds of work on any machine, so that there is time to cancel it.
  const variants = [1, 2, 3].map((seed) => ({ method: "jbt-rand", options: { tries: 1e6, seed } }));
  await page.goto(`./#/chains?k=3^160&m=5^110&variants=${JSON.stringify(variants)}`);
  await page.locator(".loading", { hasText: "Slower searches" }).getByRole("button").click();
  await expect(page.getByText("The slower searches were cancelled")).toBeVisible();
  await expect(rows(page).filter({ hasText: "1000000" })).not.toHaveCount(3);

  await open(page, "chains", { k: "13" });
  await scalar(page).fill("2^4096 - 3^2500");
  await expect(page.getByText("Only the leading 256 bits are drawn.")).toBeVisible();
  await expect(page.getByText(/The middle [\d,]+ terms are left out/)).toBeVisible();
  await expectNoOverflow(page);
  await scalar(page).fill("5^1700");
  await scalar(page).fill("2");
  await settled(page);
  // Every method doubles once, whatever it then stores.
  await expect(page.locator(".verdict")).toContainText("already reaches it");
  await expect(page.locator(".formula")).toContainText("[2]P");
});

for (const [width, colorScheme, k] of [
  [1280, "light", "13"],
  [390, "dark", K256],
]) {
  test(`the view is accessible at ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    await open(page, "chains", { k });
    await expect(page.getByRole("slider", { name: "Step" })).toBeVisible();
    await expectNoOverflow(page);
    await expectAccessible(page);
  });
}

test("a chain runs on a pasted std-curves record", async ({ page }) => {
  // On y^2 = x^3 + 2x + 3 over F_97, (3, 6) has order 5, and its double is (80, 10).
  const record = {
    form: "Weierstrass",
    field: { type: "Prime", p: "0x61" },
    params: { a: { raw: "0x2" }, b: { raw: "0x3" } },
    generator: { x: { raw: "0x3" }, y: { raw: "0x6" } },
  };
  await open(page, "chains", { k: "12", model: "jacobian", on: "record" });
  const field = page.getByLabel("Record, as JSON").first();
  await field.fill('{"p": 9007199254740993}');
  await expect(page.getByText("must be in quotes").first()).toBeVisible();
  await field.fill(JSON.stringify(record));
  await page.getByRole("button", { name: "Run the chain" }).click();
  await expect(page.locator(".outcome .mono")).toHaveText(["0x50", "0xa"]);
});

import { expect, open, rest, test } from "./fixtures";
import { attributes, expectSoundOnEveryScreen, press } from "./screens";

const PAIR = { k: "3^100", m: "5^69" };

const arrowsOf = (page) =>
  page
    .locator(".walk-step line")
    .evaluateAll((lines) =>
      lines.map(({ x1, y1, x2, y2 }) => [
        x2.baseVal.value - x1.baseVal.value,
        y1.baseVal.value - y2.baseVal.value,
      ]),
    );

test("the arrows for 29 are the powers of tau in its expansion", async ({ page, request }) => {
  await open(page, "koblitz", { k: "29" });
  const { terms } = await rest(request, "recode", {
    scalars: ["29"],
    curve: "K-163",
    method: "tau-naf",
  });
  const arrows = await arrowsOf(page);
  expect(arrows).toHaveLength(terms.length);
  const unit = arrows.reduce((sum, [re]) => sum + re, 0) / 29;
  const turn = Math.atan2(Math.sqrt(7), 1);
  terms.forEach(({ digits: [digit], exponents: [power] }, index) => {
    const length = digit * Math.SQRT2 ** power;
    expect(arrows[index][0] / unit).toBeCloseTo(length * Math.cos(power * turn), 2);
    expect(arrows[index][1] / unit).toBeCloseTo(length * Math.sin(power * turn), 2);
  });

  // Horner's rule by hand, with tau^2 = tau - 2.
  await page.getByRole("slider", { name: "Term" }).press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".walk-step")).toHaveCount(2);
  await expect(page.locator(".walk-stop text")).toHaveText("−1 + τ");
  await expectSoundOnEveryScreen(page);
});

test("a row of the ranking chooses the walk, and Back undoes it", async ({ page, request }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "koblitz", PAIR);
  await page.getByRole("button", { name: /^tau-JBT, weights 8, 3/ }).click();
  const { terms } = await rest(request, "recode", {
    scalars: Object.values(PAIR),
    curve: "K-163",
    method: "tau-jbt",
  });
  await expect(page.locator(".walk-stop")).toHaveCount(terms.length);
  expect(await attributes(page.locator(".walk-arc"), "stroke")).toContain("var(--verschiebung)");

  await page.getByRole("radio", { name: "m", exact: true }).click();
  await expect(page.locator(".walk-stop circle")).toHaveCount(
    terms.filter(({ digits }) => digits[1]).length,
  );

  // With reduced motion the view is at its new scale at once, and stays there.
  await press(page, "Go to the start");
  const lattice = () => page.locator(".walk-lattice").getAttribute("d");
  const first = await lattice();
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect(await lattice()).toBe(first);

  await page.goBack();
  await expect(page.getByLabel("Method", { exact: true })).toHaveValue("tau-naf");
  await page.getByLabel("Method", { exact: true }).selectOption("tau-jdbns");
  await expect(page.getByText("This expansion is not a chain")).toBeVisible();
  await open(page, "koblitz", { k: "0" });
  await expect(page.getByText("There is nowhere to walk")).toBeVisible();
});

test("the tau-NAF's gains are predicted to halve, and the bars are the core's measurement", async ({
  page,
  request,
}) => {
  const { gains } = await rest(request, "theory", {
    method: "tau-naf",
    curve: "K-163",
    samples: 1000,
  });
  await open(page, "koblitz", { law: { method: "tau-naf" } });
  const predicted = (await attributes(page.locator(".gain circle"), "cx")).map(Number);
  const measured = (await attributes(page.locator(".gain rect"), "width")).map(Number);
  for (const row of [0, 1, 2, 3]) {
    expect(predicted[row] / predicted[0]).toBeCloseTo(2 ** -row, 5);
    expect(measured[row] / predicted[row]).toBeCloseTo(gains[row].measured * 2 ** (row + 1), 5);
  }
  await expect(page.getByRole("row", { name: /^Terms/ })).toContainText("0.3333");
});

test("the examples, the sentences and the gains follow the curve and the method", async ({
  page,
  request,
}) => {
  await open(page, "koblitz", { curve: "K-233", k: "29", law: { method: "naf" } });
  await expect(page.getByText("first reduced")).toHaveCount(0);
  const { terms } = await rest(request, "recode", {
    scalars: ["29"],
    curve: "K-233",
    method: "tau-naf",
  });
  await press(page, "Go to the start");
  for (const { digits, exponents } of terms.slice(0, 2)) {
    await press(page, "Step forward");
    await expect(page.locator(".walk-narration b")).toHaveText(
      `${digits[0] < 0 ? "−" : "+"}τ${exponents[0]}`,
    );
  }

  await page.getByRole("link", { name: "a pair in two bases" }).click();
  await expect(page.locator(".query").getByText(/^233 bits/)).toHaveCount(2);
  await expect(page.getByText("first reduced")).toBeVisible();
  await expect(page.getByRole("figure", { name: /^Gains of tau-JBT/ })).toBeVisible();

  await page.getByLabel("Method to predict").selectOption("naf");
  const method = page.getByLabel("Method", { exact: true });
  await method.selectOption("tau-jsf");
  await expect(page.getByRole("figure", { name: /^Gains of tau-JSF/ })).toBeVisible();
  await method.selectOption("tau-naf");
  await expect(page.getByRole("figure", { name: /^Gains of .*tau-NAF/ })).toBeVisible();
  await method.selectOption("tau-optimal");
  await expect(page.getByText("No known law predicts")).toBeVisible();
});

import { expect, expectAccessible, expectNoOverflow, open, rest, settled, test } from "./fixtures";

const options = { bases: [2, 3, 5, 7], selection: "approx" };

test("87 goes through the unit as on the slides", async ({ page }) => {
  await open(page, "hardware");
  await page.getByRole("button", { name: "the slides’ 87" }).click();
  await expect(page.locator(".unit-log tbody tr")).toHaveText([
    /Test divisibility87triple/,
    /Divide by 329/,
    /Test divisibility29/,
    /Choose the digit \+129copy/,
    /Subtract 128/,
    /Test divisibility28double ×2times 7/,
    /Shift out 2 zeros7/,
    /Divide by 71add/,
  ]);
  for (let cycle = 0; cycle < 4; cycle++) await page.getByLabel("Step forward").click();
  await expect(
    page.getByRole("figure", { name: "Test divisibility: divisible by 3" }),
  ).toContainText("Remainder023");
  await expect(page.getByText("As printed: 8190 ÷ 3 gives 5593770, which is wrong")).toBeVisible();
  await expect(page.getByText("quoted from the slides, not measured")).toBeVisible();
  await expectAccessible(page);
});

test("an assumption moves the timeline, as it does over REST", async ({ page, request }) => {
  const scalars = ["3^100+4"];
  await open(page, "hardware", { k: scalars[0], word: 24 });
  await expect(page.getByText(/to start up and no stall/)).toBeVisible();
  await page.getByLabel("Field multiplication").fill("1");
  const assumptions = { product_cycles: 1 };
  const { cycles } = await rest(request, "hardware", {
    scalars,
    options,
    word_bits: 24,
    assumptions,
  });
  const stalled = cycles.stalled.toLocaleString("en");
  await expect(page.getByText(`${stalled} in ${cycles.stalls} stalls`)).toBeVisible();
  await page.getByLabel("Widest shift").fill("25");
  await expect(page.getByLabel("Widest shift")).toHaveAttribute("aria-invalid", "true");
});

test("the smallest and largest scalars fit a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const k of ["0", "1", "-87", "2^4096-3"]) {
    await open(page, "hardware", { k, word: 24, cycle: 5000, model: "edwards" });
    await settled(page);
    await expect(
      page.getByText(k.length > 1 ? /to start up/ : "Nothing to recode").first(),
    ).toBeVisible();
    await expectNoOverflow(page);
  }
});

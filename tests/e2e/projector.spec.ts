import { expect, open, settled, test } from "./fixtures";
import { press } from "./screens";

const LARGE = "0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296";

test.use({ viewport: { width: 1280, height: 720 } });
test.beforeEach(({ page }) =>
  page.addInitScript(() => localStorage.setItem("chainlab.projector", "true")),
);

const expectPosition = (page, position) =>
  expect(page.locator(".player").getByRole("slider")).toHaveAttribute(
    "aria-valuenow",
    String(position),
  );

const getOverflow = (page) =>
  page.locator(".stage").evaluate((stage) => {
    const { top, bottom } = stage.getBoundingClientRect();
    return Math.max(-Math.round(top), Math.round(bottom) - innerHeight);
  });

test("the remote steps the player whatever has focus", async ({ page }) => {
  await open(page, "search");
  const method = page.getByRole("radio", { name: "Tree/bucket" });
  await method.click();
  await expect(page.getByRole("figure", { name: /^Tree/ })).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expectPosition(page, 1);
  await expect(method).toBeFocused();

  const size = page.getByRole("slider", { name: "Bucket size" });
  let position = 1;
  for (const control of [page.getByLabel("Race against"), page.getByLabel("Speed"), size]) {
    for (const key of ["ArrowRight", "PageDown"]) {
      await control.focus();
      await page.keyboard.press(key);
      await expectPosition(page, ++position);
      expect(await getOverflow(page)).toBeLessThanOrEqual(0);
    }
  }
  await expect(size).toHaveAttribute("aria-valuetext", "4");
  await expect(page.getByLabel("Race against")).toHaveValue("");
  await page.keyboard.press("Home");
  await expectPosition(page, 0);

  // Inside a text the arrows still move the caret.
  await page.getByLabel(/^Scalar/).click();
  for (const key of ["Home", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  await expectPosition(page, 1);
  expect(await page.evaluate(() => document.activeElement.selectionStart)).toBe(1);
});

test("the remote turns a lesson's page after its slider is touched", async ({ page }) => {
  await open(page, "learn/naf/5");
  await page.getByRole("slider", { name: "Scalar" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/naf\/6$/);
  await page.keyboard.press("PageUp");
  await page.getByRole("slider", { name: "Scalar" }).click();
  await press(page, "Share this view");
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/naf\/4$/);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
]) {
  test(`each player starts at its first frame and fits ${viewport.height} lines`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const [view, parameters] of [
      ["search", { k: "13" }],
      ["search", { k: LARGE }],
      ["search", { k: LARGE, search: { method: "tree", options: { bucket_size: 16 } } }],
      ["search", { k: LARGE, search: { method: "optimal" } }],
      ["search", { search: { method: "greedy" } }],
      ["search", { rival: { method: "optimal" } }],
      ["koblitz", {}],
      ["hardware", {}],
    ]) {
      await open(page, view, parameters);
      await expectPosition(page, 0);
      for (const key of ["Home", "End"]) {
        await page.keyboard.press(key);
        await settled(page);
        await page.evaluate(() => scrollTo(0, 0));
        const message = `${view} ${JSON.stringify(parameters)} after ${key}`;
        await expect.poll(() => getOverflow(page), { message }).toBeLessThanOrEqual(0);
      }
    }
  });
}

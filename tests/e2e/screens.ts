import { expect, expectAccessible, expectNoOverflow } from "./fixtures";

/** Checks the open view on a desktop in the light theme, and on a phone in the dark one. */
export async function expectSoundOnEveryScreen(page) {
  for (const [width, colorScheme] of [
    [1440, "light"],
    [390, "dark"],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await expect(() => expectNoOverflow(page)).toPass();
    await expectAccessible(page);
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** One attribute of every element that a locator finds. */
export const attributes = (locator, name) =>
  locator.evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);

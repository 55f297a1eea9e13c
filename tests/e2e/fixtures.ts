import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Playwright's `test`, which also fails on any warning or error in the console. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => {
      const fromPlaywright = message.text().includes("blocked by Playwright");
      if (["error", "warning"].includes(message.type()) && !fromPlaywright) {
        complaints.push(message.text());
      }
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
});

/** Opens a view, such as `open(page, "chains", { k: "13" })`, and waits for its answers. */
export async function open(page, path, parameters = {}) {
  const pairs = Object.entries(parameters).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  await page.goto(`./#/${path}?${new URLSearchParams(pairs)}`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await settled(page);
}

export async function settled(page) {
  await expect(page.locator("[aria-busy=true], .loading")).toHaveCount(0);
}

export async function expectAccessible(page) {
  await page.locator("h1").waitFor();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(" | ")}`),
  ).toEqual([]);
}

export async function expectNoOverflow(page) {
  const spare = await page.evaluate(() => innerWidth - document.documentElement.scrollWidth);
  expect(spare).toBeGreaterThanOrEqual(0);
}

/** Presses a button, and gives the path of the file that it saves. */
export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return file.path();
}

/** Asks the server's API, for an answer to compare the page with. */
export async function rest(request, call, data) {
  const response = await request.post(`api/v1/${call}`, { data });
  expect(response.status()).toBe(200);
  return response.json();
}

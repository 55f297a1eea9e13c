import { expect, test } from "./fixtures";

for (const scalar of ['"4965661367192848881"', "4965661367192848881"]) {
  test(`the API reference keeps every digit of ${scalar}, with no other host`, async ({
    page,
    baseURL,
  }) => {
    const foreign = [];
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(baseURL))
        foreign.push(request.url());
    });
    await page.goto("./docs#/Chains/recode");
    await page.locator("textarea.body-param__text").fill(`{"scalars": [${scalar}]}`);
    await page.getByRole("button", { name: "Execute", exact: true }).click();
    await expect(page.locator(".live-responses-table")).toContainText('"4965661367192848881"');
    expect(foreign).toEqual([]);
  });
}

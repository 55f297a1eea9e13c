import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import config from "../../playwright.config";
import { expect, expectAccessible, expectNoOverflow, open, settled } from "./fixtures";
import { test } from "./site";

const manual = readFileSync("docs/teaching.md", "utf8");
const LESSONS = [...manual.matchAll(/^\| \d+ \|.*?`#\/learn\/([\w-]+)`/gm)].map((row) => row[1]);
const ANSWERS = new Map(
  [...manual.matchAll(/^\| (\d+\.\d+) \|.*`(.*)` \|$/gm)].map((row) => [row[1], row[2]]),
);
const OWN_LESSON = /```yaml\n(.*?)```/s.exec(manual)[1];
const PHONE = { width: 390, height: 844 };

test.use({
  launchOptions: {
    ...config.use.launchOptions,
    args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"],
  },
});

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const prediction = (page) => page.getByRole("form", { name: "Your prediction" });

async function type(page, answer) {
  await page.getByLabel("Your answer").fill(answer);
  await button(page, "Check").click();
}

const openLessonFile = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });

/** Gets a question wrong, and then right. */
async function answer(page, right) {
  const form = prediction(page);
  const field = form.getByLabel("Your answer");
  if (await field.count()) {
    const chain = /[+-]/.test(right);
    await type(page, chain ? `${right} + 1` : "999");
    await expect(form).toContainText(chain ? "off from the scalar" : "Not yet. Too high.");
    await expect(page.locator(".learn-reveal")).toHaveCount(0);
    await type(page, right);
  } else {
    await form.locator(".learn-choices button").filter({ hasNotText: right }).first().click();
    await expect(form).toContainText("Not yet.");
    await expect(page.locator(".learn-reveal")).toHaveCount(0);
    await button(form, right).click();
  }
  await expect(form.getByRole("status")).toContainText(/Right\.|Close enough\./);
  await expect(page.locator(".learn-reveal")).toBeVisible();
}

async function expectDrawn(page) {
  await settled(page);
  await expect(page.locator(".learn-exhibit:visible").first()).toContainText(/\w/);
  await expect(page.locator("[role=alert], .katex-error")).toHaveCount(0);
  await expectNoOverflow(page);
}

/** From a lesson's first step to the first of the next. Returns the questions that it met. */
async function walk(page, number) {
  const met = [];
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`Lesson ${number}`);
  const steps = page.getByRole("navigation", { name: "Steps" }).getByRole("link");
  for (let step = 1, count = await steps.count(); step <= count; step++) {
    await expect(steps.nth(step - 1)).toHaveAttribute("aria-current", "step");
    await expect(page.getByRole("heading", { level: 2 })).toBeVisible();
    await expectDrawn(page);
    if (await prediction(page).count()) {
      met.push(`${number}.${step}`);
      await answer(page, ANSWERS.get(met.at(-1)));
      await expectDrawn(page);
    }
    await button(page, /^(Next|Next lesson|All lessons)$/).click();
  }
  return met;
}

/** Goes to each value in turn; to 1 by the move that adds nothing. */
async function move(page, ...values) {
  for (const value of values) {
    await button(page, new RegExp(`^\\d × ${value} ${Number(value) === 1 ? "\\d" : ""}`)).click();
  }
}

test.describe("after one visit, with the server stopped", () => {
  test.use({ serviceWorkers: "allow", viewport: PHONE });

  test("every lesson, the puzzle and every view work", async ({ page, context, site }) => {
    test.slow();
    const strays = [];
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url()) && /^http/.test(request.url()))
        strays.push(request.url());
    });
    await page.goto(site.url());
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await page.goto("about:blank");
    await page.goto(`${site.url()}#/learn`);

    await expect(page.getByText("now works without a network")).toBeVisible();
    await page.getByRole("link", { name: /From double-and-add/ }).click();
    const met = [];
    for (const index of LESSONS.keys()) met.push(...(await walk(page, index + 1)));
    expect(met).toEqual([...ANSWERS.keys()]);
    await page.reload();
    await expect(page.getByText("Done")).toHaveCount(LESSONS.length);

    await page.getByRole("link", { name: /Match the optimum/ }).click();
    const status = page.getByRole("region", { name: "Puzzle" }).getByRole("status");
    await move(page, 277);
    await expect(page.getByText("277 =")).toBeVisible();
    await button(page, "Hint").click();
    await expect(status).toContainText("The optimum, 89 M, slipped away at 831.");
    await move(page, 92, 46, 23, 8, 4, 2, 1);
    await expect(status).toContainText("94 M, which is 5 M above the optimum.");
    await button(page, "Restart").click();
    await move(page, 415);
    await button(page, "Undo").click();
    await move(page, .../by way of (.*)\./.exec(manual)[1].match(/\d+/g));
    await expect(status).toHaveText(
      "You matched the optimum: 89 M. You beat 5 of the 5 heuristics.",
    );
    await expectNoOverflow(page);

    // Some views ask whether a server is there, and the browser logs that none is.
    const other = await context.newPage();
    const failed = [];
    other.on("requestfailed", (request) => failed.push(request.url()));
    await other.goto(site.url());
    for (const link of await page
      .getByRole("navigation", { name: "Views" })
      .getByRole("link")
      .allInnerTexts()) {
      await other
        .getByRole("navigation", { name: "Views" })
        .getByRole("link", { name: link })
        .click();
      await expect(other).toHaveTitle(new RegExp(link));
      await expect(other.getByRole("heading", { level: 1 })).toBeVisible();
    }
    expect(failed.filter((url) => !url.endsWith("api/v1/health"))).toEqual([]);
    expect(strays).toEqual([]);
  });
});

test.describe("the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("leaves /api and /docs to the server", async ({ page }) => {
    await open(page, "learn");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const health = await page.evaluate(() => fetch("api/v1/health").then((reply) => reply.json()));
    expect(health.status).toBe("ok");
    await page.goto("docs");
    await expect(page).toHaveTitle(/REST/);
  });
});

test("a lesson works on an insecure origin, and its link can be shared", async ({ page, site }) => {
  await page.goto(`${site.url("classroom.test")}#/learn/naf`);
  const offered = await page.evaluate(() => [
    isSecureContext,
    "serviceWorker" in navigator,
    "clipboard" in navigator,
  ]);
  expect(offered).toEqual([false, false, false]);
  await walk(page, 1);
  await button(page, "Share this view").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByLabel("Link")).toHaveValue(
    `${site.url("classroom.test")}#/learn/windows/1`,
  );
  await expect(page.getByRole("note")).toContainText("Scan it");
});

test("the QR code has the room's address, or says that it is local", async ({ page }) => {
  await open(page, "learn/naf/3");
  await button(page, "Share this view").click();
  await expect(page.getByRole("note")).toContainText("works on this computer only");

  const json = { status: "ok", token_required: true, classroom: "http://classroom.test:8000/" };
  await page.route("**/api/v1/health", (route) => route.fulfill({ json }));
  await page.goto("about:blank");
  await open(page, "learn/naf/3", { token: "secret" });
  await button(page, "Share this view").click();
  await expect(page.getByLabel("Link")).toHaveValue("http://classroom.test:8000/#/learn/naf/3");
  await expect(page.getByRole("note")).toContainText("on the same network");
});

test("answers survive a reload, and a term explains itself", async ({ page }) => {
  await open(page, "learn/naf/4");
  await type(page, "16 + 8 + 4 + 2 + 1");
  await expect(prediction(page)).toContainText("The sum is right, but it costs 68.0 M.");
  await page.reload();
  await expect(prediction(page)).toContainText("Which power of 2 is just above it?");
  await type(page, "2^5 − 1");
  await expect(page.locator(".learn-reveal")).toBeVisible();
  await button(page, "field multiplications").click();
  await expect(page.getByRole("dialog")).toContainText("the unit of cost");
  await settled(page);
  await expectAccessible(page);

  await open(page, "learn");
  await page.reload();
  await expectAccessible(page);
  await page.getByRole("link", { name: /Step 4 of 6/ }).click();
  await expect(page.locator(".learn-reveal")).toBeVisible();
});

test("on a projector the arrows lead through every step, and each fits", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "learn/naf/1");
  await button(page, "Projector mode").click();
  const rem = await page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
  expect(Number.parseFloat(rem)).toBeGreaterThan(20);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page.getByText("2P is (")).toBeVisible();

  const seen = () =>
    page.evaluate(() => location.hash + Boolean(document.querySelector(".learn-reveal")));
  const overhang = () =>
    page.evaluate(() => {
      const parts = [...document.querySelectorAll(".learn-words, .learn-pictures")];
      return Math.max(...parts.map((part) => part.getBoundingClientRect().bottom)) - innerHeight;
    });
  while (!page.url().endsWith("#/learn")) {
    await settled(page);
    const before = await seen();
    await expect.poll(overhang, { message: before, timeout: 5000 }).toBeLessThanOrEqual(0);
    await page.keyboard.press("ArrowRight");
    await expect.poll(seen).not.toBe(before);
  }
  await open(page, "learn/naf/3");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/naf\/2$/);
});

test("one link sets a puzzle, and another replays it", async ({ page }) => {
  await open(page, "learn/puzzle", { n: "29" });
  await move(page, 14, 7, 2, 1);
  await expect(page.getByRole("list", { name: "Methods by cost" })).toContainText("Your chain");
  await expectAccessible(page);
  const links = [];
  for (const name of ["Set it for a class", "Share a replay"]) {
    await button(page, name).click();
    links.push(await page.getByRole("dialog", { name }).getByLabel("Link").inputValue());
    await page.keyboard.press("Escape");
  }
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
  await page.goto(links[0]);
  await expect(moves).toHaveText([/^29 =/]);
  await page.goto(links[1]);
  await button(page, "Play").click();
  await expect(page.getByText("You matched the optimum")).toBeVisible();
  await expect(moves).toHaveText([/^29 =2 × 14/, /^14 =2 × 7/, /^7 =3 × 2/, /^2 =2 × 1/]);

  await open(page, "learn/puzzle", { n: "29", moves: "2" });
  await expect(page.getByRole("alert")).toContainText("Move 1 cannot be made from 29");
});

test("a teacher's lesson opens from a file, or from the site's folder", async ({ page, site }) => {
  await open(page, "learn");
  await openLessonFile(page, OWN_LESSON.replace("hint:", "hnit:"));
  await expect(page.getByRole("alert")).toContainText('Step 1, question has no field "hnit"');
  await openLessonFile(
    page,
    OWN_LESSON.replace("view: digits", "view: steps").replace("sum best", "best.x"),
  );
  await expect(page.getByRole("alert")).toContainText(/step 1, show: .*\s.*step 1, reveal, text: /);
  await openLessonFile(page, OWN_LESSON.replace("The NAF", "<img src=x onerror=alert(1)> The NAF"));
  await expect(page.locator(".learn-opening")).toContainText("<img src=x");
  await answer(page, "0");

  mkdirSync(join(site.folder, "lessons"));
  writeFileSync(join(site.folder, "lessons/threes.yaml"), OWN_LESSON);
  await page.goto(`${site.url()}#/learn/threes`);
  await page.getByRole("slider").press("ArrowRight");
  await expect(page.locator(".learn-opening")).toContainText("writes 244 as");
  await answer(page, "1");
});

test("an opened file's link works in another browser", async ({ page, browser }) => {
  await open(page, "learn");
  await openLessonFile(page, `${OWN_LESSON}  - { title: The end, text: Goodbye }\n`);
  await button(page, "Show me").click();
  await button(page, "Next").click();
  await button(page, "Share this view").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

  const student = await browser.newPage({ serviceWorkers: "block" });
  await student.goto(await page.getByLabel("Link").inputValue());
  await expect(student.getByRole("heading", { name: "The end" })).toBeVisible();
  await button(student, "Back").click();
  await answer(student, "0");
  await student.close();

  // Version 1 stored the file in the same place, and linked to it without its source.
  await open(page, "learn/opened/2");
  await expect(page).toHaveURL(/lesson=/);
  await open(page, "learn");
  await expect(page.getByRole("link", { name: /Powers of three/ })).toBeVisible();
});

test("a lesson shows one verdict, clears a stale one, and is done only when it is", async ({
  page,
}) => {
  await open(page, "learn/naf/1");
  await page.getByRole("link", { name: "Step 6" }).click();
  await page.getByRole("link", { name: "Step 4" }).click();
  await type(page, "16 + 8 + 4 + 2 + 1");
  await expect(prediction(page)).toContainText("Not yet");
  await type(page, "32 + 1");
  await expect(prediction(page).getByRole("alert")).toBeVisible();
  await expect(prediction(page)).not.toContainText("Not yet");
  await open(page, "learn");
  await expect(page.getByRole("link", { name: /From double-and-add/ })).toContainText("Step 4");

  await page.setViewportSize(PHONE);
  await openLessonFile(page, OWN_LESSON);
  await type(page, "0");
  await expect(prediction(page)).toContainText("Right.");
  await page.getByRole("slider").press("ArrowRight");
  await expect(prediction(page)).not.toContainText("Right.");
  await answer(page, "1");
});

test("a lesson's picture agrees with its text", async ({ page }) => {
  for (const [step, locator] of [
    ["coordinates/4", ".learn-feedback"],
    ["koblitz/4", ".learn-reveal"],
    ["koblitz/5", ".learn-reveal"],
  ]) {
    await open(page, `learn/${step}`);
    await button(page, "Show me").click();
    const [percentage] = /[\d.]+(?=%)/.exec(await page.locator(locator).textContent());
    await expect(page.locator(".learn-after .ranking")).toContainText(
      `${Number(percentage).toFixed(1)}%`,
    );
  }

  await open(page, "learn/hardware/1");
  await button(page, "Show me").click();
  await expect(page.locator(".learn-reveal")).toContainText("4 cycles");
  await expect(page.locator(".learn-after")).toContainText("Cycle 4 of 4");

  await open(page, "learn/hardware/4");
  await expect(page.getByText(/^Trace \d$/)).toHaveCount(3);
  const rows = await page
    .locator(".learn-traces svg")
    .evaluateAll((bursts) => bursts.map((burst) => Math.round(burst.getBoundingClientRect().top)));
  expect(new Set(rows).size).toBe(3);
});

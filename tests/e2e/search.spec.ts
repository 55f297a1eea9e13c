import { readFileSync } from "node:fs";
import { downloaded, expect, open, rest, settled, test } from "./fixtures";
import { attributes, expectSoundOnEveryScreen, press } from "./screens";

const LARGE = "0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296";
const HUGE = "5^1764 + 7^1400";
const APPENDIX = { model: { operations: { dbl: "1M", tpl: "2M", madd: "2M" } }, table: "free" };

const narration = (page) => page.locator(".search-narration p");
const thumb = (page) => page.locator(".player").getByRole("slider");
const money = (cost) => cost.toLocaleString("en", { minimumFractionDigits: 1 });

/** The labels that lie inside each drawn bucket, judged by where they are on screen. */
function bucketsOnScreen(page) {
  return page.locator(".search-bucket").evaluateAll((buckets) => {
    const nodes = [...document.querySelectorAll(".search-node:not([data-state=pruned])")];
    const inside = (bucket, node) => {
      const [outer, inner] = [bucket, node].map((one) => one.getBoundingClientRect());
      return (
        inner.left >= outer.left &&
        inner.right <= outer.right &&
        inner.top >= outer.top &&
        inner.bottom <= outer.bottom
      );
    };
    const valuesIn = (bucket) =>
      nodes.filter((node) => inside(bucket, node)).map((node) => Number(node.textContent));
    return Object.fromEntries(
      buckets.map((bucket) => [bucket.textContent, valuesIn(bucket).sort((a, b) => a - b)]),
    );
  });
}

/** How many of the main canvas's pixels are painted, and the last column that has any. */
function paint(page) {
  return page
    .locator(".zoomable > canvas")
    .first()
    .evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      let [count, right] = [0, 0];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (data[4 * pixel + 3] === 0) continue;
        count++;
        right = Math.max(right, (pixel % canvas.width) / canvas.width);
      }
      return { count, right };
    });
}

test("the buckets for 13 and 29 are those of Al Musa and Xu's Appendix D", async ({ page }) => {
  await open(page, "search");
  await page.getByRole("link", { name: "13, as in Al Musa and Xu" }).click();
  const thirteen = {
    0: [13],
    3: [6, 7],
    4: [3, 4],
    5: [2],
    6: [1, 3, 4],
    7: [1, 2],
    8: [1],
    9: [1],
  };
  const winning = page.locator(".search-node[data-state=winning]");
  await expect.poll(() => bucketsOnScreen(page)).toEqual(thirteen);
  await expect(winning).toHaveText(["13", "6", "3", "1"]);
  await expect(page.locator(".search-move")).toHaveText(["−1 ÷2", "÷2", "÷3"]);
  await expect(narration(page)).toContainText("6.0 M");

  await page.getByRole("link", { name: "their tree for 29" }).click();
  await expect.poll(() => bucketsOnScreen(page)).toEqual({ 1: [29], 2: [5, 7], 3: [1] });
  await expect(winning).toHaveText(["29", "5", "1"]);

  await page.goBack();
  await page.setViewportSize({ width: 320, height: 700 });
  await expect.poll(() => bucketsOnScreen(page)).toEqual(thirteen);
});

test("the keyboard steps through arrivals, a pruning and a merge, and a link keeps the step", async ({
  page,
}) => {
  await open(page, "search", { k: "29", search: { method: "tree" }, ...APPENDIX });
  await thumb(page).press("Home");
  await expect(page.locator(".search-node")).toHaveCount(0);
  for (const sentence of [
    "starts from 29",
    "Expanding 29",
    "−1 ÷4 gives 7, which goes into bucket 2",
    "+1 ÷6 gives 5",
    "7 is pruned",
  ]) {
    await page.keyboard.press("ArrowRight");
    await expect(narration(page)).toContainText(sentence);
  }
  await expect(page).toHaveURL(/at=%5B5%2C/);
  await page.reload();
  await expect(page.locator(".search-node[data-state=pruned]")).toHaveText("7");
  for (let step = 0; step < 4; step++) await thumb(page).press("ArrowRight");
  await expect(narration(page)).toContainText("1 is in bucket 3 twice");

  await page.getByRole("button", { name: "Play" }).press("Enter");
  await expect(narration(page)).toContainText("Found");
  await expectSoundOnEveryScreen(page);
});

test("a 255-bit DAG search is drawn up to its frontier, and zooms and pans", async ({
  page,
  request,
}) => {
  await open(page, "search", { k: LARGE });
  const { cost, details } = await rest(request, "recode", {
    scalars: [LARGE],
    method: "dag-bucket",
  });
  await expect(narration(page)).toContainText(money(cost.total));
  await expect(page.locator(".search-narration")).toContainText(
    `${details.nodes.toLocaleString("en")} nodes`,
  );

  await press(page, "Show the whole search");
  const whole = await paint(page);
  const track = page.locator(".player .slider");
  await track.click({ position: { x: (await track.boundingBox()).width * 0.4, y: 10 } });
  const half = await paint(page);
  expect(whole.right).toBeGreaterThan(0.98);
  expect(half.right).toBeCloseTo(0.42, 1);
  expect(half.count).toBeLessThan(whole.count * 0.7);

  const minimap = page.getByRole("slider", { name: /Minimap/ });
  const centre = async () => Number(await minimap.getAttribute("aria-valuenow"));
  await press(page, "Zoom in");
  await press(page, "Zoom in");
  const following = await centre();
  await minimap.press("ArrowLeft");
  expect(await centre()).toBeLessThan(following);

  const { x, y } = await page.locator(".zoom-surface").boundingBox();
  await page.mouse.move(x + 700, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 50, { steps: 3 });
  await page.mouse.up();
  expect(await centre()).toBeGreaterThan(following);
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 100);

  const figure = page.getByRole("figure", { name: /^DAG/ });
  const saved = await downloaded(page, figure.getByRole("button", { name: /as SVG/ }));
  expect(readFileSync(saved, "utf8")).toMatch(/<image.*Bits ahead of the mean pace/s);
});

test("the optimum races greedy, and each draws the core's terms", async ({ page, request }) => {
  await open(page, "search", {
    k: LARGE,
    search: { method: "optimal" },
    rival: { method: "greedy" },
  });
  const costs = [];
  for (const method of ["optimal", "greedy"]) {
    const { label, terms, cost } = await rest(request, "recode", { scalars: [LARGE], method });
    const drawn = page.getByRole("region", { name: label }).locator(".search-term");
    expect(await attributes(drawn, "data-exponents")).toEqual(
      terms.map(({ exponents }) => exponents.join()),
    );
    costs.push(cost.total);
  }
  await expect(page.locator(".search-verdict")).toContainText(
    `Optimal {2, 3} finds the cheaper chain, by ${(costs[1] - costs[0]).toFixed(1)}`,
  );

  const share = async () =>
    Number.parseFloat(await page.getByText(/of the cells lie/).textContent());
  const narrow = await share();
  await page.getByRole("slider", { name: "Corridor width" }).press("End");
  expect(await share()).toBeGreaterThan(narrow);

  const whole = await paint(page);
  await page.locator(".player .slider").click();
  await expect(narration(page)).toHaveText([/^Diagonal/, /^Found/]);
  expect((await paint(page)).count / whole.count).toBeCloseTo(0.5, 1);
  await expectSoundOnEveryScreen(page);
});

test("the bucket-size slider traces cost against work, and resizes the search", async ({
  page,
  request,
}) => {
  const k = "4965661367192848881";
  await open(page, "search", { k });
  await page.getByRole("slider", { name: "Bucket size" }).press("Home");
  await expect(page.getByRole("figure", { name: "DAG/bucket {2, 3}", exact: true })).toBeVisible();
  const [small, optimum] = await Promise.all([
    rest(request, "recode", { scalars: [k], method: "dag-bucket", options: { bucket_size: 1 } }),
    rest(request, "recode", { scalars: [k] }),
  ]);
  const gap = (small.cost.total - optimum.cost.total).toFixed(1);
  await expect(page.locator(".search-reading").last()).toContainText(
    `${small.details.nodes.toLocaleString("en")} nodes and ends ${gap}`,
  );
  const places = await attributes(page.locator("[data-method=dag-bucket] > g"), "transform");
  const lefts = places.map((place) => Number.parseFloat(place.slice("translate(".length)));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  expect(new Set(lefts).size).toBeGreaterThan(5);
});

test("zero, one, a negative and a 4096-bit scalar, and a refusal", async ({ page }) => {
  for (const [search, rival] of [
    ["dag-bucket", "optimal"],
    ["tree", "greedy"],
  ]) {
    for (const k of ["0", "1", "-7"]) {
      await open(page, "search", { k, search: { method: search }, rival: { method: rival } });
      await expect(page.locator("annotation")).toHaveText([
        new RegExp(`^${k} ?=`),
        new RegExp(`^${k} ?=`),
      ]);
    }
  }
  await page.goto(`./#/search?${new URLSearchParams({ k: HUGE })}`);
  await expect(page.getByText(/of 4,096 bits are gone/)).toBeVisible();
  await expect(narration(page)).toHaveText(/^Found \d+ terms/);

  await open(page, "search", { k: "13", search: { method: "tree", options: { bucket_size: 0 } } });
  await expect(page.getByRole("alert").first()).toContainText("bucket_size");
  await page.getByRole("radio", { name: "Optimal" }).click();
  await settled(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("at 255 bits the detail marks what each sentence names, by node, pruning, bucket and term", async ({
  page,
  request,
}) => {
  await open(page, "search", { k: LARGE });
  await page.locator(".player .slider").click();
  const stepForward = () => press(page, "Step forward");
  const marked = page.locator(".search-node[data-current=true]");
  for (let step = 0; step < 12; step++) {
    await stepForward();
    const sentence = await narration(page).textContent();
    expect(sentence).toContain(await marked.textContent());
    await expect(page.locator(".search-marker circle")).toHaveCount(1);
    if (!sentence.startsWith("From")) continue;
    expect(sentence).toContain(await page.locator("[data-role=expanding]").textContent());
    expect(sentence).toContain(await page.locator(".search-move.latest").textContent());
    await expect(page.locator(".search-link.latest")).toHaveCount(1);
  }

  await page.getByRole("radio", { name: "Pruning" }).click();
  for (let step = 0; step < 3; step++) {
    await stepForward();
    await expect(marked).toHaveAttribute("data-state", "pruned");
    await expect(narration(page)).toContainText(`${await marked.textContent()} is pruned`);
  }

  await page.getByRole("radio", { name: "Bucket", exact: true }).click();
  const headings = new Set();
  for (let step = 0; step < 3; step++) {
    await stepForward();
    const heading = await page.locator("[data-open=true] > text").first().textContent();
    await expect(narration(page)).toContainText(`${heading} is done`);
    headings.add(heading);
  }
  expect(headings.size).toBe(3);
  await expectSoundOnEveryScreen(page);

  const { terms } = await rest(request, "recode", { scalars: [LARGE], method: "dag-bucket" });
  await page.getByRole("radio", { name: "Term" }).click();
  await stepForward();
  await expect(narration(page)).toContainText("The leading term is");
  for (const index of [1, 2, 3]) {
    await stepForward();
    await expect(narration(page)).toContainText(`Term ${index + 1} of ${terms.length}`);
    await expect(page.locator("[data-current=true] > .search-term")).toHaveAttribute(
      "data-exponents",
      terms[index].exponents.join(),
    );
  }
});

test("the size slider and the search agree after a change of method", async ({ page }) => {
  await open(page, "search", { search: { method: "tree" } });
  const size = page.getByRole("slider", { name: "Bucket size" });
  await expect(size).toHaveAttribute("aria-valuetext", "1");
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await size.press(key);
  for (const name of ["Greedy", "DAG/bucket"]) await page.getByRole("radio", { name }).click();
  await expect(size).toHaveAttribute("aria-valuetext", "16");
  await expect(page.getByRole("figure", { name: "DAG/bucket {2, 3}, size 16" })).toBeVisible();
});

test("gaps to different optima are named by class, and a race is one figure", async ({ page }) => {
  await open(page, "search", {
    rival: { method: "optimal", options: { digits: [1, 5, 7] } },
    k: LARGE,
  });
  await expect(page.locator(".stage figure")).toHaveCount(1);
  await expect(page.locator(".search-verdict")).toContainText(
    /another class .*2 stored points.*no stored/,
  );
  await expect(page.locator(".search-reading").first()).toContainText("no stored points");
});

test("at 3,072 bits the chart has the sizes that fit", async ({ page }) => {
  await open(page, "search", { k: "3^1938 + 5^1000", search: { method: "greedy" } });
  await expect(page.getByText(/DAG\/bucket is left out at size .*32/)).toBeVisible();
  await expect(page.locator("[data-method=tree] > g")).toHaveCount(11);
  expect(await page.locator("[data-method=dag-bucket] > g").count()).toBeGreaterThan(4);
});

test("every view opens on the same scalar", async ({ page }) => {
  await open(page, "search");
  const scalar = await page
    .getByLabel(/^Scalar/)
    .first()
    .inputValue();
  for (const name of ["Chains", "Koblitz", "Hardware"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(name));
    await expect(page.getByLabel(/^Scalar/).first()).toHaveValue(scalar);
  }
});

/** The page's targets, in Chromium. Run it with `npm run bench` after `./run build`. */
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, open, test } from "../e2e/fixtures";

const randomScalar = () => `0x8${randomBytes(32).toString("hex").slice(1)}`;
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

test("under 300 KB gzipped before the first chain shows", async ({ page, request, baseURL }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".plus")) window.firstChain ??= Date.now();
    }).observe(document, { childList: true, subtree: true });
  });
  const requests = [];
  page.on("request", (asked) => requests.push(asked));
  await open(page, "chains");
  const firstChain = await page.evaluate(() => window.firstChain);

  const early = requests.filter((asked) => asked.timing().startTime <= firstChain);
  const sizes = {};
  for (const url of new Set(early.map((asked) => asked.url().split("#")[0]))) {
    const body = await (await request.get(url)).body();
    sizes[url.replace(baseURL, "/")] = gzipSync(body).length / 1000;
  }
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.table({ ...sizes, total: Number(total.toFixed(1)) });
  expect(Object.keys(sizes).join()).toContain(".wasm");
  expect(total).toBeLessThan(300);
});

test("a keystroke updates the 256-bit comparison in 50 ms", async ({ page }) => {
  await open(page, "chains", { k: randomScalar() });
  const field = page.getByLabel("Scalar k");
  await field.focus();
  const times = [];
  for (let stroke = 0; stroke < 40; stroke++) {
    // From the key's own time stamp to the end of the frame that paints the new staircase.
    await field.evaluate((input, place) => {
      input.setSelectionRange(place, place + 1);
      const drawn = () => document.querySelector(".run")?.getAttribute("d");
      window.latency = new Promise((resolve) => {
        const start = ({ timeStamp }) => {
          const before = drawn();
          const observer = new MutationObserver(() => {
            if (drawn() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          observer.observe(document.querySelector("main"), { attributes: true, subtree: true });
        };
        input.addEventListener("keydown", start, { once: true });
      });
    }, 4 + stroke);
    await page.keyboard.press((await field.inputValue())[4 + stroke] === "7" ? "c" : "7");
    times.push(await page.evaluate(() => window.latency));
    await page.waitForTimeout(150);
  }
  console.table({ median: quantile(times, 0.5), "90th percentile": quantile(times, 0.9) });
  expect(quantile(times, 0.5)).toBeLessThan(50);
});

test("a 256-bit chain plays at 60 frames a second", async ({ page }) => {
  await open(page, "chains", { k: randomScalar() });
  await page.getByRole("button", { name: "Play" }).click();
  const rate = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    for (let count = 1; count < 240; count++) await frame();
    return 240_000 / ((await frame()) - start);
  });
  console.table({ "frames a second": rate });
  expect(rate).toBeGreaterThan(58);
});

const NATIVE = `
import sys, time
from chainlab import core
core.limit_vectors(16)
request = sys.stdin.buffer.read()
def once():
    start = time.perf_counter()
    core.call_raw("batch", request)
    return time.perf_counter() - start
print(1000 * min(once() for _ in range(int(sys.argv[1]))))
`;

test("WebAssembly takes at most twice the native 16-byte time", async ({ page, request }) => {
  test.setTimeout(600_000);
  await page.route("**/comlink.js", (route) =>
    route.fulfill({ path: "node_modules/comlink/dist/esm/comlink.js" }),
  );
  await open(page, "chains", { k: "13" });

  await page.evaluate(async (url) => {
    const { wrap } = await import("./comlink.js");
    window.run = wrap(new Worker(url, { type: "module" }));
  }, page.workers()[0].url());

  const table = {};
  for (const method of (await (await request.get("api/v1/catalog")).json()).methods) {
    const count = method.scalars[0];
    const draw = () => (count === 1 ? randomScalar() : [randomScalar(), randomScalar()]);
    const batch = (size, repeats) => ({
      scalars: Array.from({ length: size }, draw),
      methods: Array(repeats).fill({ method: method.id }),
      ...(method.koblitz ? { curve: "K-283" } : { model: "twisted-edwards" }),
    });
    const { seconds } = await page.evaluate(
      async (text) => JSON.parse((await window.run("batch", text)).json),
      JSON.stringify({ ...batch(1, 1), estimate: true }),
    );
    // A quick method recodes each scalar eight times, so that reading it is a small part of the time.
    const repeats = seconds < 1e-3 ? 8 : 1;
    const size = Math.max(1, Math.min(2000, Math.floor(0.015 / seconds / repeats)));
    const input = JSON.stringify(batch(size, repeats));
    // The two take turns, and the best of many short runs is the one that nothing disturbed.
    const runs = seconds < 0.05 ? 12 : 1;
    let [native, web] = [Infinity, Infinity];
    for (let turn = 0; turn < 4; turn++) {
      const printed = execFileSync(".venv/bin/python", ["-c", NATIVE, String(runs)], { input });
      native = Math.min(native, Number(printed));
      for (let run = 0; run < runs; run++) {
        const reply = await page.evaluate(
          (text) =>
            window
              .run("batch", text)
              .then(({ status, milliseconds }) => ({ status, milliseconds })),
          input,
        );
        expect(reply.status).toBe(0);
        web = Math.min(web, reply.milliseconds);
      }
    }
    const each = (milliseconds) =>
      Number(((1000 * milliseconds) / (repeats * size)).toPrecision(3));
    const ratio = Number((web / native).toFixed(2));
    table[method.id] = { "native µs": each(native), "WebAssembly µs": each(web), ratio };
    expect.soft(ratio, method.id).toBeLessThanOrEqual(2);
  }
  console.table(table);
});

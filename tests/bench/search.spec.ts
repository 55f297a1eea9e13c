/** Playback of the searches and the Koblitz walk, in Chromium. Run it with `npm run bench`. */
import { randomBytes } from "node:crypto";
import { expect, open, test } from "../e2e/fixtures";

const FRAMES = 180;
const k = `0x8${randomBytes(32).toString("hex").slice(1)}`;

const PLAYBACKS = {
  "DAG/bucket": ["search", {}],
  "DAG/bucket, zoomed out": ["search", { zoom: [1] }],
  "tree/bucket": ["search", { search: { method: "tree", options: { bucket_size: 4 } } }],
  optimal: ["search", { search: { method: "optimal" } }],
  greedy: ["search", { search: { method: "greedy" } }],
  "a race of DAG/bucket and optimal": ["search", { rival: { method: "optimal" } }],
  "the Koblitz walk": ["koblitz", { curve: "K-283" }],
};

for (const [name, [view, parameters]] of Object.entries(PLAYBACKS)) {
  test(`${name} plays at 60 frames a second at 256 bits`, async ({ page }) => {
    await open(page, view, { k, speed: "whole", ...parameters });
    // From the middle on, when there is much to draw.
    await page.locator(".player .slider").click();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    async function busySeconds() {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return metrics.find((metric) => metric.name === "TaskDuration").value;
    }
    await page.getByRole("button", { name: "Play" }).click();
    const before = await busySeconds();
    const rate = await page.evaluate(async (frames) => {
      const frame = () => new Promise(requestAnimationFrame);
      const start = await frame();
      for (let count = 1; count < frames; count++) await frame();
      return (1000 * frames) / ((await frame()) - start);
    }, FRAMES);
    const busy = (1000 * ((await busySeconds()) - before)) / FRAMES;
    console.log(
      `${name}: ${rate.toFixed(1)} frames a second, ${busy.toFixed(1)} ms of processor time a frame`,
    );
    expect(rate).toBeGreaterThan(58);
    await expect(page.getByRole("button", { name: "Pause" }), "it was still playing").toBeVisible();
  });
}

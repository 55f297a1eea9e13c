import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

type Matrix = number[][];

/** On linear RGB, at full severity, from Machado, Oliveira and Fernandes (2009). */
const DEFICIENCIES: Record<string, Matrix> = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** The two steps from linear RGB to Ottosson's Oklab, where about 0.02 is just noticeable. */
const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

/** The operations that can meet in one picture. */
const TOGETHER = [
  ["dbl", "tpl", "qpl", "spl", "upl", "add", "fused", "table"],
  ["frobenius", "verschiebung", "conversion", "add", "table"],
];

const css = readFileSync(new URL("theme.css", import.meta.url), "utf8");

const apply = (matrix: Matrix, vector: number[]): number[] =>
  matrix.map((row) => row.reduce((sum, entry, index) => sum + entry * (vector[index] ?? 0), 0));

function seen(name: string, theme: number, deficiency: Matrix): number[] {
  const hex = new RegExp(`--${name}: light-dark\\(#(\\w+), #(\\w+)`).exec(css)?.[theme + 1] ?? "";
  const linear = [...Buffer.from(hex, "hex")].map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const simulated = apply(deficiency, linear).map((value) => Math.max(0, Math.min(1, value)));
  return apply(TO_OKLAB, apply(TO_CONES, simulated).map(Math.cbrt));
}

test.for(Object.entries(DEFICIENCIES))("operations stay apart under %s", ([, deficiency]) => {
  for (const theme of [0, 1]) {
    for (const names of TOGETHER) {
      for (const [index, first] of names.entries()) {
        for (const second of names.slice(0, index)) {
          const [a, b] = [seen(first, theme, deficiency), seen(second, theme, deficiency)];
          const distance = Math.hypot(...a.map((value, axis) => value - (b[axis] ?? 0)));
          expect.soft(distance, `${first} and ${second}, theme ${theme}`).toBeGreaterThan(0.08);
        }
      }
    }
  }
});

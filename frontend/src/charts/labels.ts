export interface Label {
  /** Where the label's centre belongs. */
  position: number;
  size: number;
}

/**
 * Returns the centres at which `labels`, sorted by position, do not overlap and lie within `bounds`,
 * with the least squared displacement; `undefined` if they do not fit. Marks are never moved: join
 * each label to its mark with a line.
 */
export function spreadLabels(labels: Label[], [low, high]: [number, number]): number[] | undefined {
  // Isotonic regression on each label's start, less the sizes of the labels before it.
  const blocks: { total: number; count: number }[] = [];
  const offsets: number[] = [];
  let totalSize = 0;
  for (const { position, size } of labels) {
    offsets.push(totalSize + size / 2);
    const block = { total: position - totalSize - size / 2, count: 1 };
    totalSize += size;
    for (let last = blocks.at(-1); last && last.total / last.count > block.total / block.count;) {
      block.total += last.total;
      block.count += last.count;
      blocks.pop();
      last = blocks.at(-1);
    }
    blocks.push(block);
  }
  if (totalSize > high - low) return undefined;
  return blocks
    .flatMap(({ total, count }) => Array<number>(count).fill(total / count))
    .map(
      (start, index) => Math.max(low, Math.min(high - totalSize, start)) + (offsets[index] ?? 0),
    );
}

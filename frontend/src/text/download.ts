/** Saves text or a blob as a file. */
export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const MAX_WORD_COUNT = 14;

/** A file name's stem: the first words of `title`, then those words of `labels` that are new. */
export function fileStem(title: string, labels: string[] = []): string {
  const slugify = (text: string) =>
    (
      text
        .normalize("NFKD")
        .toLowerCase()
        .replace(/\p{M}/gu, "")
        .match(/[a-z0-9]+/g) ?? []
    )
      .slice(0, MAX_WORD_COUNT)
      .join("-");
  const stem = slugify(title);
  const suffixes = labels.map(slugify).filter((slug) => !stem.includes(slug));
  return ["chainlab", stem, ...suffixes].filter(Boolean).join("-");
}

/** Redraws a figure as it stands on screen, HTML parts included, as one self-contained SVG. */
import serif from "@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2?inline";
import sans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?inline";

const PADDING = 20;
const PNG_SCALE = 2;
const FONT_FACES = `
@font-face { font-family: "Source Sans 3"; font-weight: 200 900; src: url(${sans}) }
@font-face { font-family: "Source Serif 4"; src: url(${serif}) }`;
const FONT = ["font-family", "font-size", "font-weight", "font-style", "font-variant-numeric"];
const PAINT = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin opacity paint-order stop-color text-anchor dominant-baseline display visibility`;
const SVG_STYLES = [...FONT, ...PAINT.split(/\s+/)];
const TRANSPARENT = "rgba(0, 0, 0, 0)";

function create(name: string, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

function copyStyles(from: Element, to: SVGElement, names: string[]): void {
  const style = getComputedStyle(from);
  for (const name of names) to.style.setProperty(name, style.getPropertyValue(name));
}

function copySvg(source: SVGSVGElement, box: Record<string, number>): SVGElement {
  const copy = source.cloneNode(true) as SVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>("*")];
  [source, ...source.querySelectorAll("*")].forEach((element, index) => {
    const target = copies[index] as SVGElement;
    for (const name of ["fill", "stroke", "style"]) target.removeAttribute(name);
    copyStyles(element, target, SVG_STYLES);
  });
  for (const [key, value] of Object.entries(box)) copy.setAttribute(key, String(value));
  copy.style.overflow = getComputedStyle(source).overflow;
  return copy;
}

/** One `<text>` for each line that the browser broke the node into. */
function drawText(node: Text, parent: Element): SVGElement[] {
  const lines: { box: DOMRect; words: string[] }[] = [];
  const range = document.createRange();
  for (const word of node.data.matchAll(/[^\s-]+-*\s*|-+\s*/g)) {
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const box = range.getClientRects()[0];
    const line = lines.at(-1);
    if (box && line?.box.top === box.top) line.words.push(word[0]);
    else if (box) lines.push({ box, words: [word[0]] });
  }
  return lines.map(({ box, words }) => {
    const fill = getComputedStyle(parent).color;
    const text = create("text", { x: box.left, y: box.top + box.height * 0.73, fill });
    copyStyles(parent, text, FONT);
    text.textContent = words.join("");
    return text;
  });
}

function drawBox(style: CSSStyleDeclaration, box: DOMRect): SVGElement[] {
  const { x, y, width, height, right, bottom } = box;
  const rx = Math.min(Number.parseFloat(style.borderTopLeftRadius), height / 2);
  const edges = {
    top: [x, y, right, y],
    right: [right, y, right, bottom],
    bottom: [x, bottom, right, bottom],
    left: [x, y, x, bottom],
  };
  const borders = Object.entries(edges).flatMap(([side, points]) => {
    const thickness = Number.parseFloat(style.getPropertyValue(`border-${side}-width`));
    const stroke = style.getPropertyValue(`border-${side}-color`);
    if (!thickness || stroke === TRANSPARENT) return [];
    const dashes = style.getPropertyValue(`border-${side}-style`) === "solid" ? "none" : "4 3";
    return { points: points.join(), stroke, "stroke-width": thickness, "stroke-dasharray": dashes };
  });
  const fill = style.backgroundColor === TRANSPARENT ? "none" : style.backgroundColor;
  const frame = { x, y, width, height, rx, fill };
  if (borders.length === 4) return [create("rect", { ...borders[0], ...frame })];
  const lines = borders.map((border) => create("polyline", border));
  return fill === "none" ? lines : [create("rect", frame), ...lines];
}

function draw(element: Element): SVGElement[] {
  const hidden = "[data-export=omit], .visually-hidden, .katex-mathml";
  const style = getComputedStyle(element);
  if (element.matches(hidden) || style.display === "none") return [];
  const box = element.getBoundingClientRect();
  const frame = { x: box.x, y: box.y, width: box.width, height: box.height };
  if (element instanceof SVGSVGElement) return [copySvg(element, frame)];
  if (element instanceof HTMLCanvasElement) {
    return [create("image", { ...frame, preserveAspectRatio: "none", href: element.toDataURL() })];
  }
  const content = [...element.childNodes].flatMap((child) => {
    if (child instanceof Text) return drawText(child, element);
    return child instanceof Element ? draw(child) : [];
  });
  return [...drawBox(style, box), ...content];
}

function drawFigure(figure: HTMLElement): string {
  // A table that scrolls sideways is drawn whole.
  const scrollers = [...figure.querySelectorAll(".scroller")];
  for (const scroller of scrollers) scroller.scrollLeft = 0;
  const box = figure.getBoundingClientRect();
  box.width = Math.max(box.width, ...scrollers.map(({ scrollWidth }) => scrollWidth));
  const [x, y] = [box.x - PADDING, box.y - PADDING];
  const [width, height] = [Math.ceil(box.width + 2 * PADDING), Math.ceil(box.height + 2 * PADDING)];
  const svg = create("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` });
  const fonts = create("style");
  fonts.textContent = FONT_FACES;
  const fill = getComputedStyle(document.body).backgroundColor;
  svg.append(fonts, create("rect", { x, y, width, height, fill }), ...draw(figure));
  return new XMLSerializer().serializeToString(svg);
}

export function toSvg(figure: HTMLElement): string {
  // The attribute reveals a caption that a view hides on screen.
  figure.toggleAttribute("data-exporting", true);
  try {
    return drawFigure(figure);
  } finally {
    figure.toggleAttribute("data-exporting", false);
  }
}

export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

import { Fragment, type ReactNode, useRef, useState } from "react";
import { CopyButton } from "@/controls/CopyButton";
import { Problem } from "@/controls/states";
import { useCatalog } from "@/state/calls";
import { curlCommand, type RestRequest } from "@/text/curl";
import { download, fileStem } from "@/text/download";
import { formatCaption, getFileLabels } from "./caption";
import { Legend, type LegendItem } from "./Legend";
import type { Table } from "./tableFile";

export interface FigureProps {
  /** Says what the figure shows or finds; it also names the exported files. */
  title: string;
  /** How to read it, under the title. */
  subtitle?: ReactNode;
  /** What the reader can do with it; it follows the subtitle on screen only. */
  hint?: string;
  /** A remark under the figure; it also goes into every export. */
  caption?: ReactNode;
  /** The responses or results that are drawn. The caption's scalars, samples, model, weights, table
   * mode and baseline are read from them, on screen and in every export. */
  source?: object[];
  /** Words for the names of exported files, where the title and `source` do not tell them apart. */
  fileLabels?: string[];
  legend?: LegendItem[];
  /** Stands beside the title, and is left out of exported pictures. */
  controls?: ReactNode;
  /** Offers the figure's numbers as CSV and LaTeX. */
  table?: (format: "csv" | "latex") => Table;
  /** Offers the figure's requests as curl commands. */
  request?: RestRequest | RestRequest[];
  /** Offers SVG and PNG; true by default. */
  picture?: boolean;
  children: ReactNode;
}

/** Lines break between the clauses of `text` where they can. */
function Provenance({ text }: { text: string }): ReactNode {
  return (
    <p className="provenance">
      {text.split(/(?<=;) /).map((clause, index) => (
        <Fragment key={index}>
          {index > 0 && " "}
          <span>{clause}</span>
        </Fragment>
      ))}
    </p>
  );
}

/** The frame of every chart and table: title, legend, caption and exports. */
export function Figure(props: FigureProps): ReactNode {
  const { title, subtitle, caption, legend, controls, table, request, picture = true } = props;
  const { source = [], fileLabels = [] } = props;
  const catalog = useCatalog();
  const figure = useRef<HTMLElement>(null);
  const remark = useRef<HTMLDivElement>(null);
  const [error, setError] = useState<Error>();
  const provenance = formatCaption(catalog, source);
  const getFileName = (extension: string) =>
    `${fileStem(title, [...fileLabels, ...getFileLabels(catalog, source)])}.${extension}`;

  async function savePicture(format: "svg" | "png"): Promise<void> {
    const { toPng, toSvg } = await import("./snapshot");
    if (!figure.current) return;
    const svg = toSvg(figure.current);
    download(getFileName(format), format === "svg" ? svg : await toPng(svg));
  }

  async function saveTable(format: "csv" | "latex"): Promise<void> {
    if (!table) return;
    const { headers, rows, caption: ownRemark = remark.current?.textContent } = table(format);
    // A whole scalar would overflow a LaTeX caption.
    const details = format === "csv" ? formatCaption(catalog, source, Infinity) : provenance;
    const heading = [`${title}.`, ownRemark, details].filter(Boolean).join(" ");
    const { writeTable } = await import("./tableFile");
    const text = await writeTable({ headers, rows, caption: heading }, format);
    download(getFileName(format === "csv" ? "csv" : "tex"), text);
  }

  const exportButton = (format: string, save: () => Promise<void>) => (
    <button
      type="button"
      aria-label={`Download as ${format}: ${title}`}
      onClick={() => save().then(() => setError(undefined), setError)}
    >
      {format}
    </button>
  );

  return (
    <figure ref={figure} className="figure" aria-label={title}>
      <div className="figure-head">
        <div>
          <p className="figure-title">{title}</p>
          {(subtitle || props.hint) && (
            <p className="note">
              {subtitle} <span data-export="omit">{props.hint}</span>
            </p>
          )}
        </div>
        {controls && (
          <div className="row" data-export="omit">
            {controls}
          </div>
        )}
      </div>
      {legend && legend.length > 0 && <Legend items={legend} />}
      {props.children}
      <figcaption>
        {(caption || provenance) && (
          <div className="note">
            <div ref={remark}>{caption}</div>
            {provenance && <Provenance text={provenance} />}
          </div>
        )}
        <div className="exports" data-export="omit">
          {picture && exportButton("SVG", () => savePicture("svg"))}
          {picture && exportButton("PNG", () => savePicture("png"))}
          {table && exportButton("CSV", () => saveTable("csv"))}
          {table && exportButton("LaTeX", () => saveTable("latex"))}
          {request && (
            <CopyButton
              className=""
              label={`Copy as curl: ${title}`}
              text={() =>
                [request]
                  .flat()
                  .map((one) => curlCommand(one, location.href))
                  .join("\n")
              }
            >
              curl
            </CopyButton>
          )}
        </div>
      </figcaption>
      {error && <Problem error={error} />}
    </figure>
  );
}

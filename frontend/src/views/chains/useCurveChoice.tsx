import { Checkbox, Select, TextArea, TextField } from "@/controls/fields";
import { modelOf } from "@/query/pricing";
import { useNamedScalar } from "@/query/ScalarFields";
import { useCatalog } from "@/state/calls";
import { useParameter } from "@/state/urlState";
import { parseCurveRecord } from "./curveRecord";
import { curvesFor } from "./curves";
import type { Entry } from "./useRanking";

const OWN = "own";
const RECORD = "record";
/** Unless the reader gives one, a pair's Q is this multiple of the generator. */
export const SECOND_POINT = "0x9e3779b97f4a7c15";

/** The curve and points on which `entry` is run or tested: its `request` with those fields, and the
 * `controls` that choose them. A named scalar starts on its own curve, if the model fits that. */
export function useCurveChoice(entry: Entry) {
  const catalog = useCatalog();
  const curves = curvesFor(catalog, entry.request);
  const [name, setName] = useParameter<string>("on", "");
  const [ownCurve, setOwnCurve] = useParameter<Record<string, string>>("equation", {});
  const [recordText, setRecordText] = useParameter<string>("record", "");
  const [ownPoints, setOwnPoints] = useParameter<Record<string, string>[]>("points", []);

  const { scalars, radix, limbs } = entry.request;
  const scalarName = useNamedScalar(scalars[0] ?? "", { radix, limbs })?.name;

  const first = curves[0];
  const isOwn = first !== undefined && name === OWN;
  const isRecord = first !== undefined && name === RECORD;
  const { record, error } = parseCurveRecord(recordText);
  const chosen =
    curves.find(({ id }) => id === name) ??
    curves.find(({ id }) => scalarName?.startsWith(`${id} `)) ??
    first;
  const constants = ["p", "a", first?.kind === "edwards" ? "d" : "b"];
  const equation = Object.fromEntries(constants.map((key) => [key, ownCurve[key] ?? ""]));
  const hasPoints = isOwn || ownPoints.length > 0;
  const typed = entry.request.scalars.map((_, index) => ({ x: "", y: "", ...ownPoints[index] }));
  const standard = typed.map((_, index) => ({ multiple: index ? SECOND_POINT : "1" }));
  const request = {
    ...entry.request,
    model: modelOf(catalog, entry.request),
    curve: isOwn ? equation : isRecord ? record : (chosen?.id ?? entry.request.curve),
    points: hasPoints ? typed.map((point) => (point.y.trim() ? point : point.x)) : standard,
  };
  const controls = (
    <>
      {chosen && (
        <Select
          label="Curve"
          value={isOwn || isRecord ? name : chosen.id}
          onChange={setName}
          choices={[
            ...curves.map(({ id }) => ({ value: id, label: id })),
            { value: OWN, label: "Your own" },
            { value: RECORD, label: "A std-curves record" },
          ]}
        />
      )}
      {isRecord && (
        <TextArea
          label="Record, as JSON"
          rows={3}
          cols={32}
          value={recordText}
          onChange={setRecordText}
          error={error}
        />
      )}
      {isOwn ? (
        constants.map((key) => (
          <TextField
            key={key}
            label={<var>{key}</var>}
            value={equation[key] ?? ""}
            onChange={(text) => setOwnCurve({ ...ownCurve, [key]: text })}
          />
        ))
      ) : (
        <Checkbox
          label="From the generator"
          value={!hasPoints}
          onChange={(generator) => setOwnPoints(generator ? [] : typed)}
        />
      )}
      {hasPoints &&
        typed.flatMap((point, index) =>
          (["x", "y"] as const).map((axis) => (
            <TextField
              key={`${index} ${axis}`}
              label={`${axis} of ${"PQ"[index]}`}
              value={point[axis]}
              onChange={(text) => setOwnPoints(typed.with(index, { ...point, [axis]: text }))}
            />
          )),
        )}
    </>
  );
  return { request, controls, isOwn: isOwn || isRecord, hasPoints };
}

import type { Product } from "@core/types";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Figure } from "@/charts/Figure";
import { Button } from "@/controls/Button";
import { Answer } from "@/controls/states";
import { useCallOnDemand } from "@/state/onDemand";
import { formatField, plural } from "@/text/format";
import { SECOND_POINT, useCurveChoice } from "./useCurveChoice";
import type { Entry } from "./useRanking";

const SHOWN_DEPARTURES = 5;

function Outcome({ run }: { run: Product }): ReactNode {
  return (
    <dl className="outcome">
      {run.point ? (
        Object.entries(run.point).map(([name, value]) => (
          <div key={name}>
            <dt>
              <var>{name}</var>
            </dt>
            <dd className="mono">{value}</dd>
          </div>
        ))
      ) : (
        <div>
          <dt>Result</dt>
          <dd>the point at infinity</dd>
        </div>
      )}
      <div>
        <dt>Priced</dt>
        <dd>{run.field ? formatField(run.field) : "no price"}</dd>
      </div>
      <div>
        <dt>Counted</dt>
        <dd>
          {formatField(run.counted)} {run.matches && <span className="tag good">as priced</span>}
          {run.departure_count > 0 && (
            <span className="tag">{plural(run.departure_count, "exceptional step")}</span>
          )}
          {run.departures.slice(0, SHOWN_DEPARTURES).map((departure, index) => (
            <p key={index} className="note">
              Step {departure.step + 1}, {departure.operation}: {departure.reason}, so it took{" "}
              {departure.counted} in place of {departure.priced}.
            </p>
          ))}
        </dd>
      </div>
    </dl>
  );
}

/** Runs the chain on a curve, and sets what it executed beside its price. */
export function RunOnCurve({ entry }: { entry: Entry }): ReactNode {
  const { request, controls, isOwn, hasPoints } = useCurveChoice(entry);
  const [state, start] = useCallOnDemand("multiply", request);

  return (
    <div className="stack">
      <div className="row">
        {controls}
        <Button kind="primary" icon={Play} onClick={start}>
          Run the chain
        </Button>
      </div>
      {hasPoints && (
        <p className="note">With y empty, x may be a whole point: (x, y), 5G or SEC 1 in hex.</p>
      )}
      <Answer of={state} loading="Running">
        {(run) => (
          <Figure
            title={`The result on ${isOwn ? "your curve" : run.curve.id}`}
            caption={`The count is of the field operations that really ran.${
              request.points.length > 1 && !hasPoints
                ? ` Q is [${SECOND_POINT}] times the generator.`
                : ""
            }`}
            source={[run]}
            picture={false}
            request={{ call: "multiply", body: request }}
          >
            <Outcome run={run} />
          </Figure>
        )}
      </Answer>
    </div>
  );
}

import { call } from "@core/client";
import type { Query } from "@core/types";
import { useMutation } from "@tanstack/react-query";
import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/controls/Button";
import { Loading, Problem } from "@/controls/states";
import { setSharedQuery } from "@/state/query";
import { formatCost, formatNumber } from "@/text/format";

/** Times the field operations on this device and takes their ratios as the weights, in one click. */
export function MeasuredWeights({ query }: { query: Query }): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    networkMode: "always",
    mutationFn: () => call("measure", { curve: query.curve }, { slow: true }),
    onSuccess: ({ weights }) => setSharedQuery({ weights: { ...query.weights, ...weights } }),
  });
  const inUse = Object.entries(data?.weights ?? {}).every(
    ([name, weight]) => query.weights?.[name] === weight,
  );
  return (
    <div className="row centred">
      <Button icon={Timer} disabled={isPending} onClick={() => mutate()}>
        Measure this device
      </Button>
      {isPending && <Loading>Measuring</Loading>}
      {error && <Problem error={error} />}
      {data && inUse && (
        <p className="note" role="status">
          In {data.curve}’s field this browser takes {formatCost(data.nanoseconds.M ?? 0, "ns")} for
          a multiplication, so{" "}
          {Object.entries(data.weights)
            .map(([name, weight]) => `${name} = ${formatNumber(weight)} M`)
            .join(", ")}
          .
        </p>
      )}
    </div>
  );
}

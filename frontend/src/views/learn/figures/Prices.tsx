import type { Model } from "@core/types";
import { max } from "d3-array";
import type { ReactNode } from "react";
import { familyName, familyOf, operationColour } from "@/charts/colours";
import { Figure } from "@/charts/Figure";
import { formatNumber } from "@/text/format";

type PriceList = Pick<Model, "prices" | "unit"> & Partial<Pick<Model, "name" | "koblitz">>;

/** The steps that a chain takes; a mixed addition stands for addition where there is one. */
function stepsOf({ prices, koblitz }: PriceList): string[] {
  const multiplications = koblitz ? ["frobenius", "verschiebung", "dbl"] : ["dbl", "tpl"];
  return [...multiplications, "madd" in prices ? "madd" : "add"].filter((step) => step in prices);
}

/** What each point operation costs, in one price list or several. */
export function Prices({ models, title }: { models: PriceList[]; title?: string }): ReactNode {
  const dearest = max(models, (model) => max(stepsOf(model), (step) => model.prices[step])) || 1;
  return (
    <Figure title={title ?? "The price of one operation"} picture={false}>
      {models.map((model, index) => (
        <table key={index} className="learn-prices">
          {models.length > 1 && <caption>{model.name}</caption>}
          <tbody>
            {stepsOf(model).map((step) => {
              const price = model.prices[step] ?? 0;
              const style = {
                width: `calc((100% - 4.5rem) * ${price / dearest})`,
                color: operationColour(step),
              };
              return (
                <tr key={step}>
                  <th scope="row">{familyName(familyOf(step))}</th>
                  <td className="number">
                    <span style={style} />
                    {formatNumber(price)} {model.unit}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
    </Figure>
  );
}

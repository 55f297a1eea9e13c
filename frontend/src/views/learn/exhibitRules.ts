/** What each view of a lesson can draw. */
import type { Exhibit } from "./lesson";

type Response = Record<string, unknown>;

interface Rule {
  /** Completes "The view needs ...". */
  needs: string;
  accepts: (response: Response, call: string) => boolean;
  modes?: string[];
}

const hasSteps = ({ terms, steps }: Response): boolean => Boolean(terms && steps);
const requireCall = (name: string): Rule => ({
  needs: `a "${name}" call`,
  accepts: (_, call) => call === name,
});

const CHAINS: Rule = {
  needs: 'a "recode" or "compare" call with a result',
  accepts: ({ terms, results }) => Boolean(terms ?? (results as unknown[] | undefined)?.length),
};

const TERMS: Rule = {
  needs: `${CHAINS.needs} that has terms`,
  accepts: (response, call) =>
    CHAINS.accepts(response, call) &&
    ((response.results ?? [response]) as Response[]).every(
      ({ evaluation }) => evaluation !== "program",
    ),
};
const BEST: Rule = {
  needs: 'a "recode" call with "method: best"',
  accepts: ({ method, details }) => method === "best" && Boolean(details),
};
const STEPS: Rule = { needs: 'a "recode" call with "steps: true"', accepts: hasSteps };

const RULES = {
  ranking: CHAINS,
  digits: TERMS,
  staircase: TERMS,
  formula: TERMS,
  steps: STEPS,
  program: STEPS,
  tradeoff: BEST,
  history: BEST,
  matrix: requireCall("compare"),
  prices: { needs: 'a "model" call', accepts: ({ prices }) => Boolean(prices) },
  hops: {
    needs: 'a "multiply" call with "steps: true" on a toy curve',
    accepts: ({ path, curve }) => Boolean(path && (curve as Response).toy),
    modes: ["still", "end"],
  },
  search: { ...requireCall("recode"), modes: ["end"] },
  walk: {
    needs: 'a "recode" call with a Koblitz method',
    accepts: ({ bases }) => Array.isArray(bases) && bases.includes("tau"),
    modes: ["end"],
  },
  unit: requireCall("hardware"),
  words: {
    needs: 'a "divide" call',
    accepts: ({ tapes }) => Boolean(tapes),
    modes: ["still", "end"],
  },
  trace: {
    needs: 'a "leak" call, or a "recode" call with "steps: true"',
    accepts: (response, call) => call === "leak" || hasSteps(response),
    modes: ["read"],
  },
  suspects: requireCall("leak"),
  puzzle: requireCall("puzzle"),
} satisfies Record<string, Rule>;

export type ViewName = keyof typeof RULES;

/** Throws if `exhibit` cannot be drawn. `getCall` returns the call name and response for a name in
 * its `of`. */
export function validateExhibit(
  { view, of, mode }: Exhibit,
  getCall: (name: string) => { call: string; response: unknown },
): void {
  if (!Object.hasOwn(RULES, view)) {
    throw new Error(`"${view}" is not one of the views: ${Object.keys(RULES).join(", ")}.`);
  }
  const { needs, accepts, modes }: Rule = RULES[view as ViewName];
  if (mode && modes && !modes.includes(mode)) {
    throw new Error(`"${mode}" is not one of the modes of "${view}": ${modes.join(", ")}.`);
  }
  if (of.length === 0) throw new Error(`The view "${view}" needs "of", naming ${needs}.`);
  for (const name of of) {
    const { call, response } = getCall(name);
    if (!accepts(response as Response, call)) {
      throw new Error(`The view "${view}" needs ${needs}, which "${name}" is not.`);
    }
  }
}

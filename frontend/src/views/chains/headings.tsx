import type { ReactNode } from "react";

interface Heading {
  title: ReactNode;
  lede: string;
}

export function describeMultiple(pair: boolean): Heading {
  return {
    title: (
      <>
        The cheapest way to compute [<var>{pair ? "n" : "k"}</var>]<var>P</var>
        {pair && (
          <>
            {" "}
            + [<var>m</var>]<var>Q</var>
          </>
        )}
      </>
    ),
    lede: "To multiply a point on an elliptic curve, you double it, triple it and add to it. Each method finds its own chain of such steps. Here they all pay the same prices, counted in field multiplications (M).",
  };
}

export function describePower(pair: boolean): Heading {
  const renderPower = (base: string, exponent: string) => (
    <var>
      {base}
      <sup>{exponent}</sup>
    </var>
  );
  return {
    title: (
      <>
        The cheapest way to compute {renderPower("x", pair ? "n" : "k")}
        {pair && renderPower("y", "m")}
      </>
    ),
    lede: "To raise a field element to a power, you square it and multiply by it. The pictures show the exponent: a squaring doubles it, and a multiplication adds to it.",
  };
}

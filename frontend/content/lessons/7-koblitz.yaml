title: "Koblitz curves: multiplying without doubling"
summary: On some curves one step is almost free. The catch is that it multiplies by a complex number.
minutes: 8

shared:
  - &curve { curve: K-163, model: lopez-dahab }
  - &large { <<: *curve, scalars: ["0x2b7e151628aed2a6abf7158809cf4f3c762e7160f"] }

knobs:
  k: { label: Scalar, min: 2, max: 200, value: 29 }

calls:
  list: { call: model, model: lopez-dahab }
  chosen: { <<: *curve, scalars: [$k], method: tau-naf }
  thousand: { <<: *curve, scalars: [1000], method: tau-naf }
  plain: { <<: *curve, scalars: [1000], method: naf }
  naf: { <<: *large, method: naf }
  tau: { <<: *large, method: tau-naf }
  best: { <<: *large, method: tau-optimal }

steps:
  - title: A step that costs almost nothing
    text: |
      A Koblitz curve lives in a binary field, where squaring is nearly free. Square both coordinates
      of a point, and you land on the curve again. This is the Frobenius map, written $\tau$.

      It costs {{list.prices.frobenius}} M, while a doubling costs {{list.prices.dbl}} M. If only we
      could write the scalar in powers of $\tau$, and never double at all.
    show: { view: prices, of: list }

  - title: A complex base
    text: |
      We can, because $\tau$ behaves like a number. On this curve $\tau^2 = \tau - 2$, which makes it
      a complex number: multiplying by it turns the plane, and stretches it by $\sqrt 2$.

      Sums of its powers still reach every whole number. For {{scalar chosen}}:

      $$
      {{sum chosen}}
      $$

      Press play to watch it arrive, then try another scalar.
    show: { view: walk, of: chosen, knobs: k, mode: end }
    checks: [chosen.details.reduction.mu = 1]

  - title: The catch
    text: |
      A doubling stretches by 2, and $\tau$ by only $\sqrt 2$. In base 2, the scalar
      {{scalar plain}} takes {{exponent plain 2}} doublings.
    show: { view: digits, of: plain }
    question:
      ask: About how many steps of $\tau$ does it take?
      answer: thousand.operations.frobenius
      within: 2
      hint: How many stretches by $\sqrt 2$ make one stretch by 2?
    reveal:
      text: |
        About twice as many. The steps are cheap, but twice the digits would mean twice the *additions*,
        and those cost {{list.prices.madd}} M each.
      show: { view: walk, of: thousand, mode: end }
    checks: [over thousand.operations.frobenius plain.terms.0.exponents.0 ~ 2]

  - title: Going round in a circle
    text: |
      There is a way out. In this field, squaring {{tau.details.reduction.degree}} times brings every
      number back to itself. So $\tau^{ {{tau.details.reduction.degree}} }$ does nothing, and we may
      first reduce the scalar, as a clock reduces hours.
    show: { view: digits, of: naf }
    question:
      ask: This scalar takes {{exponent naf 2}} doublings. Once it is reduced, about how many steps of $\tau$?
      answer: tau.operations.frobenius
      within: 10
      hint: No power of $\tau$ above the one that does nothing is ever needed.
    reveal:
      text: |
        The length is back to normal, and so, nearly, are the additions: {{additions tau}}, where the NAF has
        {{additions naf}}. The doublings are simply gone, which saves {{saving tau naf}}%.
      show:
        - { view: ranking, of: [naf, tau], title: Nothing is left but additions }
        - { view: digits, of: [naf, tau] }

  - title: A second base, again
    text: |
      Now additions are nearly the whole bill, and we know what saves additions. The map $\tau$ has a
      partner $\bar\tau$, the Verschiebung. It stretches no further, and costs
      {{over list.prices.verschiebung list.prices.frobenius}} times as much.
    show: { view: prices, of: list }
    question:
      ask: Will the cheapest chain use it at all?
      pick: least
      choices:
        - { label: "Yes", value: cost best }
        - { label: "No, it is too dear", value: cost tau }
      hint: Compare its price with an addition’s, not with that of $\tau$.
    reveal:
      text: |
        It uses {{best.operations.verschiebung}} of them to cut the additions from {{additions tau}}
        to {{additions best}}, and saves another {{saving best tau}}%. The numbers are strange, but it
        is the same bargain as with 2 and 3.
      show:
        - { view: ranking, of: [naf, tau, best], title: Dear steps that save dearer additions }
        - { view: digits, of: best }

title: Coordinates change the winner
summary: The same chains at different prices, and how an unequal comparison inflates a gain.
minutes: 8

shared:
  - &large { scalars: ["0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef"] }
  - &window { <<: *large, method: wnaf, options: { width: 5 }, label: Window }
  - &two { <<: *large, method: optimal, label: Double-base chain }
  - &field
    <<: *large
    call: compare
    methods:
      - { method: naf }
      - { method: wnaf, options: { width: 5 } }
      - { method: binary-ternary }
      - { method: optimal }
  # Al Musa and Xu’s two price lists: one for their baseline, and one for their own chains.
  - &plain { name: Prices for the NAF, operations: { dbl: 6.2, tpl: 11.4, add: 10.8 } }
  - &keen
    name: Prices for the new chains
    operations: { dbl: 6.2, tpl: 11.4, madd: 9.8, dbl_madd: 14.2 }

knobs:
  tripling: { label: Price of a tripling in M, min: 8, max: 20, value: 10 }

calls:
  affine: { call: model, model: affine }
  jacobian: { call: model, model: jacobian-3 }
  edwards: { call: model, model: inverted-edwards }
  jacobian_window: { <<: *window, model: jacobian-3 }
  jacobian_two: { <<: *two, model: jacobian-3 }
  edwards_window: { <<: *window, model: inverted-edwards }
  edwards_two: { <<: *two, model: inverted-edwards }
  in_affine: { <<: *field, model: affine }
  in_projective: { <<: *field, model: projective }
  in_jacobian: { <<: *field, model: jacobian-3 }
  in_edwards: { <<: *field, model: inverted-edwards }
  dial_window: { <<: *window, model: &dial { operations: { dbl: 7, tpl: $tripling, add: 10 } } }
  dial_two: { <<: *two, model: *dial }
  plain: { call: model, model: *plain }
  keen: { call: model, model: *keen }
  unfair: { <<: *large, method: naf, model: *plain, label: "NAF, dearer prices" }
  fair: { <<: *large, method: naf, model: *keen, label: "NAF, equal prices" }
  novel: { <<: *large, method: tree, model: *keen }

steps:
  - title: Where prices come from
    text: |
      A point can be held in many ways. As a plain affine pair $(x, y)$, every operation needs an
      inversion, worth about {{affine.weights.I}} M. Jacobian coordinates carry a denominator along
      and avoid it. Edwards curves have shorter formulas still.

      So there is no one price for a doubling. Each coordinate system has its own list.
    show: { view: prices, of: [affine, jacobian, edwards] }

  - title: The same race on another track
    text: |
      Race two champions on {{length jacobian_two}} bits: a window with its table, and the cheapest
      double-base chain with none. In Jacobian coordinates the double-base chain wins by
      {{saving jacobian_two jacobian_window}}%.
    show:
      - { view: ranking, of: [jacobian_window, jacobian_two], title: In Jacobian coordinates }
      - { view: prices, of: [jacobian, edwards] }
    question:
      ask: Who wins in inverted Edwards coordinates?
      pick: least
      choices:
        - { label: The window, value: cost edwards_window }
        - { label: The double-base chain, value: cost edwards_two }
      hint: Doubling and adding got cheaper. Did tripling keep up?
    reveal:
      text: |
        The window, by {{saving edwards_window edwards_two}}%. Doubling and adding got cheaper while
        tripling hardly moved, and that tips it. “Which method is best?” has no answer until you name
        the prices.
      show:
        view: matrix
        of: [in_jacobian, in_edwards, in_affine, in_projective]
        title: The winner changes from column to column
    checks: [cost jacobian_two < cost jacobian_window, cost edwards_window < cost edwards_two]

  - title: Invent a formula
    text: |
      Suppose that you found a new way to triple. Set its price, and the search finds the best chain
      for it afresh.

      At this price it has **{{exponent dial_two 3}} triplings** and **{{exponent dial_two 2}}
      doublings**. How dear can tripling get before the window wins?
    show:
      - {
          view: ranking,
          of: [dial_window, dial_two],
          knobs: tripling,
          title: Window against two bases,
        }
      - { view: digits, of: dial_two }

  - title: A thumb on the scale
    text: |
      At the prices of one paper, the tree search beats the NAF by **{{saving novel unfair}}%** on our
      scalar.

      But there the NAF pays {{plain.prices.add}} M for each addition. The new chains pay
      {{keen.prices.madd}} M, and only {{minus keen.prices.dbl_madd keen.prices.dbl}} M when the
      addition is fused with a doubling. The NAF could use both tricks too.
    show: { view: ranking, of: [unfair, novel], title: "Two methods, two price lists" }
    question:
      ask: Give the NAF the same prices. What saving is left?
      answer: saving novel fair
      within: 2
      unit: "%"
      hint: Every one of the NAF’s {{additions fair}} additions follows a doubling, so each gets {{minus plain.prices.add 8}} M cheaper.
    reveal:
      text: |
        More than half of the gain came from the price list. Al Musa and Xu’s chains really are
        cheaper than the NAF, only by less than their table says.

        When you read that a method is faster, ask first what the baseline was allowed.
        [Papers](#/papers) reruns published tables at equal prices.
      show: { view: ranking, of: [unfair, fair, novel], title: Over half of the gap closes }
    checks: [share fair novel unfair > 50, minus keen.prices.dbl_madd keen.prices.dbl ~ 8.0]

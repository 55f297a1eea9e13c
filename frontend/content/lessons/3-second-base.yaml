title: A second base, and why greedy is not enough
summary: Tripling opens many more ways to write a number. Picking a good one is the hard part.
minutes: 8

shared:
  - &prices { model: { operations: { dbl: 7, tpl: 13, add: 10 } } }
  - &large
    <<: *prices
    scalars: ["0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef"]

calls:
  list: { call: model, <<: *prices }
  naf: { <<: *prices, scalars: [109], method: naf }
  mixed: { <<: *prices, scalars: [109], method: optimal, label: Two bases }
  stairs: { <<: *prices, scalars: [20135], method: optimal, label: A double-base chain }
  greedy: { <<: *prices, scalars: [88], method: greedy }
  best: { <<: *prices, scalars: [88], method: optimal }
  long_naf: { <<: *large, method: naf }
  long_greedy: { <<: *large, method: greedy }
  long_best: { <<: *large, method: optimal }
  twos: { <<: *prices, scalars: [3^200], method: binary }
  threes: { <<: *prices, scalars: [3^200], method: optimal }
  game: { call: puzzle, scalars: [175] }

steps:
  - title: Is tripling a bargain?
    text: |
      There is also a formula for tripling a point. It costs {{list.prices.tpl}} M, against
      {{list.prices.dbl}} M for a doubling, and it goes further: as far as about
      1.6 doublings.
    show: { view: prices, of: list }
    question:
      ask: Which is the cheaper way to cover the same distance?
      pick: least
      choices:
        - { label: Doubling, value: list.prices.dbl }
        - { label: Tripling, value: over list.prices.tpl 1.585 }
      hint: Share the tripling’s price out over the doublings that it replaces.
    reveal:
      text: |
        A tripling costs {{over list.prices.tpl 1.585}} M for each bit that it covers, so it is
        slightly the *worse* deal. If a second base helps, it must be for another reason.
    checks: [over twos.operations.dbl threes.operations.tpl ~ 1.6]

  - title: More places to land
    text: |
      Powers of 2 are far apart. Numbers of the form $2^a 3^b$ lie much closer together, so a few of
      them can hit a target exactly.

      The NAF needs {{naf.terms.length}} terms for {{scalar naf}}: ${{sum naf}}$.
    show: { view: digits, of: naf }
    question:
      ask: Write {{scalar mixed}} as two terms, each made of 2s and 3s.
      chain: mixed
      hint: Factor its two neighbours. The number 1 counts as a term.
    reveal:
      text: |
        ${{scalar mixed}} = {{sum mixed}}$, which costs {{cost mixed}} M where the NAF pays
        {{cost naf}} M. That is the reason: **a second base saves additions**, and it needs no table.
      show:
        - { view: digits, of: [naf, mixed] }
        - { view: ranking, of: [naf, mixed], title: "Dearer multiplying, far less adding" }
    checks: [mixed.terms.length = 2]

  - title: A chain is a staircase
    text: |
      Draw each term $\pm 2^a 3^b$ as a dot at $(a, b)$. One running point can collect them all, as
      long as neither exponent ever grows. That is a double-base chain.

      $$
      {{scalar stairs}} = {{sum stairs}}
      $$

      From *start*, every step left is a doubling, every step down a tripling, and every dot an
      addition. We want a short staircase with few dots.
    show: { view: staircase, of: stairs }

  - title: The greedy way
    text: |
      The obvious plan is greedy: take the term nearest to the target, and repeat on what is left.

      For {{scalar greedy}} that begins with $3^{ {{greedy.terms.0.exponents.1}} }$, and ends as
      ${{sum greedy}}$, for {{cost greedy}} M.
    show: { view: staircase, of: greedy }
    question:
      ask: Beat it. Find a chain for {{scalar best}} with only two terms.
      chain: best
      hint: Start from a term a little *above* it that has plenty of 2s.
    reveal:
      text: |
        ${{scalar best}} = {{sum best}}$, for {{cost best}} M.

        Greedy’s first term was closer, but it had no factor 2. As exponents may never grow, no later
        term could have one either. A good move now can ruin every move after it.
      show: { view: staircase, of: [best, greedy] }
    checks: [best.terms.length = 2, greedy.terms.0.exponents.0 = 0, cost best < cost greedy]

  - title: How much does greed cost?
    text: |
      On a scalar of {{length long_naf}} bits, the greedy chain saves
      {{saving long_greedy long_naf}}% on the NAF. Chainlab can also find the optimum, the cheapest
      chain there is.
    show: { view: ranking, of: [long_naf, long_greedy], title: Greedy beats the NAF }
    question:
      ask: How much of the possible saving does greedy get?
      answer: share long_greedy long_best long_naf
      choices:
        - { label: About half, value: 50 }
        - { label: Three quarters, value: 75 }
        - { label: Nearly all, value: 97 }
      hint: The trap that you just saw waits at every one of its {{long_greedy.terms.length}} terms.
    reveal:
      text: |
        The optimum saves {{saving long_best long_naf}}%, with {{long_best.terms.length}} terms where
        greedy has {{long_greedy.terms.length}}. To collect the rest, a method has to look ahead.
      show:
        view: ranking
        of: [long_naf, long_greedy, long_best]
        title: Half the gain is still there
    checks: [share long_greedy long_best long_naf ~ 50]

  - title: Your turn
    text: |
      Work from the other end. Write {{scalar game}} as twice or three times a smaller number,
      perhaps plus or minus 1, and carry on until you reach 1.

      The optimum is {{game.optimum}} M. Can you match it? There are more numbers waiting in
      [the puzzle](#/learn/puzzle).
    show: { view: puzzle, of: game }

title: "Searching: tree, buckets, the optimum"
summary: There are too many chains to try. Keep a few, keep the cheapest, or notice how few there really are.
minutes: 9

shared:
  - &prices { model: { operations: { dbl: 7, tpl: 13, add: 10 } } }
  - &small { <<: *prices, scalars: [259] }
  - &large
    <<: *prices
    scalars: ["0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef"]

knobs:
  size: { label: Bucket size, min: 1, max: 8, value: 1 }

calls:
  narrow: { <<: *small, method: tree, options: { bucket_size: 1 } }
  wide: { <<: *small, method: tree, options: { bucket_size: 2 } }
  dag: { scalars: [13], method: dag-bucket, model: { operations: { dbl: 1, tpl: 2, add: 2 } } }
  grid: { <<: *prices, scalars: [20135], method: optimal }
  board: { call: puzzle, scalars: [259] }
  chosen: { <<: *large, method: dag-bucket, options: { bucket_size: $size } }
  greedy: { <<: *large, method: greedy }
  tree: { <<: *large, method: tree, options: { bucket_size: 1 } }
  every: { <<: *large, method: tree, options: { bucket_size: 64 } }
  one: { <<: *large, method: dag-bucket, options: { bucket_size: 1 } }
  four: { <<: *large, method: dag-bucket, options: { bucket_size: 4 } }
  best: { <<: *large, method: optimal }
  game: { call: puzzle, scalars: [735] }
  game_naf: { <<: *prices, scalars: [735], method: naf }
  game_greedy: { <<: *prices, scalars: [735], method: greedy }
  game_tree: { <<: *prices, scalars: [735], method: tree }
  down: { call: puzzle, scalars: [259], moves: 2p2p }
  up: { call: puzzle, scalars: [259], moves: 2m2 }

steps:
  - title: A tree of choices
    text: |
      Start from the scalar and divide out every 2 and 3. When neither divides, there are two ways
      on: subtract 1, or add 1. Either costs an addition, and either makes the number divisible
      again.

      The simplest search keeps whichever side shrinks more, and forgets the other. Press play to
      watch it take {{scalar narrow}} down to 1.
    show: { view: search, of: narrow, mode: end }

  - title: Keep a runner-up
    text: |
      That chain has {{narrow.terms.length}} terms, and it hung on choices made in a hurry. So give
      each level of the tree a bucket, and let it keep the {{wide.options.bucket_size}} smallest
      numbers.
    show: { view: search, of: narrow, mode: end }
    question:
      ask: Can a number that was only second best lead to a shorter chain?
      pick: least
      choices:
        - { label: "Yes", value: wide.terms.length }
        - { label: "No, smaller is always better", value: narrow.terms.length }
      hint: A larger number may sit right beside a power of 2.
    reveal:
      text: |
        Here it does: ${{scalar wide}} = {{sum wide}}$, which costs {{cost wide}} M in place of
        {{cost narrow}} M. A smaller number is not always an easier one.
      show: { view: search, of: wide, mode: end }
    checks: [wide.terms.length < narrow.terms.length]

  - title: Count the money, not the terms
    text: |
      The tree hunts for few terms, but we pay for doublings and triplings too. Another search,
      called DAG/bucket, takes one operation at a time, and files each number by its *cost so far*. Here it is on {{scalar dag}}, at toy prices.

      Now take {{length best}} bits. The tree keeps {{every.options.bucket_size}} numbers in a bucket,
      and the DAG only {{four.options.bucket_size}}.
    show: { view: search, of: dag, mode: end }
    question:
      ask: Which finds the cheaper chain?
      pick: least
      choices:
        - { label: The wide tree, value: cost every }
        - { label: The narrow DAG, value: cost four }
      hint: One of them knows the prices.
    reveal:
      text: |
        The tree pays {{cost every}} M for {{every.terms.length}} terms, and the DAG {{cost four}} M
        for {{four.terms.length}}. Aiming at the right thing beats trying harder.
      show: { view: ranking, of: [greedy, tree, every, four], title: Knowing the prices wins }

  - title: Paths keep meeting
    text: |
      Choices multiply, but they keep leading to the same places. Try it on the board: each move
      divides by 2 or 3, after adding or subtracting 1 if need be.
    show: { view: puzzle, of: board }
    question:
      ask: From {{scalar down}}, halve twice. One way leaves {{up.value}}. What is the only other number that you can be left with?
      answer: down.value
      hint: Divide {{scalar down}} by 2 and by 2 again, and look on both sides.
    reveal:
      text: |
        After $i$ halvings and $j$ divisions by 3, you always hold $k / (2^i 3^j)$, rounded down or
        up. So the tree folds into a grid.

        Price each cell once, from its neighbours: this dynamic programming drops nothing, and finds
        the optimum. The best chains cross the gold cells.
      show: { view: search, of: grid, mode: end }

  - title: How close did the buckets come?
    text: |
      With the optimum in hand, we can grade every heuristic. For our {{length best}} bits, the
      optimum costs {{cost best}} M.
    show: { view: ranking, of: [one, best], title: A bucket of one falls well short }
    question:
      ask: With buckets of {{one.options.bucket_size}}, the DAG is {{minus one.cost.total best.cost.total}} M over. How far over is it with buckets of {{four.options.bucket_size}}?
      answer: minus four.cost.total best.cost.total
      within: 15
      unit: M
      hint: The first few runners-up are worth the most.
    reveal:
      text: |
        Small buckets come very close, and on this scalar they even arrive. But only the grid can
        *tell* you that nothing cheaper exists. Drag the size to see the gap close.
      show: { view: ranking, of: [chosen, best], knobs: size, title: The gap to the optimum }
    checks: [cost four = cost best]

  - title: Search by hand
    text: |
      Now you are the search. For {{scalar game}}, the NAF, greedy and the tree all miss the optimum
      of {{game.optimum}} M.

      Undo is your bucket: use it to try a runner-up.
    show: { view: puzzle, of: game }
    checks:
      [game.optimum < cost game_naf, game.optimum < cost game_greedy, game.optimum < cost game_tree]

title: "Exponents: inverses and square roots"
summary: The same chains raise a number to a power. Reuse what you have computed, and an inverse gets nearly twice as fast.
minutes: 8

shared:
  - &field { model: field, weights: { S: 1 }, steps: true }
  - &search { <<: *field, method: best, options: { effort: 1 } }

knobs:
  limit: { label: Most temporaries, min: 1, max: 4, value: 2 }

calls:
  plain: { <<: *field, scalars: [15], method: binary }
  short: { <<: *search, scalars: [15] }
  plainRun: { <<: *field, scalars: [2^64 - 1], method: binary }
  run: { <<: *search, scalars: [2^64 - 1] }
  plainInverse: { <<: *field, scalars: [2^255 - 21], method: binary }
  inverse: { <<: *search, scalars: [2^255 - 21] }
  two: { <<: *search, scalars: [2^255 - 21], options: { effort: 1, max_temporaries: 2 } }
  limited: { <<: *search, scalars: [2^255 - 21], options: { effort: 1, max_temporaries: $limit } }
  irregular:
    <<: *search
    scalars: ["0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc63254f"]
    options: { effort: 4 }

steps:
  - title: Square and multiply
    text: |
      Squaring $x^a$ doubles its exponent, and multiplying by $x^b$ adds $b$ to it. So a chain for $k$
      also computes $x^k$. Here each operation costs 1 M, and none subtracts: that would be a division.

      Following the bits of {{scalar plain}} takes {{cost plain}} steps.
    show: { view: program, of: plain }
    question:
      ask: You may keep any power and use it again. How few steps reach it?
      answer: cost short
      hint: "{{scalar plain}} has a factor 3. Compute $x^3$, and then treat it as a new $x$."
    reveal:
      text: |
        {{cost short}} steps. The price is a second temporary: one power stays live, in its own column,
        while the next ones are computed.
      show: { view: program, of: short }
    checks: [cost short < cost plain, short.details.temporaries = 2]

  - title: Runs of ones
    text: |
      Bit by bit, an exponent of {{length run}} ones takes {{plainRun.field.M}} multiplications. But take a power
      whose exponent is a run of $n$ ones, and square it $n$ times: $n$ zeros follow the run. Now
      multiply by the power that you started from.
    show: { view: program, of: plainRun }
    question:
      ask: How many multiplications reach a run of {{length run}} ones?
      answer: run.field.M
      hint: Each multiplication doubles the length of the run, which starts at 1.
    reveal:
      text: |
        {{run.field.M}}, with {{run.field.S}} squarings as before. No step can more than double the exponent, so
        a chain is at least that long. Only the multiplications can be saved.
      show: { view: program, of: run }
    checks: [run.field.S = plainRun.field.S, run.field.M = 6]

  - title: An inverse is a power
    text: |
      Modulo a prime $p$, $x^{p-1} = 1$ unless $x$ is 0. So $x^{p-2}$ is the inverse of $x$. Square roots are
      found by powers too.

      For this prime of {{length inverse}} bits, following the bits of $p - 2$ takes {{plainInverse.field.M}} multiplications.
    show: { view: program, of: plainInverse }
    question:
      ask: How many does the best chain that we find take?
      answer: inverse.field.M
      choices:
        - { label: About a dozen, value: 12 }
        - { label: About fifty, value: 50 }
        - { label: Half as many, value: over plainInverse.field.M 2 }
      hint: The exponent is one long run, and a few bits after it.
    reveal:
      text: |
        {{inverse.field.M}}, for {{cost inverse}} steps in place of {{cost plainInverse}}. Any repeating pattern of bits
        can be doubled like a run. And the steps are the same for every $x$, even a secret one.
      show: { view: program, of: inverse }
    checks: [cost inverse < cost plainInverse]

  - title: Memory against time
    text: |
      That chain keeps {{inverse.details.temporaries}} temporaries live at once. On a small device each one
      takes scarce memory. With only 1, nothing can be kept, and we are back at {{cost plainInverse}} steps.
    show: { view: program, of: inverse }
    question:
      ask: How long is the chain with 2 temporaries?
      answer: cost two
      choices:
        - { label: Still nearly as long, value: cost plainInverse }
        - { label: Much nearer to the best, value: cost inverse }
      hint: One temporary can hold a short run of ones, for the other to multiply by again and again.
    reveal:
      text: |
        {{cost two}} steps. The first temporaries save the most.
        Move the slider: within this limit the chain takes {{cost limited}} steps.
      show: { view: tradeoff, of: limited, knobs: limit }
    checks:
      - inverse.details.temporaries > 2
      - inverse.details.tradeoff.0.cost = cost plainInverse

  - title: When there is no pattern
    text: |
      Signatures need an inverse modulo the order of the curve, and half of that number’s bits look
      random. No fast way is known to find the shortest chain, so the search tries one table of powers after
      another, and keeps the cheapest chain so far.

      Here it ends at {{cost irregular}} steps, with {{irregular.details.temporaries}} temporaries. That is not proved
      shortest. In [Chains](#/chains?model=field&modulus=2%5E255+-+19&k=2%5E255+-+21) you can choose a field and search for longer.
    show: { view: history, of: irregular }

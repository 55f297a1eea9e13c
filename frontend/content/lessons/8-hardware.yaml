title: Recoding in hardware, and what it leaks
summary: Watch a chip recode as it goes. Then read a secret off its power line.
minutes: 10

shared:
  - &chip
    call: hardware
    options: { bases: [2, 3, 5, 7], selection: approx }
    scalars: ["0xb7e151628aed2a6abf7158809cf4f3c762e7160f"]
  - &watched { call: leak, scalars: [700589], options: { bases: [2, 3], selection: random } }

knobs:
  speed: { label: Cycles for one field multiplication, min: 1, max: 12, value: 2 }
  traces: { label: Traces watched, min: 1, max: 5, value: 2 }

calls:
  tape: { call: divide, scalars: [2219], divisor: 3 }
  example: { <<: *chip, scalars: [87], assumptions: { product_cycles: 1 } }
  slow: { <<: *chip }
  fast: { <<: *chip, assumptions: { product_cycles: $speed } }
  secret: { scalars: [45], method: binary, steps: true, model: { operations: { dbl: 7, add: 10 } } }
  once: { <<: *watched, runs: 1 }
  thrice: { <<: *watched, runs: 3 }
  often: { <<: *watched, runs: 5 }
  chosen: { <<: *watched, runs: $traces }

steps:
  - title: Dividing without dividing
    text: |
      A small chip has no room for a table and no time for a search. It just peels off factors, so it
      must know quickly whether 3 divides a long number.

      Pascal’s tape lists the remainders of the powers of 2: they go 1, 2, 1, 2 from the right. Add
      up the tape wherever the word has a 1.
    show: { view: words, of: tape, mode: still }
    question:
      ask: What is that total for the word shown?
      answer: tape.steps.0.words.0.sums.0
      hint: Take only the tape’s numbers that stand above a bold 1.
    reveal:
      text: |
        That leaves {{tape.remainder}} on division by 3, and so does {{scalar tape}} itself. Each word
        adds one clock cycle of small additions, and the pipeline takes
        {{minus tape.steps.0.end tape.words}} more to empty: {{tape.steps.0.end}} cycles here.
      show: { view: words, of: tape, mode: end }

  - title: Two units, side by side
    text: |
      Whenever the recoder finds a factor, it tells the curve unit to multiply by it. When no base
      divides, a selection function picks 1 or −1. Here is {{scalar example.result}}, with the curve
      unit sped up to fit.
    show: { view: unit, of: example }
    question:
      ask: At normal speed, {{length slow.result}} bits take {{slow.cycles.total}} cycles. For how many is the curve unit idle?
      answer: minus slow.cycles.total slow.cycles.curve
      choices:
        - { label: A few, value: 20 }
        - { label: Thousands, value: 3000 }
        - { label: About half, value: over slow.cycles.total 2 }
      hint: One test takes {{slow.cycles.test}} cycles, and each of the many multiplications in a doubling takes {{slow.assumptions.0.value}}.
    reveal:
      text: |
        Only during the first test, {{slow.cycles.start_up}} cycles. After that the recoder is always ahead,
        so recoding is free. Here we assumed {{slow.assumptions.0.value}} cycles for a field
        multiplication; only an absurdly fast one causes a stall. Drag the slider to find out how fast.
      show: { view: unit, of: fast, knobs: speed }
    checks:
      [slow.cycles.stalls = 0, fast.cycles.stalls > 0, slow.cycles.start_up = slow.cycles.test]

  - title: Read a secret
    text: |
      Each operation draws power in its own pattern, and a probe can record that. This is a side
      channel. Here is the trace of plain double-and-add, running on a secret scalar.
    show: { view: trace, of: secret }
    question:
      ask: What is the scalar?
      answer: scalar secret
      hint: Start at 1. Double at each low burst, and add 1 at each tall one.
    reveal:
      text: |
        Its bits, {{bits secret}}, were written on the power line. A real key is only longer. Every
        chain in these lessons depends on the scalar, so each leaves clues like these.
      show: { view: trace, of: secret, mode: read, title: "The same trace, read" }

  - title: Toss a coin
    text: |
      The recoder can choose between 1 and −1 at random, so that every run takes another chain. And a
      subtraction looks just like an addition.

      These three runs all use one scalar of {{length once}} bits, one of about half a million.
    show: { view: trace, of: thrice, title: "One secret, three traces" }
    question:
      ask: An attacker records one trace. How many scalars could have made it?
      answer: once.runs.0.fitting
      choices:
        - { label: One, value: 1 }
        - { label: A few dozen, value: 40 }
        - { label: Thousands, value: 5000 }
      hint: The trace shows every doubling and tripling. Only the signs are hidden.
    reveal:
      text: |
        Just {{once.runs.0.fitting}}. The coin does hide some signs, and the longer the scalar, the
        more. But the rest of the chain is still in plain view.
      show: { view: suspects, of: once }
    checks: [length once = 20]

  - title: Watch it again
    text: |
      Keys are used more than once. Each new trace has its own list of suspects, and the secret is
      on every list.
    show: { view: suspects, of: once }
    question:
      ask: How many traces until only one suspect is left?
      answer: needed often
      choices:
        - { label: A handful, value: 4 }
        - { label: About a hundred, value: 100 }
        - { label: "Never: the coin protects it", value: 100000 }
      hint: A wrong suspect has to fit every trace by luck.
    reveal:
      text: |
        Here {{needed often}} are enough. Fresh randomness gave the attacker fresh clues.

        So secret scalars need, at the least, constant-time code, which takes the same steps for every key. The
        chains in these lessons are for **public** scalars.
      show:
        - { view: suspects, of: chosen, knobs: traces }
        - { view: trace, of: chosen, mode: read, title: The traces so far }

title: From double-and-add to NAF
summary: Hop a point over a tiny curve, and find out why a minus sign saves time.
minutes: 8

shared:
  - &toy { call: multiply, curve: toy-97, model: projective, steps: true }
  - &prices { model: { operations: { dbl: 7, add: 10 } } }
  - &large { scalars: ["0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef"] }

knobs:
  k: { label: Scalar, min: 2, max: 100, value: 55 }

calls:
  list: { call: model, <<: *prices }
  toy: { call: curve, curve: toy-97, list: true }
  crawl: { <<: *toy, scalars: [5], chain: "1 + 1 + 1 + 1 + 1" }
  power: { <<: *toy, scalars: [16], method: binary }
  thirteen: { <<: *toy, scalars: [13], method: binary }
  ones: { <<: *toy, scalars: [31], method: binary }
  short: { <<: *toy, scalars: [31], method: naf }
  dear: { <<: *prices, scalars: [31], method: binary }
  cheap: { <<: *prices, scalars: [31], method: naf }
  binary: { <<: *prices, scalars: [$k], method: binary }
  naf: { <<: *prices, scalars: [$k], method: naf }
  long_binary: { <<: [*prices, *large], method: binary }
  long_naf: { <<: [*prices, *large], method: naf }

steps:
  - title: A point that hops
    text: |
      These {{toy.points.length}} dots are an elliptic curve, a toy one. Any two of them can be
      *added*, and the sum is another dot.

      Take the dot $P$ and keep adding it: $2P$, $3P$, and on. Press play. The hops look random, and
      that is the point: going from a scalar $k$ to $kP$ is easy, and going back is hard.

      Real scalars have {{length long_binary}} bits, so adding one $P$ at a time would never end.
    show: { view: hops, of: crawl }

  - title: Doubling is a shortcut
    text: |
      A point can also be added to itself. Such a doubling takes $P$ to $2P$, and the next one takes
      that to twice as much again.
    show: { view: hops, of: power, mode: still }
    question:
      ask: How many hops take $P$ to ${{scalar power}}P$, if every hop is a doubling?
      answer: power.steps.length
      hint: Start from 1 and count how often you double.
    reveal:
      text: |
        Each doubling buys one more binary digit. A scalar of {{length long_binary}} bits is only
        {{long_binary.operations.dbl}} doublings away.
      show: { view: hops, of: power, mode: end }

  - title: Double-and-add
    text: |
      For any other scalar, read its bits from the left. The first 1 is $P$ itself. For each further
      bit, double; and if the bit is 1, add $P$ as well.
    show: { view: hops, of: thirteen, mode: still }
    question:
      ask: In binary, {{scalar thirteen}} is **{{bits thirteen}}**. How many times do we add $P$?
      answer: additions thirteen
      hint: The first 1 is free, because we start at $P$.
    reveal:
      text: |
        This is double-and-add, and its recipe is called a chain:

        $$
        {{scalar thirteen}}P = {{nested thirteen}}
        $$

        The doublings depend only on the scalar’s length. The additions depend on its 1s, and those
        we can bargain over.
      show: { view: hops, of: thirteen, mode: end }

  - title: Overshoot, then step back
    text: |
      Count the cost in field multiplications: say {{list.prices.dbl}} M to double and
      {{list.prices.add}} M to add. The scalar {{scalar dear}} is **{{bits dear}}**, all 1s, and
      costs {{cost dear}} M.

      But subtracting $P$ is no harder than adding it: $-P$ is just its mirror image.
    show: { view: hops, of: ones, mode: end }
    question:
      ask: Write {{scalar cheap}} with as few powers of 2 as you can, using + and −.
      chain: cheap
      hint: Which power of 2 is just above it?
    reveal:
      text: |
        ${{scalar cheap}} = {{sum cheap}}$. One more doubling replaces
        {{minus dear.terms.length cheap.terms.length}} additions, and the cost falls from
        {{cost dear}} M to {{cost cheap}} M. The point lands on the very same dot.
      show: { view: hops, of: short, mode: end }
    checks: [ones.point.x = short.point.x, ones.point.y = short.point.y]

  - title: The non-adjacent form
    text: |
      Play that trick on every run of 1s, working from the right. The digits are now 1, 0 and −1,
      and no two non-zero digits touch. This is the NAF.

      Drag the scalar. For {{scalar naf}}, binary gives

      $$
      {{sum binary}}
      $$

      and the NAF is

      $$
      {{sum naf}}
      $$
    show:
      - { view: digits, of: [binary, naf], knobs: k }
      - { view: ranking, of: [binary, naf], title: "The cost of {{scalar naf}}P" }

  - title: At full size
    text: |
      Here is a scalar of {{length long_binary}} bits. About half of them are 1s, so double-and-add
      makes {{additions long_binary}} additions.
    show: { view: digits, of: long_binary }
    question:
      ask: About how many additions will the NAF make?
      answer: additions long_naf
      choices:
        - { label: A tenth as many, value: over long_binary.terms.length 10 }
        - { label: A third as many, value: over long_binary.terms.length 3 }
        - { label: Two thirds as many, value: over long_binary.terms.length 1.5 }
      hint: A lone 1 between 0s stays as it is, and most runs are short.
    reveal:
      text: |
        It makes {{additions long_naf}}: one for every three bits, in place of one for every two. The
        doublings stay, so the whole bill falls by {{saving long_naf long_binary}}%.

        Rewriting a scalar to make it cheaper is called recoding. Every later lesson is a bolder way
        to do it.
      show:
        - { view: digits, of: [long_binary, long_naf] }
        - { view: ranking, of: [long_binary, long_naf], title: Only the additions shrink }
    checks:
      - over 256 long_naf.terms.length ~ 3
      - over 256 long_binary.terms.length ~ 2

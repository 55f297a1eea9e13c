title: "Windows: paying memory for speed"
summary: Keep a few multiples of P at hand and add less often. How many are worth keeping?
minutes: 6

shared:
  - &wnaf { model: { operations: { dbl: 7, add: 10 } }, method: wnaf }
  - &small { <<: *wnaf, scalars: [45723] }
  - &large
    <<: *wnaf
    scalars: ["0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef"]
  - &short { <<: *wnaf, scalars: ["0xb7e15162"] }

knobs:
  width: { label: Width, min: 2, max: 8, value: 3 }

calls:
  naf: { <<: *small, method: naf }
  three: { <<: *small, options: { width: 3 } }
  four: { <<: *small, options: { width: 4 } }
  five: { <<: *small, options: { width: 5 } }
  chosen: { <<: *large, options: { width: $width } }
  long2: { <<: *large, method: naf }
  long3: { <<: *large, options: { width: 3 } }
  long4: { <<: *large, options: { width: 4 } }
  long5: { <<: *large, options: { width: 5 } }
  long6: { <<: *large, options: { width: 6 } }
  long7: { <<: *large, options: { width: 7 } }
  long8: { <<: *large, options: { width: 8 } }
  short2: { <<: *short, method: naf }
  short3: { <<: *short, options: { width: 3 } }
  short4: { <<: *short, options: { width: 4 } }
  short5: { <<: *short, options: { width: 5 } }
  short6: { <<: *short, options: { width: 6 } }

steps:
  - title: Bigger digits, fewer additions
    text: |
      The NAF only ever adds $P$ or $-P$. But adding $3P$ costs just the same, if we have $3P$ at
      hand. So compute it first, and keep it in a table.

      Now one digit covers a window of 3 bits, and at least two 0s follow it. For {{scalar naf}},
      the additions drop from {{additions naf}} to {{additions three}}.
    show: { view: digits, of: [naf, three] }

  - title: What a wider window needs
    text: |
      Digits are always odd, since doubling supplies the factors of 2, and negatives come free.

      Width 3 stores one point, $3P$. Width {{four.options.width}} has digits up to
      {{four.digits.3}}, and stores {{four.table.points}} points.
    show: { view: digits, of: [three, four] }
    question:
      ask: Width {{five.options.width}} has odd digits up to {{five.digits.7}}. How many points does it store, besides $P$?
      answer: five.table.points
      hint: Count the odd numbers from 3 to {{five.digits.7}}.
    reveal:
      text: |
        One more bit of width about doubles the table, and each stored point costs an addition to
        build. This table costs {{five.cost.table}} M before the chain has even begun.
      show: { view: ranking, of: [naf, three, four, five], title: The table is part of the bill }
    checks: [four.digits.length = 4, five.digits.length = 8]

  - title: Turn the dial
    text: |
      Here is a scalar of {{length chosen}} bits. With width $w$, about one digit in $w + 1$ is not
      zero.

      Width {{chosen.options.width}} leaves **{{additions chosen}} additions**, and the number of
      stored points is **{{chosen.table.points}}**. Drag the width, and watch which of the two
      changes faster.
    show: { view: digits, of: [chosen, long2], knobs: width }
    checks: [over 256 long4.terms.length ~ 5, over 256 long6.terms.length ~ 7]

  - title: Where is the sweet spot?
    text: |
      Each extra bit of width saves fewer additions than the last, and costs twice as much table.
      Somewhere the two must cross.
    show: { view: ranking, of: [long2, long3], title: The first step pays well }
    question:
      ask: Which width is cheapest for these {{length long2}} bits, table included?
      pick: least
      choices:
        - { label: "{{long3.options.width}}", value: cost long3 }
        - { label: "{{long4.options.width}}", value: cost long4 }
        - { label: "{{long6.options.width}}", value: cost long6 }
        - { label: "{{long8.options.width}}", value: cost long8 }
      hint: Width {{long4.options.width}} stores {{long4.table.points}} points and adds {{additions long4}} times. Width {{long8.options.width}} stores {{long8.table.points}} and adds {{additions long8}} times.
    reveal:
      text: |
        Width {{long6.options.width}} saves {{saving long6 long2}}% on the NAF. But the valley is
        flat: width {{long5.options.width}} saves {{saving long5 long2}}% with about half the memory. By
        width {{long8.options.width}} the table has eaten the whole gain.
      show:
        view: ranking
        of: [long2, long3, long4, long5, long6, long7, long8]
        title: The additions shrink slowly, and the table grows fast
    checks:
      [
        cost long6 < cost long5,
        cost long6 < cost long7,
        cost long2 < cost long8,
        over long6.table.points long5.table.points ~ 2,
      ]

  - title: A shorter scalar
    text: |
      Now keep only the first {{length short2}} bits of that scalar. The tables cost exactly what
      they did before.
    show: { view: digits, of: short2 }
    question:
      ask: Where is the cheapest width now?
      pick: least
      choices:
        - { label: Narrower, value: cost short3 }
        - { label: The same, value: cost short6 }
      hint: A table is paid for once, and earns a little at every window.
    reveal:
      text: |
        Width {{short3.options.width}} wins, as a short scalar has too few windows to repay more.

        Notice, too, what windows hardly touch: the blue doublings. To get rid of those, we need
        another base.
      show:
        view: ranking
        of: [short2, short3, short4, short5, short6]
        title: A short scalar wants a small table
    checks: [cost short3 < cost short2, cost short3 < cost short4, cost short3 < cost short5]

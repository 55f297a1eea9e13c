title: "Two scalars at once: verifying a signature"
summary: A signature check needs nP + mQ. Doing both halves together is much cheaper than doing each.
minutes: 7

shared:
  - &prices { model: { operations: { dbl: 7, tpl: 13, add: 10 } } }
  - &n "0xb7e151628aed2a6abf7158809cf4f3c762e7160f38b4da56a784d9045190cfef"
  - &m "0x9e3779b97f4a7c15f39cc0605cedc8341082276bf3a27251f86c6a11d0c18e95"
  - &small { <<: *prices, scalars: [53, 102] }
  - &large { <<: *prices, scalars: [*n, *m] }

calls:
  first: { <<: *prices, scalars: [53], method: binary, label: n in binary }
  second: { <<: *prices, scalars: [102], method: binary, label: m in binary }
  shamir: { <<: *small, method: shamir }
  jsf: { <<: *small, method: jsf }
  long_first: { <<: *prices, scalars: [*n], method: binary, label: n in binary }
  long_second: { <<: *prices, scalars: [*m], method: binary, label: m in binary }
  long_shamir: { <<: *large, method: shamir }
  long_jsf: { <<: *large, method: jsf }
  long_windows: { <<: *large, method: interleave, options: { width: 4 }, label: Two windows }
  long_jbt: { <<: *large, method: jbt, label: A quick joint chain }
  long_best: { <<: *large, method: optimal, label: The best joint chain }

steps:
  - title: Two multiplications, one answer
    text: |
      To check a signature, your browser works out two scalars $n$ and $m$, and computes $nP + mQ$,
      where $Q$ is the signer’s public key. Nothing here is secret, so any fast chain will do.

      Try ${{scalar first}}P + {{scalar second}}Q$. Done apart, the halves take
      {{first.operations.dbl}} and {{second.operations.dbl}} doublings.
    show: { view: digits, of: [first, second] }
    question:
      ask: We only want the sum. How few doublings can we manage with?
      answer: shamir.operations.dbl
      hint: Doubling $A + B$ doubles both $A$ and $B$.
    reveal:
      text: |
        Just those of the longer scalar. Stack the two in columns and keep one running point: double
        it for each column, then add $P$, $Q$ or a stored $P + Q$. This is Shamir’s trick.
      show:
        - { view: digits, of: shamir }
        - { view: formula, of: shamir }

  - title: Now columns cost, not digits
    text: |
      A column is free only when *both* its digits are 0. Each of these scalars has {{length long_first}}
      bits, and about half of them are 0s.
    show: { view: digits, of: [long_first, long_second] }
    question:
      ask: How many of the columns will need an addition?
      answer: over long_shamir.terms.length 2.56
      choices:
        - { label: A quarter, value: 25 }
        - { label: Half, value: 50 }
        - { label: Three quarters, value: 75 }
      hint: Toss two coins. How often do both come up 0?
    reveal:
      text: |
        {{long_shamir.terms.length}} of the {{length long_first}}. Even so, the pair costs
        only {{cost long_shamir}} M. Apart, $nP$ would cost {{cost long_first}} M, and $mQ$ another
        {{cost long_second}} M.
      show: { view: digits, of: [long_shamir] }

  - title: Line up the zeros
    text: |
      With the digit −1 there are many ways to write each scalar, so we can choose two whose 0s fall
      in the same columns. The best such choice is the joint sparse form. It adds $P - Q$ as well.

      In our small pair, the non-zero columns drop from {{shamir.terms.length}} to {{jsf.terms.length}}.
    show: { view: digits, of: [shamir, jsf] }
    question:
      ask: Of the {{length long_first}} columns of the long pair, about how many need an addition now?
      answer: long_jsf.terms.length
      within: 15
      hint: One NAF alone fills a third of them, and a pair cannot do better than that.
    reveal:
      text: |
        One column in two, and the bill falls by {{saving long_jsf long_shamir}}%.
      show:
        - { view: digits, of: long_jsf }
        - {
            view: ranking,
            of: [long_shamir, long_jsf],
            title: The same doublings and fewer additions,
          }
    checks: [over 256 long_jsf.terms.length ~ 2.0]

  - title: Windows, or a second base?
    text: |
      Both earlier ideas carry over. Libraries give each scalar its own window and share only the
      doublings, with {{long_windows.table.points}} stored points. A joint double-base chain keeps
      just {{long_best.table.points}}, and may triple as well as double.
    show: { view: staircase, of: long_best }
    question:
      ask: Which is cheapest at our prices, tables included?
      pick: least
      choices:
        - { label: Joint sparse form, value: cost long_jsf }
        - { label: Two windows, value: cost long_windows }
        - { label: The best joint chain, value: cost long_best }
      hint: With two digits to adjust, a pair can always be made divisible by 3.
    reveal:
      text: |
        The joint chain saves {{saving long_best long_jsf}}% on the joint sparse form, with the same
        table. It has to be searched for, though: a quick rule only draws about level with
        the windows. And a signature’s scalars are new each time, so the search must pay for itself
        in one use.
      show:
        view: ranking
        of: [long_shamir, long_jsf, long_jbt, long_windows, long_best]
        title: Five ways to check one signature
    checks: [saving long_jbt long_windows ~ 0, long_best.table.points = long_jsf.table.points]

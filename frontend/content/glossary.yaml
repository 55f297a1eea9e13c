# A lesson links each term where it first uses it. `also` lists other spellings.
- term: Elliptic curve
  meaning: The solutions $(x, y)$ of a cubic equation such as $y^2 = x^3 + ax + b$. A rule turns any two of these points into a third, and it behaves like addition.
- term: Scalar
  meaning: The whole number $k$ by which a point $P$ is multiplied. The result is $P$ added up $k$ times, written $kP$ or $[k]P$.
- term: Field multiplication
  meaning: One product of two coordinates, reduced to fit the curve’s number system. It is the unit of cost here, written M. A squaring (S) is a little cheaper, and an inversion (I) far dearer.
- term: Doubling
  meaning: Adding a point to itself, which turns $P$ into $2P$. It has a formula of its own, usually cheaper than a general addition.
- term: Tripling
  meaning: Turning $P$ into $3P$ by a single formula, for less than a doubling and an addition.
- term: Double-and-add
  meaning: Read the scalar in binary from the top. Double for every further bit, and add $P$ when the bit is 1.
- term: Chain
  meaning: A way to write the scalar as a sum whose terms nest, each one’s powers dividing those of the one before. Then a single running point collects them all.
- term: Term
  meaning: One part of a chain’s sum, a digit times powers of the bases. Every term but the first costs an addition.
- term: NAF
  also: [non-adjacent form]
  meaning: The non-adjacent form. It is binary with the digits 1, 0 and −1, in which no two non-zero digits are neighbours. On average a third of its digits are not zero.
- term: Recoding
  also: [recoder, recode]
  meaning: Rewriting a scalar, before or while the point is multiplied, in a form that needs cheaper operations.
- term: Window
  also: [wNAF]
  meaning: Several bits of the scalar taken as one odd digit. The NAF with windows of width $w$, or wNAF, has about one non-zero digit in $w + 1$.
- term: Table
  also: [stored point]
  meaning: Small multiples of $P$, such as $3P$ and $5P$, computed first and kept in memory so that the chain can add them in one step.
- term: Base
  meaning: A number by which the running point can be multiplied in one step. Binary has the base 2; a double-base chain has 2 and 3.
- term: Double-base chain
  meaning: A chain whose terms are $\pm 2^a 3^b$, with neither exponent growing from one term to the next.
- term: Greedy
  meaning: Taking at each step whatever looks best at once, here the term nearest to what is left, and never going back.
- term: Heuristic
  meaning: A quick rule that usually finds a good answer, with no promise that it is the best.
- term: Optimum
  meaning: The cheapest chain with given bases, digits and prices. Allow another base or digit, or change a price, and the optimum changes too.
- term: Bucket
  meaning: A short list of the best partial chains that have the same length or about the same cost. What does not fit is dropped.
- term: Dynamic programming
  meaning: Solving each small case once and keeping the answer, so that the larger cases can share it.
- term: Coordinates
  also: [coordinate system]
  meaning: The numbers by which a program holds a point. Each system has its own formulas, and so its own prices.
- term: Affine
  meaning: A point held as plain $(x, y)$. It is compact, but every addition or doubling then needs an inversion.
- term: Inversion
  meaning: Division in the curve’s number system. It costs about as much as a hundred multiplications.
- term: Jacobian
  meaning: Coordinates $(X, Y, Z)$ that stand for $(X/Z^2, Y/Z^3)$. Carrying the denominator along puts off every inversion to the very end.
- term: Edwards
  meaning: A shape of curve, $ax^2 + y^2 = 1 + dx^2y^2$, with short formulas and very cheap doubling. Ed25519 is one.
- term: Fused
  meaning: A doubling and the addition after it done by one formula, which shares some work between them.
- term: Baseline
  meaning: The known method against which a new one is measured.
- term: Signature
  meaning: Proof that a message comes from the holder of a private key, which anyone can check with the public key.
- term: Public key
  meaning: The point $Q = dP$ for a secret scalar $d$. Computing $Q$ from $d$ is quick; nobody knows a practical way back.
- term: Shamir’s trick
  also: [Shamir's trick]
  meaning: Computing $nP + mQ$ with one running point, so that both scalars share every doubling.
- term: Joint sparse form
  also: [JSF]
  meaning: Signed binary digits for two scalars, chosen together so that as many columns as possible are zero in both. On average half of them are.
- term: Binary field
  meaning: A number system of bit strings, in which addition is exclusive or. Squaring there only spreads the bits out, and is almost free.
- term: Koblitz curve
  meaning: The curve $y^2 + xy = x^3 + ax^2 + 1$ over a binary field, where $a$ is 0 or 1.
- term: Frobenius map
  meaning: Squaring both coordinates of a point. On a Koblitz curve it acts like multiplication by a complex number $\tau$ of length $\sqrt 2$.
- term: Verschiebung
  meaning: The partner $\bar\tau$ of the Frobenius map. One after the other, they double the point.
- term: Word
  meaning: The slice of a long number that a circuit handles in one clock cycle.
- term: Clock cycle
  meaning: One tick of a chip’s clock, in which each circuit takes one small step.
- term: Pascal’s tape
  also: [Pascal's tape]
  meaning: The remainders of 1, 2, 4, 8 and so on, on division by a base. They repeat, and adding those under a number’s 1 bits gives its remainder.
- term: Stall
  meaning: Cycles in which the curve unit stands idle, waiting for its next order.
- term: Selection function
  meaning: The rule that chooses between the digits 1 and −1 when no base divides what is left of the scalar.
- term: Trace
  meaning: A recording of a chip’s power use over time. Different operations leave different shapes in it.
- term: Side channel
  meaning: A way to learn a secret from how a computation runs, such as its time or power, and not from its result.
- term: Constant-time
  meaning: Running the same operations and touching the same memory whatever the secret is. No method in Chainlab is constant-time.
- term: Temporary
  also: [temporaries]
  meaning: A variable that holds an intermediate result. It is live from the step that writes it to the last step that reads it, and can then be reused.

package main

import (
	"fmt"
	"log"
	"math"
	"math/big"
	"time"

	blsfp "github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	bnfp "github.com/consensys/gnark-crypto/ecc/bn254/fp"
)

func require(holds bool, name string) {
	if !holds {
		log.Fatalf("%s differs from gnark-crypto", name)
	}
}

type element[T any] interface {
	*T
	SetUint64(uint64) *T
	Square(*T) *T
	Sqrt(*T) *T
	ExpBySqrtPp1o4(T) *T
}

// checkSquareRoot compares exported with Sqrt, and times it beside the exponentiation that Sqrt
// calls. Each time is the least of many short, interleaved rounds, so other load does not count.
func checkSquareRoot[T comparable, P element[T]](name string, exported func(result, x *T) *T) {
	var x, expected, actual T
	P(&x).SetUint64(3)
	for range 1000 {
		P(&x).Square(&x)
		P(&expected).Sqrt(&x)
		require(*exported(&actual, &x) == expected, name)
	}
	const callsPerRound = 10
	functions := [2]func(){func() { exported(&actual, &x) }, func() { P(&actual).ExpBySqrtPp1o4(x) }}
	nanoseconds := [2]int64{math.MaxInt64, math.MaxInt64}
	for round := range 10000 {
		start := time.Now()
		for range callsPerRound {
			functions[round%2]()
		}
		nanoseconds[round%2] = min(nanoseconds[round%2], time.Since(start).Nanoseconds()/callsPerRound)
	}
	fmt.Printf("%s: exported %d ns, gnark-crypto %d ns\n", name, nanoseconds[0], nanoseconds[1])
}

func checkGroups() {
	seed := big.NewInt(0x44E992B44A6909F1)
	g1, g2, _, g2Affine := bn254.Generators()
	for range 50 {
		var expected, actual bn254.G1Jac
		var expected2, actual2 bn254.G2Jac
		var affine bn254.G1Affine
		affine.FromJacobian(&g1)
		expected.ScalarMultiplication(&g1, seed)
		expected2.ScalarMultiplication(&g2, seed)
		require(bn254.ExportedSeed(&actual, &g1).Equal(&expected), "G1")
		require(bn254.ExportedZero(&actual, &g1).Z.IsZero(), "the neutral point")
		require(multiplyAffine(&actual, &affine).Equal(&expected), "G1 with mixed additions")
		require(multiplyG2(&actual2, &g2).Equal(&expected2), "G2")

		pairing, err := bn254.Pair([]bn254.G1Affine{affine}, []bn254.G2Affine{g2Affine})
		require(err == nil && raiseGT(new(bn254.GT), &pairing).Equal(new(bn254.GT).Exp(pairing, seed)), "GT")
		g1, g2 = expected, expected2
	}
}

func main() {
	checkGroups()
	checkSquareRoot("BN254 square root", bnfp.ExportedSqrt)
	checkSquareRoot("BLS12-381 square root", blsfp.ExportedSqrt)
	fmt.Println("Every result equals gnark-crypto's.")
}

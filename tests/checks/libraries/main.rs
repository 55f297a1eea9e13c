#![deny(warnings)]

mod invert;
mod multiply;
mod one;
mod zero;

use bls12_381::{G1Projective, G2Projective, Scalar};
use group::Group;

fn check_group<G: Group<Scalar = Scalar>>() {
    let mut point = G::generator();
    for _ in 0..3 {
        let expected = point * -Scalar::from(0x44E992B44A6909F1);
        assert_eq!(multiply::multiply(&point), expected);
        assert_eq!(zero::zero(&point), G::identity());
        point = expected;
    }
}

fn main() {
    let mut x = Scalar::from(3);
    for _ in 0..100 {
        assert_eq!(invert::invert(&x), x.invert().unwrap());
        assert_eq!(one::one(&x), Scalar::one());
        x = x.square();
    }
    check_group::<G1Projective>();
    check_group::<G2Projective>();
    println!("Every result equals bls12_381's.");
}

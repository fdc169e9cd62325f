//! Each processor's vector code, held to the plain code.

use black_and_white_world::games::gomoku::engine::vector::{Dense, Vectors, usual, widest};
use fastrand::Rng;
use std::array::from_fn;

fn random_layer<const OUT: usize>(random: &mut Rng) -> Dense<32, OUT> {
    Dense::new(from_fn(|_| from_fn(|_| random.i16(..))), from_fn(|_| random.i32(..)))
}

/// A layer's sums are the same, whether they take less than a block of registers, or several.
fn check_layer<const OUT: usize>(random: &mut Rng, inputs: &[i16; 32]) {
    let layer = random_layer(random);
    let sums = |vectors: Vectors| -> [i32; OUT] { vectors.apply(&layer, inputs) };
    assert_eq!([widest(sums), usual(sums)], [sums(Vectors::Plain); 2]);
}

/// Four sets of inputs at once give what each gives alone.
fn check_sets<const OUT: usize>(random: &mut Rng) {
    let layer = random_layer::<OUT>(random);
    let sets: [[i16; 32]; 4] = from_fn(|_| from_fn(|_| random.i16(..)));
    let each = |vectors: Vectors| vectors.apply_each(&layer, sets.each_ref());
    let alone = sets.map(|set| Vectors::Plain.apply(&layer, &set));
    assert_eq!([widest(each), usual(each), each(Vectors::Plain)], [alone; 3]);
}

#[test]
fn all_kernels_agree_with_the_plain_sums_to_the_bit() {
    let mut random = Rng::with_seed(6);
    for _ in 0..100 {
        let [a, b] = [(); 2].map(|()| [(); 32].map(|()| random.i16(..)));
        let wide = [(); 32].map(|()| random.i32(..) >> random.u8(..16));
        let four: [_; 4] = from_fn(|_| from_fn(|_| random.i16(..)));
        let all = |vectors: Vectors| {
            let rows = [Vectors::add, Vectors::sub, Vectors::min, Vectors::max, Vectors::scale]
                .map(|operation| operation(vectors, a, &b));
            let narrow = vectors.narrowed::<3, _>(&wide);
            (vectors.dot(&a, &b), vectors.dots(|i| four[i], &b), rows, narrow)
        };
        assert_eq!([widest(all), usual(all)], [all(Vectors::Plain); 2]);
        check_layer::<16>(&mut random, &a);
        check_layer::<32>(&mut random, &a);
        check_layer::<64>(&mut random, &b);
        check_layer::<96>(&mut random, &b);
        check_sets::<16>(&mut random);
        check_sets::<96>(&mut random);
    }
}

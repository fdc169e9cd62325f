//! The model in floating point, held to the engine's integers and to its own loss.

use crate::axes::Frame;
use crate::fit::Pupil;
use crate::games::Lesson;
use crate::model::Model;
use crate::play::Networks;
use black_and_white_world::games::gomoku::engine::training::{Tuning, Weights};
use black_and_white_world::games::gomoku::rules::{Position, Rule};
use black_and_white_world::model::Rules;
use fastrand::Rng;

fn lessons(networks: &Networks, count: usize) -> Vec<Lesson> {
    let mut random = Rng::with_seed(1);
    (0..count).map(|_| networks.self_play(30, &mut random).lesson()).collect()
}

#[test]
fn the_engine_computes_what_was_trained() {
    let weights = Weights::built_in();
    let (networks, model, mut pupil) =
        (Networks::new(&weights), &Model::new(&weights), Pupil::new());
    let (lessons, mut errors) = (lessons(&networks, 12), [0.0; 3]);
    assert!(Rule::ALL.iter().all(|&rule| lessons.iter().any(|lesson| lesson.rule == rule)));
    for lesson in &lessons {
        let engine = networks.trainee(lesson.rule, Tuning::default(), 0);
        for sample in lesson.samples.iter().step_by(3) {
            let Pupil { example, pass, .. } = &mut pupil;
            lesson.read(sample, example);
            pass.forward(model, example);
            let mut position = Position::new(lesson.size, lesson.rule);
            lesson.moves[..sample.ply.into()].iter().for_each(|&mv| position.play(mv).unwrap());
            let Some(at) = example
                .sites
                .iter()
                .position(|site| Some(site.point) == sample.best && site.is_move)
            else {
                continue;
            };
            let (chance, promises) = engine.glance(&position, &[example.sites[at].point]);
            // The engine was not told the order of the stones.
            let offsets = model.points.offsets.iter().zip(example.sites[at].offsets);
            let nearness: f32 = offsets.map(|(row, offset)| row[usize::from(offset)]).sum();
            errors[0] += (chance - 1.0 / (1.0 + (-pass.log_odds).exp())).abs();
            errors[1] += (promises[0] + nearness - pass.promises[at]).abs();
            errors[2] += 1.0;
        }
    }
    let [chance, promise, count] = errors;
    assert!(count > 100.0 && chance < 0.005 * count && promise < 0.1 * count, "{errors:?}");
}

#[test]
fn a_small_step_changes_the_loss_as_the_gradient_says() {
    let mut weights = Weights::built_in();
    // A bias of zero would sit on the corner of the clipping, where there is no one slope.
    let regions = weights.heads.iter_mut().flat_map(|head| &mut head.region.bias);
    let edges = weights.points.edges.as_flattened_mut().iter_mut();
    regions.chain(edges).chain(&mut weights.points.mixing_bias).for_each(|bias| *bias -= 0.01);
    let lessons = lessons(&Networks::new(&weights), 4);
    let samples = lessons.iter().flat_map(|it| it.samples.iter().map(move |sample| (it, sample)));
    let samples: Vec<_> = samples.step_by(4).collect();
    let study = |weights: &Weights| {
        let (mut pupil, mut partner, mut slopes) = (Pupil::new(), Pupil::new(), Weights::zero());
        let (model, (own, other)) = (Model::new(weights), samples.split_at(samples.len() / 2));
        pupil.study(&model, own);
        partner.study(&model, other);
        pupil.slopes.absorb(&mut partner.slopes);
        pupil.slopes.drain_into(&mut slopes);
        ((pupil.loss + partner.loss).total(), slopes)
    };
    /// The like parts of all heads count as one.
    fn parts(weights: &mut Weights) -> Vec<Vec<&mut f32>> {
        let mut heads = Vec::new();
        for parts in weights.heads.iter_mut().map(|head| head.parts()) {
            heads.resize_with(parts.len(), Vec::new);
            heads.iter_mut().zip(parts).for_each(|(all, part)| all.extend(part));
        }
        let shared =
            weights.points.parts().into_iter().chain([weights.patterns.as_flattened_mut()]);
        shared.map(Vec::from_iter).chain(heads).collect()
    }
    for (number, slopes) in parts(&mut study(&weights).1).into_iter().enumerate() {
        let size = slopes.iter().map(|slope| slope.powi(2)).sum::<f32>().sqrt();
        let [up, down] = [0.002, -0.002].map(|step| {
            let mut moved = weights.clone();
            parts(&mut moved)
                .swap_remove(number)
                .into_iter()
                .zip(&slopes)
                .for_each(|(it, slope)| *it += step * **slope / size);
            study(&moved).0
        });
        let ratio = (up - down) / (0.004 * f64::from(size));
        assert!((0.85..1.15).contains(&ratio), "part {number}: {ratio}");
    }
}

#[test]
fn the_axes_gather_a_gradient_into_one_number_and_give_it_back() {
    let mut random = Rng::with_seed(2);
    let inputs: [f32; 32] = std::array::from_fn(|_| random.f32() - 0.5);
    let errors: [f32; 16] = std::array::from_fn(|_| random.f32() - 0.5);
    let gradient = inputs.map(|input| errors.map(|error| input * error));
    let (mut frame, mut turned) = (Frame::default(), gradient);
    (0..20).for_each(|_| frame.follow(&gradient));
    frame.along(&mut turned, |seen| seen[1..].fill(0.0));
    for (back, slope) in turned.as_flattened().iter().zip(gradient.as_flattened()) {
        assert!((back - slope).abs() < 1e-4, "{back} is not {slope}");
    }
}

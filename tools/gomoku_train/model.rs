//! The network in floating point: its answers for one position, and the gradient of its loss.

use crate::rows::{Aligned, add, add_products, apply, blame, clip, dot, gate, plus};
use black_and_white_world::games::gomoku::engine::training::{
    BOARD_SHIFT, Example, GRID, GRID_ROW, HIDDEN, Head, INPUTS, LEAK_SHIFT, MIXED, PointWeights,
    REGION_SHIFT, REGIONAL, REGIONS_SHIFT, SEEN, Site, WIDTH, Weights, swapped,
};

const OVER_BOARD: f32 = 1.0 / (1 << BOARD_SHIFT) as f32;
const OVER_REGION: f32 = 1.0 / (1 << REGION_SHIFT) as f32;
const OVER_REGIONS: f32 = 1.0 / (1 << REGIONS_SHIFT) as f32;
const LEAK: f32 = 1.0 / (1 << LEAK_SHIFT) as f32;

/// Weights, or their gradient, with each pattern's row as the mover's and then as the opponent's.
pub struct Model {
    pub rows: Vec<Aligned<WIDTH>>,
    pub points: PointWeights,
    pub heads: Vec<Head>,
}

impl Model {
    pub fn new(weights: &Weights) -> Self {
        let rows = vec![Aligned::ZERO; 2 * weights.patterns.len()];
        let mut model = Self { rows, points: weights.points.clone(), heads: Vec::new() };
        model.copy(weights);
        model
    }

    #[inline(always)]
    pub fn copy(&mut self, weights: &Weights) {
        for (both, row) in self.rows.as_chunks_mut().0.iter_mut().zip(&weights.patterns) {
            *both = [Aligned(*row), Aligned(swapped(row))];
        }
        self.points.clone_from(&weights.points);
        self.heads.clone_from(&weights.heads);
    }

    /// Adds the gradient `other` to this one, and leaves zero there.
    #[inline(always)]
    pub fn absorb(&mut self, other: &mut Self) {
        for (row, other) in self.rows.iter_mut().zip(&mut other.rows) {
            plus(&mut row.0, &std::mem::replace(other, Aligned::ZERO).0);
        }
        for (part, other) in self.parts().zip(other.parts()) {
            part.iter_mut().zip(other).for_each(|(sum, other)| *sum += std::mem::take(other));
        }
    }

    /// All but the rows.
    fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.points.parts().into_iter().chain(self.heads.iter_mut().flat_map(Head::parts))
    }

    /// Moves this gradient into `total`, and leaves zero.
    #[inline(always)]
    pub fn drain_into(&mut self, total: &mut Weights) {
        for (row, both) in total.patterns.iter_mut().zip(self.rows.as_chunks_mut().0) {
            let [own, other] = std::mem::replace(both, [Aligned::ZERO; 2]);
            *row = swapped(&other.0);
            plus(row, &own.0);
        }
        total.points.clone_from(&self.points);
        total.heads.clone_from(&self.heads);
        self.parts().for_each(|part| part.fill(0.0));
    }
}

/// One position's values on the way up, and their slopes on the way down.
pub struct Pass {
    /// For each site: what it shows as a move, and the sums of its two rings of neighbours.
    seen: Vec<(Aligned<SEEN>, [[f32; MIXED]; 2])>,
    /// By place in the grid, and zero between positions.
    shown: Box<[Aligned<MIXED>; GRID]>,
    by_mixed: Box<[Aligned<MIXED>; GRID]>,
    tiles: Vec<[f32; MIXED]>,
    /// For each region: its tiles, their sum, and its units.
    regions: Vec<([usize; 4], [f32; MIXED], [f32; REGIONAL])>,
    inputs: [f32; INPUTS],
    /// The hidden units before their gates, the share that each gate lets through, and the product.
    levels: [f32; HIDDEN],
    shares: [f32; HIDDEN],
    hidden: [f32; HIDDEN],
    taste: [f32; SEEN],
    pub log_odds: f32,
    /// For each site. Only those of moves mean anything.
    pub promises: Vec<f32>,
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            seen: Vec::new(),
            shown: Box::new([Aligned::ZERO; _]),
            by_mixed: Box::new([Aligned::ZERO; _]),
            tiles: Vec::new(),
            regions: Vec::new(),
            inputs: [0.0; _],
            levels: [0.0; _],
            shares: [0.0; _],
            hidden: [0.0; _],
            taste: [0.0; _],
            log_odds: 0.0,
            promises: Vec::new(),
        }
    }
}

impl Pass {
    #[inline(always)]
    pub fn forward(&mut self, model: &Model, example: &Example) {
        let head = &model.heads[example.role];
        self.sum_lines(model, example);
        self.mix(&model.points, example);
        self.judge_regions(head, example);
        self.judge_board(head);
        self.log_odds = dot(&self.hidden, &head.score);
        self.taste = apply(&head.promise, &self.hidden);
        self.promises.clear();
        for (site, (seen, _)) in example.sites.iter().zip(&self.seen) {
            let [last, before] = site.offsets.map(usize::from);
            let nearness = model.points.offsets[0][last] + model.points.offsets[1][before];
            self.promises.push(if site.is_move {
                dot(&seen.0, &self.taste) + nearness
            } else {
                0.0
            });
        }
    }

    #[inline(always)]
    fn sum_lines(&mut self, model: &Model, example: &Example) {
        let (mut rest, mut pooled) = (&example.patterns[..], [0.0; WIDTH]);
        self.seen.resize(self.seen.len().max(example.sites.len()), (Aligned::ZERO, [[0.0; _]; 2]));
        for (site, (seen, _)) in example.sites.iter().zip(&mut self.seen) {
            let mut sum = model.points.edges[usize::from(site.edge)];
            for &pattern in rest.split_off(..usize::from(site.patterns)).unwrap_or_default() {
                plus(&mut sum, &model.rows[usize::from(pattern)].0);
            }
            clip(&mut sum);
            plus(&mut pooled, &sum);
            seen.0[..WIDTH].copy_from_slice(&sum);
            self.shown[usize::from(site.place)].0.copy_from_slice(&sum[..MIXED]);
        }
        self.inputs = [0.0; INPUTS];
        add(part_mut(&mut self.inputs, 0), &pooled, OVER_BOARD);
    }

    #[inline(always)]
    fn mix(&mut self, weights: &PointWeights, example: &Example) {
        let stones = [weights.stone, swapped(&weights.stone)];
        example.stones.iter().for_each(|&(place, whose)| self.shown[place].0 = stones[whose]);
        self.tiles.clear();
        self.tiles.resize(example.tiles.pow(2), [0.0; MIXED]);
        for (site, (seen, around)) in example.sites.iter().zip(&mut self.seen) {
            let (place, mut mixed) = (usize::from(site.place), weights.mixing_bias);
            *around = rings(&self.shown, place);
            add_products(&mut mixed, &self.shown[place].0, &weights.kernel[0]);
            add_products(&mut mixed, &around[0], &weights.kernel[1]);
            add_products(&mut mixed, &around[1], &weights.kernel[2]);
            clip(&mut mixed);
            seen.0[WIDTH..].copy_from_slice(&mixed);
            plus(&mut self.tiles[usize::from(site.tile)], &mixed);
        }
        for tile in &self.tiles {
            add(part_mut(&mut self.inputs, WIDTH), tile, OVER_BOARD);
        }
        example.stones.iter().for_each(|&(place, _)| self.shown[place] = Aligned::ZERO);
        clear(&mut self.shown, &example.sites);
    }

    #[inline(always)]
    fn judge_regions(&mut self, head: &Head, example: &Example) {
        let across = example.tiles;
        self.regions.clear();
        for last in (across..across * across).filter(|tile| tile % across > 0) {
            let (tiles, mut sum) =
                ([last - across - 1, last - across, last - 1, last], [0.0; MIXED]);
            for tile in tiles {
                add(&mut sum, &self.tiles[tile], OVER_REGION);
            }
            let mut units = apply(&head.region, &sum);
            clip(&mut units);
            add(part_mut(&mut self.inputs, SEEN), &units, OVER_REGIONS);
            self.regions.push((tiles, sum, units));
        }
    }

    #[inline(always)]
    fn judge_board(&mut self, head: &Head) {
        self.levels = apply(&head.hidden, &self.inputs);
        for level in &mut self.levels {
            *level = if *level > 0.0 { *level } else { *level * LEAK };
        }
        self.shares = apply(&head.gates, &self.levels);
        for i in 0..HIDDEN {
            self.shares[i] = self.shares[i].clamp(0.0, 1.0);
            self.hidden[i] = self.levels[i] * self.shares[i];
        }
    }

    /// Adds the gradient of a loss to `slopes`, once its slopes by `log_odds` and by each of
    /// `promises` have been put in their place.
    #[inline(always)]
    pub fn backward(&mut self, model: &Model, example: &Example, slopes: &mut Model) {
        let (head, by_head) = (&model.heads[example.role], &mut slopes.heads[example.role]);
        let by_taste = self.back_through_promises(example, &mut slopes.points);
        let mut by_hidden = blame(&head.promise, &self.hidden, &by_taste, &mut by_head.promise);
        add(&mut by_hidden, &head.score, self.log_odds);
        add(&mut by_head.score, &self.hidden, self.log_odds);
        let by_inputs = self.back_through_board(head, &by_hidden, by_head);
        self.back_through_regions(head, &by_inputs, by_head);
        self.back_through_mixing(&model.points, example, &mut slopes.points);
        self.back_through_lines(model, example, &by_inputs, slopes);
        clear(&mut self.by_mixed, &example.sites);
    }

    #[inline(always)]
    fn back_through_promises(&self, example: &Example, slopes: &mut PointWeights) -> [f32; SEEN] {
        let mut by_taste = [0.0; SEEN];
        for ((site, (seen, _)), &slope) in example.sites.iter().zip(&self.seen).zip(&self.promises)
        {
            if slope != 0.0 {
                add(&mut by_taste, &seen.0, slope);
                slopes.offsets[0][usize::from(site.offsets[0])] += slope;
                slopes.offsets[1][usize::from(site.offsets[1])] += slope;
            }
        }
        by_taste
    }

    #[inline(always)]
    fn back_through_board(
        &self,
        head: &Head,
        by_hidden: &[f32; HIDDEN],
        slopes: &mut Head,
    ) -> [f32; INPUTS] {
        let mut by_shares = [0.0; HIDDEN];
        for i in 0..HIDDEN {
            let is_ajar = (self.shares[i] > 0.0) & (self.shares[i] < 1.0);
            by_shares[i] = if is_ajar { by_hidden[i] * self.levels[i] } else { 0.0 };
        }
        let mut by_levels = blame(&head.gates, &self.levels, &by_shares, &mut slopes.gates);
        add_products(&mut by_levels, by_hidden, &self.shares);
        for (slope, &level) in by_levels.iter_mut().zip(&self.levels) {
            *slope *= if level > 0.0 { 1.0 } else { LEAK };
        }
        blame(&head.hidden, &self.inputs, &by_levels, &mut slopes.hidden)
    }

    /// Leaves in `tiles` the slope by each of their sums.
    #[inline(always)]
    fn back_through_regions(&mut self, head: &Head, by_inputs: &[f32; INPUTS], slopes: &mut Head) {
        let mut by_board = [0.0; MIXED];
        add(&mut by_board, part(by_inputs, WIDTH), OVER_BOARD);
        self.tiles.fill(by_board);
        for (tiles, sum, units) in self.regions.iter().filter(|region| region.2 != [0.0; _]) {
            let mut by_units = [0.0; REGIONAL];
            add(&mut by_units, part(by_inputs, SEEN), OVER_REGIONS);
            gate(&mut by_units, units);
            let by_sum = blame(&head.region, sum, &by_units, &mut slopes.region);
            for &tile in tiles {
                add(&mut self.tiles[tile], &by_sum, OVER_REGION);
            }
        }
    }

    #[inline(always)]
    fn back_through_mixing(
        &mut self,
        weights: &PointWeights,
        example: &Example,
        slopes: &mut PointWeights,
    ) {
        for ((site, (seen, around)), &by_promise) in
            example.sites.iter().zip(&self.seen).zip(&self.promises)
        {
            let mut slope = self.tiles[usize::from(site.tile)];
            add(&mut slope, part(&self.taste, WIDTH), by_promise);
            gate(&mut slope, part(&seen.0, WIDTH));
            plus(&mut slopes.mixing_bias, &slope);
            add_products(&mut slopes.kernel[0], &slope, part(&seen.0, 0));
            add_products(&mut slopes.kernel[1], &slope, &around[0]);
            add_products(&mut slopes.kernel[2], &slope, &around[1]);
            self.by_mixed[usize::from(site.place)].0 = slope;
        }
        for &(place, whose) in &example.stones {
            let slope = self.by_shown(weights, place);
            plus(&mut slopes.stone, &if whose == 0 { slope } else { swapped(&slope) });
        }
    }

    /// The slope by what `place` shows to the mixing.
    #[inline(always)]
    fn by_shown(&self, weights: &PointWeights, place: usize) -> [f32; MIXED] {
        let (mut slope, around) = ([0.0; MIXED], rings(&self.by_mixed, place));
        add_products(&mut slope, &self.by_mixed[place].0, &weights.kernel[0]);
        add_products(&mut slope, &around[0], &weights.kernel[1]);
        add_products(&mut slope, &around[1], &weights.kernel[2]);
        slope
    }

    #[inline(always)]
    fn back_through_lines(
        &self,
        model: &Model,
        example: &Example,
        by_inputs: &[f32; INPUTS],
        slopes: &mut Model,
    ) {
        let (mut rest, mut by_board) = (&example.patterns[..], [0.0; WIDTH]);
        add(&mut by_board, part(by_inputs, 0), OVER_BOARD);
        for ((site, (seen, _)), &by_promise) in
            example.sites.iter().zip(&self.seen).zip(&self.promises)
        {
            if site.patterns == 0 {
                continue;
            }
            let mut slope = by_board;
            add(&mut slope, part(&self.taste, 0), by_promise);
            plus(part_mut(&mut slope, 0), &self.by_shown(&model.points, site.place.into()));
            gate(&mut slope, part(&seen.0, 0));
            plus(&mut slopes.points.edges[usize::from(site.edge)], &slope);
            for &pattern in rest.split_off(..usize::from(site.patterns)).unwrap_or_default() {
                plus(&mut slopes.rows[usize::from(pattern)].0, &slope);
            }
        }
    }
}

/// The sums of the four places beside `place`, and of the four aslant.
#[inline(always)]
fn rings(grid: &[Aligned<MIXED>; GRID], place: usize) -> [[f32; MIXED]; 2] {
    [ring(grid, place, 1, GRID_ROW), ring(grid, place, GRID_ROW - 1, GRID_ROW + 1)]
}

#[inline(always)]
fn ring(grid: &[Aligned<MIXED>; GRID], place: usize, step: usize, other: usize) -> [f32; MIXED] {
    let (a, b) = (&grid[place - step].0, &grid[place + step].0);
    let (c, d) = (&grid[place - other].0, &grid[place + other].0);
    let mut sum = [0.0; MIXED];
    for i in 0..MIXED {
        sum[i] = (a[i] + b[i]) + (c[i] + d[i]);
    }
    sum
}

#[inline(always)]
fn clear(grid: &mut [Aligned<MIXED>; GRID], sites: &[Site]) {
    for site in sites {
        grid[usize::from(site.place)] = Aligned::ZERO;
    }
}

#[inline(always)]
fn part<const N: usize>(row: &[f32], start: usize) -> &[f32; N] {
    row[start..].first_chunk().expect("the part lies within the row")
}

#[inline(always)]
fn part_mut<const N: usize>(row: &mut [f32], start: usize) -> &mut [f32; N] {
    row[start..].first_chunk_mut().expect("the part lies within the row")
}

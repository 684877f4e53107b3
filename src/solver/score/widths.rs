//! Chooses each layer's width so that a pass for points ends when its share of the budget is spent.
//!
//! An earlier, narrow pass has measured what each layer costs. Before each layer, the plan divides
//! the budget that is left among the layers that are left, so that an error in one layer is made up
//! for later.

use crate::solver::beam::Breadth;
use crate::solver::meter::Meter;

/// What each layer of a pass cost, in positions for one unit of width.
#[derive(Clone, Default)]
pub(in crate::solver) struct LayerCosts {
    pub costs: Vec<f64>,
    /// The share of the budget that one position took.
    pub price: f64,
}

impl LayerCosts {
    /// The costs of a pass's last `layers`, smoothed. A narrow pass leaves some layers empty, and
    /// most of the last ones, so none counts as less than a share of the mean.
    fn tail(&self, layers: usize) -> Vec<f64> {
        let costs = &self.costs[self.costs.len().saturating_sub(layers)..];
        let mean = |costs: &[f64]| costs.iter().sum::<f64>() / costs.len().max(1) as f64;
        let (least, reach) = (1.0 + mean(costs) * 0.1, 1 + layers / 40);
        let around = |at: usize| &costs[at.saturating_sub(reach)..costs.len().min(at + reach)];
        (0..layers).map(|depth| mean(around(depth.min(costs.len()))).max(least)).collect()
    }
}

pub(in crate::solver) enum Widths {
    Fixed(Breadth),
    Timed(Timetable),
}

/// Makes a pass as wide as it can be and still end when the share `until` of the budget is spent.
pub(in crate::solver) struct Timetable {
    costs: Vec<f64>,
    /// For each layer, its share of the work that is left when it starts.
    shares: Vec<f64>,
    price: f64,
    until: f64,
    start: (f64, u64),
}

impl Widths {
    /// Plans a pass from a position with `blocks` left. It is expected to cost what the last layers
    /// of `layer_costs` did.
    pub fn timed(layer_costs: &LayerCosts, blocks: usize, until: f64, meter: &Meter) -> Self {
        let costs = layer_costs.tail(blocks + 1);
        // The square root is a compromise between giving every layer the same width and the same
        // work.
        let mut shares: Vec<f64> = costs.iter().map(|cost| cost.sqrt()).collect();
        let mut later = 0.0;
        for share in shares.iter_mut().rev() {
            later += *share;
            *share /= later;
        }
        let start = (meter.spent(), meter.work());
        Self::Timed(Timetable { costs, shares, price: layer_costs.price, until, start })
    }

    pub fn breadth(&self, depth: usize, meter: &Meter) -> Breadth {
        match self {
            Self::Fixed(breadth) => *breadth,
            Self::Timed(plan) => plan.breadth(depth, meter),
        }
    }
}

impl Timetable {
    fn breadth(&self, depth: usize, meter: &Meter) -> Breadth {
        // The price of a position is measured as the pass goes. The earlier pass's price is
        // averaged in, as if it had been measured over a hundredth of the budget.
        let (spent, work) = (meter.spent() - self.start.0, (meter.work() - self.start.1) as f64);
        let price = (spent + 0.01) / (work + 0.01 / self.price);
        // The cap keeps the last layers, whose cost is least known, from taking it all.
        let positions = (self.until - meter.spent()) / price * self.shares[depth].min(0.05);
        let at_most = |moves: usize| {
            let width = positions / self.costs[depth].min(moves as f64);
            Breadth::of((width.round() as usize).max(1))
        };
        // The width and the moves depend on each other, and two steps are near enough.
        at_most(at_most(Breadth::of(1).most_moves).most_moves)
    }
}

//! Choosing each layer's width so that a pass ends when it should.

use crate::solver::meter::Meter;

/// What each layer of a pass cost, in positions for one unit of width.
#[derive(Clone, Default)]
pub(in crate::solver) struct Profile {
    costs: Vec<f64>,
    /// The share of the budget that one position took.
    pub price: f64,
}

impl Profile {
    pub(super) fn record(&mut self, work: u64, width: usize) {
        self.costs.push(work as f64 / width as f64);
    }

    /// The cost of a pass's last `layers`.
    fn tail(&self, layers: usize) -> f64 {
        self.costs.iter().rev().take(layers).sum()
    }
}

pub(in crate::solver) enum Pace<'a> {
    Fixed(usize),
    /// As wide as lets a pass of `layers` end when `until` of the budget is spent.
    Timed {
        profile: &'a Profile,
        layers: usize,
        until: f64,
        start: (f64, u64),
    },
}

impl<'a> Pace<'a> {
    /// For a pass from a position with `blocks` left, which costs like the end of `profile`.
    pub fn timed(profile: &'a Profile, blocks: usize, until: f64, meter: &Meter) -> Self {
        Self::Timed { profile, layers: blocks + 1, until, start: (meter.spent(), meter.work()) }
    }

    pub(super) fn width(&self, depth: usize, meter: &Meter) -> usize {
        match *self {
            Self::Fixed(width) => width,
            Self::Timed { profile, layers, until, start } => {
                // The earlier price counts as a hundredth of the budget's worth of evidence.
                let (spent, work) = (meter.spent() - start.0, (meter.work() - start.1) as f64);
                let price = (spent + 0.01) / (work + 0.01 / profile.price);
                // The margin keeps the last layers, whose cost is least known, from taking it all.
                let cost =
                    profile.tail(layers.saturating_sub(depth)) + 0.01 * profile.tail(layers) + 1.0;
                (((until - meter.spent()) / price / cost) as usize).max(1)
            }
        }
    }
}

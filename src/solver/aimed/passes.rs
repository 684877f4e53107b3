//! Chooses the temper and the width of the beam's next pass.
//!
//! The passes of each temper double in width, so that there is an answer early and a better one later.

use crate::solver::Temper;

const GROWTH: f32 = 2.0;
/// A pass that is cut off finds nothing, so the last wide one aims at this share of the work left.
const LAST_SHARE: f32 = 0.8;
/// No memory holds a wider beam.
const WIDEST: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Passes {
    hasty: Series,
    patient: Series,
}

/// The passes of one temper.
#[derive(Default)]
struct Series {
    /// The width of the latest pass, and its work.
    width: usize,
    work: u64,
    total_work: u64,
}

impl Passes {
    /// The next pass, where patient ones are to get this share of the work.
    pub fn next(&self, patient_share: f32, work_left: u64) -> (Temper, usize) {
        let (hasty, patient) = (self.hasty.next_total(), self.patient.next_total());
        if patient <= patient_share * (hasty + patient) {
            (Temper::Patient, self.patient.next_width(work_left))
        } else {
            (Temper::Hasty, self.hasty.next_width(work_left))
        }
    }

    pub fn record(&mut self, temper: Temper, width: usize, work: u64) {
        let series = match temper {
            Temper::Hasty => &mut self.hasty,
            Temper::Patient => &mut self.patient,
        };
        *series = Series { width, work, total_work: series.total_work + work };
    }
}

impl Series {
    /// About what it will have spent after another pass.
    fn next_total(&self) -> f32 {
        1.0 + self.total_work as f32 + GROWTH * self.work as f32
    }

    fn next_width(&self, work_left: u64) -> usize {
        let affordable = LAST_SHARE * work_left as f32 / self.work.max(1) as f32;
        let is_last = affordable < GROWTH + GROWTH * GROWTH;
        let growth = if is_last { affordable } else { GROWTH };
        ((self.width as f32 * growth) as usize).clamp(1, WIDEST)
    }
}

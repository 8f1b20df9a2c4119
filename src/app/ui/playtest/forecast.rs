//! How long a task has to go. The first games are slow, while the bots learn the board, so it goes by the later ones.

use std::time::Duration;

const FIRST_READING: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Default)]
struct Reading {
    spent: Duration,
    share_done: f64,
}

/// A reading is taken whenever the time spent has doubled, and the rate is measured from the last but one.
#[derive(Default)]
pub struct Forecast {
    earlier: Reading,
    later: Reading,
}

impl Forecast {
    /// `None` until there is a rate to go by.
    pub fn time_left(&mut self, spent: Duration, share_done: f64) -> Option<Duration> {
        if spent >= FIRST_READING.max(2 * self.later.spent) {
            self.earlier = std::mem::replace(&mut self.later, Reading { spent, share_done });
        }
        if spent < 2 * FIRST_READING {
            return None;
        }
        let rate = (share_done - self.earlier.share_done) / (spent - self.earlier.spent).as_secs_f64();
        Duration::try_from_secs_f64((1.0 - share_done) / rate).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds left at each of the readings.
    fn forecasts<const N: usize>(readings: [(u64, f64); N]) -> [Option<u64>; N] {
        let mut forecast = Forecast::default();
        readings.map(|(spent, done)| Some(forecast.time_left(Duration::from_secs(spent), done)?.as_secs()))
    }

    #[test]
    fn a_slow_start_is_left_out_of_the_rate() {
        let readings = [(1, 0.0), (4, 0.0), (8, 0.25), (12, 0.5), (16, 0.75), (20, 1.0)];
        assert_eq!(forecasts(readings), [None, None, Some(12), Some(8), Some(4), Some(0)]);
    }

    #[test]
    fn a_late_first_look_has_a_forecast_and_no_progress_has_none() {
        assert_eq!(forecasts([(64, 0.5)]), [Some(64)]);
        assert_eq!(forecasts([(4, 0.0), (9, 0.0)]), [None, None]);
    }
}

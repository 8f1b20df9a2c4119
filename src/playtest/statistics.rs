//! Shares of games, with their 95% intervals.

/// The normal distribution holds 95% within so many standard deviations.
const Z: f64 = 1.959_963_984_540_054;
/// Fewer games that changed hands than this could all go one way by chance, more than once in twenty times.
const FEWEST_TELLING_GAMES: u64 = 6;

/// A share from 0 to 1, with Wilson's interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// Of no games at all, the interval is everything.
    pub fn of(count: u64, games: u64) -> Self {
        if games == 0 {
            return Self { share: 0.0, low: 0.0, high: 1.0 };
        }
        let (share, n) = (count as f64 / games as f64, games as f64);
        let scale = 1.0 + Z * Z / n;
        let middle = (share + Z * Z / (2.0 * n)) / scale;
        let margin = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt() / scale;
        // Rounding must not leave a share of 0 or 1 outside its own interval.
        let low = if count == 0 { 0.0 } else { middle - margin };
        let high = if count == games { 1.0 } else { middle + margin };
        Self { share, low, high }
    }

    /// Whether an even chance would explain it.
    pub fn may_be_even(self) -> bool {
        (self.low..=self.high).contains(&0.5)
    }
}

/// How a rate differs from that of the first variant, with the interval of the differences game by game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub by: f64,
    pub low: f64,
    pub high: f64,
    pub is_within_chance: bool,
}

impl Difference {
    /// Of so many pairs of games, `gained` were won only in the second and `lost` only in the first.
    pub fn paired(gained: u64, lost: u64, games: u64) -> Self {
        let n = games as f64;
        let by = (gained as f64 - lost as f64) / n.max(1.0);
        if games < 2 {
            return Self { by, low: -1.0, high: 1.0, is_within_chance: true };
        }
        let variance = ((gained + lost) as f64 - n * by * by).max(0.0) / (n - 1.0);
        let margin = Z * (variance / n).sqrt();
        let (low, high) = ((by - margin).max(-1.0), (by + margin).min(1.0));
        Self { by, low, high, is_within_chance: (low..=high).contains(&0.0) || gained + lost < FEWEST_TELLING_GAMES }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_near(found: (f64, f64), wanted: (f64, f64)) -> bool {
        (found.0 - wanted.0).abs() < 5e-5 && (found.1 - wanted.1).abs() < 5e-5
    }

    #[test]
    fn wilsons_intervals_are_the_known_ones() {
        let known = [(5000, 10_000, (0.4902, 0.5098)), (81, 263, (0.2553, 0.3662)), (0, 20, (0.0, 0.1611))];
        for (wins, games, wanted) in known {
            let rate = Rate::of(wins, games);
            assert!(is_near((rate.low, rate.high), wanted), "{rate:?}");
        }
        assert_eq!(Rate::of(20, 20).high, 1.0);
        assert_eq!(Rate::of(0, 0), Rate { share: 0.0, low: 0.0, high: 1.0 });
    }

    #[test]
    fn a_paired_interval_is_that_of_the_mean_difference() {
        // 30 of +1, 10 of -1 and 60 of 0: the variance is 36 / 99.
        let difference = Difference::paired(30, 10, 100);
        assert!(is_near((difference.low, difference.high), (0.08181, 0.31819)), "{difference:?}");
        assert!(difference.by == 0.2 && !difference.is_within_chance);
        assert_eq!(Difference::paired(0, 0, 100), Difference { by: 0.0, low: 0.0, high: 0.0, is_within_chance: true });
    }

    #[test]
    fn a_handful_of_games_tells_nothing() {
        assert!(Difference::paired(3, 0, 3).is_within_chance);
        assert_eq!(Difference::paired(1, 0, 1), Difference { by: 1.0, low: -1.0, high: 1.0, is_within_chance: true });
    }
}

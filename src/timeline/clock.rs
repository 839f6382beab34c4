//! Turns elapsed time into whole ticks.

use std::time::Duration;

use vectorcade_kit::TICKS_PER_SECOND;

/// Sixty ticks a second by the clock, however often pictures are drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The part of a tick that has passed.
    fraction: f64,
}

impl Clock {
    /// A longer gap is a stall or a suspend, and is skipped instead of being played at speed.
    const LONGEST_FRAME: Duration = Duration::from_millis(250);

    /// How many ticks fall due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let ticks = elapsed.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        if elapsed > Self::LONGEST_FRAME {
            return 1;
        }
        // Frames in step with the ticks need no interpolation, so they ease up to the newest state,
        // which takes most of a tick off the time from key to pixel.
        if ticks >= 0.5 && (ticks - ticks.round()).abs() < 1e-6 {
            self.fraction += (1.0 - 1e-3 - self.fraction) * 0.1;
            return ticks.round() as u32;
        }
        let total = self.fraction + ticks;
        self.fraction = total.fract();
        total as u32
    }

    /// How far to draw between the last two states.
    pub fn fraction(self) -> f32 {
        self.fraction as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_refresh_rate_gives_sixty_ticks_a_second() {
        for hertz in [5, 24, 48, 50, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 =
                (0..hertz * 100).map(|_| clock.advance(Duration::from_secs(1) / hertz)).sum();
            assert!(ticks.abs_diff(6000) <= 1, "{ticks} ticks at {hertz} Hz");
        }
    }

    #[test]
    fn a_suspend_is_not_played_back() {
        assert_eq!(Clock::default().advance(Duration::from_secs(3600)), 1);
    }
}

//! How long a move takes.

use strum::{IntoStaticStr, VariantArray};

/// From the slowest start to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    /// One move per key press.
    Step,
    Relaxed,
    Normal,
    Steady,
    Fast,
}

impl Pace {
    pub fn period(self, score: u32) -> u32 {
        let quickening = |from: u32, floor| from.saturating_sub(score / 5 * 50).max(floor);
        match self {
            Self::Normal => quickening(250, 100),
            Self::Relaxed => quickening(450, 200),
            Self::Steady | Self::Step => 200,
            Self::Fast => 70,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paces_quicken_every_five_points_down_to_a_floor() {
        let periods = |pace: Pace| [0, 4, 5, 10, 15, 25, 400].map(|score| pace.period(score));
        assert_eq!(periods(Pace::Normal), [250, 250, 200, 150, 100, 100, 100]);
        assert_eq!(periods(Pace::Relaxed), [450, 450, 400, 350, 300, 200, 200]);
        assert_eq!((periods(Pace::Steady), periods(Pace::Fast)), ([200; 7], [70; 7]));
    }
}

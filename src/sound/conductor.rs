//! Keeps the music in time with a round. Beats fall on its steps, so the music needs no timer, and stops
//! when the round does.

use super::music::TOP_LAYER;

/// Seconds by which a beat follows its step. A step that is up to this late still keeps the beat even.
const LEAD: f64 = 0.045;

/// What a round asks of the music at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Groove {
    pub steps_per_beat: usize,
    /// Counted from 0.
    pub layer: usize,
}

impl Groove {
    /// For a game whose steps take `period` milliseconds, a beat on every step unless that is too fast.
    pub fn of_moves(period: u32, heat: u32, layers_at: [u32; TOP_LAYER]) -> Self {
        const SHORTEST_BEAT: u32 = 125;
        Self {
            steps_per_beat: SHORTEST_BEAT.div_ceil(period) as usize,
            layer: layer(heat, layers_at),
        }
    }

    /// For a ball that flies at `speed` units a second, a beat that quickens with it.
    pub fn of_ball(speed: f64, heat: u32, layers_at: [u32; TOP_LAYER]) -> Self {
        Self {
            steps_per_beat: (30.0 - speed / 40.0).clamp(14.0, 25.0) as usize,
            layer: layer(heat, layers_at),
        }
    }
}

/// `heat` is what builds the music up, such as a length or a multiplier.
fn layer(heat: u32, layers_at: [u32; TOP_LAYER]) -> usize {
    layers_at.into_iter().filter(|&least| heat >= least).count()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Conductor {
    next_beat: usize,
    /// The step of the last beat.
    last_step: Option<usize>,
    /// Steps and seconds from that one to the next.
    steps_to_next: usize,
    next_time: f64,
}

impl Conductor {
    /// The beat that falls on this step, if one does, and its time. `period` is the milliseconds to the
    /// next step, and `now` the seconds on the audio clock.
    pub fn on_step(
        &mut self,
        step: usize,
        period: u32,
        groove: Groove,
        now: f64,
    ) -> Option<(usize, f64)> {
        // A frame of a ball game may show several steps, and a seek may go anywhere.
        let since = self.last_step.and_then(|last| step.checked_sub(last));
        let steps_late = match since {
            Some(since) => since.checked_sub(self.steps_to_next)? % self.steps_to_next,
            None => 0,
        };
        // After a pause, a stall or a wait for the player, the beat starts anew.
        let is_in_time = since.is_some() && (now..now + 2.0 * LEAD).contains(&self.next_time);
        let time = if is_in_time { self.next_time } else { now + LEAD };
        let beat = self.next_beat;
        *self = Self {
            next_beat: beat + 1,
            last_step: Some(step - steps_late),
            steps_to_next: groove.steps_per_beat,
            next_time: time + groove.steps_per_beat as f64 * f64::from(period) / 1000.0,
        };
        Some((beat, time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Random;

    const LAYERS_AT: [u32; 3] = [5, 10, 20];

    /// The times of the beats, where every `stride`th step is seen, up to 30 ms late.
    fn beats(period: u32, groove: Groove, stride: usize, steps: usize) -> Vec<f64> {
        let (mut conductor, mut random) = (Conductor::default(), Random::new(1, 0));
        let seen = (0..steps).step_by(stride).filter_map(|step| {
            let now = (step * period as usize + random.below(30)) as f64 / 1000.0;
            conductor.on_step(step, period, groove, now)
        });
        seen.map(|(_, time)| time).collect()
    }

    #[test]
    fn late_steps_make_no_beat_drift_in_an_hour() {
        let snake = beats(200, Groove::of_moves(200, 0, LAYERS_AT), 1, 18_000);
        let ball = beats(10, Groove::of_ball(280.0, 0, LAYERS_AT), 2, 360_000);
        for (times, apart) in [(snake, 0.2), (ball, 0.23)] {
            assert_eq!(times.len(), (3599.98_f64 / apart) as usize + 1);
            for (beat, time) in times.iter().enumerate() {
                assert!((time - times[0] - beat as f64 * apart).abs() < 1e-6, "{beat}");
            }
        }
    }

    #[test]
    fn after_a_pause_or_a_seek_the_tune_goes_on_with_the_step() {
        let (mut conductor, groove) = (Conductor::default(), Groove::of_moves(200, 0, LAYERS_AT));
        conductor.on_step(8, 200, groove, 1.0);
        assert_eq!(conductor.on_step(8, 200, groove, 9.0), None);
        assert_eq!(conductor.on_step(9, 200, groove, 9.0), Some((1, 9.0 + LEAD)));
        assert_eq!(conductor.on_step(2, 200, groove, 9.01), Some((2, 9.01 + LEAD)));
    }

    #[test]
    fn the_tempo_follows_the_game_and_the_layers_its_heat() {
        assert_eq!(
            [250, 150, 70].map(|period| Groove::of_moves(period, 0, LAYERS_AT).steps_per_beat),
            [1, 1, 2]
        );
        assert_eq!(
            [267.0, 500.0].map(|speed| Groove::of_ball(speed, 0, LAYERS_AT).steps_per_beat),
            [23, 17]
        );
        assert_eq!(
            [4, 5, 19, 99].map(|heat| Groove::of_moves(200, heat, LAYERS_AT).layer),
            [0, 1, 2, 3]
        );
    }
}

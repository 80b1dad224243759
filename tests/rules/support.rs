use tricade::engine::{Direction, Game, Gesture, Hand};
use tricade::round::{Action, Command, Round, Setup};
use tricade::route::Query;

pub fn setup<G: Game>(query: &str) -> Setup<G> {
    let (setup, error) = Setup::read(&Query::parse(query));
    assert_eq!(error, None);
    setup
}

pub fn game<G: Game>(query: &str, seed: u64) -> G {
    G::new(&setup::<G>(query).config, seed)
}

/// A round with its own clock.
pub struct Table<G: Game> {
    pub round: Round<G>,
    pub now: f64,
}

impl<G: Game> Table<G> {
    pub fn start(query: &str) -> Self {
        let mut table = Self { round: Round::new(setup(query)), now: 0.0 };
        table.send(Command::Start(1));
        table
    }

    pub fn send(&mut self, command: Command) {
        if let Some(round) = self.round.after(Action::At(self.now, command)) {
            self.round = round;
        }
    }

    pub fn press(&mut self, direction: Direction) {
        self.send(Command::Gesture(Gesture::Press(Hand::First, direction)));
    }

    pub fn tick_after(&mut self, milliseconds: f64) {
        self.now += milliseconds;
        self.send(Command::Tick);
    }

    /// Fires the interval as the page would.
    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            let Some(period) = self.round.status().tick else { return };
            self.tick_after(period.into());
        }
    }

    pub fn game(&self) -> &G {
        self.round.game()
    }
}

/// One level's text. Rows are given from the top, and padded with empty cells.
pub fn level_text(name: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| {
        (0..18).map(|y| format!("{:.<14}\n", rows.get(y).unwrap_or(&""))).collect::<String>()
    };
    format!("Level:\nTricade\n{name}\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}

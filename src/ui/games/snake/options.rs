//! The rows of Snake's options.

use strum::VariantArray;

use crate::engine::{Options, Strength};
use crate::games::snake::{Config, Edges, FOODS, GOALS, Lineup, MAZES, Pace, Rules, Size};
use crate::route::Query;
use crate::text::Text;
use crate::ui::components::Choices;
use crate::ui::labels::strength_name;

pub fn rows(config: &Config, text: &Text) -> Vec<Choices<Query>> {
    let mut rows = Vec::new();
    if let Some(lineup) = config.rules.lineup {
        rows.extend(lineup_rows(config, lineup, text));
    }
    if config.is_mix() {
        rows.extend(mix_rows(config, text));
    }

    let mut paces = Row::new(text.pace, config);
    for &pace in Pace::VARIANTS {
        paces.add(pace_name(pace, text).into(), Config { pace, ..config.clone() });
    }
    rows.push(paces.choices);
    if config.has_sizes() {
        rows.push(sizes(config, text));
    }
    if config.has_practice() {
        rows.push(practice_lengths(config, text));
    }
    rows
}

/// Choices that each lead to a config. The one that changes nothing is the chosen one.
struct Row<'a> {
    current: &'a Config,
    choices: Choices<Query>,
}

impl<'a> Row<'a> {
    fn new(label: &'static str, current: &'a Config) -> Self {
        Self { current, choices: Choices::new(label) }
    }

    fn add(&mut self, name: String, config: Config) {
        self.choices.add(name, config.query(), config == *self.current);
    }

    fn add_mix(&mut self, name: String, rules: Rules) {
        let is_same = rules == self.current.rules;
        self.add(name, if is_same { self.current.clone() } else { self.current.mixed(rules) });
    }

    fn add_lineup(&mut self, name: String, lineup: Lineup) {
        let rules = Rules { lineup: Some(lineup), ..self.current.rules };
        self.add(name, Config { rules, ..self.current.clone() });
    }
}

fn mix_rows(config: &Config, text: &Text) -> [Choices<Query>; 4] {
    let rules = config.rules;
    let mut edges = Row::new(text.edges, config);
    edges.add_mix(text.wrap.into(), Rules { edges: Edges::Wrap, ..rules });
    edges.add_mix(text.walled.into(), Rules { edges: Edges::Wall, ..rules });

    let mut foods = Row::new(text.foods, config);
    for count in FOODS {
        foods.add_mix(count.to_string(), Rules { foods: count, ..rules });
    }
    let mut mazes = Row::new(text.maze, config);
    mazes.add_mix(text.off.into(), Rules { maze: None, ..rules });
    for maze in 0..MAZES {
        mazes.add_mix((maze + 1).to_string(), Rules { maze: Some(maze), ..rules });
    }
    let mut goals = Row::new(text.goal, config);
    goals.add_mix(text.off.into(), Rules { goal: None, ..rules });
    for goal in GOALS {
        goals.add_mix(goal.to_string(), Rules { goal: Some(goal), ..rules });
    }
    [edges.choices, foods.choices, mazes.choices, goals.choices]
}

fn lineup_rows(config: &Config, lineup: Lineup, text: &Text) -> Vec<Choices<Query>> {
    let mut players = Row::new(text.players, config);
    for count in [1, 2] {
        let (fewest, most) = Lineup::rivals_beside(count).into_inner();
        let rivals = lineup.rivals.clamp(fewest, most);
        players.add_lineup(count.to_string(), Lineup { players: count, rivals, ..lineup });
    }
    let mut rivals = Row::new(text.rivals, config);
    for count in Lineup::rivals_beside(lineup.players) {
        rivals.add_lineup(count.to_string(), Lineup { rivals: count, ..lineup });
    }
    let mut rows = vec![players.choices, rivals.choices];
    if lineup.rivals > 0 {
        let mut opponents = Row::new(text.opponent, config);
        for &opponent in Strength::VARIANTS {
            opponents
                .add_lineup(strength_name(opponent, text).into(), Lineup { opponent, ..lineup });
        }
        rows.push(opponents.choices);
    }
    rows
}

fn sizes(config: &Config, text: &Text) -> Choices<Query> {
    let mut row = Row::new(text.size, config);
    for &size in Size::VARIANTS {
        // A practice length that suits one board may not fit another.
        let length = config.length.filter(|_| size == config.size);
        row.add(size_name(size, text).into(), Config { size, length, ..config.clone() });
    }
    row.choices
}

fn practice_lengths(config: &Config, text: &Text) -> Choices<Query> {
    let area = config.board().area();
    let mut lengths = vec![None, Some(area / 2), Some(area * 3 / 4), Some(area * 9 / 10)];
    if !lengths.contains(&config.length) {
        lengths.push(config.length);
    }
    let mut row = Row::new(text.practice, config);
    for length in lengths {
        let name = length.map_or(text.off.into(), |length| percent(length, config));
        row.add(name, Config { length, ..config.clone() });
    }
    row.choices
}

/// How much of the board a snake of this length fills. Only a full board is 100%.
pub fn percent(length: usize, config: &Config) -> String {
    let area = config.board().area();
    format!("{}%", ((length * 100 + area / 2) / area).min(99))
}

pub fn pace_name(pace: Pace, text: &Text) -> &'static str {
    match pace {
        Pace::Normal => text.normal,
        Pace::Relaxed => text.relaxed,
        Pace::Steady => text.steady,
        Pace::Fast => text.fast,
        Pace::Step => text.step,
    }
}

pub fn size_name(size: Size, text: &Text) -> &'static str {
    match size {
        Size::Small => text.small,
        Size::Normal => text.medium,
        Size::Large => text.large,
    }
}

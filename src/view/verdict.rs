//! A finished round in words: on the screen, and for a screen reader.

use super::challenge::{answer_lines, friend_name, own_name};
use super::labels::{medal_name, prize_name};
use super::standing::{against_best, race_lines, target_text};
use crate::cup::{MOST_MOVES, Table};
use crate::engine::{Measure, Outcome, Standing, Uncounted};
use crate::games::AnyConfig;
use crate::games::snake::Pace;
use crate::progress::{Earned, Finale, Prize, Rating, Unlocks};
use crate::replay::Challenge;
use crate::round::{Phase, Race, RaceVerdict, Status};
use crate::route::{Page, Query};
use crate::text::{Text, fill};

/// What the main button of a result does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum NextStep {
    #[default]
    Again,
    /// The round to go on with, after its label.
    Onward(String, AnyConfig),
    Share,
    /// The screen that lists the mode's stages, puzzles or rungs, after its label.
    Overview(&'static str, Page),
    /// A board of a cup, by its link.
    CupBoard(Query),
    /// The screen of a cup whose boards have all been played.
    Cup,
}

/// What is said of a finished round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub heading: &'static str,
    /// In small print over the heading.
    pub overline: Option<&'static str>,
    pub rating: Option<Rating>,
    pub is_new_best: bool,
    /// The player has won, or has set a record.
    pub celebrates: bool,
    /// Both standings of a race, and then the nearest goal or why the round did not count.
    pub remarks: Vec<String>,
    pub next_step: NextStep,
}

impl Verdict {
    /// `heading` is the game's own, for a round that is neither watched nor raced. `earned` is
    /// `None` until the round has been saved.
    pub fn of(
        status: &Status,
        heading: &'static str,
        rating: Option<Rating>,
        best: Option<Standing>,
        earned: Option<&Earned>,
        text: &Text,
    ) -> Self {
        let mut verdict = Self { heading, rating, ..Self::default() };
        if status.pilot.is_watched() {
            verdict.heading = match status.outcome {
                Some(Outcome::Won) => text.round_won,
                Some(Outcome::Lost) => text.game_over,
                Some(Outcome::Finished) => text.finished,
                None => text.replay_over,
            };
            return verdict;
        }
        if let Some(race) = status.race {
            verdict.heading = match race.verdict() {
                RaceVerdict::Won => text.race_won,
                RaceVerdict::Lost => text.race_lost,
                RaceVerdict::Tied => text.race_tied,
            };
            verdict.remarks = race_lines(race, text);
        }
        if status.has_fallen {
            verdict.remarks.push(text.highest_score.into());
        }
        let race = status.race.map(Race::verdict);
        let has_won = status.outcome == Some(Outcome::Won);
        // Where winning is the aim, the least bad loss is kept but is nothing to cheer.
        let may_be_new_best = (has_won || status.standing.measure == Measure::Points)
            && race != Some(RaceVerdict::Lost);
        match earned {
            Some(Ok(Unlocks { is_best, finale, onward, .. })) => {
                verdict.is_new_best = *is_best && may_be_new_best;
                // A daily board that has not been won yet is for trying again.
                let is_daily_to_share = rating.is_some_and(|rating| rating.prize == Prize::Medal)
                    && (has_won || status.standing.measure != Measure::Moves);
                if let Some(finale) = finale.filter(|_| race.is_none()) {
                    verdict.close_with(finale, text);
                } else if is_daily_to_share {
                    verdict.next_step = NextStep::Share;
                } else if let Some(config) = onward.clone() {
                    verdict.next_step = NextStep::Onward(onward_label(&config, text), config);
                } else if rating.is_some_and(|rating| rating.prize == Prize::Crown) && has_won {
                    verdict.next_step = NextStep::Overview(text.all_puzzles, Page::Puzzles);
                }
                let gap = if *is_best {
                    None
                } else {
                    best.and_then(|best| against_best(status.standing, best, text))
                };
                verdict.remarks.extend(rating.and_then(|rating| next_target(rating, text)).or(gap));
            }
            Some(&Err(reason)) => verdict.remarks.push(no_record(reason, text)),
            None => {}
        }
        if status.uncounted == Some(Uncounted::Assisted) {
            verdict.remarks.extend(has_won.then(|| text.win_without_help.into()));
        } else {
            verdict.celebrates =
                verdict.is_new_best || race.map_or(has_won, |race| race == RaceVerdict::Won);
        }
        verdict
    }

    fn close_with(&mut self, finale: Finale, text: &Text) {
        self.next_step = match finale {
            Finale::Journey => {
                self.heading = text.journey_over;
                NextStep::Overview(text.map_and_skins, Page::Journey)
            }
            Finale::Puzzles => {
                self.overline = Some(text.all_solved);
                NextStep::Overview(text.all_puzzles, Page::Puzzles)
            }
            Finale::Ladder => {
                self.heading = text.ladder_over;
                NextStep::Overview(text.all_opponents, Page::Ladder)
            }
        };
    }

    /// The cause of a loss becomes the heading, unless that says who has won.
    pub fn name_cause(&mut self, cause: &'static str, status: &Status) {
        if status.race.is_some() || status.standing.measure == Measure::Margin {
            self.overline = Some(cause);
        } else {
            self.overline = Some(std::mem::replace(&mut self.heading, cause));
        }
    }

    /// Names the two players of a challenge's race, and adds their running score. `reply` is the
    /// challenge that would go back.
    pub fn name_players(&mut self, reply: &Challenge, own: Standing, text: &Text) {
        let Some(answered) = &reply.answers else { return };
        let names = [own_name(&reply.sender.name, text), friend_name(&answered.player.name, text)];
        self.remarks.splice(..1, answer_lines(reply, own, &names, text).into_iter().flatten());
        self.next_step = NextStep::Share;
    }

    /// Says where the player stands on a board of a cup, and leads on in that cup after a win.
    /// `usual_pace` is the player's.
    pub fn follow_cup(
        &mut self,
        table: &Table,
        board: usize,
        status: &Status,
        usual_pace: Pace,
        text: &Text,
    ) {
        let place = table.own().and_then(|own| table.place_on(board, own));
        let (number, players) = (board + 1, table.entries().len());
        if status.steps > MOST_MOVES {
            self.remarks.push(fill(text.too_long_for_cup, &[("count", &MOST_MOVES)]));
        } else if let Some(place) = place
            && status.uncounted.is_none()
        {
            let line = if players > 1 { text.place_on_board } else { text.kept_for_cup };
            self.remarks
                .push(fill(line, &[("number", &number), ("place", &place), ("players", &players)]));
        }
        self.next_step = match table.next_board() {
            _ if status.outcome != Some(Outcome::Won) || status.uncounted.is_some() => {
                NextStep::Again
            }
            Some(next) => NextStep::CupBoard(table.cup.boards[next].link(usual_pace)),
            None => NextStep::Cup,
        };
    }

    /// The number of stars, in a round that is rated in stars.
    pub fn stars(&self) -> Option<u32> {
        self.rating.filter(|rating| rating.prize == Prize::Stars).map(|rating| rating.rank)
    }

    /// `score` has its label.
    fn spoken(&self, score: &str, text: &Text) -> String {
        let prize = self.rating.and_then(|rating| prize_name(rating, text));
        let mut sentences = Vec::from_iter(self.overline);
        sentences.push(self.heading);
        sentences.extend(prize.as_deref());
        sentences.push(score);
        sentences.extend(self.is_new_best.then_some(text.new_best));
        sentences.extend(self.remarks.iter().map(String::as_str));
        sentences.join(". ") + "."
    }
}

/// What a screen reader says of a round as it stands. `report` is the state of play in words.
pub fn announcement(
    status: &Status,
    score: &str,
    report: &str,
    verdict: Option<&Verdict>,
    text: &Text,
) -> String {
    let score = format!("{} {score}", text.score);
    match status.phase {
        Phase::Countdown => status.countdown.unwrap_or_default().to_string(),
        Phase::Playing if report.is_empty() || report.ends_with(['.', '。']) => {
            format!("{report} {score}.")
        }
        Phase::Playing => format!("{report}. {score}."),
        Phase::Paused => text.paused.into(),
        Phase::Over => verdict.map(|verdict| verdict.spoken(&score, text)).unwrap_or_default(),
    }
}

fn next_target(Rating { prize, targets, rank }: Rating, text: &Text) -> Option<String> {
    if rank == targets.top_rank() {
        return None;
    }
    let prize = match prize {
        Prize::Medal => medal_name(rank + 1, text),
        Prize::Stars => text.next_star,
        Prize::Crown => text.crown,
    };
    Some(fill(
        text.prize_needs,
        &[("prize", &prize), ("target", &target_text(targets, rank + 1, text))],
    ))
}

pub fn no_record(reason: Uncounted, text: &Text) -> String {
    let reason = match reason {
        Uncounted::Watched | Uncounted::TakenOver => text.reason_computer,
        Uncounted::Practice => text.reason_practice,
        Uncounted::Assisted => text.reason_assisted,
        Uncounted::SeveralPlayers => text.reason_several_players,
        Uncounted::PartOfASet => text.missing_levels,
    };
    fill(text.no_record, &[("reason", &reason)])
}

fn onward_label(config: &AnyConfig, text: &Text) -> String {
    if let AnyConfig::Breakout(config) = config
        && let Some(campaign) = config.campaign()
    {
        fill(text.go_on_from, &[("level", &(campaign.first_level + 1))])
    } else if let AnyConfig::Breakout(config) = config
        && let Some(run) = config.run()
    {
        fill(text.on_to_tier, &[("tier", &run.tier.number())])
    } else if let AnyConfig::Pong(_) = config {
        text.next_opponent.into()
    } else if config.mode_info().is_puzzle {
        text.next_puzzle.into()
    } else {
        text.next_stage.into()
    }
}

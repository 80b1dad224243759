//! A challenge in words: on its card, under its race, and in the line that goes with its link.

use super::standing::{labelled_standing, standing_text};
use crate::engine::{Measure, PlayerName, Standing};
use crate::replay::{Challenge, Player};
use crate::text::{Text, fill};

/// Someone else, who may have given no name.
pub fn friend_name(name: &PlayerName, text: &Text) -> String {
    if name.is_empty() { text.a_friend.into() } else { name.to_string() }
}

/// The reader, who may have given no name.
pub fn own_name(name: &PlayerName, text: &Text) -> String {
    if name.is_empty() { text.you.into() } else { name.to_string() }
}

/// Who did what, as the words before the result, the result, and the words after it.
pub fn headline(sender: &Player, standing: Standing, text: &Text) -> [String; 3] {
    let template = match (standing.tiebreak, standing.measure) {
        (None, _) | (_, Measure::Points) => text.sender_scored,
        (Some(_), Measure::Margin) => text.sender_won_by,
        (Some(_), Measure::Moves | Measure::Time) => text.sender_won_in,
    };
    let (before, after) = template.split_once("{result}").unwrap_or((template, ""));
    let named = |words| fill(words, &[("name", &friend_name(&sender.name, text))]);
    [named(before), labelled_standing(standing, text), named(after)]
}

/// Both results of the race that a challenge answers, and the running score. `result` is the sender's,
/// and `names` has the sender's first.
pub fn answer_lines(
    challenge: &Challenge,
    result: Standing,
    [name, rival]: &[String; 2],
    text: &Text,
) -> Option<[String; 2]> {
    let answered = challenge.answers.as_ref()?;
    let [own_result, rival_result] = [result, Standing::unpack(answered.result, result.measure)]
        .map(|standing| standing_text(standing, text));
    let [wins, losses] = answered.wins;
    Some([
        format!("{name} {own_result} · {rival} {rival_result}"),
        fill(
            text.running_score,
            &[("name", name), ("wins", &wins), ("losses", &losses), ("rival", rival)],
        ),
    ])
}

/// [`answer_lines`] as the sender writes them to the player whom the challenge answers.
pub fn race_in_brief(challenge: &Challenge, standing: Standing, text: &Text) -> Option<String> {
    let sender = &challenge.sender.name;
    let sender = if sender.is_empty() { text.me.into() } else { sender.to_string() };
    let names = [sender, own_name(&challenge.answers.as_ref()?.player.name, text)];
    let [results, score] = answer_lines(challenge, standing, &names, text)?;
    Some(fill(text.race_in_brief, &[("results", &results), ("score", &score)]))
}

/// The line that goes with a challenge's link. `title` names the game, and the mode or the level.
pub fn caption(challenge: &Challenge, standing: Standing, title: &str, text: &Text) -> String {
    match race_in_brief(challenge, standing, text) {
        Some(race) => fill(text.reply_caption, &[("game", &title), ("race", &race)]),
        None => {
            fill(text.challenge, &[("game", &title), ("score", &labelled_standing(standing, text))])
        }
    }
}

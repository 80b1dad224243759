//! What the screen shows around Snake's board, in each kind of mode.

use super::{arena, briefing, clock, journey, puzzles, steering_hint};
use crate::engine::{Game, Outcome};
use crate::games::snake::{Board, Cell, Mode, ModeState, SnakeGame};
use crate::round::Round;
use crate::text::Text;
use crate::ui::components::Side;
use crate::ui::context::DisplayPrefs;
use crate::ui::games::{BoardInfo, GameView, PuzzleInfo};
use crate::view::snake::arena::{bout_result, latest_call, news};
use crate::view::snake::{puzzle_words, report};

pub fn board_info(round: &Round<SnakeGame>, prefs: DisplayPrefs) -> BoardInfo {
    let (game, text) = (&**round.game(), prefs.text());
    let (board, turned) = (game.board(), game.is_turned(prefs));
    let mut info = BoardInfo::new(round, board.width, board.height, text);
    info.has_hint_above = steering_hint::has_hint_above(game);
    info.goal = game.rules().goal;
    info.takes_near_goal = *game.mode() == ModeState::Free && !clock::is_timed(game, prefs);
    if game.countdown().is_none() {
        let head = game.bodies()[round.seats().viewer()].head();
        info.overlay_side = side_away_from(head, board, prefs.is_portrait, turned);
    }
    if let Some(goal @ 1..) = game.rules().goal {
        info.score_text = format!("{}/{goal}", round.score()).into();
    }
    let surroundings = (game.is_turn_based() && game.puzzle().is_none())
        .then(|| report::describe(game, turned, text));
    info.report = surroundings.clone().unwrap_or_default().into();
    add_arena(&mut info, round, surroundings, text);
    add_level(&mut info, game, text);
    add_puzzle(&mut info, round, turned, text);
    if game.outcome().is_some() && clock::is_timed(game, prefs) {
        info.remark = clock::describe_splits(game.stopwatch(), text);
    }
    info
}

fn add_arena(
    info: &mut BoardInfo,
    round: &Round<SnakeGame>,
    surroundings: Option<String>,
    text: &Text,
) {
    let Some(arena) = round.game().arena() else { return };
    let call = latest_call(round, text);
    let state = news(round, text).or(surroundings);
    let report = match &call {
        Some(call) => call.with_report(state),
        None => state,
    };
    info.report = report.unwrap_or_default().into();
    // A death that involves one snake is already told by the cause of the loss.
    info.remark = call.filter(|call| call.names_two).map(|call| call.line);
    info.score_text = format!("{}–{}", round.game().score(), arena.wins_against()).into();
    if let Some((heading, winner)) = bout_result(round, text) {
        (info.heading, info.winner_class) = (heading, winner.map(arena::seat_class));
    }
}

fn add_level(info: &mut BoardInfo, game: &SnakeGame, text: &Text) {
    let (Mode::Level(source), Some(level)) = (&game.config().mode, game.level()) else { return };
    let goal = briefing::goal(level, text);
    info.stage = game.config().stage().map(|stage| journey::stage_name(stage, text));
    let heading = match briefing::level_title(source, text) {
        Some(name) if info.stage.is_none() => format!("{name} — {goal}"),
        _ => goal,
    };
    info.has_meter = level.par.is_some();
    info.moves = Some(game.body().moves);
    info.briefing = Some((heading, briefing::twist_lines(level, text)));
}

fn add_puzzle(info: &mut BoardInfo, round: &Round<SnakeGame>, turned: bool, text: &Text) {
    let game = round.game();
    let (Mode::Puzzle(source), Some(state)) = (&game.config().mode, game.puzzle()) else { return };
    let news = match round.advice() {
        Some(advice) => Some(puzzle_words::advice_line(advice, turned, text)),
        None => state.is_stuck().then(|| text.stuck.into()),
    };
    let around = puzzle_words::around_the_head(game, turned, text);
    info.report = news.as_ref().map_or(around.clone(), |news| format!("{news} {around}")).into();
    let line = news.unwrap_or_else(|| briefing::puzzle_line(source, &state.puzzle, text));
    info.puzzle = Some(PuzzleInfo { line: line.into(), has_crown: state.puzzle.crown.is_some() });
    info.stage = game.config().puzzle_number().map(|number| puzzles::corner_name(number, text));
    info.moves = Some(game.body().moves);
    if game.outcome() == Some(Outcome::Won) {
        info.heading = text.solved;
    }
}

/// Where a dialog must stand to leave `cell` in view, if not in the middle.
fn side_away_from(cell: Cell, board: &Board, is_portrait: bool, turned: bool) -> Option<Side> {
    let (x, y) = board.position(cell);
    let sixth_across = x * 6 / board.width;
    let sixth_down = y * 6 / board.height;
    if matches!(sixth_across, 0 | 5) && !is_portrait {
        return None;
    }
    let sixth_along_window = if is_portrait && !turned { sixth_down } else { sixth_across };
    Some(if sixth_along_window < 3 { Side::End } else { Side::Start })
}

//! What is on Breakout's court.

use yew::prelude::*;

use super::bricks::Bricks;
use super::hud::{Hud, running_effects};
use super::menu::level_name;
use super::pickups;
use crate::engine::{Game, Gesture};
use crate::games::breakout::{Breakout, CAPSULE, Effect, SHOT};
use crate::round::{Action, EventLog, Phase, StepTimes};
use crate::text::fill;
use crate::ui::components::{Button, Effects};
use crate::ui::context::{use_display_prefs, use_text};
use crate::ui::games::court::{Sprite, Sprites, scenery_court};
use crate::ui::games::game_view::BoardProps;

/// With more balls than this, their trails would crowd the court.
const MOST_TRAILS: usize = 3;

#[component]
pub fn BreakoutBoard(props: &BoardProps<Breakout>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let game = &props.game;
    let on_move_on = use_callback(props.on_action.clone(), |_, on_action| {
        on_action.emit(Action::Gesture(Gesture::Skip));
    });
    html! {
        <div class="court" style={game.design().map(|_| format!("--hue:{}", sky_hue(game.level)))}>
            <Bricks cells={game.wall.cells().clone()} tuning={game.tuning} />
            if game.design().is_some() {
                <Hud
                    level={game.level}
                    level_name={level_name(&game.config.set, game.level, text)}
                    lives={game.lives}
                    effects={running_effects(game)}
                />
            }
            if game.serving {
                <p class="caption">
                    if let Some(level) = game.design() {
                        <LevelCredit
                            level={game.level}
                            name={level_name(&game.config.set, game.level, text)}
                            author={level.author.clone()}
                        />
                    }
                    { if prefs.is_touch { text.tap_launch } else { text.launch } }
                </p>
            } else if game.may_move_on && props.phase == Phase::Playing && !props.pilot.is_watched() {
                <Button class="move-on" label={text.move_on} onclick={on_move_on} />
            }
            <Effects events={props.events.clone()} />
            <Sprites sprites={sprites(game, &props.events)} court_width={game.tuning.court.x} step_times={props.step_times} />
        </div>
    }
}

/// From teal through blue to crimson. Other hues turn muddy when they are dark.
fn sky_hue(level: usize) -> usize {
    160 + (60 + level * 47) % 170
}

/// The game that plays behind the title. It has none of the stable markup.
pub fn scenery(game: &Breakout, step_times: Option<StepTimes>) -> Html {
    let mut sprites = vec![Sprite::paddle("bat", &game.paddle, &EventLog::default())];
    sprites.extend(game.balls.iter().map(|in_play| Sprite::ball("orb", &in_play.ball)));
    let wall =
        html! { <Bricks cells={game.wall.cells().clone()} tuning={game.tuning} is_scenery=true /> };
    scenery_court(game.tuning.court, wall, sprites, step_times)
}

#[derive(PartialEq, Properties)]
struct LevelCreditProps {
    /// Counted from 0.
    level: usize,
    name: AttrValue,
    author: AttrValue,
}

/// A level's name and its author. A file may leave either blank.
#[component]
fn LevelCredit(LevelCreditProps { level, name, author }: &LevelCreditProps) -> Html {
    let text = use_text();
    html! {
        <span>
            if name.is_empty() {
                <b>{ fill(text.level_number, &[("level", &(level + 1))]) }</b>
            } else {
                <b>{ name }</b>
            }
            { " " }
            if !author.is_empty() {
                { fill(text.by_author, &[("author", author)]) }
            }
        </span>
    }
}

/// Yew matches siblings from the end, so what comes and goes most is listed first.
fn sprites(game: &Breakout, events: &EventLog) -> Vec<Sprite> {
    let powers = &game.powers;
    let mut sprites = Vec::new();
    for shot in &powers.shots {
        sprites.push(Sprite::new("shot", SHOT, shot.previous, shot.centre));
    }
    if let Some(floor) = game.floor() {
        sprites.push(Sprite::new("floor", floor.max - floor.min, floor.centre(), floor.centre()));
    }
    for &(pickup, capsule) in powers.capsules.iter().rev() {
        let sprite = Sprite::new(pickups::class(pickup), CAPSULE, capsule.previous, capsule.centre);
        sprites.push(sprite.labelled(pickups::sign(pickup)));
    }
    let ball_class = if powers.has(Effect::Energy) {
        "ball energy"
    } else if powers.has(Effect::Explosive) {
        "ball primed"
    } else {
        "ball"
    };
    if game.balls.len() <= MOST_TRAILS {
        for in_play in &game.balls {
            let is_flying = in_play.held.is_none() && game.outcome().is_none();
            sprites.push(Sprite::trail(&in_play.ball, is_flying));
        }
    }
    for in_play in &game.balls {
        sprites.push(Sprite::ball(ball_class, &in_play.ball));
    }
    let paddle_class =
        if powers.has(Effect::Sticky) { "paddle player sticky" } else { "paddle player" };
    sprites.push(Sprite::paddle(paddle_class, &game.paddle, events));
    sprites
}

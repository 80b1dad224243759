//! What is on the court in Classic and the campaign.

use yew::prelude::*;

use super::bricks::Bricks;
use super::hud::{Hud, running_effects};
use super::multiplier::Multiplier;
use super::pickups;
use super::tally::TallyPanel;
use crate::engine::{Game, Gesture};
use crate::games::breakout::{Breakout, CAPSULE, Capsule, Effect, LevelPlay, SHOT};
use crate::round::{Action, EventLog, Phase};
use crate::text::fill;
use crate::ui::components::{Button, Effects};
use crate::ui::context::{use_dispatcher, use_display_prefs, use_text};
use crate::ui::games::court::{CROWD, CourtFloor, SceneryCourt, Sprite, Sprites};
use crate::ui::games::game_view::BoardProps;
use crate::view::labels::level_name;

#[component]
pub fn LevelBoard(props: &BoardProps<Breakout>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let (events, is_watched) = (props.round.events(), props.round.pilot().is_watched());
    let dispatcher = use_dispatcher();
    let on_move_on = use_callback(dispatcher, |_, dispatcher| {
        dispatcher.send.emit(Action::Gesture(Gesture::Skip))
    });
    let Some(game) = props.round.game().level_play() else { return Html::default() };
    let offers_move_on = game.may_move_on && props.round.phase() == Phase::Playing && !is_watched;
    let level_name =
        game.campaign.as_ref().map(|campaign| level_name(&campaign.set, game.level, text));
    let class = classes!(
        "court",
        game.campaign_level().map(|_| "has-levels"),
        game.powers.has(Effect::Darkness).then_some("dark"),
        offers_move_on.then_some("has-button"),
    );
    html! {
        <div {class}>
            <CourtFloor place={props.place} />
            // Each level's wall is a new element, so that it drops in.
            <div class="wall-holder">
                <Bricks key={game.level} cells={game.wall.cells().clone()} layout={game.wall.layout} />
            </div>
            <Multiplier value={if game.shows_tally() { 1 } else { game.multiplier }} />
            if let Some(level_name) = &level_name {
                <Hud
                    level={game.level}
                    level_name={level_name.clone()}
                    lives={game.lives}
                    effects={running_effects(game, props.round.game().period())}
                />
            }
            if game.shows_tally() {
                <TallyPanel tally={game.tally} {is_watched} />
            } else if game.serving {
                <p class="caption">
                    if let Some((level, name)) = game.campaign_level().zip(level_name) {
                        <LevelCredit {name} author={level.author.clone()} />
                    }
                    { prefs.by_device(text.launch, text.tap_launch, text.launch_with_pad) }
                </p>
            } else if offers_move_on {
                <Button class="move-on" label={text.move_on} shortcut="N" onclick={on_move_on} />
            }
            <Effects events={events.clone()} is_crowded={game.balls.len() > CROWD} />
            <Sprites sprites={sprites(game, events)} court={game.tuning.court} step_fraction={props.step_fraction} />
        </div>
    }
}

#[component]
pub fn LevelScenery(props: &BoardProps<Breakout>) -> Html {
    let Some(game) = props.round.game().level_play() else { return Html::default() };
    let mut sprites = vec![Sprite::paddle("bat", &game.paddle, &EventLog::default())];
    if !game.shows_tally() {
        sprites.extend(game.balls.iter().map(|in_play| Sprite::ball("orb", &in_play.ball)));
    }
    html! {
        <SceneryCourt size={game.tuning.court} place={props.place} {sprites} step_fraction={props.step_fraction}>
            <Bricks cells={game.wall.cells().clone()} layout={game.wall.layout} is_scenery=true />
        </SceneryCourt>
    }
}

#[derive(PartialEq, Properties)]
struct LevelCreditProps {
    name: AttrValue,
    author: AttrValue,
}

/// A level's name and its author. A file may leave the author blank.
#[component]
fn LevelCredit(LevelCreditProps { name, author }: &LevelCreditProps) -> Html {
    let text = use_text();
    html! {
        <span>
            <b>{ name }</b>
            { " " }
            if !author.is_empty() {
                { fill(text.by_author, &[("author", author)]) }
            }
        </span>
    }
}

fn sprites(game: &LevelPlay, events: &EventLog) -> Vec<Sprite> {
    let powers = &game.powers;
    let mut sprites = Vec::new();
    for &Capsule { pickup, mover, number } in powers.capsules.iter().rev() {
        let sprite = Sprite::new(pickups::class(pickup), CAPSULE, mover.previous, mover.centre);
        sprites.push(sprite.with_face(pickups::face(pickup), number));
    }
    for shot in &powers.shots {
        sprites.push(Sprite::new("shot", SHOT, shot.previous, shot.centre));
    }
    sprites.extend(game.floor().map(|floor| Sprite::filling("floor", floor)));
    let balls = if game.shows_tally() { &[] } else { &game.balls[..] };
    if balls.len() <= CROWD {
        for in_play in balls {
            let is_flying = in_play.held.is_none() && game.outcome.is_none();
            sprites.push(Sprite::trail(&in_play.ball, is_flying));
        }
    }
    for in_play in balls {
        sprites.push(Sprite::ball(ball_class(game), &in_play.ball));
    }
    sprites.push(Sprite::paddle(paddle_class(game), &game.paddle, events));
    sprites
}

fn ball_class(game: &LevelPlay) -> &'static str {
    let classes = [
        (Effect::Energy, "ball energy"),
        (Effect::Explosive, "ball primed"),
        (Effect::Weak, "ball weak"),
        (Effect::Chaos, "ball wild"),
    ];
    first_running(game, &classes).unwrap_or("ball")
}

fn paddle_class(game: &LevelPlay) -> &'static str {
    if !game.has_paddle() {
        return "paddle player gone";
    }
    let classes = [
        (Effect::Frozen, "paddle player frozen"),
        (Effect::Ghost, "paddle player fading"),
        (Effect::Sticky, "paddle player sticky"),
    ];
    first_running(game, &classes).unwrap_or("paddle player")
}

fn first_running(game: &LevelPlay, classes: &[(Effect, &'static str)]) -> Option<&'static str> {
    classes.iter().find(|&&(effect, _)| game.powers.has(effect)).map(|&(_, class)| class)
}

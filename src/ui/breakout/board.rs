//! What is on Breakout's court.

use yew::prelude::*;

use super::bricks::Bricks;
use super::hud::{Hud, running_effects};
use super::legend::{pickup_class, pickup_words};
use crate::engine::Gesture;
use crate::games::breakout::{Breakout, CAPSULE, Effect, SHOT};
use crate::round::{Command, Phase, Round};
use crate::text::{Text, fill};
use crate::ui::button::Button;
use crate::ui::court::{Court, Sprite};
use crate::ui::shell::Viewer;

pub fn board(round: &Round<Breakout>, viewer: Viewer, send: &Callback<Command>) -> Html {
    let (game, text) = (round.game(), viewer.text());
    html! {
        <Court sprites={sprites(game, text)} stride={round.stride()} events={round.events().clone()}>
            <Bricks cells={game.wall.cells().clone()} tuning={game.tuning} />
            if let Some(level) = game.design() {
                <Hud set={game.config.set.id} level={game.level} name={level.name.clone()} lives={game.lives}
                    effects={running_effects(game)} saves_progress={round.sets_records()} />
            }
            if game.serving {
                <p class="caption">{ credit(game, text) }{ if viewer.touch { text.tap_launch } else { text.launch } }</p>
            } else if game.may_move_on && round.phase() == Phase::Playing {
                { Button::new(text.move_on, send.reform(|_| Command::Gesture(Gesture::Skip))).class("move-on") }
            }
        </Court>
    }
}

fn credit(game: &Breakout, text: &Text) -> Option<Html> {
    let level = game.design()?;
    let name = if level.name.is_empty() {
        fill(text.level_number, &[("level", &(game.level + 1))])
    } else {
        level.name.clone()
    };
    let author =
        (!level.author.is_empty()).then(|| fill(text.by_author, &[("author", &level.author)]));
    Some(html! { <span><b>{ name }</b>{ " " }{ author }</span> })
}

fn sprites(game: &Breakout, text: &Text) -> Vec<Sprite> {
    let powers = &game.powers;
    let ball = match (powers.has(Effect::Energy), powers.has(Effect::Explosive)) {
        (true, _) => "ball energy",
        (_, true) => "ball primed",
        _ => "ball",
    };
    let paddle = if powers.has(Effect::Sticky) { "paddle player sticky" } else { "paddle player" };
    // Yew matches siblings from the end, so what comes and goes most is first.
    let mut sprites = Vec::new();
    sprites.extend(powers.shots.iter().map(|shot| Sprite {
        class: "shot",
        label: "",
        size: SHOT,
        from: shot.previous,
        to: shot.centre,
    }));
    sprites.extend(game.floor().map(|floor| Sprite {
        class: "floor",
        label: "",
        size: floor.max - floor.min,
        from: floor.centre(),
        to: floor.centre(),
    }));
    sprites.extend(powers.capsules.iter().rev().map(|&(pickup, capsule)| {
        let (class, label) = (pickup_class(pickup), pickup_words(pickup, text).0);
        Sprite { class, label, size: CAPSULE, from: capsule.previous, to: capsule.centre }
    }));
    sprites.extend(game.balls.iter().map(|orb| Sprite::ball(ball, &orb.ball)));
    sprites.push(Sprite::paddle(paddle, &game.paddle));
    sprites
}

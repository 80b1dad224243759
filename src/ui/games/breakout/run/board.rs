//! What is on a run's court.

use glam::DVec2;
use yew::prelude::*;

use super::boss_bar::BossBar;
use super::build::{Build, BuildStyle};
use super::wall::RunWall;
use crate::engine::Outcome;
use crate::games::breakout::run::{COIN, COURT, DART, Run, RunPhase, STONE, WALLS};
use crate::games::breakout::{Breakout, Mover};
use crate::round::EventLog;
use crate::ui::components::Effects;
use crate::ui::context::use_display_prefs;
use crate::ui::games::breakout::hud::Hud;
use crate::ui::games::breakout::multiplier::Multiplier;
use crate::ui::games::court::{CROWD, CourtFloor, SceneryCourt, Sprite, Sprites};
use crate::ui::games::game_view::BoardProps;
use crate::view::runs::{boss_health, boss_words, wall_name};

/// A delayed hit that is due within this many steps counts towards `CROWD`, as a ball does.
const ABOUT_TO_LAND: u32 = 30;
const LANDING_MARK: DVec2 = DVec2::new(22.0, 14.0);

#[component]
pub fn RunBoard(props: &BoardProps<Breakout>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let Some(run) = props.round.game().run() else { return Html::default() };
    let events = props.round.events();
    let landing = run.waiting_hits.iter().filter(|&&(_, steps)| steps <= ABOUT_TO_LAND);
    let is_crowded = run.balls.len() > CROWD || landing.count() > CROWD;
    html! {
        <>
            <div class="court of-run">
                <CourtFloor place={props.place} />
                // Each wall is a new element, so that it drops in.
                <div class="wall-holder"><RunWall key={run.level} ..run.into() /></div>
                <Multiplier value={if has_balls(run) { run.multiplier } else { 1 }} />
                if let Some(boss) = &run.boss {
                    <BossBar label={boss_health(boss, text)} health={boss.health} full={boss.full_health} />
                }
                <Hud level={run.level} of_levels={WALLS} lives={run.lives} />
                if run.phase == RunPhase::Serving {
                    <p class="caption">
                        if let Some([name, hint]) = run.boss.as_ref().map(|boss| boss_words(boss.kind, text)) {
                            <span><b>{ name }</b></span><span>{ hint }</span>
                        } else {
                            <span><b>{ wall_name(run.level, text) }</b></span>
                        }
                        { prefs.by_device(text.launch, text.tap_launch, text.launch_with_pad) }
                    </p>
                }
                <Effects events={events.clone()} {is_crowded} />
                <Sprites sprites={sprites(run, events)} court={COURT} step_fraction={props.step_fraction} />
            </div>
            <Build build={run.build.clone()} style={BuildStyle::InPlay} />
        </>
    }
}

#[component]
pub fn RunScenery(props: &BoardProps<Breakout>) -> Html {
    let Some(run) = props.round.game().run() else { return Html::default() };
    let mut sprites = vec![Sprite::paddle("bat", &run.paddle, &EventLog::default())];
    sprites.extend(run.balls.iter().map(|flying| Sprite::ball("orb", &flying.ball)));
    html! {
        <SceneryCourt size={COURT} place={props.place} {sprites} step_fraction={props.step_fraction}>
            <RunWall is_scenery=true ..run.into() />
        </SceneryCourt>
    }
}

fn has_balls(run: &Run) -> bool {
    matches!(run.phase, RunPhase::Serving | RunPhase::Playing | RunPhase::Over(Outcome::Lost))
}

fn sprites(run: &Run, events: &EventLog) -> Vec<Sprite> {
    let sprite =
        |class, size| move |mover: &Mover| Sprite::new(class, size, mover.previous, mover.centre);
    let mut sprites = Vec::from_iter(run.coins.iter().map(sprite("coin", COIN)));
    sprites.extend(run.darts.iter().map(sprite("shot", DART)));
    sprites.extend(run.stones.iter().map(sprite("stone", STONE)));
    sprites.extend(run.net().map(|net| Sprite::filling("safety-net", net)));
    let is_flying = run.phase == RunPhase::Playing;
    if is_flying
        && run.stats.shows_landing
        && let Some(ball) = run.next_ball()
    {
        let line = run.paddle.line(ball);
        let at = DVec2::new(ball.landing(line, COURT.x), line - LANDING_MARK.y / 2.0);
        sprites.push(Sprite::new("landing", LANDING_MARK, at, at));
    }
    let balls = if has_balls(run) { &run.balls[..] } else { &[] };
    if balls.len() <= CROWD {
        sprites.extend(balls.iter().map(|flying| Sprite::trail(&flying.ball, is_flying)));
    }
    let class = match (run.stats.speed > 1.0, run.stats.damage > 1) {
        (true, _) => "ball hot",
        (_, true) => "ball heavy",
        _ => "ball",
    };
    sprites.extend(balls.iter().map(|flying| Sprite::ball(class, &flying.ball)));
    let class = if run.chipped > 0 { "paddle player chipped" } else { "paddle player" };
    sprites.push(Sprite::paddle(class, &run.paddle, events));
    sprites
}

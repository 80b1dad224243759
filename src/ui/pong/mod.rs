//! Pong on the page.

use strum::VariantArray;
use yew::prelude::*;

use super::cartridge::{Cartridge, Face, Menu};
use super::choices::Choices;
use super::court::{Court, Sprite};
use super::shell::{Shell, Viewer};
use crate::engine::{Game, Options, Outcome};
use crate::games::pong::{COURT, Config, Mode, Pong, Strength};
use crate::round::{Command, Round};
use crate::text::Text;

fn mode_words(mode: Mode, text: &Text) -> (&'static str, &'static str) {
    match mode {
        Mode::Classic => (text.classic, text.pong_classic_hint),
        Mode::Match => (text.pong_match, text.match_hint),
        Mode::Versus => (text.versus, text.versus_hint),
    }
}

fn strength_name(strength: Strength, text: &Text) -> &'static str {
    match strength {
        Strength::Easy => text.easy,
        Strength::Normal => text.normal,
        Strength::Hard => text.hard,
    }
}

impl Cartridge for Pong {
    fn menu(&config: &Config, text: &'static Text) -> Menu {
        let modes = Choices::new(text.mode, Mode::VARIANTS, config.mode, |mode| {
            (mode_words(mode, text).0, Config { mode, ..config }.remembered())
        });
        let mut menu = Menu::new(modes, mode_words(config.mode, text).1);
        if config.mode == Mode::Match {
            menu.options.push(Choices::new(
                text.opponent,
                Strength::VARIANTS,
                config.opponent,
                |opponent| {
                    (strength_name(opponent, text), Config { opponent, ..config }.remembered())
                },
            ));
            menu.tags.push(strength_name(config.opponent, text).into());
        }
        menu.tags.extend(config.slow.then(|| text.slow_ball.into()));
        menu
    }

    fn personalise(config: &mut Config, shell: &Shell) {
        config.slow |= shell.profile().settings.slow_ball;
    }

    fn face(&self, viewer: Viewer) -> Face {
        let text = viewer.text();
        let mode = self.config.mode;
        let verdict = match (mode, self.outcome() == Some(Outcome::Won)) {
            (Mode::Versus, true) => text.bottom_wins,
            (Mode::Versus, false) => text.top_wins,
            (_, true) => text.computer_loses,
            (_, false) => text.you_lose,
        };
        let face =
            Face::new(mode_words(mode, text).0, (COURT.x as usize, COURT.y as usize), None, text);
        Face { verdict, against: (mode != Mode::Classic).then_some(self.points[1]), ..face }
    }

    fn board(round: &Round<Self>, _: Viewer, _: &Callback<Command>) -> Html {
        let pong = round.game();
        let [bottom, top] = &pong.paddles;
        let ball = if pong.countdown().is_some() { "ball unserved" } else { "ball" };
        let sprites = vec![
            Sprite::paddle("paddle", top),
            Sprite::paddle("paddle player", bottom),
            Sprite::ball(ball, &pong.ball),
        ];
        html! {
            <Court {sprites} stride={round.stride()} events={round.events().clone()}>
                { net((pong.config.mode != Mode::Classic).then_some(pong.points)) }
            </Court>
        }
    }
}

/// The halfway line, with each side's points. Those are drawn by the style, as decoration.
fn net(points: Option<[u32; 2]>) -> Html {
    let [bottom, top] = [0, 1].map(|end| points.map(|points| points[end].to_string()));
    html! { <div class="net" data-top={top} data-bottom={bottom} aria-hidden="true" /> }
}

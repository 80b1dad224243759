//! Breakout on the page.

mod bricks;

use strum::VariantArray;
use yew::prelude::*;

use super::cartridge::{Cartridge, Face, Menu};
use super::choices::Choices;
use super::court::{Court, Sprite};
use super::shell::{Shell, Viewer};
use crate::engine::{Game, Options};
use crate::games::breakout::{Breakout, Config, Mode};
use crate::round::Round;
use crate::text::Text;
use bricks::Bricks;

fn mode_words(mode: Mode, text: &Text) -> (&'static str, &'static str) {
    match mode {
        Mode::Classic => (text.classic, text.breakout_classic_hint),
    }
}

impl Cartridge for Breakout {
    fn menu(config: &Config, text: &'static Text) -> Menu {
        let modes = Choices::new(text.mode, Mode::VARIANTS, config.mode, |mode| {
            (mode_words(mode, text).0, Config { mode, ..config.clone() }.lasting())
        });
        let mut menu = Menu::new(modes, mode_words(config.mode, text).1);
        menu.tags.extend(config.slow.then(|| text.slow_ball.into()));
        menu
    }

    fn personalise(config: &mut Config, shell: &Shell) {
        config.slow |= shell.profile().settings.slow_ball;
    }

    fn face(&self, viewer: Viewer) -> Face {
        let text = viewer.text();
        let size = (self.table.court.x as usize, self.table.court.y as usize);
        Face::new(mode_words(self.config.mode, text).0, size, self.outcome(), text)
    }

    fn board(round: &Round<Self>, viewer: Viewer) -> Html {
        let text = viewer.text();
        let game = round.game();
        let sprites =
            vec![Sprite::paddle("paddle player", &game.paddle), Sprite::ball("ball", &game.ball)];
        html! {
            <Court {sprites} stride={round.stride()} events={round.events().clone()}>
                <Bricks cells={game.wall.cells().clone()} table={game.table} />
                if game.waiting {
                    <p class="caption">{ if viewer.touch { text.tap_launch } else { text.launch } }</p>
                }
            </Court>
        }
    }
}

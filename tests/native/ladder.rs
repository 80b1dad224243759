//! The ladder's opponents, and what a match adds to the progress.

use strum::VariantArray;
use tricade::engine::{Bot, Game, Measure, Options, Outcome, Standing, Tiebreak};
use tricade::games::AnyConfig;
use tricade::games::pong::{Config, ModeName, Pong, PongBot, Rung};
use tricade::progress::{Finale, Progress};
use tricade::round::{Loading, RoundResult};

use crate::climber::{Climber, Tactic, link_to, rate};
use crate::support::{TestRound, game, setup, watched};

fn result(rung: Rung, own: u32, against: u32) -> RoundResult {
    let mut result = TestRound::<Pong>::start(&link_to(rung)).round.result();
    let tiebreak = (own == 5).then(|| Tiebreak::Margin(5 - against as i32));
    result.standing = Standing { measure: Measure::Margin, score: own, tiebreak };
    result.outcome = Some(if own == 5 { Outcome::Won } else { Outcome::Lost });
    result
}

#[test]
fn the_margin_gives_the_stars() {
    let stars = [(4, 5), (5, 4), (5, 3), (5, 2), (5, 1), (5, 0)].map(|(own, against)| {
        let mut progress = Progress::default();
        progress.apply(&result(Rung::Pip, own, against)).unwrap();
        progress.stars_on(Rung::Pip)
    });
    assert_eq!(stars, [0, 1, 1, 2, 2, 3]);
}

#[test]
fn each_win_opens_the_next_rung_and_the_last_is_the_ending() {
    let mut progress = Progress::default();
    for &rung in Rung::VARIANTS {
        assert_eq!(progress.furthest_rung(), rung);
        assert_eq!(progress.apply(&result(rung, 4, 5)).unwrap().onward, None);
        let unlocks = progress.apply(&result(rung, 5, 4)).unwrap();
        assert_eq!(unlocks.onward, rung.next().map(|next| AnyConfig::Pong(next.into())));
        assert_eq!(unlocks.finale, (rung == Rung::TOP).then_some(Finale::Ladder));
    }
    assert_eq!(progress.apply(&result(Rung::TOP, 0, 5)).unwrap().finale, None);
}

#[test]
fn a_rung_that_a_link_led_to_keeps_its_stars_and_opens_none() {
    let mut progress = Progress::default();
    for rung in [Rung::Gale, Rung::TOP] {
        let unlocks = progress.apply(&result(rung, 5, 0)).unwrap();
        assert_eq!((unlocks.onward, unlocks.finale), (None, None));
    }
    assert_eq!((progress.furthest_rung(), progress.ladder_stars()), (Rung::Pip, 6));
}

#[test]
fn a_title_offers_smash_first_and_a_link_has_it_only_if_it_says_so() {
    for (name, link) in
        [(ModeName::Match, "mode=match&opponent=normal"), (ModeName::Versus, "mode=versus")]
    {
        assert_eq!(Config::offered(name).query().to_string(), format!("{link}&smash=1"));
        assert!(!setup::<Pong>(link).config.mode.has_smash());
    }
}

#[test]
fn no_opponent_is_faster_than_the_keys() {
    for &rung in Rung::VARIANTS {
        let mut pong: Pong = game(&link_to(rung), 3);
        let (mut person, mut bot) = (Climber::new(Tactic::Usual, 3), PongBot::default());
        while pong.outcome().is_none() {
            let chosen = bot.next_move(&pong, 1);
            assert!(f64::from(chosen.slide.abs()) <= pong.key_speed(), "{rung:?}");
            pong.step([person.next_move(&pong), chosen], &mut Vec::new());
        }
    }
}

#[test]
fn the_ladder_gets_harder_and_each_weakness_pays() {
    let wins = |rung, tactic| rate(&link_to(rung), tactic, 24).0;
    let [low, middle, top] =
        [Rung::Pip, Rung::Gale, Rung::Nova].map(|rung| wins(rung, Tactic::Usual));
    assert!(low > 0.9 && low > middle && middle > top && top < 0.35, "{low} {middle} {top}");
    for &rung in &Rung::VARIANTS[2..] {
        assert!(wins(rung, Tactic::against(rung)) > wins(rung, Tactic::Usual), "{rung:?}");
    }
    let [smash, never, mash] =
        [Tactic::Smash, Tactic::NeverSmash, Tactic::Mash].map(|tactic| wins(Rung::Gale, tactic));
    assert!(smash > never && never > mash, "{smash} {never} {mash}");
}

#[test]
fn the_autopilot_climbs_every_rung_and_a_saved_match_goes_on_from_the_same_state() {
    for &rung in Rung::VARIANTS {
        let mut play = watched::<Pong>(&link_to(rung), 1500);
        let resumed =
            TestRound::<Pong>::load(Loading::resume(play.round.snapshot(), |_| {}).unwrap()).0;
        assert_eq!(resumed.game(), play.game());
        play.ticks(60_000);
        assert_eq!(play.game().outcome(), Some(Outcome::Won), "{rung:?}");
    }
}

//! What the second release's build stored and exported.

use std::collections::BTreeMap;

use tricade::codec::checksum;
use tricade::engine::{Feat, Game, Playable, Tiebreak};
use tricade::games::breakout::Breakout;
use tricade::games::breakout::levels::{self, LevelSet};
use tricade::games::pong::Pong;
use tricade::games::snake::SnakeGame;
use tricade::progress::RecordKey;
use tricade::round::Loading;
use tricade::storage::{ImportReport, KeyValueStore, MemoryStore, SavedOptions};

use crate::portable::fingerprint;
use crate::stores::{import, open};
use crate::support::{TestRound, watched};

/// The id that it gave to `levels.txt`, which has symbols that its ids left out.
const SET: u32 = 1_568_119_866;

/// As it left them, and as its backup restores them.
fn stores() -> [MemoryStore; 2] {
    let texts: BTreeMap<_, _> =
        serde_json::from_str(include_str!("../fixtures/release-6baef3f/storage.json")).unwrap();
    let restored = MemoryStore::default();
    let report =
        import(&mut open(&restored), include_str!("../fixtures/release-6baef3f/backup.tricade"));
    assert_eq!(report, Ok(ImportReport::default()));
    [MemoryStore::from(texts), restored]
}

#[test]
fn all_of_it_opens_whole() {
    for store in stores() {
        assert_eq!(open(&store).take_errors(), []);
        let data = open(&store);
        let mut scores = Vec::new();
        for (key, record) in data.progress().records() {
            let score = record.result.score;
            assert!(
                fingerprint(&data.replay(key).unwrap()).starts_with(&format!("score={score} "))
            );
            scores.push(score);
        }
        assert_eq!(scores, [100, 19_800, 100, 100, 2, 14, 1, 3]);
        let rounds = data.index().continuable().map(|round| data.read_unfinished(round).unwrap());
        assert_eq!(Vec::from_iter(rounds.map(|round| round.summary.result.score)), [19_800, 1, 3]);
        assert_eq!((data.index().drafts.len(), data.progress().journey_stars()), (2, 3));
        assert!(data.profile().settings.high_contrast && data.progress().has_played_daily(20_513));
    }
}

#[test]
fn its_made_levels_keep_their_records_and_names_under_short_keys() {
    for store in stores() {
        let data = open(&store);
        assert!(store.keys("").iter().all(|key| key.len() < 80));
        let keys = data.progress().records().keys().filter_map(|key| RecordKey::parse(key));
        let made = Vec::from_iter(keys.filter(|key| key.design_id().is_some()));
        assert_eq!(made.len(), 2);
        assert_eq!(data.index().level_set_name(made[1].design_id().unwrap()), Some("Snack"));
        assert_eq!(data.progress().best(&made[1]).unwrap().tiebreak, Some(Tiebreak::Moves(3)));
    }
}

#[test]
fn its_level_set_keeps_its_id_its_stars_and_its_unfinished_round() {
    for store in stores() {
        let mut data = open(&store);
        let levels = levels::read(include_bytes!("../fixtures/release-6baef3f/levels.txt")).levels;
        let file = LevelSet::new("again".into(), levels).unwrap();
        assert_ne!(file.id, SET);
        assert_eq!(
            (data.identify_level_set(file).id, data.progress().rank(Feat::Level(SET, 0))),
            (SET, 3)
        );

        let round = data.read_unfinished(&data.index().unfinished[0]).unwrap();
        let loading = Loading::<Breakout>::resume(round, |config| config.load_levels(data.index()));
        let play = TestRound::load(loading.unwrap()).0;
        assert_eq!((play.game().score(), play.game().level_play().unwrap().level), (19_800, 1));
    }
}

/// The numbers are from a build before the ladder and the rivals' habits.
#[test]
fn the_released_opponents_play_each_seed_as_they_did() {
    fn matches<G: Playable>(query: &str, steps: usize) -> u32 {
        let codes = (0..3).map(|seed| watched::<G>(&format!("{query}&seed={seed}"), steps).code());
        checksum(String::from_iter(codes).as_bytes())
    }
    for (opponent, in_arena, in_pong) in [
        ("easy", 0x1954fce6, 0xc47a942e),
        ("normal", 0x5e748d45, 0x96747efd),
        ("hard", 0xc63f2363, 0xda4b9873),
    ] {
        assert_eq!(
            matches::<SnakeGame>(
                &format!("mode=arena&rivals=3&size=small&opponent={opponent}"),
                700
            ),
            in_arena
        );
        assert_eq!(matches::<Pong>(&format!("mode=match&opponent={opponent}"), 6000), in_pong);
    }
}

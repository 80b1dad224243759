use proptest::prelude::*;
use tricade::engine::Options;
use tricade::games::snake::{ModeName, Pace, SnakeGame};
use tricade::round::Setup;
use tricade::route::{LinkError, Query};

use crate::seeded;
use crate::support::setup;

fn read(query: &str) -> (Setup<SnakeGame>, Option<LinkError>) {
    Setup::read(&Query::parse(query))
}

#[test]
fn a_link_sets_the_options_and_any_u64_seed() {
    let setup = setup::<SnakeGame>("mode=classic&pace=fast&seed=18446744073709551615");
    assert_eq!((setup.config.mode.name(), setup.config.pace), (ModeName::Classic, Pace::Fast));
    assert_eq!(setup.seed, Some(u64::MAX));
}

#[test]
fn a_bad_option_is_named_and_the_good_ones_still_count() {
    for bad in ["mode=warp", "length=2", "length=448", "seed=-1", "seed=18446744073709551616"] {
        let (setup, error) = read(&format!("{bad}&pace=fast"));
        assert!(matches!(error, Some(LinkError::BadValue { option, .. }) if option == bad));
        assert_eq!(setup.config.pace, Pace::Fast);
    }
    assert_eq!(read("colour=red").1, Some(LinkError::UnknownOption("colour=red".into())));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_query_gives_options_that_survive_their_own_link(
        query in "((mode|pace|size|maze|length|\\PC{0,3})=(classic|maze|feast|fast|small|[0-9]{1,4}|\\PC{0,3})&){0,5}",
    ) {
        let config = read(&query).0.config;
        prop_assert_eq!(setup::<SnakeGame>(&config.query().to_string()).config, config);
    }
}

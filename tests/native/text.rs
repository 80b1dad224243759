use tricade::text::Language::{self, *};
use tricade::text::fill;

#[test]
fn the_first_known_browser_language_is_chosen() {
    for (tags, language) in [
        ("fr zh-TW en", TraditionalChinese),
        ("zh-Hans-HK", SimplifiedChinese),
        ("zh-Hant-CN", TraditionalChinese),
        ("zh", SimplifiedChinese),
        ("en-GB zh", English),
        ("de", English),
    ] {
        assert_eq!(
            Language::preferred(&tags.split(' ').map(String::from).collect::<Vec<_>>()),
            language
        );
    }
}

#[test]
fn braces_in_a_value_stay_text() {
    assert_eq!(fill("{} and {}.", &[&"{}", &2]), "{} and 2.");
}

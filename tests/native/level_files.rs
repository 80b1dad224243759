use proptest::prelude::*;
use tricade::games::breakout::levels::{Cause, Damage, read};

use crate::seeded;
use crate::support::level_text;

fn sample() -> String {
    ["Version: 1.00\n", &level_text("Café €", &["dd.c"], &["b"]), &level_text("", &["", "*E"], &[])]
        .concat()
}

#[test]
fn files_as_people_have_them_give_the_same_levels() {
    let (text, clean) = (sample(), read(sample().as_bytes()));
    assert_eq!(
        (clean.levels.len(), clean.damage, clean.levels[0].name.as_str()),
        (2, None, "Café €")
    );
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let mut variants: Vec<Vec<u8>> = vec![
        format!("\u{feff}{text}\u{1a}").into(),
        text.trim_end().into(),
        text.replace("dd.c..........", "dd.c..........ignored").into(),
        text.chars()
            .map(|character| if character == '€' { 0x80 } else { character as u8 })
            .collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let trimmed: String =
        text.lines().map(|line| format!("{}\n", line.trim_end_matches('.'))).collect();
    let empty_bonus = format!("Bonus:\n{}", "..............\n".repeat(18));
    variants.extend(
        [
            format!("My levels\n=========\n\n{text}\nThe end, with thanks.\n"),
            text.replace("Level:", "# Next one\n// by me\nLevel:")
                .replace("Bricks:\n", "Bricks:\n# top rows\n"),
            text.replacen("Bricks:", "; note\nBricks:", 1),
            text.replace("*E............", "*E"),
            text.replace(&empty_bonus, ""),
            text.replace("\n..............", "\n."),
            text.replace("\n..............", "\n.").trim_end().into(),
            text.replace(&empty_bonus, "").replace("\n..............", "\n.").trim_end().into(),
            trimmed.replace("Level:", "\n# Next one\nLevel:"),
            trimmed.trim_end().into(),
            trimmed,
        ]
        .map(String::into_bytes),
    );
    variants.extend(
        ["\r\n", "\r", "\r\r\n", " \t\n", "\n  ", "\n\n"].map(|end| text.replace('\n', end).into()),
    );
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(read(variant), clean, "variant {index}");
    }
}

#[test]
fn damage_is_named_by_line_and_earlier_levels_are_kept() {
    let cut: String = sample().split_inclusive('\n').take(50).collect();
    for (text, levels, line, cause) in [
        ("Dear diary".into(), 0, 1, Cause::Expected("Level:")),
        (String::new(), 0, 1, Cause::Expected("Level:")),
        (cut, 1, 50, Cause::CutShort),
        (sample().replace("*E............\n", ""), 1, 64, Cause::MissingRow(18)),
        (sample().replace("dd.c..........\n", "\n"), 0, 24, Cause::MissingRow(18)),
        (sample().replace("*E............\n", "*E\nd\n"), 1, 65, Cause::ExtraRow),
        (sample()[..sample().len() - 5].into(), 1, 83, Cause::CutShort),
        (level_text("", &["d"], &[]).repeat(4001), 4000, 164_001, Cause::TooManyLevels),
        (sample().replacen("Bonus:", "Bogus:", 1), 0, 24, Cause::Expected("Bonus:")),
    ] {
        let reading = read(text.as_bytes());
        assert_eq!((reading.levels.len(), reading.damage), (levels, Some(Damage { line, cause })));
    }
}

#[test]
fn a_level_with_nothing_to_break_is_skipped_and_counted() {
    let reading = read((sample() + &level_text("", &["#@E"], &[])).as_bytes());
    assert_eq!((reading.levels.len(), reading.skipped, reading.damage), (2, 1, None));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_bytes_spliced_in_give_levels_or_a_reason(junk: Vec<u8>, at in 0..1100_usize, cut in 0..40_usize) {
        let mut bytes = sample().into_bytes();
        bytes.splice(at..at + cut, junk.clone());
        for reading in [read(&bytes), read(&junk)] {
            prop_assert!(reading.damage.is_some() || reading.levels.len() + reading.skipped > 0);
        }
    }
}

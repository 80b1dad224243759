//! The rows of Snake's options.

use strum::VariantArray;
use yew::prelude::*;

use super::rule_fields::{EdgesField, FoodsField};
use super::twists::TwistSwitches;
use crate::games::snake::{
    Config, FreePlay, GOALS, Lineup, MAZES, Mode, Pace, Rules, Size, Strength,
};
use crate::text::Text;
use crate::ui::components::{ChoiceField, OnOffField, named};
use crate::ui::context::use_text;
use crate::ui::games::MenuProps;
use crate::view::labels::{pace_name, pace_speed, strength_name};

#[component]
pub fn SnakeOptionRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    let text = use_text();
    let Config { mode, pace } = config.clone();
    let on_mode = on_choose.reform(move |mode| Config { mode, pace });
    let on_pace = on_choose.reform(move |pace| Config { mode: mode.clone(), pace });
    let pace_field =
        html! { <PaceField paces={Pace::VARIANTS.to_vec()} chosen={pace} on_choose={on_pace} /> };

    match config.mode {
        Mode::Free(free) => {
            let on_free = on_mode.reform(Mode::Free);
            let on_rules = on_free.reform(move |rules| free.mixed(rules));
            // A practice length that suits one board may not fit another.
            let on_size = on_free.reform(move |size| FreePlay { size, length: None, ..free });
            html! {
                <>
                    if free.is_mix() {
                        <MixFields config={free.rules} on_choose={&on_rules} />
                    }
                    { pace_field }
                    if free.rules.maze.is_none() {
                        <SizeField config={free.size} on_choose={on_size} />
                    }
                    if free.has_practice() {
                        <PracticeField config={free} on_choose={on_free} />
                    }
                    if free.is_mix() {
                        <TwistSwitches rules={free.rules} on_choose={on_rules} />
                    }
                </>
            }
        }
        Mode::Arena { lineup, size } => html! {
            <>
                <ChoiceField<usize>
                    label={text.players}
                    choices={named([1, 2], |count| count.to_string())}
                    chosen={lineup.players}
                    on_choose={on_mode.reform(move |players| Mode::Arena { lineup: lineup.with_players(players), size })}
                />
                <RivalFields config={lineup} on_choose={on_mode.reform(move |lineup| Mode::Arena { lineup, size })} />
                { pace_field }
                <SizeField config={size} on_choose={on_mode.reform(move |size| Mode::Arena { lineup, size })} />
            </>
        },
        Mode::Level(_) => pace_field,
        Mode::Puzzle(_) => Html::default(),
    }
}

#[component]
fn MixFields(&MenuProps { config: rules, ref on_choose }: &MenuProps<Rules>) -> Html {
    let text = use_text();
    html! {
        <>
            <EdgesField config={rules} {on_choose} />
            <FoodsField config={rules} {on_choose} />
            <ChoiceField<Option<usize>>
                label={text.maze}
                choices={off_or(0..MAZES, |maze| (maze + 1).to_string(), text)}
                chosen={rules.maze}
                on_choose={on_choose.reform(move |maze| Rules { maze, ..rules })}
            />
            <ChoiceField<Option<u32>>
                label={text.goal}
                choices={off_or(GOALS, |goal| goal.to_string(), text)}
                chosen={rules.goal}
                on_choose={on_choose.reform(move |goal| Rules { goal, ..rules })}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PaceFieldProps {
    pub paces: Vec<Pace>,
    pub chosen: Pace,
    pub on_choose: Callback<Pace>,
}

#[component]
pub fn PaceField(PaceFieldProps { paces, chosen, on_choose }: &PaceFieldProps) -> Html {
    let text = use_text();
    html! {
        <ChoiceField<Pace>
            label={text.pace}
            choices={named(paces.clone(), |pace| pace_name(pace, text))}
            details={Vec::from_iter(paces.iter().map(|&pace| pace_speed(pace, text).into()))}
            chosen={*chosen}
            {on_choose}
        />
    }
}

#[component]
pub fn RivalFields(&MenuProps { config: lineup, ref on_choose }: &MenuProps<Lineup>) -> Html {
    let text = use_text();
    html! {
        <>
            <ChoiceField<usize>
                label={text.rivals}
                choices={named(Lineup::rivals_beside(lineup.players), |count| count.to_string())}
                chosen={lineup.rivals}
                on_choose={on_choose.reform(move |rivals| Lineup { rivals, ..lineup })}
            />
            if lineup.rivals > 0 {
                <ChoiceField<Strength>
                    label={text.rival_strength}
                    choices={named(Strength::VARIANTS.to_vec(), |strength| strength_name(strength, text))}
                    chosen={lineup.opponent}
                    on_choose={on_choose.reform(move |opponent| Lineup { opponent, ..lineup })}
                />
                <OnOffField label={text.habits} is_on={lineup.habits} on_choose={on_choose.reform(move |habits| Lineup { habits, ..lineup })} />
            }
        </>
    }
}

#[component]
pub fn SizeField(&MenuProps { config: chosen, ref on_choose }: &MenuProps<Size>) -> Html {
    let text = use_text();
    let choices = named(Size::VARIANTS.to_vec(), |size| size_name(size, text));
    html! { <ChoiceField<Size> label={text.size} {choices} {chosen} {on_choose} /> }
}

#[component]
fn PracticeField(&MenuProps { config: free, ref on_choose }: &MenuProps<FreePlay>) -> Html {
    let text = use_text();
    let area = free.board().area();
    let mut lengths = vec![area / 2, area * 3 / 4, area * 9 / 10];
    // A link may ask for any length.
    lengths.extend(free.length.filter(|length| !lengths.contains(length)));
    html! {
        <ChoiceField<Option<usize>>
            label={text.practice}
            choices={off_or(lengths, |length| percent(length, free), text)}
            chosen={free.length}
            on_choose={on_choose.reform(move |length| FreePlay { length, ..free })}
        />
    }
}

/// "Off", and then each of the values.
fn off_or<T: Clone>(
    values: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
    text: &Text,
) -> Vec<(Option<T>, AttrValue)> {
    let values = [None].into_iter().chain(values.into_iter().map(Some));
    named(values, |value| value.map_or(text.off.into(), &name))
}

/// How much of the board a snake of this length fills. Only a full board is 100%.
pub fn percent(length: usize, free: FreePlay) -> String {
    let area = free.board().area();
    format!("{}%", ((length * 100 + area / 2) / area).min(99))
}

pub fn size_name(size: Size, text: &Text) -> &'static str {
    match size {
        Size::Small => text.small,
        Size::Normal => text.medium,
        Size::Large => text.large,
    }
}

//! A round on the level that is being drawn. It is not saved, and sets no record.

use by_address::ByAddress;
use yew::prelude::*;

use crate::platform::clock;
use crate::round::{Action, Phase, Round};
use crate::route::{GameId, Named, Query};
use crate::ui::components::{
    Announcer, Button, ButtonRow, Dialog, GameBoard, Info, Score, Toolbar,
};
use crate::ui::context::{round_start, use_display_prefs, use_held_notices, use_save_data};
use crate::ui::games::GameView;
use crate::ui::hooks::{
    use_frames, use_input, use_primary_focus, use_round, use_sound, use_ticker,
};
use crate::ui::screens::title_setup::TitleSetup;

#[derive(PartialEq, Properties)]
pub struct TestRoundProps {
    /// Read once, when the test begins.
    pub link: Query,
    pub on_close: Callback<()>,
}

#[component]
pub fn TestRound<G: GameView>(TestRoundProps { link, on_close }: &TestRoundProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let handle = use_round(|| {
        // A player who needs the step pace needs it here too.
        let is_stepped = G::ID == GameId::Snake && save_data.profile().is_eased(G::ID);
        let link = if is_stepped { link.clone().with("pace", "step") } else { link.clone() };
        let title = Round::new(TitleSetup::<G>::of_link(&link, save_data.index()).setup);
        title.reduce(Action::Start(round_start()), clock::now()).unwrap_or(title)
    });
    let round = handle.current();
    let status = round.status();
    let phase = status.phase;
    let info = round.game().board_info(prefs);

    let (dispatch, close) = (handle.dispatch.clone(), on_close.clone());
    let on_action = use_callback(info.turned, move |action: Action, &turned| match action {
        Action::Quit => close.emit(()),
        _ => dispatch.emit(action.on_board(turned)),
    });
    use_ticker(status.tick, status.number, handle.tick.clone());
    use_frames(round.moves_every_frame(), handle.frame.clone());
    use_input(&handle, on_action.clone(), on_close.clone());
    use_sound(round.events(), true);
    use_held_notices(phase.is_live());
    use_primary_focus(phase);

    let edit_button = html! { <Button class="back" label={text.back_to_editor} shortcut="T" onclick={on_close.reform(|_| ())} /> };
    let score_text = &info.score_text;
    html! {
        <main class="cabinet testing" data-game={G::ID.name()} data-phase={<&str>::from(phase)}>
            <GameBoard game={G::ID} width={info.width} height={info.height} turned={info.turned}>
                <G::Board
                    game={ByAddress(round.game().clone())}
                    ghost={None}
                    {phase}
                    pilot={status.pilot}
                    speed={status.speed}
                    next_turns={round.next_turns()}
                    progress={handle.progress()}
                    events={round.events().clone()}
                    on_action={&on_action}
                />
                <Score score={status.score} {score_text} best={0} best_text="–" />
            </GameBoard>
            <Toolbar is_replay=false is_covered={!phase.is_live()} on_action={&on_action} />
            if phase != Phase::Playing {
                <Info outcome={status.outcome} side={info.overlay_side}>
                    if let Some(count) = status.countdown.filter(|_| phase.is_live()) {
                        <p class="count" key={count}>{ count }</p>
                    } else {
                        <Dialog heading={if phase == Phase::Paused { text.paused } else { info.verdict }}>
                            <ButtonRow>
                                if phase == Phase::Paused {
                                    <Button label={text.resume} shortcut="P" primary=true onclick={on_action.reform(|_| Action::Resume)} />
                                } else {
                                    <Button label={text.restart} shortcut="R" primary=true onclick={on_action.reform(|_| Action::Restart(round_start()))} />
                                }
                                { edit_button.clone() }
                            </ButtonRow>
                        </Dialog>
                    }
                </Info>
            }
            <p class="transport test-bar">
                <span>{ text.testing }</span>
                if phase.is_live() {
                    { edit_button }
                }
            </p>
            <Announcer {phase} countdown={status.countdown} {score_text} report={&info.report} verdict={None}  />
        </main>
    }
}

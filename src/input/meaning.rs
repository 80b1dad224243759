//! What a control does on each screen.

use super::{Control, PadEvent, Stroke};
use crate::engine::{Controller, Direction, Gesture, Playable};
use crate::round::{Action, Phase, Pilot, Session};

/// Thousandths of a replay that one press of left or right skips.
const SEEK_STEP: i32 = 50;

/// What is on the screen, as far as that changes what a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// A title, or any other screen with no round on it.
    Menu,
    /// A panel covers the screen, and what is under it takes no input.
    Modal,
    Round(Phase),
    /// A live round of a puzzle, which is not being watched.
    Puzzle,
    /// A live round that waits for the player to choose from a menu.
    Choice,
    Replay(Phase),
}

impl Situation {
    pub fn of<G: Playable>(session: &Session<G>) -> Self {
        match session.round() {
            None => Self::Menu,
            Some(round) if round.pilot() == Pilot::Replay => Self::Replay(round.phase()),
            Some(round) if round.is_solving() => Self::Puzzle,
            Some(round) if round.is_choosing() => Self::Choice,
            Some(round) => Self::Round(round.phase()),
        }
    }

    pub fn is_live(self) -> bool {
        match self {
            Self::Menu | Self::Modal | Self::Choice => false,
            Self::Round(phase) | Self::Replay(phase) => phase.is_live(),
            Self::Puzzle => true,
        }
    }
}

/// The effect of a control: an action for the round, or something for the page to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Round(Action),
    /// Apart from `Round`, because the page must add a fresh seed.
    Restart,
    /// Plays the seed of the replay that is being watched, or ends a test in the editor.
    Race,
    /// The key also counts as held, in case the round goes on while it is still down.
    MoveFocus(Controller, Direction),
    PressButton,
    GoBack,
    ToggleMute,
}

/// As [`meaning`], for a gamepad. In a puzzle its B undoes, and its X asks for a hint.
pub fn pad_meaning(event: PadEvent, situation: Situation) -> Option<Meaning> {
    let PadEvent { controller, control, stroke } = event;
    let control = match (control, situation) {
        (Control::Escape, Situation::Puzzle) => Control::Undo,
        (Control::No, Situation::Puzzle) => Control::Hint,
        _ => control,
    };
    match meaning(control, stroke, situation)? {
        Meaning::Round(Action::Gesture(Gesture::Act)) => Some(gesture(Gesture::Tap(controller))),
        other => Some(other),
    }
}

pub fn meaning(control: Control, stroke: Stroke, situation: Situation) -> Option<Meaning> {
    match (stroke, control) {
        (Stroke::Down | Stroke::Repeat, Control::Undo) => Some(Meaning::Round(Action::Undo)),
        (Stroke::Down, _) => match situation {
            Situation::Modal if matches!(control, Control::Restart | Control::Race) => None,
            Situation::Menu | Situation::Modal => pressed(control, None),
            Situation::Round(phase) | Situation::Replay(phase @ Phase::Over) => {
                pressed(control, Some(phase))
            }
            Situation::Puzzle => pressed(control, Some(Phase::Playing)),
            Situation::Choice if matches!(control, Control::Steer(..) | Control::Confirm) => {
                pressed(control, None)
            }
            Situation::Choice => pressed(control, Some(Phase::Playing)),
            Situation::Replay(phase) => pressed_in_replay(control, phase),
        },
        (Stroke::Up, Control::Steer(controller, direction)) => {
            Some(gesture(Gesture::Release(controller, direction)))
        }
        (Stroke::Repeat, Control::Steer(controller, direction)) => {
            Some(gesture(Gesture::Hold(controller, direction)))
        }
        (Stroke::Up | Stroke::Repeat, _) => None,
    }
}

fn pressed_in_replay(control: Control, phase: Phase) -> Option<Meaning> {
    let action = match control {
        Control::Steer(_, Direction::Left) => Action::SeekBy(-SEEK_STEP),
        Control::Steer(_, Direction::Right) => Action::SeekBy(SEEK_STEP),
        Control::Steer(_, Direction::Up) => Action::Faster,
        Control::Steer(_, Direction::Down) => Action::Slower,
        Control::Confirm => return pressed(Control::Pause, Some(phase)),
        Control::No => Action::Quit,
        _ => return pressed(control, Some(phase)),
    };
    Some(Meaning::Round(action))
}

/// `phase` is `None` in a menu.
fn pressed(control: Control, phase: Option<Phase>) -> Option<Meaning> {
    use Control::*;
    let is_live = phase.is_some_and(Phase::is_live);
    let meaning = match (control, phase) {
        (Steer(controller, direction), _) if is_live => {
            gesture(Gesture::Press(controller, direction))
        }
        (Steer(controller, direction), _) => Meaning::MoveFocus(controller, direction),
        (Confirm, _) if is_live => gesture(Gesture::Act),
        (Pause | ConfirmOrPause | Escape, _) if is_live => Meaning::Round(Action::Pause),
        (Pause | ConfirmOrPause | Escape, Some(Phase::Paused)) => Meaning::Round(Action::Resume),
        (Confirm | ConfirmOrPause, _) => Meaning::PressButton,
        (Escape, _) => Meaning::GoBack,
        (Restart, _) | (Yes, Some(Phase::Over)) => Meaning::Restart,
        (No, Some(Phase::Over)) => Meaning::Round(Action::Quit),
        (No, Some(Phase::Playing)) => gesture(Gesture::Skip),
        (Faster, _) => Meaning::Round(Action::Faster),
        (Slower, _) => Meaning::Round(Action::Slower),
        (Mute, _) => Meaning::ToggleMute,
        (Race, _) => Meaning::Race,
        (Hint, _) => Meaning::Round(Action::AskForAdvice),
        (Pause | Yes | No | Undo, _) => return None,
    };
    Some(meaning)
}

fn gesture(gesture: Gesture) -> Meaning {
    Meaning::Round(Action::Gesture(gesture))
}

#[cfg(test)]
mod tests {
    use super::Control::*;
    use super::*;

    const LEFT: Control = Steer(Controller::First, Direction::Left);

    fn pressed(control: Control, phase: Phase) -> Option<Meaning> {
        meaning(control, Stroke::Down, Situation::Round(phase))
    }

    fn pressed_in_replay(control: Control, phase: Phase) -> Option<Meaning> {
        meaning(control, Stroke::Down, Situation::Replay(phase))
    }

    #[test]
    fn arrows_and_space_play_a_live_round_and_work_every_menu() {
        for phase in [Phase::Countdown, Phase::Playing] {
            let press = Gesture::Press(Controller::First, Direction::Left);
            assert_eq!(pressed(LEFT, phase), Some(gesture(press)));
            assert_eq!(pressed(Confirm, phase), Some(gesture(Gesture::Act)));
        }
        for situation in
            [Situation::Menu, Situation::Round(Phase::Paused), Situation::Round(Phase::Over)]
        {
            let pressed = |control| meaning(control, Stroke::Down, situation);
            assert_eq!(pressed(LEFT), Some(Meaning::MoveFocus(Controller::First, Direction::Left)));
            assert_eq!(pressed(Confirm), Some(Meaning::PressButton));
        }
    }

    #[test]
    fn three_controls_pause_and_resume_and_differ_in_menus() {
        for (control, on_title) in [
            (Pause, None),
            (Escape, Some(Meaning::GoBack)),
            (ConfirmOrPause, Some(Meaning::PressButton)),
        ] {
            assert_eq!(pressed(control, Phase::Playing), Some(Meaning::Round(Action::Pause)));
            assert_eq!(pressed(control, Phase::Paused), Some(Meaning::Round(Action::Resume)));
            assert_eq!(meaning(control, Stroke::Down, Situation::Menu), on_title);
        }
    }

    #[test]
    fn yes_and_no_answer_only_the_result_and_r_always_restarts() {
        assert_eq!(pressed(Yes, Phase::Over), Some(Meaning::Restart));
        assert_eq!(pressed(No, Phase::Over), Some(Meaning::Round(Action::Quit)));
        assert_eq!(pressed(No, Phase::Playing), Some(gesture(Gesture::Skip)));
        assert_eq!([Yes, No].map(|answer| pressed(answer, Phase::Paused)), [None, None]);
        for phase in [Phase::Playing, Phase::Paused, Phase::Over] {
            assert_eq!(pressed(Restart, phase), Some(Meaning::Restart));
        }
    }

    #[test]
    fn in_a_replay_arrows_seek_until_its_end_makes_them_work_the_menu() {
        let seek_back = Meaning::Round(Action::SeekBy(-SEEK_STEP));
        assert_eq!(pressed_in_replay(LEFT, Phase::Paused), Some(seek_back));
        assert_eq!(
            pressed_in_replay(LEFT, Phase::Over),
            Some(Meaning::MoveFocus(Controller::First, Direction::Left))
        );
        assert_eq!(pressed_in_replay(Confirm, Phase::Playing), Some(Meaning::Round(Action::Pause)));
        assert_eq!(pressed_in_replay(Race, Phase::Over), Some(Meaning::Race));
    }

    #[test]
    fn a_gamepads_a_tells_whose_it_is() {
        let event =
            PadEvent { controller: Controller::Second, control: Confirm, stroke: Stroke::Down };
        let meanings = [Situation::Round(Phase::Playing), Situation::Menu]
            .map(|situation| pad_meaning(event, situation));
        assert_eq!(
            meanings,
            [gesture(Gesture::Tap(Controller::Second)), Meaning::PressButton].map(Some)
        );
    }

    #[test]
    fn only_steering_is_held_and_released() {
        let playing = Situation::Round(Phase::Playing);
        let release = Gesture::Release(Controller::First, Direction::Left);
        assert_eq!(meaning(LEFT, Stroke::Up, playing), Some(gesture(release)));
        let hold = Gesture::Hold(Controller::First, Direction::Left);
        assert_eq!(meaning(LEFT, Stroke::Repeat, playing), Some(gesture(hold)));
        assert_eq!(meaning(Pause, Stroke::Repeat, playing), None);
        assert_eq!(meaning(Pause, Stroke::Up, playing), None);
    }
}

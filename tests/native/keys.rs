use tricade::engine::{Direction, Player};
use tricade::profile::{Conflict, Intent, Keymap};

#[test]
fn steering_goes_by_position_and_commands_by_letter() {
    let steer = |direction| Some(Intent::Steer(Player::Second, direction));
    for (layout, code, key, playing, intent) in [
        ("AZERTY", "KeyW", "z", true, steer(Direction::Up)),
        ("AZERTY", "KeyZ", "w", true, None),
        ("QWERTZ", "KeyZ", "y", false, Some(Intent::Yes)),
        ("QWERTZ", "KeyY", "z", false, None),
        ("Dvorak", "KeyR", "p", true, Some(Intent::Pause)),
        ("Colemak", "KeyS", "r", true, steer(Direction::Down)),
        ("Colemak", "KeyS", "r", false, Some(Intent::Restart)),
        ("Russian", "KeyP", "з", true, Some(Intent::Pause)),
        ("an input method", "KeyN", "Process", false, Some(Intent::No)),
        ("Caps Lock", "KeyR", "R", true, Some(Intent::Restart)),
        (
            "number pad",
            "Numpad8",
            "ArrowUp",
            true,
            Some(Intent::Steer(Player::First, Direction::Up)),
        ),
        ("any", "Tab", "Tab", true, None),
        ("any", "F5", "F5", true, None),
    ] {
        assert_eq!(Keymap::default().intent(code, key, playing), intent, "{layout} {code}");
    }
}

#[test]
fn a_conflicting_binding_is_refused_with_the_reason() {
    let mut keymap = Keymap::default();
    for (code, key, conflict) in [
        ("KeyS", "s", Conflict::Steers(Direction::Down)),
        ("ArrowLeft", "ArrowLeft", Conflict::Steers(Direction::Left)),
        ("KeyP", "p", Conflict::Command),
        ("Space", " ", Conflict::Command),
        ("Tab", "Tab", Conflict::Browser),
    ] {
        assert_eq!(keymap.bind(Direction::Up, code, key), Err(conflict));
    }
    assert_eq!(keymap, Keymap::default());
    assert_eq!(keymap.bind(Direction::Up, "KeyI", "i"), Ok(()));
    assert_eq!(
        keymap.intent("KeyI", "i", true),
        Some(Intent::Steer(Player::Second, Direction::Up))
    );
    assert_eq!(keymap.intent("KeyW", "w", true), None);
}

use super::Text;

pub static TEXT: Text = Text {
    // Title
    press_to_start: "Press [Space] to start",
    game: "Game",
    mode: "Mode",
    options: "Options",
    back: "Back",
    seed: "Seed {}",

    // Round
    score: "Score",
    best: "Best",
    pause: "Pause",
    paused: "Paused",
    resume: "Resume [P]",
    restart: "Restart [R]",
    quit: "Quit",
    game_over: "Game over",
    you_win: "You win",
    new_best: "New best",
    no_record: "This round sets no record",
    ask_restart: "Restart?",
    yes: "Yes [Y]",
    no: "No [N]",

    // Snake
    snake: "Snake",
    wrap: "Wrap",
    wrap_hint: "Leave by one edge, come back by the other.",
    classic: "Classic",
    snake_classic_hint: "The walls are deadly.",
    pace: "Pace",
    normal: "Normal",
    relaxed: "Relaxed",
    steady: "Steady",
    fast: "Fast",
    practice: "Endgame practice",
    practice_length: "Length {}",
    off: "Off",

    // Notices
    dismiss: "Dismiss",
    unknown_page: "There is no page called “{}”.",
    unknown_option: "The link's “{}” is not an option of this mode, so it was left out.",
    bad_value: "The link's “{}” was left out. It can be: {}.",
    not_kept: "Storage is blocked or full, so scores will not be kept.",
    save_damaged: "The saved data was damaged. It has been set aside, and records start afresh.",
    save_newer: "The saved data is from a newer release and stays as it is. New scores will not be kept.",

    // Pong
    pong: "Pong",
    pong_classic_hint: "One ball that keeps getting faster. Ten points a return.",
    pong_match: "Match",
    match_hint: "First to seven. Angle your shots with the paddle's ends.",
    versus: "Versus",
    versus_hint: "Two players: A and D against the arrows, or a thumb each.",
    opponent: "Opponent",
    easy: "Easy",
    hard: "Hard",
    computer_loses: "Computer loses",
    you_lose: "You lose",
    top_wins: "Top wins",
    bottom_wins: "Bottom wins",

    // Breakout
    breakout: "Breakout",
    breakout_classic_hint: "Fifty bricks, one ball.",
    launch: "Click or press Space to launch",

    // Watching
    autopilot: "Autopilot",

    // This language
    language_tag: "en",
    language_name: "English",

    // Touch
    tap_to_start: "Tap to start",
    tap_launch: "Drag to move, tap to launch",

    // Directions
    up: "Up",
    right: "Right",
    down: "Down",
    left: "Left",

    // Snake by ear
    step: "Step",
    step_hint: "One move per key press, with the way ahead spoken.",
    food_at: "Food: {}.",
    wall_ahead: "Heading {}: wall in {}.",
    body_ahead: "Heading {}: body in {}.",
    food_ahead: "Heading {}: food in {}.",
    blocked: "Blocked: {}.",

    // Settings
    settings: "Settings",
    language: "Language",
    automatic: "Auto",
    theme: "Theme",
    neon: "Neon",
    high_contrast: "High contrast",
    volume: "Volume",
    mute: "Mute",
    unmute: "Unmute",
    pad: "On-screen pad",
    slow_ball: "Slow ball",
    on: "On",
    steering_keys: "Steering keys",
    reset: "Reset",
    press_a_key: "Press a key for {}, or Esc to cancel.",
    key_steers: "{} already steers: {}.",
    key_is_command: "{} is already a command of the game.",
    key_is_browsers: "{} belongs to the browser.",
};

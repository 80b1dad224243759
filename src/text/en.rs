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
    save_damaged: "Some saved data was damaged. It has been set aside, not erased.",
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

    // The campaign
    campaign: "Campaign",
    campaign_hint: "Three lives, special bricks and pick-ups.",
    level_count: "Levels: {}",
    level_number: "Level {}",
    from_level: "Go to {}",
    start_from: "Start from",
    first: "First",
    furthest: "Furthest",
    by_author: "by {}",
    move_on: "Move on [N]",
    campaign_report: "Level {}. Lives: {}.",

    // Level files
    level_set: "Level set",
    open_set: "Open set",
    remove_set: "Remove this set",
    file_too_large: "“{}” was not opened: it is over {} MB.",
    file_unreadable: "“{}” could not be read.",
    no_levels: "“{}” is not a level set with a level to play.",
    line_expected: "Line {}: “{}” was expected.",
    line_short: "Line {}: a row needs 14 characters.",
    line_cut: "Line {}: the file is cut short inside a level.",
    levels_skipped: "Levels skipped for having nothing to break: {}.",
    levels_before_damage: "Whole levels before that, ready to play: {}.",
    set_not_kept: "The set does not fit in storage, so it lasts for this visit only.",
    set_missing: "That level set is not on this device. Open its file to play it.",

    // The legend
    legend: "Legend",
    brick_plain: "One hit",
    brick_tough: "A hit per dot",
    brick_hidden: "Unseen until hit",
    brick_healing: "Heals if left",
    brick_explosive: "Explodes",
    brick_growing: "Grows bricks",
    brick_steel: "Needs an energy ball",
    brick_chaotic: "Same, bounces wild",
    brick_solid: "Never breaks",
    points: "Points",
    wider: "Wider paddle",
    narrower: "Narrower paddle",
    extra_life: "Extra life",
    extra_ball: "Extra ball",
    sticky: "Sticky paddle",
    energy: "Energy ball",
    explosive_ball: "Explosive ball",
    laser: "Laser",
    floor: "Safety floor",
    slower: "Slower ball",
    faster: "Faster ball",
    cancel_effects: "Ends all effects",
    surprise: "Any pick-up",

    // More Snake
    maze: "Maze",
    maze_hint: "Walls inside, and gaps in the edge to slip through.",
    portal: "Portal",
    portal_hint: "Eat one food and come out at the other.",
    feast: "Feast",
    feast_hint: "Five foods at once.",
    size: "Board",
    small: "Small",
    medium: "Medium",
    large: "Large",

    // The autopilot
    watch: "Watch",
    watch_slower: "Slower (−)",
    watch_faster: "Faster (+)",
    take_over: "Steer to take over",
};

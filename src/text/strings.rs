//! The list of strings. A language that leaves one out does not compile.

/// `{}` stands for a value, and `[X]` for a key, which is drawn as a key cap.
pub struct Text {
    // Title
    pub press_to_start: &'static str,
    pub game: &'static str,
    pub mode: &'static str,
    pub options: &'static str,
    pub back: &'static str,
    pub seed: &'static str,

    // Round
    pub score: &'static str,
    pub best: &'static str,
    pub pause: &'static str,
    pub paused: &'static str,
    pub resume: &'static str,
    pub restart: &'static str,
    pub quit: &'static str,
    pub game_over: &'static str,
    pub you_win: &'static str,
    pub new_best: &'static str,
    pub no_record: &'static str,
    pub ask_restart: &'static str,
    pub yes: &'static str,
    pub no: &'static str,

    // Snake
    pub snake: &'static str,
    pub wrap: &'static str,
    pub wrap_hint: &'static str,
    pub classic: &'static str,
    pub snake_classic_hint: &'static str,
    pub pace: &'static str,
    pub normal: &'static str,
    pub relaxed: &'static str,
    pub steady: &'static str,
    pub fast: &'static str,
    pub practice: &'static str,
    pub practice_length: &'static str,
    pub off: &'static str,

    // Notices
    pub dismiss: &'static str,
    pub unknown_page: &'static str,
    pub unknown_option: &'static str,
    pub bad_value: &'static str,
    pub not_kept: &'static str,
    pub save_damaged: &'static str,
    pub save_newer: &'static str,

    // Pong
    pub pong: &'static str,
    pub pong_classic_hint: &'static str,
    pub pong_match: &'static str,
    pub match_hint: &'static str,
    pub versus: &'static str,
    pub versus_hint: &'static str,
    pub opponent: &'static str,
    pub easy: &'static str,
    pub hard: &'static str,
    pub computer_loses: &'static str,
    pub you_lose: &'static str,
    pub top_wins: &'static str,
    pub bottom_wins: &'static str,

    // Breakout
    pub breakout: &'static str,
    pub breakout_classic_hint: &'static str,
    pub launch: &'static str,

    // Watching
    pub autopilot: &'static str,

    // This language
    pub language_tag: &'static str,
    pub language_name: &'static str,

    // Touch
    pub tap_to_start: &'static str,
    pub tap_launch: &'static str,

    // Directions
    pub up: &'static str,
    pub right: &'static str,
    pub down: &'static str,
    pub left: &'static str,

    // Snake by ear
    pub step: &'static str,
    pub step_hint: &'static str,
    pub food_at: &'static str,
    pub wall_ahead: &'static str,
    pub body_ahead: &'static str,
    pub food_ahead: &'static str,
    pub blocked: &'static str,

    // Settings
    pub settings: &'static str,
    pub language: &'static str,
    pub automatic: &'static str,
    pub theme: &'static str,
    pub neon: &'static str,
    pub high_contrast: &'static str,
    pub volume: &'static str,
    pub mute: &'static str,
    pub unmute: &'static str,
    pub pad: &'static str,
    pub slow_ball: &'static str,
    pub on: &'static str,
    pub steering_keys: &'static str,
    pub reset: &'static str,
    pub press_a_key: &'static str,
    pub key_steers: &'static str,
    pub key_is_command: &'static str,
    pub key_is_browsers: &'static str,

    // The campaign
    pub campaign: &'static str,
    pub campaign_hint: &'static str,
    pub level_count: &'static str,
    pub level_number: &'static str,
    pub from_level: &'static str,
    pub start_from: &'static str,
    pub first: &'static str,
    pub furthest: &'static str,
    pub by_author: &'static str,
    pub move_on: &'static str,
    pub campaign_report: &'static str,

    // Level files
    pub level_set: &'static str,
    pub open_set: &'static str,
    pub remove_set: &'static str,
    pub file_too_large: &'static str,
    pub file_unreadable: &'static str,
    pub no_levels: &'static str,
    pub line_expected: &'static str,
    pub line_short: &'static str,
    pub line_cut: &'static str,
    pub levels_skipped: &'static str,
    pub levels_before_damage: &'static str,
    pub set_not_kept: &'static str,
    pub set_missing: &'static str,

    // The legend
    pub legend: &'static str,
    pub brick_plain: &'static str,
    pub brick_tough: &'static str,
    pub brick_hidden: &'static str,
    pub brick_healing: &'static str,
    pub brick_explosive: &'static str,
    pub brick_growing: &'static str,
    pub brick_steel: &'static str,
    pub brick_chaotic: &'static str,
    pub brick_solid: &'static str,
    pub points: &'static str,
    pub wider: &'static str,
    pub narrower: &'static str,
    pub extra_life: &'static str,
    pub extra_ball: &'static str,
    pub sticky: &'static str,
    pub energy: &'static str,
    pub explosive_ball: &'static str,
    pub laser: &'static str,
    pub floor: &'static str,
    pub slower: &'static str,
    pub faster: &'static str,
    pub cancel_effects: &'static str,
    pub surprise: &'static str,

    // More Snake
    pub maze: &'static str,
    pub maze_hint: &'static str,
    pub portal: &'static str,
    pub portal_hint: &'static str,
    pub feast: &'static str,
    pub feast_hint: &'static str,
    pub size: &'static str,
    pub small: &'static str,
    pub medium: &'static str,
    pub large: &'static str,

    // The autopilot
    pub watch: &'static str,
    pub watch_slower: &'static str,
    pub watch_faster: &'static str,
    pub take_over: &'static str,
}

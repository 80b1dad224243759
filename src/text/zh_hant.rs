//! A model-made translation.

use super::Text;

pub static TEXT: Text = Text {
    // Title
    press_to_start: "按 [空白鍵] 開始",
    game: "遊戲",
    mode: "模式",
    options: "選項",
    back: "返回",
    seed: "種子 {}",

    // Round
    score: "分數",
    best: "最佳",
    pause: "暫停",
    paused: "已暫停",
    resume: "繼續 [P]",
    restart: "重新開始 [R]",
    quit: "離開",
    game_over: "遊戲結束",
    you_win: "你贏了",
    new_best: "新紀錄",
    no_record: "本局不列入紀錄",
    ask_restart: "再玩一次？",
    yes: "是 [Y]",
    no: "否 [N]",

    // Snake
    snake: "貪食蛇",
    wrap: "穿牆",
    wrap_hint: "從一邊出去，從另一邊回來。",
    classic: "經典",
    snake_classic_hint: "撞到牆就結束。",
    pace: "速度",
    normal: "普通",
    relaxed: "悠閒",
    steady: "等速",
    fast: "快速",
    practice: "殘局練習",
    practice_length: "長度 {}",
    off: "關",

    // Notices
    dismiss: "關閉",
    unknown_page: "沒有名為「{}」的頁面。",
    unknown_option: "連結中的「{}」不是此模式的選項，已略過。",
    bad_value: "連結中的「{}」已略過。可用的值：{}。",
    not_kept: "儲存空間被封鎖或已滿，分數不會保留。",
    save_damaged: "存檔已損壞，已另行保留，紀錄將重新開始。",
    save_newer: "存檔來自較新的版本，將保持原樣。新的分數不會保留。",

    // Pong
    pong: "乒乓",
    pong_classic_hint: "只有一球，越打越快。每次回擊得十分。",
    pong_match: "比賽",
    match_hint: "先得七分者勝。用球拍兩端打出角度。",
    versus: "雙人",
    versus_hint: "雙人對戰：A、D 鍵對方向鍵，或各用一指。",
    opponent: "對手",
    easy: "簡單",
    hard: "困難",
    computer_loses: "電腦輸了",
    you_lose: "你輸了",
    top_wins: "上方獲勝",
    bottom_wins: "下方獲勝",

    // Breakout
    breakout: "打磚塊",
    breakout_classic_hint: "五十塊磚，只有一球。",
    launch: "按一下滑鼠或空白鍵發球",

    // Watching
    autopilot: "自動駕駛",

    // This language
    language_tag: "zh-Hant",
    language_name: "繁體",

    // Touch
    tap_to_start: "輕觸開始",
    tap_launch: "拖曳移動，輕觸發球",

    // Directions
    up: "上",
    right: "右",
    down: "下",
    left: "左",

    // Snake by ear
    step: "逐步",
    step_hint: "每按一次走一步，並報讀前方狀況。",
    food_at: "食物：{}。",
    wall_ahead: "朝{}：{} 格後是牆。",
    body_ahead: "朝{}：{} 格後是蛇身。",
    food_ahead: "朝{}：{} 格後是食物。",
    blocked: "不能走：{}。",

    // Settings
    settings: "設定",
    language: "語言",
    automatic: "自動",
    theme: "主題",
    neon: "霓虹",
    high_contrast: "高對比",
    volume: "音量",
    mute: "靜音",
    unmute: "取消靜音",
    pad: "螢幕方向鍵",
    slow_ball: "慢速球",
    on: "開",
    steering_keys: "操控按鍵",
    reset: "重設",
    press_a_key: "請按下「{}」的按鍵，或按 Esc 取消。",
    key_steers: "{} 已用於操控：{}。",
    key_is_command: "{} 已是遊戲的指令鍵。",
    key_is_browsers: "{} 是瀏覽器使用的按鍵。",
};

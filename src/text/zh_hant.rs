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
    save_damaged: "部分存檔已損壞，已另行保留，並未刪除。",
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

    // The campaign
    campaign: "闖關",
    campaign_hint: "三條命，特殊磚塊與道具。",
    level_count: "共 {} 關",
    level_number: "第 {} 關",
    from_level: "前往第 {} 關",
    start_from: "起始關卡",
    first: "第一關",
    furthest: "最遠",
    by_author: "作者：{}",
    move_on: "下一關 [N]",
    campaign_report: "第 {} 關。生命：{}。",

    // Level files
    level_set: "關卡集",
    open_set: "開啟關卡集",
    remove_set: "移除此關卡集",
    file_too_large: "未開啟「{}」：檔案超過 {} MB。",
    file_unreadable: "無法讀取「{}」。",
    no_levels: "「{}」不是含有可玩關卡的關卡集。",
    line_expected: "第 {} 行：應為「{}」。",
    line_short: "第 {} 行：每列需要 14 個字元。",
    line_cut: "第 {} 行：檔案在關卡中途結束。",
    levels_skipped: "因沒有可打破的磚塊而略過的關卡：{}。",
    levels_before_damage: "在此之前完整且可玩的關卡：{}。",
    set_not_kept: "儲存空間不足，此關卡集僅供本次使用。",
    set_missing: "此裝置上沒有該關卡集，請先開啟它的檔案。",

    // The legend
    legend: "圖例",
    brick_plain: "一擊即破",
    brick_tough: "每點需一擊",
    brick_hidden: "擊中才現形",
    brick_healing: "會自行修復",
    brick_explosive: "會爆炸",
    brick_growing: "會長出磚塊",
    brick_steel: "需要能量球",
    brick_chaotic: "同前，隨機反彈",
    brick_solid: "無法打破",
    points: "分數",
    wider: "球拍變寬",
    narrower: "球拍變窄",
    extra_life: "多一條命",
    extra_ball: "多一顆球",
    sticky: "黏性球拍",
    energy: "能量球",
    explosive_ball: "爆破球",
    laser: "雷射",
    floor: "防護地板",
    slower: "球速變慢",
    faster: "球速變快",
    cancel_effects: "結束所有效果",
    surprise: "隨機道具",

    // More Snake
    maze: "迷宮",
    maze_hint: "內有牆壁，可從邊緣的缺口穿過。",
    portal: "傳送",
    portal_hint: "吃下一個食物，從另一個出來。",
    feast: "盛宴",
    feast_hint: "同時出現五個食物。",
    size: "棋盤",
    small: "小",
    medium: "中",
    large: "大",

    // The autopilot
    watch: "觀看",
    watch_slower: "減速（−）",
    watch_faster: "加速（+）",
    take_over: "操控即可接手",
};

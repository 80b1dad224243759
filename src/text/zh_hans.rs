//! A model-made translation.

use super::Text;

pub static TEXT: Text = Text {
    // Title
    press_to_start: "按 [空格键] 开始",
    game: "游戏",
    mode: "模式",
    options: "选项",
    back: "返回",
    seed: "种子 {}",

    // Round
    score: "分数",
    best: "最佳",
    pause: "暂停",
    paused: "已暂停",
    resume: "继续 [P]",
    restart: "重新开始 [R]",
    quit: "退出",
    game_over: "游戏结束",
    you_win: "你赢了",
    new_best: "新纪录",
    no_record: "本局不计入纪录",
    ask_restart: "再玩一次？",
    yes: "是 [Y]",
    no: "否 [N]",

    // Snake
    snake: "贪吃蛇",
    wrap: "穿墙",
    wrap_hint: "从一边出去，从另一边回来。",
    classic: "经典",
    snake_classic_hint: "撞到墙就结束。",
    pace: "速度",
    normal: "普通",
    relaxed: "悠闲",
    steady: "匀速",
    fast: "快速",
    practice: "残局练习",
    practice_length: "长度 {}",
    off: "关",

    // Notices
    dismiss: "关闭",
    unknown_page: "没有名为“{}”的页面。",
    unknown_option: "链接中的“{}”不是此模式的选项，已忽略。",
    bad_value: "链接中的“{}”已忽略。可用的值：{}。",
    not_kept: "存储空间被禁用或已满，分数不会保留。",
    save_damaged: "部分存档已损坏，已另行保留，并未删除。",
    save_newer: "存档来自较新的版本，将保持原样。新的分数不会保留。",

    // Pong
    pong: "乒乓",
    pong_classic_hint: "只有一球，越打越快。每次回击得十分。",
    pong_match: "比赛",
    match_hint: "先得七分者胜。用球拍两端打出角度。",
    versus: "双人",
    versus_hint: "双人对战：A、D 键对方向键，或各用一指。",
    opponent: "对手",
    easy: "简单",
    hard: "困难",
    computer_loses: "电脑输了",
    you_lose: "你输了",
    top_wins: "上方获胜",
    bottom_wins: "下方获胜",

    // Breakout
    breakout: "打砖块",
    breakout_classic_hint: "五十块砖，只有一球。",
    launch: "单击鼠标或按空格键发球",

    // Watching
    autopilot: "自动驾驶",

    // This language
    language_tag: "zh-Hans",
    language_name: "简体",

    // Touch
    tap_to_start: "轻触开始",
    tap_launch: "拖动移动，轻触发球",

    // Directions
    up: "上",
    right: "右",
    down: "下",
    left: "左",

    // Snake by ear
    step: "逐步",
    step_hint: "每按一次走一步，并播报前方状况。",
    food_at: "食物：{}。",
    wall_ahead: "朝{}：{} 格后是墙。",
    body_ahead: "朝{}：{} 格后是蛇身。",
    food_ahead: "朝{}：{} 格后是食物。",
    blocked: "不能走：{}。",

    // Settings
    settings: "设置",
    language: "语言",
    automatic: "自动",
    theme: "主题",
    neon: "霓虹",
    high_contrast: "高对比",
    volume: "音量",
    mute: "静音",
    unmute: "取消静音",
    pad: "屏幕方向键",
    slow_ball: "慢速球",
    on: "开",
    steering_keys: "操控按键",
    reset: "重置",
    press_a_key: "请按下“{}”的按键，或按 Esc 取消。",
    key_steers: "{} 已用于操控：{}。",
    key_is_command: "{} 已是游戏的指令键。",
    key_is_browsers: "{} 是浏览器使用的按键。",

    // The campaign
    campaign: "闯关",
    campaign_hint: "三条命，特殊砖块与道具。",
    level_count: "共 {} 关",
    level_number: "第 {} 关",
    from_level: "前往第 {} 关",
    start_from: "起始关卡",
    first: "第一关",
    furthest: "最远",
    by_author: "作者：{}",
    move_on: "下一关 [N]",
    campaign_report: "第 {} 关。生命：{}。",

    // Level files
    level_set: "关卡集",
    open_set: "打开关卡集",
    remove_set: "移除此关卡集",
    file_too_large: "未打开“{}”：文件超过 {} MB。",
    file_unreadable: "无法读取“{}”。",
    no_levels: "“{}”不是含有可玩关卡的关卡集。",
    line_expected: "第 {} 行：应为“{}”。",
    line_short: "第 {} 行：每行需要 14 个字符。",
    line_cut: "第 {} 行：文件在关卡中途结束。",
    levels_skipped: "因没有可打破的砖块而跳过的关卡：{}。",
    levels_before_damage: "在此之前完整且可玩的关卡：{}。",
    set_not_kept: "存储空间不足，此关卡集仅供本次使用。",
    set_missing: "此设备上没有该关卡集，请先打开它的文件。",

    // The legend
    legend: "图例",
    brick_plain: "一击即破",
    brick_tough: "每点需一击",
    brick_hidden: "击中才现形",
    brick_healing: "会自行修复",
    brick_explosive: "会爆炸",
    brick_growing: "会长出砖块",
    brick_steel: "需要能量球",
    brick_chaotic: "同前，随机反弹",
    brick_solid: "无法打破",
    points: "分数",
    wider: "球拍变宽",
    narrower: "球拍变窄",
    extra_life: "多一条命",
    extra_ball: "多一个球",
    sticky: "粘性球拍",
    energy: "能量球",
    explosive_ball: "爆破球",
    laser: "激光",
    floor: "防护地板",
    slower: "球速变慢",
    faster: "球速变快",
    cancel_effects: "结束所有效果",
    surprise: "随机道具",

    // More Snake
    maze: "迷宫",
    maze_hint: "内有墙壁，可从边缘的缺口穿过。",
    portal: "传送",
    portal_hint: "吃下一个食物，从另一个出来。",
    feast: "盛宴",
    feast_hint: "同时出现五个食物。",
    size: "棋盘",
    small: "小",
    medium: "中",
    large: "大",

    // The autopilot
    watch: "观看",
    watch_slower: "减速（−）",
    watch_faster: "加速（+）",
    take_over: "操控即可接手",
};

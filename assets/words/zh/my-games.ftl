## What became of an opened game

record_opened = 用滚轮逐步查看，或者点击“复盘”。
    .touch = 点着法列表逐步查看，或者点“复盘”。
unknown_game = 这个版本没有名为 { $name } 的游戏

## My games

opponent_computer = { $level }（{ $side }）
opponent_watched = { $level }（观战）
opponent_record = 棋谱
opponent_friend = 朋友
unfinished = 未下完
you_won = 你赢了
you_resigned = 你认输了
you_won_by = 胜 { $own }-{ $other }
you_lost_by = 负 { $own }-{ $other }
you_lost = 你输了
used_both = 都有
used_hints = 提示
used_undo = 悔棋
game_column = 棋种
title_column = 标题或对手
moves_column = 手数
help_column = 辅助
tally_heading = 胜-负
tally_key = 括号里是用过提示或悔棋的胜局数。
my_games = 我的对局
my_games_failed = 无法读取对局列表。
my_games_loading = 正在读取……
my_games_empty = 你下的每一局棋和做的每份研究都会存在这里。
delete_game_question =
    要删除 { $date } 的这局{ $game }吗？
    删除后无法恢复。
cannot_open_entry = 这一局无法打开：{ $why }。
delete_rated_question =
    { $question }
    这是一局没下完的计分对局，删除后算作输棋。
a_study = 研究
other_rungs = 其他
rename = 改名
rename_title = 对局的标题
rename_status = 输入标题后按回车。
    .touch = 点一下输入框，即可输入标题。
taken_by_other_window = 这一局已在另一个窗口里打开。可以从“我的对局”把它取回来。
deleted_in_other_window = 这一局已在另一个窗口里被删除。
deleted_since_listed = 这一局在列出之后已被删除。

## The rule of a record

rule_assumed = 棋谱没有写明规则，暂按“{ $rule }”打开。
assumed_rule = { $rule }？
assumed_rule_tip = 棋谱没有写明规则。点击可以选择。
change_rule_tip = 更改规则。着法和评注都会保留。
assumed_rule_question =
    这份棋谱没有写明规则，暂按“{ $rule }”打开。
    它用的是哪种规则？
change_rule_question =
    现在的规则是“{ $rule }”。
    改用别的规则，着法和评注都会保留。
rule_refuses_start = “{ $rule }”不允许这个起始局面，所以规则没有更改。
rule_refuses_pass = “{ $rule }”不允许第 { $number } 手之后的停着，所以规则没有更改。
rule_refuses_move = 按“{ $rule }”，有一路棋在第 { $number } 手 { $mv } 之前就结束了，所以规则没有更改。
comment_too_long = 文字太长，评注里放不下，没有粘贴。

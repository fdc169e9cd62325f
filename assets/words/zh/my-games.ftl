## What became of an opened game

record_opened = 用滚轮逐步查看，或者点击“复盘”。
unknown_game = 这个版本没有名为 { $name } 的游戏

## My games

opponent_computer = { $level }（{ $side }）
opponent_watched = { $level }（观战）
opponent_record = 棋谱
opponent_friend = 朋友
unfinished = 未下完
you_won = 你赢了
you_resigned = 你认输了
you_lost = 你输了
used_both = 提示、悔棋
used_hints = 提示
used_undo = 悔棋
game_column = 棋种
opponent_column = 对手
moves_column = 手数
help_column = 辅助
tally_heading = 胜-负
tally_key = 括号里是用过提示或悔棋的胜局数。
my_games = 我的对局
my_games_failed = 无法读取对局列表。
my_games_loading = 正在读取……
my_games_empty = 下完的、被新局替换的对局都会存到这里。
delete_game_question =
    要删除 { $date } 的这局{ $game }吗？
    删除后无法恢复。
cannot_open_entry = 这一局无法打开：{ $why }。

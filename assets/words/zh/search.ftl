## Preparing against a player

swap_names_tip = 看同一位棋手执另一色的对局（Ctrl+W）。
filter_status = 输入即筛选，点表头可排序，回车打开。
side_score = { $who }：得分率 { $score }%（{ $won } 胜 { $drawn } 和 { $lost } 负）
player_as = { $name }（{ $side }）
players_as = { $count } 位棋手（{ $side }）
sorting = 正在排序：{ $share }%

## Looking at one game

about_game =
    黑：{ $black }
    白：{ $white }
    { $event }
    { $date }
move_of_game = 第 { $number } 手，共 { $count } 手
next_played = { $side }接着下了 { $mv }。
found_position = 原局面
found_position_tip = 回到你搜索的那个局面。
study_found_tip = 把这盘棋放到研究棋盘上。
close_viewer_tip = 回到列表。你的研究保持原样。
viewer_status = 用方向键或滚轮逐手查看。
shown_from_index = 现在读不到文件，所以没有注释。

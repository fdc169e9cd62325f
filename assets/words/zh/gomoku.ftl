## The game and its choices

gomoku_row = 五子棋
gomoku_summary = 五子棋：先把五颗棋子连成一线的一方获胜。
freestyle = 无禁手
freestyle_tip = 无禁手：连成五子或更多都算赢。
standard = 标准
standard_tip = 标准：恰好五子才算赢，长连不算。
renju = 连珠
renju_tip = 连珠：黑方有三三、四四和长连禁手。详见 F1。
usual_board = 15 路
usual_board_tip = 常用的棋盘。
large_board = 20 路
large_board_tip = 更大的棋盘，更有施展的余地。
gomoku = 五子棋
rule_choice = 规则
board_choice = 棋盘
overline_won = { $first } 到 { $last } 连成 { $count } 子。
five_won = { $first } 到 { $last } 连成五子。
board_full = 已经无处落子。
foul_played = 黑方最后一手是禁手，判负。
gomoku_scores_key = 数字是胜率（%），W3 是三步必胜。
bad_gomoku_start = 起始局面 { $start } 无效

## Why a move or a position is refused

game_is_over = 对局已经结束
point_off_board = 这一点在棋盘之外
point_taken = 这一点已有棋子
renju_forbids = 这是{ $foul }禁手
stone_off_board = { $point } 在棋盘之外
two_stones = { $point } 上有两颗棋子
two_winners = 双方都已连成五子
double_three = 三三
double_four = 四四
overline = 长连
bad_board_size = 棋盘应为 5 到 20 路，而不是 { $lines } 路
gomoku_goal = 横、竖、斜都行，先把五个子连成一线就赢了。

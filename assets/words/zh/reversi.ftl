## The game

reversi_row = 黑白棋
reversi_summary = 黑白棋：夹住对方的棋子就能翻转，终局子多者胜。
reversi = 黑白棋
final_discs = 黑方 { $black } 子，白方 { $white } 子。
bad_reversi_start = 起始局面有误：{ $why }
black_label = 黑方
white_label = 白方
reversi_scores_key = 数字是预计的终局子差，带框的是精确值。

## Why a move or a position is refused

square_taken = 这一格已有棋子
no_flips = 翻不了对方的棋子
needless_pass = 还有棋可下
bad_position_mark = { $mark } 不是 X、O 或 -
bad_position_length = 局面应为 64 格加上行棋方，但这里共有 { $count } 个符号
position_without_side = 64 格之后必须写明行棋方，X 或 O
reversi_goal = 夹住对方的子，就能把它翻过来。终局时子多的一方赢。
official_score = 比分 { $black }:{ $white }，含 { $empties } 个空格。

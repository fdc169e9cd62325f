## Any file

file_too_large = 文件超过了 { $megabytes } MB 的上限
not_boards = 字母和数字以外的内容超过了 8 MB 的上限
guessed_encoding = 文字的编码是猜测的（{ $encoding }）
malformed_text = 有些字节不是有效的 { $encoding }
line_too_long = 这一行超过了 1 MB 的上限

## Why a record is refused. Each is a clause that follows the name of the file

no_games = 里面没有黑白棋或五子棋的着法
not_text = 里面没有黑白棋或五子棋的着法；如果它是没有字节顺序标记的 UTF-16，请选择这种编码
link_without_moves = 这个链接里没有着法，本程序也不会去下载；请把对局存成文件再打开
starts_with_junk = 开头的 1 MB 里大多不是对局（{ $fault }）
game_too_long = 这一局超过了 1 MB 的上限
gap_too_long = 连续超过 1 MB（上限）的文字里没有着法
too_many_games = 对局数或着法行数超过了 { $limit } 的上限
too_many_names = 名字的数量超过了 { $limit } 的上限
missing_move = 缺少第 { $number } 手
psq_cut_short = 最后一行 { $line } 不完整
swallowed_move = 按 { $encoding } 读入时，{ $property } 的文字吞掉了后面的一手棋；请改选编码
caro_rule = 这里不支持 Caro 规则
rule_too_late = 这条规则写在已经作答的着法之后；请把它放在前面，或者用 --rule
not_gomoku = 这是黑白棋的着法，不是五子棋的
bad_xml = XML 有误：{ $why }
no_such_game = 没有第 { $number } 局，一共只有 { $count } 局
either_game = 这些着法既像黑白棋，也像五子棋
illegal_move = 第 { $number } 手 { $mv } 不合规则：{ $why }
unexpected = { $found } { $expected }
cut_short = 棋谱在这一局写完之前就中断了
too_deep = 变化的嵌套超过了 { $limit } 层
unknown_extension = 文件名必须以 .sgf、.ggf、.psq、.txt 或 .png 结尾
fault_in_game_and_line = 第 { $game } 局，第 { $line } 行：{ $fault }
fault_in_game = 第 { $game } 局：{ $fault }
square_off_board = 这一格在棋盘之外
no_pass_in_gomoku = 只有连珠规则允许停着
point_off_this_board = 这一点在 { $size } 的棋盘之外
other_sides_turn = 现在轮到{ $side }
reversi_size = 这里的黑白棋只用 8x8 棋盘，不支持 { $size }x{ $size }
stones_set_in_mid_game = 对局中途有摆子或提子
row_of_other_length = 棋盘的这一行有 { $count } 格，而其他行有 { $width } 格
board_not_square = 棋盘有 { $count } 行，每行 { $width } 格，行数和格数必须相同
rows_of_sheet = 记录表有 { $count } 行，应该是 8 行
move_twice = 有两格的编号都是 { $number }
too_many_stones = 摆放的棋子比棋盘的格点还多
game_of_go = 这看起来是围棋棋谱
anti_reversi = 这是子少者胜的反式黑白棋
fault_in_ggf_board = BO 有误，{ $reason }
wthor_puzzles = 这个 WTHOR 文件里是残局题，不是对局
wthor_names = 这个 WTHOR 文件里只有名字，请打开它旁边的 .wtb 文件
wthor_size = 这个 WTHOR 文件不是 8x8 棋盘的
code_off_board = 它在棋盘之外
other_game = GM[{ $number }] 既不是黑白棋，也不是五子棋

## What was expected. In Chinese each brings its own "is not"

expected_property_part = 不属于任何属性
expected_property = 不是一个属性
expected_within_brackets = 不在对局的括号之内
expected_on_board = 不在棋盘上
expected_square = 不是棋盘上的一格
expected_board = 不是 8x8 的棋盘
expected_othello = 不是黑白棋
expected_psq_header = 不是注明了正方形棋盘的文件头
expected_psq_move = 不是 8,8,0 这样的着法
expected_size = 不是正方形棋盘的大小
expected_colour = 不是表示颜色的 B 或 W
expected_point = 不是棋盘上的一点
expected_rectangle = 不是棋盘上的一个矩形
expected_closed = 没有闭合
expected_move = 不是着法
expected_move_or_number = 既不是着法，也不是下一手的序号
expected_position = 不是黑白棋的局面
expected_rows = 不是 8 行 8 列棋盘的开头
expected_offer = 不是提出的两个第五手打点之一
expected_c5_move = 不是 B(H,8) 这样的着法
expected_bdt_game = 像 2020,Club=[Ann,Bob,+,8899,,,] 这样的一局
expected_bdt_result = 结果（+、- 或 =）
expected_hex_move = 两位十六进制数的着法
expected_line_name = 着法或这路变化的名称
expected_yixin_move = 不是 7 7 这样的行号和列号
expected_yixin_end = 不在第三行所说的 { $count } 手之内

## What a game does not hold as its file did

too_many_variations = 这一局超过了 { $moves } 手或 { $marks } 个标记的上限，所以只读入了主线。
other_encoding = 这一局声明的编码是 { $declared }，但整个文件是按 { $used } 读入的。如果文字有乱码，请改选编码。
moves_in_remark = 分号后面的着法被当成了注释。如果它们是对局的一部分，请标上手数。
moves_beside_board = 写在这个棋盘旁边的着法没有读入。
annotations_not_read = 夹在着法中的评注和变化没有读入，只有 SGF 格式才能保留它们。
unplayable_variations = 有 { $count } 路变化不合规则。从出错处起的着法已作为文字保留在评注里。
unplayable_variation = 无法走出（{ $fault }）：({ $sgf })

## Why a game is not written

gomoku_in_ggf = .ggf 文件不能保存五子棋，请用 .sgf、.psq 或 .txt
reversi_in_psq = .psq 文件不能保存黑白棋，请用 .sgf、.ggf 或 .txt
many_in_psq = .psq 文件只能保存一局
position_in_psq = .psq 文件不能保存摆出的局面，请用 .sgf 或 .txt
would_not_open = 存下后将无法完整打开，因为{ $why }
tree_too_large = 这一局超过了 { $moves } 手或 { $marks } 个标记的上限
reads_otherwise = 读回来会变成另一局棋
takes_no_more = 里面的对局所用的格式放不下这一局，请换一个文件名
would_disturb_others = 这样会影响其他对局的读取，请换一个文件名
tags_would_be_lost = 这一局原有的标签会丢失或不再正确，请存为 .sgf
encoding_lacks_letters = { $encoding } 无法表示这一局的文字，而文件里又有无法转换的字节，请换一个文件名

## What one line leaves out

omitted_variations = 变化
omitted_comments = 评注
omitted_both = 变化和评注
unclaimed_foul = 这一手是禁手。白方没有指出，所以对局继续。

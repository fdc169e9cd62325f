## The study board

study = 研究
study_row = 研究棋盘
study_summary = 研究：分析局面，学习开局，检索名家对局。
which_study = 要研究哪一种棋？
study_status = 轮到{ $side }。双方都由你下，也可以点击右边的变化。
games_status = 轮到{ $side }。表中是着法、局数和{ $scorer }的得分率。
set_up_button = 摆棋
set_up_tip = 任意摆放棋子，或从空棋盘开始。
openings_button = 开局
openings_tip = 查看有名称的开局，练习开局或你自己的变化。
search_button = 检索
search_tip = 打开棋谱库，列出下到这个局面的对局。
play_here_button = 续下
comment_button = 评注
comment_tip = 阅读或输入评注，并给这一手标上 ! 或 ?。
good_sign_tip = 依次标为 !、!!、!?。
bad_sign_tip = 依次标为 ?、??、?!。
mark_button = 标记
mark_tip = 在棋盘上加图形或字母标记。
marking_status = 点击一点可切换标记。再点“标记”就结束。
turn_button = 旋转
turn_tip = 旋转棋盘，连同所有变化和标记（T）。
flip_button = 镜像
flip_tip = 镜像翻转棋盘，连同所有变化和标记（F）。
notepad_status = 输入评注，边写边保存。按 Esc 结束。
    .touch = 点输入框即可写评注，边写边保存。
done = 完成
png_tip = 标有手数的棋盘图片。
more_button = 更多
more_study_tip = 分析设置、对局信息、手数、旋转和教学。
back_button = 返回
back_tip = 回到第一页按钮（Esc）。
cut_button = 删除此手
cut_tip = 删除这一手，以及它之后的所有变化。
names_button = 对局信息
names_tip = 输入棋手、赛事和日期（W）。
names_title = 棋手、赛事和日期
names_status = 按 Tab 到下一项。日期写作 2021-06-26。
    .touch = 点输入框即可填写。日期写作 2021-06-26。
teach_heading = 教学
to_set_button = 出题
guess_study_button = 猜着
other_orders = 其他次序下的评注
other_moves = 另{ $count }种
other_moves_tip = 展开或收起这里的其他着法。
analysis_button = 分析设置
analysis_tip = 选择变化数、核心数和求解方式。
lines_heading = 变化数
lines_tip = 列出几条最佳变化。
cores_heading = 核心数
cores_tip = 分析时使用的处理器核心数，共 { $count } 个。
forcing_heading = 求解方式
by_any_move = 不限
by_any_move_tip = 求解时寻找任何必胜的下法。
by_fours = 只用冲四
by_fours_tip = 寻找连续冲四的胜法（VCF）。
by_threes = 冲四活三
by_threes_tip = 寻找连续冲四和活三的胜法（VCT）。

## Its pane

engine_tab = 引擎
engine_tab_tip = 最佳变化。点击或按数字键可摆上棋盘（E）。
games_tab = 棋谱
games_tab_tip = 棋谱库里在这个局面下过的着法（G）。
short_seconds = { $seconds }秒
short_minutes = { $minutes }分
longer_tip = 引擎分析每个局面的时间。点击可以加长（L）。
solve_button = 求解
stop_button = 停止
solve_gomoku_tip = 一直寻找必胜的下法，直到你叫停（V）。
solve_reversi_tip = 算出双方最佳应对下的精确比分（V）。
depth_rising = 深度 { $depth }…
depth_reached = 深度 { $depth }
win_in = { $count }步胜
loss_in = { $count }步负
line_tip = 点击加入：{ $moves }
solving_status = 正在求解：深度 { $depth }，{ $seconds } 秒。按 Esc 停止。
    .touch = 正在求解：深度 { $depth }，{ $seconds } 秒。
not_solved = 没有得出结论（深度 { $depth }，{ $seconds } 秒）。
solved_win = 已解出：{ $side }下 { $mv }，最多 { $count } 步获胜。
solved_loss = 已解出：{ $side }必败，最多还能下 { $count } 步。
solved_draw = 已解出：最佳应对下是和棋，应下 { $mv }。
solved_margin = 已解出：{ $side }胜 { $count } 子。最佳着法是 { $mv }。
solve_fours_button = VCF
solve_threes_button = VCT
no_win_by_fours = 已解出：{ $side }没有连续冲四的胜法。
no_win_by_threes = 已解出：{ $side }没有连续冲四和活三的胜法。
defences_button = 防点
defences_tip = 显示哪些点能防住，哪些点必败（X）。
defences_status = { $side }：{ $held } 点或可防住（绿），{ $lost } 点必败（红）。
no_defence = { $side }已无防点，最多还能下 { $count } 步。
no_database = 还没有打开棋谱库。请点“检索”打开。
games_here = 共 { $count } 局
games_filtered = 筛出 { $count } 局
played_tip = { $mv }：{ $games } 局，{ $won } 胜 { $drawn } 和 { $lost } 负。

## Libraries

library_too_large = 这个棋库有 { $moves } 手，而上限是 { $most } 手
library_ends_early = 这个棋库在一路变化的中途结束，文件可能不完整。其中的内容已全部读入。
bad_library = 它的棋库文件被改动过
unread_library = 无法读取它的棋库文件：{ $why }
stray_change = 有一处改动不属于棋库里的任何着法

## Setting up a position

set_up_title = 摆棋
brush_heading = 放置
to_move_heading = 轮到
brush_tip = 点击棋盘，放上或拿走{ $side }的棋子。
clear_button = 清空
clear_tip = 回到通常的起始局面。
editor_done_tip = 开始研究这个局面。
editor_cancel_tip = 回到原来的研究棋盘。
editor_status = 点击可放上或拿走棋子。Ctrl+V 可粘贴局面。
    .touch = 点一下可放上或拿走棋子。
impossible_status = 不行：{ $why }。
impossible_position = 对局中不可能出现这个局面：{ $why }。
winner_to_move = { $side }已经连成五子，不可能再轮到{ $side }
overline_on_board = 从 { $point } 起是黑方的长连，连珠规则不允许
centre_empty = { $square } 是空的，而中央四格从不会空着
disc_adrift = { $square } 的棋子和其他棋子不相连，而每一手都必须紧挨着已有的棋子

## Openings and drills

openings_title = 开局
line_column = 着法
openings_status = 选一个开局，然后摆上棋盘或者练习。
own_tree = （你自己的变化）
own_tree_moves = 研究棋盘上的那些
show_opening = 摆上棋盘
show_opening_tip = 把这个开局摆到研究棋盘上。
drill_as = 执{ $side }练习
drill_tip = 由你下{ $side }的棋，电脑会变换应法。
opening_verdict = 引擎评估：{ $side } { $score }，应下 { $mv }（深度 { $depth }）。
drill_title = 练习
drill_card = 
    { $opening }

    { $text }
drill_prompt = 请下出{ $side }在这路变化里的着法。
drill_past_names = 有名称的变化到此为止。请为{ $side }找出好棋，由引擎来评判。
drill_find_better = 你在这里的着法被标为坏棋。请为{ $side }另找一步好棋。
marked_bad = { $mv } 在你的变化里标着 { $sign }。再试一次。
left_line = { $mv } 脱离了这路变化。再试一次。
left_engine_line = { $mv } 不在引擎的最佳着法之列。再试一次。
drill_over = 
    { $slips ->
        [0] 这路变化练完了，一次也没错。真棒！
       *[other] 这路变化练完了，错了 { $slips } 次。
    }
drill_over_status = 点“再来”可换一路变化，也可以接着下。
drill_reply_status = 电脑正在选择应法……
drill_show_tip = 显示这路变化里的着法。
again_button = 再来
drill_again_tip = 从头再练一遍，应法可能不同。

## Searching a database

search_title = 检索
event_column = 赛事
year_column = 年份
player_field = 棋手
open_database = 棋谱库…
open_database_tip = 打开棋谱文件或整个文件夹（Ctrl+D）。
    .browser = 打开一个或几个棋谱文件。
search_my_games_tip = 检索你自己下过的对局（Ctrl+G）。
    .browser = 检索你自己下过的对局。
database_dialog_title = 打开棋谱库
whole_folder = 整个文件夹
whole_folder_tip = 检索这个文件夹里的所有对局（Ctrl+D）。
    .browser = 检索这个文件夹里的所有对局。
no_database_yet = 还没有打开棋谱库。
open_database_status = 请打开棋谱库（如 WTHOR、RIF）或“我的对局”。
bad_years = 年份可写成 1997，或 1990-1999 这样的范围。
games_reaching = { $total } 局中有 { $count } 局下到这个局面
reading_games = 正在读取对局
no_games_of_kind = 里面没有{ $game }的对局
none_of_my_games = “我的对局”里还没有{ $game }的对局。
database_changed = { $file } 已有改动，这盘棋与列表不再相符。列表将重新读取。
some_left_out = 
    有 { $count } 个对局或文件无法读取，已经略过。第一个是：
    { $why }

## Grades

slip = 缓手
mistake = 错着
blunder = 恶手
good_move = 好棋

## Stages

beginner_stage = 入门
improver_stage = 进阶
club_stage = 棋手
stage_tip = 按“{ $stage }”的水平来讲解这一局。

## Sentences for both games. A card has 8 lines of 25 letters, and the banner 3 of 55

two_sentences = { $first }{ $second }
meets_reply = 下 { $mv }，{ $other }最好的应手是 { $reply }。往下演示，看看后面的变化。
loses_to_reply = 下 { $mv }，{ $other }应 { $reply } 就能必胜。往下演示，看看是怎么赢的。
has_no_reply = 往下演示，看看 { $mv } 之后的变化。
plain_advice = 教练会下 { $mv }。
lost_but_advice = 对方不出错，{ $side }就输了。{ $advice }
probably_lost = { $side }多半要输。{ $advice }
most_stubborn = 对方不出错，{ $side }就输了。{ $mv } 是最顽强的抵抗。
imposed_stone = { $mv } 是指定开局里的棋，不是棋手自己选的。
praise = 好棋。{ $why }
excused_move = { $mv } 没有违反你正在学的棋理。虽然有更好的棋，但不容易看到。
best_move = 教练也找不到比 { $mv } 更好的棋。
small_cost = { $mv } 可以下，对形势影响不大。
try_best = 对了！{ $why }
try_good = 不错！{ $mv } 和教练的下法差不多。
try_sound = 对了！下 { $mv } 就没有这个问题了。
try_loses_too = { $mv } 可以一试，不过对方不出错的话，这局已经救不回来了。
try_bad = 不对。{ $fault }

## The card and its buttons

fault_title = 问题在哪
remedy_title = 更好的棋
clue_title = 思路
answer_title = 答案
try_title = 你的试下
warning_title = 小心！
side_moves = { $side }走棋
find_better = { $side }下了 { $mv }。你能找到更好的棋吗？请落子。
find_best = 轮到{ $side }，怎么下最好？请落子。
judging_try = 正在分析 { $mv }……
still_to_judge = 这一手还没有分析到。
never_judged = 引擎出错，没能分析这一手。
step_button = 演示 { $done }/{ $count }
step_tip = 一步一步演示这个变化。
clue_button = 给点提示
clue_tip = 只提示思路，不说答案。
show_fault = 讲给我听
show_fault_tip = 看看实战这一手错在哪里。
show_played = 实战着法
show_remedy = 更好的棋
show_remedy_tip = 看看更好的着法，以及它好在哪里。
show_move = 看答案
show_move_tip = 看看这步棋，以及它好在哪里。
close_hint_tip = 收起提示。
take_back = 悔棋重下
take_back_tip = 收回这一步，另找一步。
keep_move = 就这么下
keep_move_tip = 不悔棋，接着下。
idea_status = 提示：自己找找看，或按 H 看答案。
    .touch = 提示：自己找一找，或者点按钮看答案。
answer_status = 提示：{ $mv }。点击它就能落子。
line_status = 这只是演示的变化。点右键退回一步。
    .touch = 这只是演示的变化。
warning_status = 教练叫停了对局。点右键可以悔棋。
    .touch = 教练叫停了对局。你可以悔棋。

## The review

previous_mistake = 上一处
previous_mistake_tip = 跳到上一个失误。
next_mistake = 下一处
next_mistake_tip = 跳到下一个失误。
try_again = 再试一次
try_again_tip = 自己找一找更好的着法。
play_on = 接着下
play_on_review_tip = 从这里另开一局，和电脑接着下。
close_review_tip = 回到对局，原局保持不变。
playing_on = 已从这里另开一局。原局存在“我的对局”里。
try_too_soon = 这一手还没有分析到，请稍等。
imposed_status = 这一手是指定的，不用试下。
try_failed = 引擎出错了，请再下一次。
reviewing = 正在复盘：{ $done }/{ $length }
turning_move = 第 { $number } 手是全局的转折点
reviewed_move = 第 { $number } 手，{ $side }
no_mistakes = 没有发现失误。
reviewing_status = 教练正在逐手分析。按 Esc 取消。
    .touch = 教练正在逐手分析。
trying_status = 点击棋盘试下，也可以请教练讲解。
stepping_status = 按空格逐步演示，点右键退回一步。
    .touch = 点“演示”走下一步，点“退回一步”倒退。
review_status = 点击形势图，或按方向键。
    .touch = 点形势图，或者点下面的按钮。
review_heading = { $game }复盘
looking_deeper = 正在深入分析：{ $done }/{ $length }
side_ahead = { $side }领先
ahead_by = { $side }多 { $discs } 子
discs_lost = 共亏 { $discs } 子
discs_key = 图：双方不出错时领先的子数。右：全局亏的子数。

## The summary

summary = 总结
summary_tip = 本局关键的几手，以及该练什么。
summary_status = 点击其中一手，或点“开始”逐个来看。
summary_wait = 教练正在逐手分析，发现的失误会陆续列在左边。
moments_heading = 关键的几手
good_heading = 下得好
habit_heading = 要养成的习惯
side_habit_heading = { $side }要养成的习惯
pupil_tip = 看看给{ $side }的建议。
clean_game = 教练没有发现需要纠正的地方。
moment_row = 第 { $number } 手 { $mv }：{ $headline }
start_tour = 开始
start_tour_tip = 逐个来看这几手棋。
all_moves = 逐手查看
all_moves_tip = 查看对局中的任何一手。
look_deeper = 深入分析
look_deeper_tip = 多花一些时间，重新分析这一局。
stop_looking = 停止
stop_looking_tip = 停止分析，保留已有的结果。
study_notes_tip = 带着教练的评注去研究这一局。
my_habits = 我的习惯
habits_tip = 看看最近几局里反复出现的毛病。

## Habits across games

habits_button = 习惯
habits_title = 反复出现的毛病
habits_page_title = { $game }：反复出现的毛病
habits_status = 每根柱子是一局棋，最近的在右边。
habits_wait = 教练正在分析最近的几局棋。
habits_sample = 共 { $count } 局，{ $stage }
habit_games = { $total } 局中有 { $count } 局
trend_gone = 最近没再犯
trend_rarer = 变少了
trend_steady = 没有变化
trend_commoner = 变多了
no_habits = 这几局里没有反复出现的毛病。
no_games_for_habits = 你还没有和电脑下过{ $game }。如果对局记有棋手的名字，请输入名字，再点“查找”。
no_games_of_player = 这里没有这位棋手的{ $game }对局。
no_names_in_file = 这些对局没有记下棋手的名字。
find_games = 查找
find_games_tip = 分析这位棋手最近的对局。
retry_button = 重做 { $count } 题
retry_tip = 把这些局面再做一遍。
close_retry_tip = 回到毛病的列表。
example_heading = 第 { $place }/{ $count } 题：第 { $number } 手

## The review as text

report_title = 第 { $number } 局：{ $kind }，共 { $moves } 手
report_pupil = 给{ $side }（{ $stage }）
report_move = 第 { $number } 手，{ $side } { $mv }：{ $grade }
report_heading = { $heading }：{ $text }
report_good = 第 { $number } 手下得好：{ $why }
report_discs = { $discs } 子
report_marks = 圈出的位置
report_reply = 后续变化
report_line = 更好的变化

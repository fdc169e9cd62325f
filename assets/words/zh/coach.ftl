## Grades

slip = 缓手
mistake = 错着
blunder = 败着
good_move = 好棋

## Sentences for both games. The card has 15 lines of 12 letters

two_sentences = { $first }{ $second }
meets_reply = 下 { $mv }，{ $other }最好的应手是 { $reply }。请一步步看后面的变化。
loses_to_reply = 下 { $mv }，{ $other }应 { $reply } 就能必胜。请一步步看是怎么赢的。
has_no_reply = 请一步步看 { $mv } 之后的变化。
plain_advice = 应当下 { $mv }。请一步步看后面的变化。
plain_clue = 这里没有简单的棋理可用。想下哪一步，就先算算对方最好的应手。
lost_but_advice = 对方不出错的话，{ $side }已经输了，但还可以顽强抵抗。{ $advice }
probably_lost = 对方不出错的话，{ $side }多半会输。{ $advice }
most_stubborn = 对方不出错的话，{ $side }已经输了。{ $mv } 是最顽强的抵抗。
stubborn_clue = 对方不出错的话，{ $side }已经输了。找一步让对方最难赢的棋。
imposed_stone = { $mv } 是指定开局里的棋，不是棋手自己选的。
praise = 好棋。{ $why }
best_move = 教练也找不到比 { $mv } 更好的棋。
small_cost = { $mv } 可以下，对形势影响不大。
try_best = 对了！{ $why }
try_good = 不错！{ $mv } 和教练的着法差不多好。
try_loses_too = { $mv } 可以一试，不过对方不出错的话，这局已经救不回来了。
try_bad = 不对。{ $fault }

## The card and its buttons

fault_title = 问题在哪
remedy_title = 更好的棋
clue_title = 思路
answer_title = 着法
try_title = 你的试下
warning_title = 小心！
side_moves = { $side }走棋
find_better = { $side }下了 { $mv }。请找一步更好的棋，点击落子。
find_best = 找出{ $side }的最佳着法，点击落子。
judging_try = 正在分析 { $mv }……
still_to_judge = 这一手还没有分析到。
never_judged = 引擎出错，没能分析这一手。
step_button = 演示 { $done }/{ $count }
step_tip = 一步一步演示这个变化。
clue_button = 给点提示
clue_tip = 只提示思路，不说着法。
show_fault = 讲给我听
show_fault_tip = 看看实战这一手错在哪里。
show_played = 实战着法
show_remedy = 更好的棋
show_remedy_tip = 看看更好的着法，以及它好在哪里。
show_move = 看着法
show_move_tip = 看看这步棋，以及它好在哪里。
close_hint_tip = 收起提示。
take_back = 悔棋重下
take_back_tip = 收回这一步，另找一步。
keep_move = 就这么下
keep_move_tip = 不悔棋，接着下。
idea_status = 提示：自己找找看，或按 H 看着法。
answer_status = 提示：{ $mv }。点击它就能落子。
line_status = 这只是演示的变化。点右键退回一步。
warning_status = 教练叫停了对局。点右键可以悔棋。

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
trying_status = 点击棋盘试下，也可以请教练讲解。
stepping_status = 按空格逐步演示，点右键退回一步。
review_status = 点击形势图或失误，也可以按方向键。
graph_heading = 形势图

## The summary

summary = 总结
summary_tip = 本局的关键时刻，以及该练什么。
summary_status = 点击一个时刻，或点“开始”逐个来看。
summary_wait = 教练正在逐手分析，发现的失误会陆续列在右边。
moments_heading = 关键时刻
good_heading = 下得好的一手
habit_heading = { $side }要养成的习惯
clean_game = 教练没有发现需要纠正的地方。
moment_row = 第 { $number } 手 { $mv }：{ $headline }
start_tour = 开始
start_tour_tip = 逐个来看这些时刻。
all_moves = 逐手查看
all_moves_tip = 查看对局中的任何一手。

## The review as text

report_title = 第 { $number } 局：{ $kind }，共 { $moves } 手
report_move = 第 { $number } 手，{ $side } { $mv }：{ $grade }
report_heading = { $heading }：{ $text }
report_good = 第 { $number } 手下得好：{ $why }
report_discs = { $discs } 子
report_marks = 圈出的位置
report_reply = 后续变化
report_line = 更好的变化

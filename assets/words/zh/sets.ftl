## Adding a position to a set

add_to_set = 出题
add_to_set_tip = 把这个局面加入给学生做的题集。
collect_title = 加入题集
collect_status = 输入题目说明。输入新的题集名即可新建题集。
caption = 说明
set_label = 题集
answer_label = 答案
new_set_title = 作业 { $date }
other_set_tip = 换一个题集，或新建一个。
answer_lines = 全部变化
answer_lines_tip = 学生要把变化走完。标了 ? 的着法算错。
answer_next = 下一手
answer_next_tip = 学生只需找出下一手。
answer_solver = 引擎判定
answer_solver_tip = 引擎认为同样好的着法都算对。
solver_judges = 学生的着法由引擎判定。
begins_set = 将新建一个题集。
joins_set = 这将是第 { $number } 题。
replaces_problem = 题集里已有这个局面，是第 { $number } 题。
add_problem = 加入
problem_added = 已存为第 { $number } 题。题集在学堂的“题集”里。
cannot_collect = 无法存为题目：{ $why }。
problem_is_over = 棋局已经结束，没有着法可找
too_many_lines = 变化超过了 { $limit } 手的上限
set_too_large = 一个题集最多 { $limit } 道题、{ $megabytes } MB

## Opening a file as a set

set_question =
    这个文件里有 { $count } 个局面。
    选“习题”会隐藏答案，并记下你的成绩。
    选“棋谱”会显示文件的全部内容。
open_as_games = 棋谱
set_rule_question = 这个文件没有注明规则。这些题用哪种规则？
against_rule = 它的棋子或变化不符合“{ $rule }”规则
no_problems = 里面没有题目（{ $why }）
other_kind_of_problem = 它不是{ $game }
problems_left_out = 有 { $count } 局不能作为题目，已略过。第一处是{ $why }。
damaged_problems = 这个题集有 { $count } 道题已损坏，没有显示。

## The list of sets

sets = 题集
sets_tip = 作业：做题集里的题，或保存、打印题集。
sets_status = 双击打开题集。点“文件”可打开收到的作业。
    .touch = 先点题集，再点“打开”。点“文件”可打开收到的作业。
no_sets_status = 点“文件”打开作业，或在研究棋盘上出题。
open_set_file = 文件...
done_column = 已做
solved_column = 做对
set_title = 题集名称
naming_status = 输入文字，然后按回车。
    .touch = 点输入框即可输入文字。
delete_set_question =
    { $title }
    删除这个题集和你在其中的成绩？
    已保存的文件不受影响。

## One set

solve_set = 做题
solve_set_tip = 从选中的那道题开始做。
results_button = 成绩...
results_tip = 把成绩存成文件，交给老师。
edit_set = 编辑
edit_set_tip = 查看答案，修改说明和顺序。
save_set = 保存...
save_set_tip = 把题集存为 SGF 文件，发给学生。
print_set = 打印...
print_set_tip = 存成可用浏览器打印的题纸，答案在最后。
move_up = 上移
move_up_tip = 把这道题往前排。
move_down = 下移
move_down_tip = 把这道题往后排。
caption_tip = 修改给学生看的说明。
study_problem_tip = 到研究棋盘上修改变化，再重新加入题集。
remove_problem = 移除
remove_problem_tip = 把这道题从题集中移除。
remove_problem_question = 把第 { $number } 题从题集中移除？
stop_editing = 完成
stop_editing_tip = 重新隐藏答案。修改都已保存。
workbook_status = 第 { $number } 题：{ $standing }。
set_answer_status = 答案：{ $line }
printing_status = 正在求第 { $number } 题的答案（共 { $count } 题）...
side_to_move = 轮到{ $side }
side_to_move_under = 轮到{ $side }（{ $rule }）
save_set_title = 保存题集
save_results_title = 保存成绩
save_sheet_title = 保存题纸，用浏览器打印
paper_tip = 要保存的文件类型。
paper_status = 输入文件名，然后按回车。
    .browser = 点“保存”即可按这个名字下载。
sheet_name = 姓名：______________________________
sheet_answers = 答案

## Solving

problem_of = 第 { $number } 题，共 { $count } 题
set_problem_card = 想好了再点你的着法。每次走错都会记在成绩里。
right_so_far = 到这里都对，请继续。
answer_is = 答案是 { $mv }。
not_the_answer = { $mv } 不是答案。
no_win_found = 这里有必胜的下法，但走 { $mv } 之后没有找到。
show_answer = 看答案
show_answer_tip = 查看答案。这道题将算作没有做出。
read_all = 看全文
read_all_tip = 阅读全部文字。
replying_status = { $other }走棋...
wrong_status = 再试一次，或者看答案。
next_problem_status = 可以逐步看变化，或者做下一题。

## Results

go_untried = 还没做
go_clean = 一次做对
go_mended = 走错后做对
go_shown = 看了答案
go_unfinished = 试过，还没做对
results_by = { $name }，{ $date }
set_score = 一次做对：{ $solved } 题，共 { $count } 题
wrong_try = 走错：{ $line }

## Guess the move

guess_button = 猜着
guess_tip = 猜着法：一手一手地猜完这盘棋。
guess_title = 猜着法
whose_moves = 你要猜哪一方的着法？
both_sides = 双方
nothing_to_guess = 这盘棋没有可猜的着法。
guess_of = 第 { $number } 手：{ $side }
guess_card = 点你认为实战下的那一手。如果你选了别的，引擎会比较两者。
guess_same = 猜对了，实战是 { $mv }。
guess_as_good = 实战是 { $played }。引擎认为你的 { $mv } 不比它差多少，或者更好。
guess_worse = 实战是 { $played }。{ $why }
as_good_title = 也不错
guess_over = 全局结束
guess_score =
    猜中：{ $same }/{ $count }
    同样好：{ $good }
    较差：{ $worse }
    没有猜：{ $skipped }
next_guess_tip = 走出实战的着法，然后继续。
skip_guess_tip = 不猜了，直接走出实战的着法。
close_guess_tip = 不再猜了。要留下成绩，请先保存。
guess_status = { $side }下在哪里？点你猜的着法。
guess_told_status = 方框里是实战的着法。点一下继续。
guess_over_status = 这是最后一手。点“成绩”可保存你的猜测。
guess_line = { $number }. { $side } { $played }：{ $verdict }
guessed_same = 猜中
guessed_as_good = 猜 { $mv }，同样好
guessed_worse = 猜 { $mv }，较差
guessed_nothing = 没有猜

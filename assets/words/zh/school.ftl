## The ladder

rung = 第{ $number }关

## Themes. A button holds 12 letters

theme_finish = 连五
theme_block = 挡住
theme_double = 双重威胁
theme_fours = 连续冲四
theme_threats = 连续攻击
theme_defence = 防守
theme_quiet_win = 做棋取胜
theme_foul = 抓禁手
theme_corner = 占角
theme_guard = 守角
theme_quiet_move = 静着
theme_squeeze = 限制对手
theme_wedge = 楔入
theme_pass = 逼停
theme_parity = 奇偶
theme_sacrifice = 弃角
theme_ending = 残局
rung_down_tip = 稍弱一点的对手，共 15 关。
rung_up_tip = 稍强一点的对手，共 15 关。
rated_result =
    { $text }
    你的等级分：{ $points } { $change }
provisional_result =
    { $text }
    （暂定）
try_opponent = 挑战{ $level }

## The way in

school = 学堂
school_row = 学堂
school_summary = 学堂：课程、习题，还有与你水平相当的对手。
which_school = 你想学哪一种棋？
lesson_link = 相关课程
mistakes_kept = 其中 { $count } 个局面会在学堂里让你再练。

## The progress page

school_status = 点“开始”做今天的练习，也可以点地图上任何一站。
go = 开始
go_tip = 做今天十分钟练习的下一项。
school_play = 对局
school_play_tip = 与{ $level }下一盘计分对局。
problems_button = 习题
problems_tip = 按类别和难度做题，还可以连闯。
daily_button = 每日一题
daily_tip = 每日一题，今天人人都是这一道。
mistakes_button =
    { $due ->
        [0] 错题
       *[other] 错题 { $due }
    }
mistakes_tip = 重做你在自己对局中下错的局面。
no_mistakes_tip = 暂无要重做的错题。复盘后错题会收到这里。
school_quit_tip = 回到封面，进度已保存。
other_school_tip = 去另一种棋的学堂。
theme_tip = 专练这一类题。数字是你最近的成绩。
rung_tip = 对阵{ $level }（{ $rating } 分）。你 { $won } 胜 { $lost } 负。
days_running =
    已连续练习
    { $days } 天
advise_game = 今天：和{ $level }下一盘
advise_lesson = 今天的课：{ $title }
advise_problems = 今天：做几道习题
advise_mistakes = 今天：重做下错过的局面
rating_heading = 你的等级分
provisional_rating = { $points }（暂定）
rating_figure = { $points }，共 { $count } 盘
no_rating = 不用提示、不悔棋，与电脑下完一盘，这里就会有你的等级分。
rating_is_ours = 此等级分只用于本程序，与任何棋协无关。
problems_solved = 已解 { $solved } 题，共 { $count } 题
strong_theme = { $solved }/{ $tried } 强项
weak_theme = { $solved }/{ $tried } 弱项
fair_theme = { $solved }/{ $tried }

## An exercise

two_paragraphs =
    { $first }

    { $second }
lesson_title = 第 { $number } 课：{ $title }
problem_title = 习题
daily_title = 每日一题
own_mistake_title = 你的错题
step_of = 第 { $step }/{ $count } 步
problem_rating = 难度 { $rating }
goal_win = { $side }先走，取胜。请一直下到终局。
goal_defend = { $side }有危险。找出能守住的一步。
goal_best = { $side }有一步明显最好的棋，把它找出来。
problem_card = 慢慢想，然后点下你的一步。不看提示、一次做对，才算解出。
own_mistake_card = 你在自己的对局中在这里下错过。它会再出现，间隔越来越长，直到你轻松做对。
go_on = 到目前都对。{ $other }会抵抗到底，请继续下完。
wrong_title = 不对
right_title = 对了！
beside_the_lesson = { $mv } 可以下，但不是要找的那一步。看看上面的要求，再试一次。
another_win = 你用另一种下法赢了。本课的下法从 { $mv } 开始。
cost_lost = 下 { $mv } 之后，{ $side }必败。
cost_draw = { $mv } 只能和棋。
cost_margin = 下 { $mv } 之后，{ $side }输 { $discs } 子。
cost_win = { $mv } 错过了胜机。
cost_discs = { $mv } 约亏 { $discs } 子。
lesson_done = 本课学完了！
solved_alone = 一次就解出来了！
solved_with_help = 现在你会了。
next_exercise = 下一个
skip_exercise = 换一题
next_exercise_tip = 进入下一个局面。
close_exercise_tip = 返回，进度已保存。
exercise_again_tip = 恢复局面，再试一次。
study_exercise_tip = 在研究棋盘上细看这个局面。
exercise_status = 你执{ $side }，请落子。
defending_status = { $other }正在应对……
refuted_status = 看看为什么不行，也可以直接点另一步。
solved_status = 做得好！按回车继续。
    .touch = 做得好！
ask_win = 取胜。请一直下到终局。
theme_renju = 连珠
theme_only_win = 唯一胜着

## Today, and the course

map_status = 点地图上任何一站，或者一位对手。
today_done = 今天的练习完成了，真棒！
advise_drill = 今天的练习：{ $title }
chore_mistakes = 错题 { $done }/{ $due }
chore_stop = 上课
chore_problems = 习题 { $done }/{ $due }
chore_game = 对局
course_button = 课程
course_tip = 课程地图和今天的练习。
stars_earned = { $stars } / { $count }
stop_tip = 先上一小节课，再做练习得星星。
stop_drill_tip = 做这一站的练习，全对得三颗星。
chapter_opponent_tip = 用学到的本领和{ $level }下一盘。
test_out = 跳级测验
test_out_tip = 这些都会了？做八道题就知道。
map_on = 往前走
map_back = 往回走
map_tip = 看地图的其他部分。

## The pages of problems and of opponents

problems_status = 先选难度，再点“综合”或某一类题。
problem_rating_heading = 你的解题分
no_problem_rating = 还没有
mixed_button = 综合
mixed_tip = 各类习题都有。
mixed_note = 各类都有，只出你学过的。
run_button = 连闯
run_tip = 一题比一题难，错一题就结束。
run_note = 越来越难，做错为止。你的纪录：{ $best }
daily_note = 每天一道，人人相同。
difficulty_heading = 难度
difficulty_mine = 适合我的
difficulty_mine_tip = 大约三道题能做对两道。
difficulty_easy_tip = 难度 600 以下。
difficulty_medium_tip = 难度 600 到 1500。
difficulty_hard_tip = 难度 1500 以上，棋社高手也得想一想。
themes_heading = 专练一类
empty_theme_tip = 这一类没有这种难度的题。
opponents_button = 对手
opponents_tip = 你的等级分和十五位对手。
opponents_status = 点一位对手，下一盘计分对局。
suggested_note = { $level }和你的水平应该差不多。

## Drills, tests and runs

to_drill = 接着练习
finish_series = 完成
new_run = 重新闯
back_to_lesson_tip = 再上一遍课。练习的进度会保留。
drill_of = 练习 { $number }/{ $count }
test_of = 测验 { $number }/{ $count }
run_title = 连闯：已过 { $length } 题
drill_right = 就是这一步。
drill_done = 练习做完了！
test_card = 每一站考两道题。两道都一次做对，这一站就算通过。
test_done = 四站里你通过了 { $passed } 站。
run_card = 一题比一题难。下错一步或者看提示，连闯就结束。
run_over = 这次闯过 { $length } 题，你的纪录是 { $best } 题。
best_run_over = 这次闯过 { $length } 题，是你的最好成绩！
problem_rating_moved = 解题分：{ $points } { $change }
finding_level = 正在测你的水平：{ $tries }/{ $count }

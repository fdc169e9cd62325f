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

school_status = 点“开始”，或自选对手、课程和题目。
go = 开始
go_tip = 按建议去做。
school_play = 对局
school_play_tip = 与{ $level }下一盘计分对局。
lessons_button = 课程
lessons_tip = 在棋盘上学，从规则学起。
problems_button = 习题
problems_tip = 各类习题，难度按你的水平挑选。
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
ladder_heading = 对手
next_heading = 下一步
advise_first_game = 与{ $level }下一盘。下过几盘，就能找到与你相当的对手。
advise_game = 与{ $level }下一盘，你们的水平应该差不多。
advise_lesson = 学第 { $number } 课：{ $title }。
advise_theme = 练一练你的弱项：{ $theme }。
advise_problems = 做几道习题。
advise_daily = 做今天的每日一题。
advise_mistakes = 你对局中的 { $due } 道错题该重做了。
rating_heading = 你的等级分
provisional_rating = { $points }（暂定）
rating_figure = { $points }，共 { $count } 盘
no_rating = 不用提示、不悔棋，与电脑下完一盘，这里就会有你的等级分。
rating_is_ours = 此等级分只用于本程序，与任何棋协无关。
lessons_heading = 课程
lessons_done = 已学 { $done } 课，共 { $count } 课
lesson_row = { $number }. { $title }
lessons_status = 任选一课，每课只需一两分钟。
problems_heading = 习题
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
beside_the_lesson = { $mv } 可以下，但不是这一步要找的棋。看看右边的要求，再试一次。
another_win = 你用另一种下法赢了。本课的下法从 { $mv } 开始。
cost_lost = 下 { $mv } 之后，{ $side }必败。
cost_draw = { $mv } 只能和棋。
cost_margin = 下 { $mv } 之后，{ $side }输 { $discs } 子。
cost_win = { $mv } 错过了胜机。
cost_discs = { $mv } 约亏 { $discs } 子。
lesson_done = 本课学完了！
solved_alone = 一次就解出来了！
solved_with_help = 现在你会了。
next_lesson = 下一课
next_exercise = 下一个
skip_exercise = 换一题
next_exercise_tip = 进入下一个局面。
close_exercise_tip = 返回，进度已保存。
exercise_again_tip = 恢复局面，再试一次。
study_exercise_tip = 在研究棋盘上细看这个局面。
exercise_status = 你执{ $side }，请落子。
defending_status = { $other }正在应对……
refuted_status = 看看为什么不行，也可以直接点另一步。
solved_status = 做得好！点“下一个”，或按回车。
ask_win = 取胜。请一直下到终局。

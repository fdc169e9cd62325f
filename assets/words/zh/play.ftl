## Sides, levels and results

black = 黑方
white = 白方
side_wins = { $side }获胜
a_draw = 和棋
novice = 新手
classic = 经典
club = 棋友
expert = 高手
master = 大师

## The dialog before a game

first_player = 玩家一
second_player = 玩家二
versus = 对
computer_player = 电脑
side_tip = 和电脑或邀请来的朋友对弈时，你执哪一方。
watch = 观战
watch_tip = 观看电脑自己对弈。
novice_tip = 新手：适合第一次下棋，它也会像人一样犯错。
classic_level_tip = 经典：稳健的对手。
suggested = 推荐对手
suggested_tip = 总是选最适合你的对手，现在是{ $level }。
goal_title = 目标
club_tip = 棋友：适合熟悉棋理的人。
expert_tip = 高手：棋力很强。
master_tip = 大师：全力以赴，每步最多思考两秒。
friends_tip = 和朋友在这台电脑上对弈。
computer_tip = 和电脑对弈，级别在下方选择。
continue_tip = 也可以另开一局，这一局仍在“我的对局”里。
level_choice = 级别
side_choice = 执子
setup_status = 和朋友下点左边，和电脑下点右边。
continue_at = 从第 { $number } 手继续
play_on_at = 从第 { $number } 手接着下

## The buttons of the play screen

new_game_tip = 另开一局（Ctrl+N）。
    .browser = 另开一局。
hint_tip = 先提示思路，再给出最佳着法。
scores_button = 评分
scores_tip = 显示各个着法的价值。
review_button = 复盘
review_tip = 找出决定胜负的地方。
watch_button = 教练提醒
numbers_button = 手数
numbers_tip = 在棋子上显示落子顺序。
play_on_button = 续下
play_on_tip = 从这里开始，和朋友或电脑接着下。
resign_button = 认输
resign_tip = 放弃这一局。

## Variations and comments

start_row = 开局
main_line_tip = 这是主线。点击或按 Tab 切换过去。
    .touch = 这是主线。点一下即可切换过去。
variation_tip = 这是另一路变化。点击或按 Tab 切换过去。
    .touch = 这是另一路变化。点一下即可切换过去。
main_button = 主线
main_tip = 把这一路变化设为主线（M）。
made_main = 已设为主线。
delete_button = 删除
delete_tip = 从最近的分支起，删除这一路变化（D）。
delete_title = 删除变化
delete_question =
    { $count ->
        [0] 要删除第 { $number } 手 { $mv } 吗？
       *[other] 要删除第 { $number } 手 { $mv } 和它后面的 { $count } 手吗？
    }
    删除后无法恢复。
delete = 删除
comments_button = 评注
comments_tip = 显示或隐藏棋盘上的评注。
more = 全文
comment_title =
    { $number ->
        [0] 全局的评注
       *[other] 第 { $number } 手的评注
    }

## The end of a game

review = 复盘
resign_title = 要认输吗？
resign_question = { $side }将获胜。
resign = 认输
resigned = { $side }认输
lost_on_time = { $side }超时
lost_by_foul = { $side }禁手判负
record_ends = 棋谱到此为止
sentence = { $clause }。

## The status line and the panels in play. The status line holds 27 characters

nothing_to_undo = 没有棋可以悔了。
click_after_the_end = 对局已经结束。点右键可以悔棋。
    .touch = 对局已经结束。你仍然可以悔棋。
click_while_thinking = 请稍等，现在轮到电脑。
click_while_warned = 请先选“悔棋重下”或“就这么下”。
click_on_computers_turn = 这一手该电脑下。请前进或后退一步。
cannot_play = 不能下在 { $mv }：{ $why }。
scores_deepening = { $key }深度 { $depth }…
scores_settled = { $key }深度 { $depth }。
advice_failed = 引擎出错了，无法给出建议。
hint_wait = 正在寻找最佳着法……
reply_failed = 引擎出错了。点击棋盘重试。
thinking_at_depth = { $level }正在思考……深度 { $depth }
thinking = { $level }正在思考……
coach_heading = 教练
pass_banner = 停一手
has_no_move = { $side }无棋可下。
card_thinking = 思考中
card_to_move = 该走棋了
card_winner = 获胜
you = 你
question_status = 请点击你的选择。按 Esc 取消。
    .touch = 请点你的选择。
off_board_status = { $cause }，结果：{ $outcome }。
ending_status = { $outcome }。{ $cause }
record_status = 第 { $number } 手，共 { $length } 手。用滚轮或列表逐步查看。
    .touch = 第 { $number } 手，共 { $length } 手。点列表逐步查看。
variation_status = 变化中的第 { $number } 手，共 { $length } 手。按 Tab 切换变化。
    .touch = 变化中的第 { $number } 手，共 { $length } 手。
looking_back_status = 第 { $number } 手，共 { $length } 手。按 End 回到对局。
    .touch = 第 { $number } 手，共 { $length } 手。点最后一手回到对局。
pass_status = { $side }无棋可下，停一手，由{ $other }接着下。
turn_status = 轮到{ $side }。左键落子，右键悔棋。
    .touch = 轮到{ $side }。点一下想落子的位置。

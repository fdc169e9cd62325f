## The choices behind More

more_choices = 更多
more_choices_tip = 计时、公平开局和让子。
usual_choices = 返回
usual_choices_tip = 回到级别和执子的选择。
none = 无
clock_choice = 计时
no_clock_tip = 不计时，想多久都可以。
minutes = { $minutes }分钟
sudden_death_tip = 每方全局 { $minutes } 分钟，用完判负。
increment_tip = 每方 { $minutes } 分钟，每下一手加 { $seconds } 秒。
opening_choice = 开局
usual_opening = 普通
usual_opening_tip = 每一手都由棋手自己下。
balanced = 均衡开局
balanced_tip = 随机给出均势开局，两局轮换黑白。
swap2 = 交换二
swap2_tip = 交换二（Swap2）：一方摆三子，另一方选黑白。
opener = 摆子
opener_tip = 你摆三颗棋子，由电脑选择黑白。
chooser = 选边
chooser_tip = 电脑摆三颗棋子，由你选择黑白。
handicap_choice = 让子
no_handicap_tip = 不让子，双方条件相同。
extra_stones_tip = 让子：先在中央附近放上这么多颗棋子。
corners_tip = 让角：一开始就占有这么多个角。
helped_choice = 让给
opponent = 对手
helped_tip = 谁得到让子。两人对弈时，“你”是黑方。
first_choice = 先行
first_tip = { $side }下第一手。
clock_reminder = 计时 { $clock }
handicap_reminder = 让 { $stones } 子
white_first_reminder = 白方先行
two_items = { $first }，{ $second }

## Balanced openings

balanced_game = 这是均势开局。下一局同一开局，交换黑白。
return_game = 同一开局再下一局，黑白已交换。
click_in_opening = 开局是指定的。按 End 回到对局。

## Draws and passes

draw_button = 提和
draw_tip = 向对手提出和棋（A）。
draw_title = 要和棋吗？
draw_question = { $side }提和。{ $other }同意吗？
accept = 同意
decline = 拒绝
weighing_draw = { $level }正在考虑你的提和……
draw_too_early = { $level }拒绝了：现在和棋还太早。
draw_declined = { $level }拒绝了：局面并不是均势。
draw_agreed = 双方同意和棋
draw_agreed_cell = 议和
you_won_on_time = 对方超时
you_lost_on_time = 你超时了
pass_button = 停一手
pass_tip = 放弃这一手。双方接连停一手就是和棋。
pass_row = 停着
side_passes = { $side }放弃这一手。
passed_status = { $side }停一手。再停一手就是和棋。
both_passed = 双方接连停一手。
pass_in_psq = .psq 文件不能保存停着，请用 .sgf 或 .txt

## Swap2. Its card holds 12 letters a line

lay_three_card = 摆三颗棋子：黑、白、黑。要摆成均势，因为接着由对手选黑白。
lay_two_card = 再摆两颗：白、黑。要保持均势，因为接着由对手选黑白。
choose_card = 哪一方更好？下一手轮到白方。
choose_last_card = 对手加了两颗棋子。请选一方，下一手轮到白方。
others_stones_card = { $who }为双方摆子，然后再选黑白。
others_choice_card = { $who }正在判断哪一方更好。
lay_status = { $who }：摆第 { $number } 颗（共 { $count } 颗），是{ $side }的。保持均势。
choose_status = { $who }：请在右边选黑白，或再摆两颗。
choose_last_status = { $who }：请在右边选黑白。下一手轮到白方。
click_before_choice = 请先用右边的按钮做出选择。
take_colour = 选{ $side }
take_black_tip = 执黑。对手执白，并下下一手。
take_white_tip = 执白，并由你下下一手。
add_two = 再摆两颗
add_two_tip = 再摆两颗棋子，让对手来选黑白。
take_row = 选定
add_two_row = 加两子
you_are_white_status = { $level }执黑，你执白。现在该你下。
has_white_status = { $who }执白，现在落子。
laying_clue = 对手会选走较好的一方，所以不要让任何一方占优：黑方得有一颗不太好的棋子。
free_stone = 这一颗可以随意摆，比如 { $mv }。靠最后一颗来找平。
evening_stone = { $mv } 是教练找到的最接近均势的一点。
choosing_clue = 下一手轮到白方。黑子是互相配合，还是分散或靠边？
show_choice = 看答案
better_colour = { $side }看来更好，胜率约 { $percent }%。

## Whether a game is rated

rated_badge = 计分对局
only_a_loss_badge = 只计输棋
unrated_badge = 不计分
rated_tip = 这一局计入你的等级分。
only_a_loss_tip = { $cause }，所以赢棋不计分，输棋仍计分。
unrated_tip = { $cause }，所以这一局不计分。
unfair_handicap = 有让子
unfair_start = 是从指定局面开始的
unfair_hints = 你得到了教练的帮助
unfair_undo = 你悔过棋
draw_after_help = { $level }：用过提示或回退之后不接受和棋。
walking_away = 另开一局，没下完的那一局就算作输棋。
walked_away = 上一局暂时算作输棋，下完后以实际结果为准。
unrated_result =
    { $text }
    本局不计分。

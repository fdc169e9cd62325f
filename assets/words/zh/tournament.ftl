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
opener_tip = 你下第一手，电脑可以交换黑白。
chooser = 选边
chooser_tip = 电脑下第一手，你可以交换黑白。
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
    .touch = 开局是指定的。点最后一手回到对局。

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

## Opening rules. Their card holds 12 letters a line

lay_three_card = 摆三颗棋子：黑、白、黑。要摆成均势，因为接着由对手选黑白。
lay_two_card = 再摆两颗：白、黑。要保持均势，因为接着由对手选黑白。
choose_card = 哪一方更好？下一手轮到{ $side }。
others_choice_card = { $who }正在判断哪一方更好。
lay_status = { $who }：摆第 { $number } 颗，是{ $side }的。保持均势。
choose_status = { $who }：请在右边选黑白，或再摆两颗。
choose_last_status = { $who }：请在右边选黑白。下一手轮到{ $side }。
click_before_choice = 请先用右边的按钮做出选择。
take_colour = 选{ $side }
add_two = 再摆两颗
add_two_tip = 再摆两颗棋子，让对手来选黑白。
take_row = 选定
add_two_row = 加两子
you_are_white_status = { $level }执黑，你执白。现在该你下。
has_white_status = { $who }执白，现在落子。
laying_clue = 对手会选走较好的一方，所以不要让任何一方占优：黑方得有一颗不太好的棋子。
free_stone = 这一颗可以随意摆，比如 { $mv }。靠后面的步骤来找平。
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

## The other opening rules, and their steps

other_rules = 其他
other_rules_tip = Pro、交换，以及连珠的各种开局规则。
rule_swap = 交换
rule_swap_tip = 一方摆三子，另一方选黑白。
rule_pro = Pro
rule_pro_tip = 黑方的第二子必须下在中央 5x5 之外。
rule_long_pro = Long Pro
rule_long_pro_tip = 黑方的第二子必须下在中央 7x7 之外。
rule_rif = RIF
rule_rif_tip = 指定开局，三手交换，五手两打。
rule_yamaguchi = 山口
rule_yamaguchi_tip = 同 RIF，但由开局方指定五手的打点数。
rule_soosorv_8 = 索索夫-8
rule_soosorv_8_tip = 两次交换。白方指定打点数，最多八个。
rule_taraguchi_10 = 塔拉山口-10
rule_taraguchi_10_tip = 每一手之后都可交换，或者五手十打。
others_step_card = 开局的这一步轮到{ $who }。
lay_centre_card = 第一手下在天元。
lay_inside_card = 在亮框里替{ $side }摆一子。之后对手可以交换。
lay_outside_card = 把你的子下在暗框外面。
lay_own_card = 可以下在任何地方。黑白已经定了。
lay_fourth_card = 替白方任意摆一子。要保持均势，对手可以交换。
choose_before_offers_card = 黑方第五手要下 { $count } 个打点，白方留一个。请选一方。
choose_or_offer_card = 黑方可以只下一子而允许交换，也可以下十个打点。
declare_card = 黑方第五手要下几个打点？越多对白方越有利。
offer_card = 还要下 { $left } 个打点。白方会留下对你最不利的。
pick_card = 点一个带字母的子，作为黑方的第五手。接着你下。
lay_own_status = { $who }：下第 { $number } 手，是{ $side }的。
choose_or_offer_status = { $who }：请在右边选黑白，或者下十个打点。
declare_status = { $who }：请在右边指定打点数。
offer_status = { $who }：下第五手的打点，还差 { $left } 个。
pick_status = { $who }：从带字母的子里留下一个。
take_mover_tip = 执{ $side }，下一手由你下。
take_other_tip = 执{ $side }，下一手由对手下。
offer_ten = 五手十打
offer_ten_tip = 确定执黑，下十个打点让白方挑。
declare_tip = 黑方要下 { $count } 个打点，白方留一个。
offer_ten_row = 十打
declare_row = { $count }打
click_outside_zone = 这一手不能下在那里，请看棋盘上的框。
click_on_mirror = { $mv } 已经是打点，或者和某个打点对称。
click_on_no_offer = 请点一个带字母的子。
own_stone_clue = 不会再交换了，这一子就是你自己的，尽量下得强一些。
strong_stone = 教练会下 { $mv }。
declaring_clue = 白方会留下最差的打点，所以打点越多对黑方越不利。黑方有几个好的第五手？
even_number = 指定 { $count } 个打点，局面最接近均势。
offers_ahead_clue = 数一数黑方有几个好的第五手。黑方只能接受打点里最差的那个。
coach_takes = 教练会选{ $side }。
coach_offers_ten = 黑方有十个好的第五手，教练会选五手十打。
offering_clue = 白方会留下最差的打点，所以每个都得是好点，而且不能互相对称。
best_offer = 还没下的点里，{ $mv } 最好。
picking_clue = 留下对黑方最没用的那个子。接着轮到你下。
best_pick = { $mv } 对黑方最没用。

## Any clock

other_time = 自定
other_time_tip = 自己设定用时和每步加秒。
minutes_choice = 分钟
increment_choice = 加秒

## The review of an opening's choices

choices_title = 开局的选择
choices_tip = 看看教练怎么评价交换、打点和留子。
choice_heading = 第 { $number } 手之后：{ $who }
choice_fine = { $choice }，没有问题，胜率约 { $percent }%。
choice_poor = { $choice }，胜率约 { $percent }%。如果{ $better }，胜率约 { $best }%。
taking = 选{ $side }
offering_ten = 五手十打
adding_two = 再摆两颗
asking_for = 指定 { $count } 个打点
offering_down_to = 这些打点里最弱的是 { $mv }
offering = 打点下在 { $moves }
keeping = 留下 { $mv }
clean_after_opening = 开局之后没有发现需要纠正的地方。开局本身请看“开局的选择”。

## A card holds 8 lines of 25 letters, and what is asked must take no more than 3


## Five in a row

lesson_five = 五子连珠
five_1_tell = 双方轮流落子，先连成五子者胜。你已经有四个子了（圈出）。
five_1_ask = 连成五子。
five_1_right = 五子连珠！这盘你赢了。
five_1_slip_1 = 五个子必须紧挨着，中间不能有空位，也不能有白子。
five_2_tell = 横、竖、斜都可以连。最后一个子也可以补在中间。
five_2_ask = 斜着连成五子。
five_2_right = 对。斜线最容易看漏，每一步都要留意。
five_2_slip_1 = 这样是三个加两个，中间还空着。应该补上空位。

## Stop a four

lesson_block_four = 挡住冲四
block_four_1_tell = 再下一子就能成五的，叫冲四。黑方有一个冲四（圈出），你执白。
block_four_1_ask = 不让黑方成五。
block_four_1_right = 挡住了。这条线两头都被堵死，没有用了。
block_four_1_slip_1 = 自己连三太慢了，黑方马上就成五。
block_four_2_tell = 冲四也可能是斜的、中间有空位的。要看最后一子所在的四条线。
block_four_2_ask = 找到冲四，挡住它。
block_four_2_right = 对，只有这个空位能成五。
block_four_2_slip_1 = 危险在中间的空位，不在两头。
block_four_3_tell = 现在双方都有冲四。挡之前，先看看自己的棋。
block_four_3_ask = 找出最好的一步。
block_four_3_right = 对。谁先成五谁赢，不必去挡。
block_four_3_slip_1 = 挡是挡住了，可你自己本来就能成五。

## The open four

lesson_open_four = 活四
open_four_1_tell = 两头都空着的四叫活四。它有两个点能成五，对方只能挡一个。
open_four_1_ask = 做一个活四。
open_four_1_right = 白方挡住一头，你就在另一头成五。
open_four_1_slip_1 = 这个四中间有空位，一子就能挡住。四个子要连在一起。
open_four_2_tell = 能变成活四的三叫活三。它中间也可以有空位，就像你这个（圈出）。
open_four_2_ask = 做一个活四。
open_four_2_right = 对。只要对方不能先成五，活四就必胜。
open_four_2_slip_1 = 这只是冲四，白方挡在空位上就行了。

## Stop a three

lesson_block_three = 挡住活三
block_three_1_tell = 等对方做成活四就晚了。所以见到活三（圈出）要马上挡。
block_three_1_ask = 挡住活三。
block_three_1_right = 好。被挡住一头的三叫眠三。黑方还能用它冲四，但一子就能挡住。
block_three_1_slip_1 = 你的三慢了一步，黑方先做成活四。
block_three_1_slip_2 = 挡得太远了，黑方从另一头做成活四。
block_three_2_tell = 初学者输棋，多半是因为没看见对方的活三。这里就有一个。
block_three_2_ask = 找到活三，挡住它。
block_three_2_right = 好眼力。有空位的活三，挡中间或挡两头都可以。
block_three_2_slip_1 = 你的三来不及了，黑方斜线上的三会变成活四。

## Which end to block

lesson_which_end = 挡哪一头
which_end_1_tell = 这个活三（圈出）有三处可挡。要挑能同时破坏黑方其他线的那一处。
which_end_1_ask = 挡在最好的位置。
which_end_1_right = 对。这一点同时压住了黑方 H 列上的两个子。
which_end_1_slip_1 = 三是挡住了，但黑方在空位上冲四，接着一路进攻。
which_end_2_tell = 最好的挡法往往一子两用：同时给自己连线。
which_end_2_ask = 挡住活三，同时连自己的子。
which_end_2_right = 对。既挡住了，又和自己 H9 的子连上了。
which_end_2_slip_1 = 这只是单纯地挡。白方在空位上冲四，继续进攻。

## Make each stone count

lesson_two_jobs = 一子两用
two_jobs_1_tell = 棋子要靠得近，所在的线还要有连五的余地，才有用。中间的余地最大。
two_jobs_1_ask = 连一条两头都空的线。
two_jobs_1_right = 好。这叫活二，一切进攻都从它开始。
two_jobs_1_slip_1 = 这条线的一头已被白方堵住，换一条畅通的。
two_jobs_1_slip_2 = 角上离战场太远，也几乎没有发展余地。
two_jobs_2_tell = 好棋往往一子两用：既破坏对方的线，又连起自己的线。
two_jobs_2_ask = 破掉一个活二，同时做一个活二。
two_jobs_2_right = 对。它隔开了黑方的两个子，又和自己的子连成了二。
two_jobs_2_slip_1 = 这能妨碍黑方，却没有连上自己的子。

## Open twos

lesson_twos = 活二
twos_1_tell = 每个活二都是以后可以用的威胁。谁的活二多，就由谁来进攻。
twos_1_ask = 一子做出两个活二。
twos_1_right = 好。它和你的两个子都连上了，每条线都能变成活三。
twos_1_slip_1 = 这只做出一个活二。找一个与两个圈出的子都成线、而且线上有余地的点。
twos_2_tell = 对方的活二同样重要。放着不管，它就会变成你必须应的活三。
twos_2_ask = 挡住白方的活二。
twos_2_right = 对，而且这一子自己也成了二。现在白方无从进攻了。
twos_2_slip_1 = 白方可以放手做活三，你只能跟着应。

## Save your threats

lesson_save_threats = 保留先手
save_threats_1_tell = 现在就能冲四，但一挡就没了。把它留到能同时做出另一个威胁的时候。
save_threats_1_ask = 先别冲四、别做活三，为四三做准备。
save_threats_1_right = 好。下一手就能同时做出两个威胁，冲四也还留着。
save_threats_1_slip_1 = 白方一挡，这条线就废了。这个冲四一无所获，以后也用不上了。
save_threats_2_tell = 活三也一样，用掉就没了。对方每挡一次，就多一个碍事的子。
save_threats_2_ask = 先别做活三，为双活三做准备。
save_threats_2_right = 对。现在再下一子就是双活三。
save_threats_2_slip_1 = 单独一个活三很好挡。先连起第二条线，让它们交叉。

## Two threes at once

lesson_two_threes = 双活三
two_threes_1_tell = 单个威胁总会被挡住。要赢，就在两条线的交点上一子做出两个威胁。
two_threes_1_ask = 做出双活三。
two_threes_1_right = 白方挡住一个，另一个就变成活四。
two_threes_1_slip_1 = 这只有一个活三。找同时在两条圈出的线上的那个点。
two_threes_2_tell = 对方可能靠冲四拖延。挡住它，再接着进攻。
two_threes_2_right = 做得好。你一子做出双活三，对方冲四也只能拖延一下。

## A four and a three

lesson_four_three = 四三
four_three_1_tell = 冲四加活三更厉害。冲四非挡不可，白方顾不上别的。
four_three_1_ask = 做出四三。
four_three_1_right = 白方也有活三，却始终腾不出手来。
four_three_1_slip_1 = 这只是冲四，而且白方正好挡在你要用的点上。
four_three_1_slip_2 = 不必去挡。冲四比活三快，你能先赢。
four_three_2_tell = 黑方有一个带空位的活三。找一个既能冲四、又能做活三的点，冲四可以带空位。
four_three_2_right = 一个子既挡了活三，又做出了自己的四三。

## See it coming

lesson_crossings = 提前防守
crossings_1_tell = 双重威胁是挡不住的，所以要早一步防。想一想：如果又轮到黑方，会下在哪里？
crossings_1_ask = 抢占黑方两条线的交点。
crossings_1_right = 对。不然黑方就在这里做四三。
crossings_1_slip_1 = 这一步威胁不够。黑方做出四三就赢了。
crossings_2_tell = 黑方还没有活三，看似平静。顺着每一对黑子看，找它们的交点。
crossings_2_ask = 抢占交点。
crossings_2_right = 对。一个子破坏了两条线。
crossings_2_slip_1 = 两个活二的交点留给了黑方，黑方在那里做出双活三。

## Winning by fours (VCF)

lesson_fours = 连续冲四
fours_1_tell = 冲四只有一种应法，所以能算得很远。找一个冲完之后还能再冲的四。
fours_1_right = 连续冲四时，黑方一步都没得选，所以是必胜。这样取胜简称 VCF。
fours_2_tell = 先找出自己所有的冲四，再排好次序，让每一个都带出下一个。
fours_2_right = 算得好。每一步都要看看双方有没有连续冲四。

## Winning by threes (VCT)

lesson_threats = 连续攻击
threats_1_tell = 活三也是先手。把活三和冲四连起来用，不给对方喘息，直到出现双重威胁。
threats_1_right = 这叫连续攻击胜，简称 VCT。活三有几种挡法，每种都要算到。
threats_2_tell = 这一题长一些，因为白方有冲四可用。先做一个能带出新活二的活三。
threats_2_right = 做得好。白方冲完了四，主动权仍在你手里。

## The quiet winner

lesson_quiet_win = 做棋
quiet_win_1_tell = 有时活三、冲四都还不够。那就先做棋：添上一子，让对方一步防不过来。
quiet_win_1_right = 最难发现的，正是那些看上去不像威胁的棋。

## Renju: Black's fouls

lesson_fouls = 连珠：黑方禁手
fouls_1_tell = 黑方先行占优，所以连珠限制黑方：不能一子成双活三或双四。白方不受限制。
fouls_1_ask = 做一个不犯规的双重威胁。
fouls_1_right = 四三永远不算禁手。黑方在连珠里就是靠它取胜的。
fouls_1_slip_1 = 这一步会成双活三，是禁手。红色标志就是禁手点。
fouls_2_tell = 黑方必须正好五子。六子或更多叫长连，也是禁手。
fouls_2_ask = 正好连成五子。
fouls_2_right = 对。只要成五就赢，同时形成别的形状也不要紧。
fouls_2_slip_1 = 这会连成六子。白方这样算赢，黑方却不可以。

## Renju: foul traps

lesson_foul_traps = 连珠：抓禁手
foul_traps_1_tell = 圈出的点是黑方的三三禁手。哪怕只有这一点能挡，黑方也不能下。
foul_traps_1_ask = 冲一个黑方不能挡的四。
foul_traps_1_right = 只有 H6 能挡，而黑方不能下在那里。你赢了。
foul_traps_1_slip_1 = 这也是冲四，但黑方可以挡在 G5。要把圈出的点留作空位。
foul_traps_2_tell = 也可以一步步把黑方逼向禁手点。用冲四把自己的线引到那里。
foul_traps_2_right = 做得好。执黑时，要当心穿过自己禁手点的白线。

## Room for five

lesson_room = 留足空间
room_1_tell = 一条线要有五个点才连得成五。夹在对方两个子之间的线可能不够五个点，那就是死线。
room_1_right = 好。这个三两头都有空间。
room_1_slip_1 = 这条线是死的，再加多少子也连不成五。
room_2_tell = 先数一数再下。死线上的三个子什么也威胁不了。
room_2_right = 对。这才是真的威胁，对方必须应。
room_2_slip_1 = 是连了三个，可是没有成五的空间。

## The closed three

lesson_closed_three = 眠三
closed_three_1_tell = 一头被挡住的三叫眠三。它能变成冲四，但一子就能挡住，所以不用急着应。
closed_three_1_right = 对。活三不能等，眠三可以等。
closed_three_1_slip_1 = 那个三本来就是眠三。另一个三这下要变成活四了。
closed_three_2_tell = 对方只有一个眠三。去挡它就白白浪费了一手。
closed_three_2_ask = 不用理它，做一个你自己的活三。
closed_three_2_right = 好。现在轮到对方要应你的棋了。
closed_three_2_slip_1 = 这里不必挡，而且这个子没有任何威胁。

## Two fours at once

lesson_two_fours = 双冲四
two_fours_1_tell = 眠三要留着。两个眠三交叉的地方，一个子就能做成两个冲四，对方只能挡一个。
two_fours_1_right = 你有两个点能成五，赢定了。
two_fours_1_slip_1 = 这只是一个冲四，一子就能挡住。
two_fours_2_tell = 冲四中间可以有空位，这样的冲四对方最容易看漏。
two_fours_2_right = 好眼力。你又有两个点能成五。
two_fours_2_slip_1 = 这只是一个冲四。找同时在两条线上的点。

## The initiative

lesson_initiative = 先手
initiative_1_tell = 不断做出威胁的一方握有先手，对方只能跟着应。边威胁边做棋，才能保住先手。
initiative_1_right = 对方必须应这个三，而你又有了下一次进攻用的活二。
initiative_1_slip_1 = 这个三没有带出新的东西。被挡住之后，你的棋反而少了。
initiative_2_tell = 双方都有活二。谁先动手，又能边攻边做棋，谁就掌握主动。
initiative_2_right = 对。对方只能跟着应，你手里又多了一个活二。
initiative_2_slip_1 = 这只是防守，先手就让给对方了。

## Block and strike back

lesson_counter = 反攻
counter_1_tell = 进攻的一方一手也不能停。如果你的防守同时是威胁，对方就得回头来应，攻势就断了。
counter_1_right = 既挡住了，又做出了你自己的威胁。
counter_1_slip_1 = 挡是挡住了，可是没有威胁，对方又能随意下了。
counter_2_tell = 挡之前先看看自己的活二和眠三，也许有一条线正好经过挡点。
counter_2_right = 对。既挡住了，又做出了你自己的威胁。
counter_2_slip_1 = 挡是挡住了，可是没有威胁。另有一个挡点能两样兼得。

## Stop a run of fours

lesson_stop_fours = 防连续冲四
stop_fours_1_tell = 对方没有活三，却能连续冲四取胜。这时你做活三就太慢了。
stop_fours_1_right = 对。对方的连续冲四不成立了。
stop_fours_1_slip_1 = 你的活三太慢了。对方先冲四，一直冲到赢。
stop_fours_2_tell = 对方有眠三的时候，每下一步缓手之前，都要先算算对方的冲四。
stop_fours_2_right = 算得好。对方的连续冲四不成立了。
stop_fours_2_slip_1 = 你的活三太慢了。对方先冲四，一直冲到赢。

## Direct openings

lesson_direct = 直指开局
direct_1_tell = 白方第一子紧挨在黑子的正上下或左右，叫直指开局。每种第三手都有名字，最强的之一叫花月。
direct_1_ask = 同时挨着两个子，斜着做一个活二。
direct_1_right = 这就是花月。
direct_1_slip_1 = 这个子被白子隔开了，做不成活二。
direct_2_tell = 白方挡了一手。不要急着进攻，靠紧一些，做出白方挡不完的活二。
direct_2_right = 好。白方只能挡住其中一个。
direct_2_slip_1 = 这只做成一个活二，白方跟得上。

## Indirect openings

lesson_indirect = 斜指开局
indirect_1_tell = 白方第一子斜靠着黑子，叫斜指开局。最强的第三手之一叫浦月。
indirect_1_ask = 斜靠着自己的子，并且和白子在一条线上。
indirect_1_right = 这就是浦月。你的两个子成了活二。
indirect_1_slip_1 = 这条线的一头已经被白子挡住，不是活二。
indirect_2_tell = 现在你执白，对付浦月。黑方多一个子，所以你的每个子都要两用。
indirect_2_right = 对。既挡住了，又做了一个活二让黑方操心。
indirect_2_slip_1 = 这妨碍了黑方，可自己什么也没做成。

## The chapters of the course

gomoku_chapter_1 = 连五与防守
gomoku_chapter_2 = 搭建棋形
gomoku_chapter_3 = 双重威胁
gomoku_chapter_4 = 掌握主动
gomoku_chapter_5 = 深入计算
gomoku_chapter_6 = 开局与连珠

## Swap2

lesson_swap2 = 交换二
swap2_1_tell = 交换二：你先摆三颗棋子，然后由对手选黑白。黑方看起来好，对手就会选黑。
swap2_2_tell = 选边的一方还有第三种选择：再摆两颗，把选择权交回去。所以谁摆得不公平，谁就吃亏。
swap2_ask = 在圈出的点里，选不形成活二的那一个。
swap2_right = 好。黑方没有活二，对手就不那么想选黑了。

## Fifth stones

lesson_offers = 五手打点
offers_1_tell = 连珠比赛里，黑方第五手要下几个打点，由白方留一个。两个打点不能互相对称。
offers_2_tell = RIF 规则是五手两打，山口规则由开局方指定打点数。对称的点都不算另一个打点。
offers_ask = 黑方的一个打点已经圈出。点出和它对称的那个点。
offers_right = 对。这和圈出的点是同一个局面，不能再作为打点。

## Soosorv-8

lesson_soosorv = 索索夫-8
soosorv_1_tell = 索索夫-8：一方摆三子，另一方可以交换。白方下第四手，并指定 1 到 8 个打点。黑方可以再交换。
soosorv_2_tell = 白方会留下最差的打点，所以打点越多对黑方越不利。可是要得太多，黑方就会交换。
soosorv_ask = 在圈出的打点里，让黑方下不形成活二的那一个。
soosorv_right = 好。黑方没有活二，接着轮到白方。

## Taraguchi-10

lesson_taraguchi = 塔拉山口-10
taraguchi_1_tell = 塔拉山口-10：前五手每一手之后对方都可以交换。第二手紧挨天元，之后每一手可以再远一路。
taraguchi_2_tell = 第四手之后，黑方也可以下十个打点，这样就不再交换。白方留下一个，然后继续下。
taraguchi_ask = 圈出的点里，只有一个离天元够近，可以下这一手。点它。
taraguchi_right = 对。另外两个点在这一手的范围之外。
gomoku_chapter_7 = 比赛的开局规则

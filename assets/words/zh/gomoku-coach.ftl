## What a stone makes

open_three = 活三
four = 冲四
two_threes = 双活三
four_and_three = 四三
two_fours = 双四
open_four = 活四
five = 五连

## Terms: how each is spelt, and a meaning of one line

four_term = 冲四
four_meaning = 冲四：再下一子就能连成五子。
open_four_term = 活四
open_four_meaning = 活四：四子相连，两头都空着。
open_three_term = 活三
open_three_meaning = 活三：再下一子就成活四。
closed_three_term = 眠三
closed_three_meaning = 眠三：只能变成冲四，成不了活四的三。
open_two_term = 活二
open_two_meaning = 活二：再下一子就成活三。
initiative_term = 先手
initiative_meaning = 先手：你出招，对方只能跟着应。
two_threes_term = 双活三
two_threes_meaning = 双活三：一子做出两个活三，对方只挡得住一个。
four_and_three_term = 四三
four_and_three_meaning = 四三：冲四非挡不可，剩下的活三就赢了。
forced_win_term = 必胜
forced_win_meaning = 必胜：对方怎么防都防不住。
quiet_stone_term = 做棋
quiet_stone_meaning = 做棋：先不做活三、冲四，为进攻做准备。
foul_term = 禁手
foul_meaning = 禁手：连珠里黑方不能下三三、四四和长连。
overline_term = 长连
overline_meaning = 长连：六子或更多连成一线，是黑方的禁手。

## Topics, and the habit that cures each

five_missed = 漏了连五
five_missed_habit = 每次落子前，先看看自己的棋。已经有四个子，就连成五子取胜。
four_unblocked = 没挡冲四
four_unblocked_habit = 进攻之前，先看看对方有没有冲四。它可能是斜的，中间也可能有空位。
three_unblocked = 没挡活三
three_unblocked_habit = 对方每下一子，都沿着它的横、竖、斜线看一遍。见到活三，马上去挡。
open_four_missed = 漏了活四
open_four_missed_habit = 对方没挡你的活三，就把它做成活四，这样就赢了。
far_away = 离得太远
far_away_habit = 棋子要下在一起。孤零零的一个子，既连不成线，也挡不住对方。
four_spent = 白白冲四
four_spent_habit = 单独的冲四，一挡就没了。把它留到能同时做出另一个威胁的时候。
double_missed = 错过双杀
double_missed_habit = 找一找自己两条线的交叉点。下在那里，一子做出两个威胁，就赢了。
double_allowed = 漏防双杀
double_allowed_habit = 先想想对方下一步想下哪里。对方两条线的交叉点，要抢先占住。
block_ends = 挡错了方向
block_ends_habit = 活三不止一种挡法。要选能顺便破坏对方别的线，或者连上自己棋子的那一头。
attacking = 错过杀棋
attacking_habit = 进攻前先把自己能下的冲四、活三都数一遍，找出最后能形成双杀的次序。
defending = 漏防杀棋
defending_habit = 走自己的棋之前，先在心里把对方的冲四、活三走一遍。要是能走成双杀，就先防守。
foul_points = 禁手点
foul_points_habit = 留意黑方的禁手点。白方的冲四如果只能在禁手点上挡，白方就赢了。
twos = 丢了先手
twos_habit = 留意双方的活二。谁先把活二变成活三，谁就有先手。
placing = 落点不好
placing_habit = 在两头都空着的线上发展，最好还能顺便挡住对方。

## Faults. None names the better move, since each also answers a wrong try

missed_five = { $side }已有四子（圈出），马上就能连五。{ $mv } 错过了。
ignored_four = { $other }有冲四（圈出），必须去挡。下了 { $mv }，{ $other }下 { $five } 就连五了。
ignored_three = { $other }有活三（圈出）。下了 { $mv }，{ $other }下 { $four } 就成活四，再挡就来不及了。
missed_open_four = { $side }有活三（圈出），做成活四就赢了。{ $mv } 错过了。
allows_foul = 下了 { $mv }，白方能做出只有 { $point } 才挡得住的冲四，而那里是黑方的{ $foul }禁手。
missed_foul = 白方可以抓禁手取胜：圈出的点会成为黑方的{ $foul }禁手，挡不了冲四。{ $mv } 错过了。
plays_foul = { $mv } 是{ $foul }禁手，黑方一下就判负。
missed_double = { $side }用圈出的棋子，一步就能形成{ $shape }取胜。{ $mv } 错过了。
spent_four = { $mv } 是冲四，可{ $other }在 { $reply } 一挡就没了，什么也没得到。
four_before_three = { $mv } 是冲四，可{ $other }在 { $reply } 挡住之后，{ $other }的活三（圈出）还在。
wrong_end = { $mv } 挡活三挡错了地方。{ $other }用圈出的棋子在 { $reply } 形成{ $shape }，一路攻到获胜。
allows_double = { $mv } 让{ $other }可以下 { $reply }，和圈出的棋子形成{ $shape }。一颗子挡不住两处。
missed_fours = { $side }从圈出的棋子入手，连续冲四就能取胜。{ $mv } 错过了。
allows_fours = 下了 { $mv }，{ $other }用圈出的棋子从 { $reply } 开始连续冲四，只能一路跟着挡，直到输棋。
missed_threats = { $side }先用圈出的棋子做{ $shape }，就能一路攻到获胜。{ $mv } 却没有威胁。
wrong_threat = { $mv } 进攻的次序不对。{ $side }先用圈出的棋子做{ $shape }，就能一路攻到获胜。
allows_threats = 下了 { $mv }，{ $other }用圈出的棋子在 { $reply } 做{ $shape }，一路攻到获胜。
missed_build_up = 在圈出的棋子旁做棋，下一步就有{ $shape }，{ $side }可以取胜。{ $mv } 错过了。
allows_build_up = 下了 { $mv }，{ $other }在 { $reply } 做棋，配合圈出的棋子准备在 { $point } 形成{ $shape }，可以取胜。
missed_quiet_win = { $side }先在圈出的线上做棋，就能必胜。{ $mv } 错过了。
allows_quiet_win = 下了 { $mv }，{ $other }就能腾出手来，在 { $reply } 给圈出的线添一子，然后必胜。
far_with_threat = { $mv } 离得太远。{ $other }可以放手用圈出的棋子在 { $reply } 做{ $shape }。
far_from_fight = { $mv } 离得太远，等于让{ $other }连下两步。
block_leaves_threat = { $mv } 挡住了活三，但{ $other }还能用圈出的棋子在 { $reply } 做{ $shape }。换个挡法，两处都能防住。
gives_initiative = { $mv } 没有威胁，把先手让给了{ $other }：{ $other }下 { $reply }，和圈出的棋子形成{ $shape }。
free_two = { $mv } 没有管{ $other }的活二（圈出）。{ $other }下 { $reply } 就成活三，抢到先手。
leaves_double = { $mv } 给{ $other }留下了一个危险的点：{ $point } 能和圈出的棋子形成{ $shape }。
missed_plan = 在圈出的棋子旁做棋，下一步就有{ $shape }。{ $mv } 没有这样的后续。
key_point = { $mv } 把 { $reply } 留给了{ $other }。这是双方必争的点：两边圈出的线都经过那里。
crossing_point = { $mv } 把要点 { $reply } 留给了{ $other }：圈出的棋子所在的线在那里交叉。
does_nothing = { $mv } 既没有连上{ $side }的棋，也没有挡住对方成形的线。圈出的棋子正等着发展。
only_defends = { $mv } 只是防守，没有连上{ $side }的任何一条线。圈出的棋子正等着发展。

## Merits, each after its clue

five_clue = { $side }已有四子（圈出），连五吧！
makes_five = { $mv } 连成五子。
four_clue = { $other }有冲四（圈出），快挡住。
blocks_four = { $mv } 挡住{ $other }的冲四。
open_four_clue = { $side }有活三（圈出），把它做成活四。
makes_open_four = { $mv } 形成活四，对方只挡得住一头。
foul_clue = 逼黑方去下圈出的点，那里会是禁手。
forces_foul = { $mv } 抓禁手取胜：黑方将只能在 { $point } 挡冲四，而那是{ $foul }禁手。
double_clue = 有一步棋能和圈出的棋子形成{ $shape }。
makes_double = { $mv } 形成{ $shape }取胜，一颗子挡不住两处。
fours_clue = { $side }连续冲四就能取胜，从圈出的棋子入手。
wins_by_fours = 从 { $mv } 开始连续冲四就能取胜，对方只能跟着挡。
threats_clue = { $side }有必胜的攻法。先用圈出的棋子做{ $shape }。
wins_by_threats = { $mv } 形成{ $shape }，由此一路攻到获胜。
build_up_clue = 先别急着进攻。在圈出的棋子旁做棋，准备{ $shape }。
builds_up = { $mv } 做棋，准备在 { $point } 形成{ $shape }，可以必胜。
quiet_win_clue = { $side }有必胜的下法。先别急着进攻，在圈出的线上做棋。
wins_quietly = { $mv } 给圈出的线再添一子，就是必胜。
three_clue = { $other }有活三（圈出），要挡住。
blocks_three = { $mv } 挡住{ $other }的活三。
stop_clue = { $other }就要用圈出的棋子形成{ $shape }了，要防住。
stops_shape = { $mv } 不让{ $other }用圈出的棋子形成{ $shape }。
initiative_clue = 抢先进攻：用圈出的棋子做{ $shape }。
keeps_initiative = { $mv } 和圈出的棋子形成{ $shape }，{ $other }必须应。
centre_clue = 从正中间下起，那里连五的余地最大。
takes_centre = { $mv } 是天元，往哪个方向都能连。
beside_clue = 紧挨着{ $other }的子（圈出）下。这样先堵住它一条线，别的线也来得及挡。
plays_beside = { $mv } 紧挨着{ $other }的子（圈出），堵住了它的一条线。
block_clue = 趁{ $other }圈出的棋子还没成势，先去限制它们。
blocks_lines = { $mv } 趁{ $other }圈出的棋子还没成势，先挡住了去路。
twos_clue =
    { $count ->
        [1] 和圈出的棋子做一个活二。
       *[other] 有一个点能和圈出的每个子都做成活二。
    }
makes_twos =
    { $mv } 和圈出的{ $count ->
        [1] 棋子做成活二，以后能
       *[other] 每个子都做成活二，以后都能
    }变成活三。
build_clue = 从圈出的棋子发展一条线。
builds_lines = { $mv } 连上了{ $side }圈出的棋子。
both_clue = 请看圈出的棋子：找一个既能连上{ $side }、又能挡住{ $other }的点。
does_both = { $mv } 既连上{ $side }的棋，又挡住{ $other }的线（圈出）。
near_clue = 在圈出的棋子附近找找看。
takes_point_first = { $mv } 抢在{ $other }之前占住这个要点。
spoils_shape = { $mv } 先破坏圈出的棋子，{ $other }就不能在 { $reply } 形成{ $shape }了。
block_spoils = { $mv } 挡住活三，同时不让{ $other }在 { $reply } 形成{ $shape }。
block_builds = { $mv } 挡住活三，同时连上{ $side }圈出的棋子。

## The edges

top_edge = 上边
bottom_edge = 下边
left_edge = 左边
right_edge = 右边

## Topics, and the habit that cures each

corner_given = 送角
corner_given_habit = 落子前，看看每一颗要翻的棋子：对方能不能借它占角？
corner_timing = 占角的时机
corner_timing_habit = 每一步都看看四个角。可能失去的角马上占；只有自己能占的角，可以留作后备的一步。
beside_corner = 紧挨空角
beside_corner_habit = 只要还有别的棋可下，就别下空角旁边的三格，尤其是斜对着角的星位。
edges = 边上吃亏
edges_habit = 在边上或边旁落子前，先算清这条边最后归谁。别在自己的边子之间留一格空。
moves_given = 送行动力
moves_given_habit = 不会送角的棋叫安全的棋。数一数会给对方留下几步，选留得最少的下法。不要打穿对方的墙。
own_moves = 行动力不足
own_moves_habit = 多看一步，数数对方应完之后，自己还有几步不会送角的安全的棋。谁先无棋可下，谁就要送角。
loud_moves = 翻得太多
loud_moves_habit = 不到收官，就少翻子、翻里面的子。每颗挨着空格的棋子，都是对方落子的跳板。
stable_discs = 稳定子
stable_discs_habit = 再也翻不了的稳定子才真正是你的。从自己的角出发，沿着边把它们连成片。
last_moves = 奇偶
last_moves_habit = 收官时，数数每片空格有几个。先下奇数的那片，这样最后一手就是你的。

## Faults. A safe move is no X-square, and opens no corner

gives_corner = { $mv } 让{ $other }可以占 { $corner } 角。角上的棋子再也翻不回来。
corner_in_hand = { $mv } 把 { $corner } 角送给了{ $other }：可以马上占，也可以留着以后占。角上的棋子再也翻不回来。
leaves_corner = { $other }可以占 { $corner } 角。本来有棋能防住，{ $mv } 却没有防。
missed_corner = { $mv } 放着角（圈出）不占，对方应完之后，{ $side }就占不到了。
puts_off_corner = { $mv } 没有马上占角（圈出）。占了角，{ $side }就有了再也翻不掉的稳定子。
x_square = { $mv } 是星位，斜对着空角 { $corner }。{ $other }以后可以借这颗子进角。
x_square_loses = { $mv } 是星位，斜对着空角。往下演示，就能看到{ $other }占 { $corner } 角。
c_square = { $mv } 是 C 位，在边上紧挨着空角。往下演示，就能看到{ $other }占 { $corner } 角。
early_c_square = { $mv } 是 C 位，在边上紧挨着空角 { $corner }。{ $other }以后可以攻击这颗子来争角。
wedge = 下了 { $mv }，{ $other }在 { $reply } 楔入圈出的两子之间，接着就能占 { $corner } 角。
loses_corner = { $mv } 过几步就要丢角：{ $other }先应 { $reply }，接着就能占 { $corner } 角。
corner_too_soon = 这个角不用急，下一步还能占。现在占 { $mv }，反而让{ $other }有了 { $reply } 可下。
missed_corner_line = { $side }有办法拿到 { $corner } 角，{ $mv } 错过了这个机会。
missed_pass = { $mv } 让{ $other }还有棋可下（圈出）。另一步棋能逼{ $other }停着。
forced_to_pass = 下了 { $mv }，对方应 { $reply }，{ $side }就无棋可下，{ $other }可以连下两步。
breaks_wall = { $mv } 打穿了{ $other }的墙（圈出），让{ $other }多了 { $count } 步安全的棋。
opens_moves = { $mv } 让{ $other }多了 { $count } 步安全的棋（圈出）。应当压缩对方的行动力。
leaves_moves = { $mv } 给{ $other }留下 { $count } 步安全的棋（圈出）。换一步棋能压缩对方的行动力。
greed = { $mv } 一下翻了 { $count } 子，可现在子多没有用。圈出的 { $exposed } 颗挨着空格，都成了对方的目标。
frontier = { $mv } 给自己筑了墙：又有 { $count } 颗子（圈出）挨着空格。{ $other }正要靠这些子来落子。
runs_out =
    下了 { $mv }，对方应 { $reply }，{ $side }就{ $count ->
        [0] 没有安全的棋可下了
       *[other] 只剩 { $count } 步安全的棋（圈出）
    }。换一步棋能保住 { $due } 步。
runs_out_later =
    { $mv } 会让{ $side }行动力不足。往下演示：再过 { $plies } 手，{ $side }就{ $count ->
        [0] 没有安全的棋了
       *[other] 只剩 { $count } 步安全的棋（圈出）
    }，本来能有 { $due } 步。
lets_off = { $mv } 让{ $other }缓过气来。往下演示：再过 { $plies } 手，{ $other }还有 { $count } 步安全的棋（圈出），本来能压到 { $due } 步。
long_wall = { $mv } 让{ $side }的子露在外面。往下演示：再过 { $plies } 手，{ $side }有 { $count } 颗子（圈出）挨着空格，都是对方的目标。
few_targets = { $mv } 让{ $other }藏到了里面。往下演示：再过 { $plies } 手，{ $other }有 { $count } 颗子（圈出）挨着空格，可作目标；本来可以有 { $due } 颗。
missed_quiet = { $mv } 翻了外围的子（圈出），给了对方目标。本来有一步棋只翻里面的子。
key_square = { $reply } 双方都能下，也都是各自最好的一步。{ $mv } 让{ $other }抢先了。
loses_corner_later = { $mv } 最后要多丢一个角。往下演示，就能看到{ $other }占 { $corner } 角。
corner_could_wait = 这个角不用急，下一步还能占。现在占 { $mv }，就让{ $other }抢到了 { $reply }。
sweep = { $mv } 给{ $other }留下了一步大棋。往下演示：{ $square } 一下翻掉 { $count } 子（圈出），再也翻不回来。
gives_tempo = { $mv } 给{ $other }留下了 { $reply } 这步好棋，它只翻里面的子。换一步棋就能不让对方下到。
private_region = 圈出的这片空格{ $other }本来进不去，可以留到以后再下。{ $mv } 把{ $other }放了进来。
even_region = { $mv } 先下进了有 { $count } 个空格的区域（圈出）。这是偶数，最后一手归{ $other }。
loses_edge = { $mv } 在{ $edge }吃亏。往下演示，就能看到{ $other }在那里得到 { $count } 子（圈出）。
gives_stable = { $mv } 丢掉的再也拿不回来。往下演示，就能看到{ $other }得到 { $count } 颗稳定子（圈出）。
missed_stable = { $mv } 太小了。另一步棋很快就能让{ $side }在圈出的 { $count } 格得到再也翻不掉的稳定子。
loses_last_move = 下了 { $mv }，圈出的区域里最后一手归{ $other }，那一片就由对方说了算。

## Merits, each after its clue

only_move_clue = 只有一步棋可下。
only_move = { $mv } 是唯一可下的棋。
corner_clue = 看看四个角。
takes_corner = { $mv } 占角，这颗子再也不会被翻。
pass_clue = 有一步棋能让{ $other }无处可下。
forces_pass = { $mv } 让{ $other }无棋可下，{ $side }可以再下一步。
corner_line_clue = { $side }有办法争取圈出的角。
wins_corner = { $mv } 能争到角。往下演示，就能看到{ $side }占 { $corner } 角。
wedge_clue = 看看能不能楔入{ $other }的边子之间。
makes_wedge = { $mv } 楔入{ $other }的两子（圈出）之间。
guard_clue = { $other }就要占圈出的角了，想办法防住。
keeps_corner_shut = 下 { $mv }，{ $other }就进不了 { $corner } 角。
stable_clue = 有一步棋能把圈出的棋子变成自己的稳定子。
makes_stable = { $mv } 得到 { $count } 颗稳定子（圈出），再也不会被翻。
fewest_clue = 找出让{ $other }安全的棋最少的那一步。
fewest_moves =
    { $mv } 让{ $other }{ $count ->
        [0] 没有安全的棋可下
       *[other] 只有 { $count } 步安全的棋
    }，是最能压缩行动力的一步。
quiet_clue = 找一步只翻里面棋子的棋，比如翻圈出的子。
quiet_move = { $mv } 只翻里面的子（圈出），它们都不挨着空格。
odd_clue = 下在空格数是奇数的区域里。
plays_odd =
    { $mv } { $count ->
        [1] 填上单独的一个空格，对方没法在旁边应
       *[other] 先下进有 { $count } 个空格的区域（圈出）。这是奇数，先下的一方有望下到最后一手
    }。
no_gift_clue = 找一步不给{ $other }增加落子点的棋。
no_new_moves = { $mv } 没有给{ $other }增加任何落子点。
frontier_clue = 别给自己筑墙：尽量少翻外面的子。
least_frontier = { $mv } 不给自己筑墙：没有哪步棋新增的外围棋子比它更少。
fewer_moves =
    { $mv } 让{ $other }{ $count ->
        [0] 没有安全的棋可下
       *[other] 只有 { $count } 步安全的棋
    }，而不是 { $given } 步。
thinner_wall =
    { $mv } { $count ->
        [0] 没有增加外围的棋子
       *[other] 只增加 { $count } 颗外围的棋子
    }。
more_left = 下 { $mv }，对方应 { $reply } 之后，{ $side }还有 { $count } 步安全的棋（圈出）。
more_left_later = { $mv } 保住了{ $side }的行动力。往下演示：再过 { $plies } 手，还有 { $count } 步安全的棋（圈出）。
squeezes =
    { $mv } 继续压缩对方。往下演示：再过 { $plies } 手，{ $other }就{ $count ->
        [0] 没有安全的棋了
       *[other] 只剩 { $count } 步安全的棋（圈出）
    }。
short_wall = { $mv } 让{ $side }更多地藏在里面。往下演示：再过 { $plies } 手，挨着空格的目标只有 { $count } 颗。
more_targets = { $mv } 把{ $other }挡在外面。往下演示：再过 { $plies } 手，{ $other }有 { $count } 颗子（圈出）挨着空格，都是可翻的目标。
fewer_flips = { $mv } 只翻 { $count } 子（圈出）。开局和中盘，子少反而好。
takes_square_first = { $mv } 抢在{ $other }之前占住这一格。
denies_reply = 下 { $mv }，{ $other }就下不到 { $reply } 了。
odd_region = { $mv } 下在空格是奇数的区域（圈出），最后一手归{ $side }。
keeps_edge = 下 { $mv }，{ $side }能在{ $edge }得到 { $count } 子（圈出）。请往下演示。
gains_stable = { $mv } 很快就能让{ $side }得到 { $count } 颗再也翻不掉的稳定子（圈出）。请往下演示。
moves_last = 下 { $mv }，圈出的区域里最后一手就归{ $side }了。

## The edges

top_edge = 上边
bottom_edge = 下边
left_edge = 左边
right_edge = 右边

## Terms: how each is spelt, and a meaning of one line

pass_term = 停一手
pass_meaning = 无子可翻的一方只能停一手，由对方接着下。
x_square_term = 星位
x_square_meaning = 星位：斜对着角的那一格，也叫 X 位。
c_square_term = C 位
c_square_meaning = C 位：边上紧挨着角的格子。
stable_term = 稳定子
stable_meaning = 稳定子：再也不会被翻的棋子。
quiet_move_term = 静着
quiet_move_meaning = 静着：翻到的棋子都不挨着空格的一步。
wall_term = 墙
wall_meaning = 墙：一方挨着空格的那些外围棋子。
safe_move_term = 安全步
safe_move_meaning = 安全步：不挨着空角，也不送角的一步。
wedge_term = 楔入
wedge_meaning = 楔入：在边上下到对方两子之间。
region_term = 空区
region_meaning = 空区：连在一起的一片空格。
spare_move_term = 闲棋
spare_move_meaning = 闲棋：只有你能下，可以留到以后的一步。

## Topics, and the habit that cures each

corner_given = 送角
corner_given_habit = 落子前，看看每一颗要翻的棋子：对方能不能借它占角？
corner_missed = 有角不占
corner_missed_habit = 每一步都先看看四个角。能占就占，占了就永远是你的。
on_x_square = 下了星位
on_x_square_habit = 角还空着时，别下它的星位。下在那里，就是给对方搭了进角的跳板。
on_c_square = 下了 C 位
on_c_square_habit = 角还空着时，只要有安全步，就别下它旁边的 C 位。
corner_unguarded = 没有守角
corner_unguarded_habit = 对方每下一步，都看看是不是冲着角去的。如果是，就翻掉对方要借用的那个子。
grabbing = 贪吃
grabbing_habit = 别挑翻得最多的下。只有终局的子数才算数，在那之前子越多，可下的地方越少，最后只好送角。
corner_timing = 占角的时机
corner_timing_habit = 可能丢的角马上占。只有自己能占的角是一步闲棋，留到需要时再下。
edges = 边上吃亏
edges_habit = 在边上落子前，先算清这条边最后归谁。两个边子之间空一格，对方就能楔入。
moves_given = 给对方送步
moves_given_habit = 尽量少给对方留安全步，也别打穿对方的墙。谁先没有安全步，谁就可能丢角。
loud_moves = 翻了外围
loud_moves_habit = 先找静着。自己墙上的每个子，都是对方落子的跳板。
stable_discs = 丢了稳定子
stable_discs_habit = 稳定子才真正是你的。收官时，先看看对方最大的一步在哪里。
last_moves = 丢了奇偶
last_moves_habit = 收官时，数数每块空区有几格。先下奇数的那块，最后一手就是你的。

## Faults. None names the better move, since each also answers a wrong try

gives_corner = { $mv } 把 { $corner } 角送给了{ $other }。角上的棋子再也翻不回来。
x_square_gives = { $mv } 是星位，{ $other }可以借它占 { $corner } 角。角上的棋子再也翻不回来。
leaves_corner = { $other }可以占 { $corner } 角。本来有棋能防住，{ $mv } 却没有防。
missed_corner = { $side }可以占角（圈出）。下了 { $mv }，等对方应完就占不到了。
puts_off_corner = { $side }可以占角（圈出），占了就再也不会被翻。{ $mv } 却没有占。
x_square = { $mv } 是星位，给{ $other }搭了进 { $corner } 角的跳板。
x_square_loses = { $mv } 是星位，是进角的跳板。往下演示，就能看到{ $other }占 { $corner } 角。
c_square = { $mv } 是 C 位，在边上紧挨着空角。往下演示，就能看到{ $other }占 { $corner } 角。
early_c_square = { $mv } 是 C 位，紧挨着空角 { $corner }。{ $other }可以攻击这个子来争角。
wedge = 下了 { $mv }，{ $other }在 { $reply } 楔入圈出的两子之间，接着就能占 { $corner } 角。
loses_corner = { $mv } 过几步就要丢角：{ $other }先应 { $reply }，接着就能占 { $corner } 角。
loses_corner_later = { $mv } 最后要多丢一个角。往下演示，就能看到{ $other }占 { $corner } 角。
corner_too_soon = 这个角不用急，下一步还能占。现在占 { $mv }，就给{ $other }留下了安全步 { $reply }。
corner_could_wait = { $mv } 角不用急着占。换一步棋，{ $other }也抢不走它，还能留作闲棋。
missed_corner_line = { $side }有办法拿到 { $corner } 角，{ $mv } 错过了这个机会。
missed_pass = { $mv } 让{ $other }还有棋可下（圈出）。另一步棋能逼{ $other }停一手。
forced_to_pass = 下了 { $mv }，{ $other }应 { $reply }，{ $side }就只能停一手，让{ $other }连下两步。
runs_out = 下了 { $mv }，对方应 { $reply }，{ $side }就没有安全步了。
breaks_wall = { $mv } 打穿了{ $other }的墙（圈出），{ $other }在那边就有了新的安全步。
opens_moves = { $mv } 给{ $other }添了新的安全步（圈出）。应当让对方的安全步越少越好。
greed = { $mv } 翻得最多，可现在子多没有用。圈出的子{ $other }还能翻回去，正好借它们落子。
frontier = { $mv } 给自己筑了墙（圈出）。{ $other }正要靠这些子来落子。
missed_quiet = { $mv } 翻了外围的子（圈出），正好给{ $other }借用。本来有一步静着。
key_square = { $reply } 双方都能下，也都是各自最好的一步。{ $mv } 让{ $other }抢先了。
sweep = { $mv } 给{ $other }留下了一步大棋。往下演示：{ $square } 翻掉的子再也翻不回来。
gives_tempo = { $mv } 给{ $other }留下了静着 { $reply }。换一步棋，对方就下不到了。
private_region = 这块空区{ $other }本来进不去，可以留作闲棋。{ $mv } 把{ $other }放了进来（圈出）。
even_region = { $mv } 先下进了有 { $count } 格的空区。这是偶数，最后一手归{ $other }（圈出）。
loses_edge = { $mv } 在{ $edge }吃亏。往下演示，就能看到{ $other }在那里得到稳定子。
loses_last_move = 下了 { $mv }，圈出的空区里最后一手归{ $other }，那一片就由对方说了算。

## Merits, each after its clue

only_move_clue = 只有一步棋可下。
only_move = { $mv } 是唯一可下的棋。
alike_clue = 这几步棋都一样，只是方向不同。随便下哪一步都行。
all_alike = 下 { $mv } 就行，其他几步和它是对称的。
corner_clue = 看看四个角。
takes_corner = { $mv } 占角，这颗子再也不会被翻。
pass_clue = 有一步棋能逼{ $other }停一手。
forces_pass = { $mv } 逼{ $other }停一手，{ $side }可以再下一步。
corner_line_clue = { $side }有办法争取圈出的角。
wins_corner = { $mv } 能争到角。往下演示，就能看到{ $side }占 { $corner } 角。
wedge_clue = 看看能不能楔入{ $other }的边子之间。
makes_wedge = { $mv } 楔入{ $other }的两子（圈出）之间。
guard_clue = { $other }就要占圈出的角了，想办法防住。
keeps_corner_shut = 下 { $mv }，{ $other }就进不了 { $corner } 角。
stable_clue = 有一步棋能把圈出的棋子变成自己的稳定子。
makes_stable = { $mv } 把圈出的棋子变成了稳定子，再也不会被翻。
only_safe_clue = 这里只有一个安全步，别的棋都可能丢角。
only_safe = { $mv } 是唯一的安全步，别的棋都可能丢角。
fewest_clue = 找出给{ $other }留下安全步最少的那一步。
fewest_moves = { $mv } 给{ $other }留下的安全步最少。
quiet_clue = 找一步静着，只翻圈出的子。
quiet_move = { $mv } 是静着，只翻里面的子（圈出），它们都不挨着空格。
odd_clue = 下在格数是奇数的空区里。
plays_odd =
    { $mv } { $count ->
        [1] 填上单独的一个空格，对方没法在旁边应
       *[other] 先下进有 { $count } 格的空区。这是奇数，先下的一方有望下到最后一手
    }。
no_gift_clue = 找一步不给{ $other }增加落子点的棋。
no_new_moves = { $mv } 没有给{ $other }增加任何落子点。
one_flip_clue = 现在子少反而好。只翻圈出的那个子。
fewer_flips = { $mv } 只翻 { $count } 个子（圈出）。不到收官，子少反而好。
frontier_clue = 别给自己筑墙：尽量少翻外面的子。
least_frontier = { $mv } 给自己的墙添的子最少。
flips_clue = 找出能翻掉圈出棋子的那一步。
takes_square_first = { $mv } 抢在{ $other }之前占住这一格。
denies_reply = 下 { $mv }，{ $other }就下不到 { $reply } 了。
odd_region = { $mv } 下在格数是奇数的空区，最后一手归{ $side }。
moves_last = 下 { $mv }，圈出的空区里最后一手就归{ $side }了。

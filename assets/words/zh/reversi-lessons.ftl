## A card holds 8 lines of 25 letters, and what is asked must take no more than 3


## Flipping discs

lesson_flipping = 翻转棋子
flipping_1_tell = 落子时，要和自己的另一个子把白子夹在一条直线上。被夹住的白子翻成黑色。
flipping_1_ask = 夹住一个白子。
flipping_1_right = 就是这样。每一步都至少要翻一个子。
flipping_1_slip_1 = 这一格和黑子之间没有夹住白子。小圆圈标出了可以下的位置。
flipping_2_tell = 一个子可以同时夹住横、竖、斜几个方向，夹住的全部翻转。
flipping_2_ask = 一步翻五个子。
flipping_2_right = 三个方向一起翻，白方一个子都不剩。你赢了！
flipping_2_slip_1 = 这只夹住一条线。找能同时夹住三条线的那一格。
flipping_2_slip_2 = 这夹住了两条线。找能同时夹住三条线的那一格。

## Passing, and the end

lesson_passing = 停着与终局
passing_1_tell = 无子可翻的一方只能停一手，由对方接着下。这往往就决定了胜负。
passing_1_ask = 让白方无处可下。
passing_1_right = 白方的子虽多，却无处可下。剩下的地方都是你的。
passing_1_slip_1 = 这样白方仍能下 B1，还多了一个角可占。
passing_2_tell = 双方都无处可下时终局，子多者胜。到了最后几步，每种次序都要数一数。
passing_2_right = 你的子更多，你赢了。只有最后的子数才算数。
passing_2_slip_1 = 这样白方下 B8 就赢了。这一格要自己先占。

## Take the corner

lesson_corners = 占角
corners_1_tell = 角上的子永远不会被夹住，占了就永远是你的。每一步都要看看四个角。
corners_1_ask = 占一个角。
corners_1_right = 这个子永远是你的了，边上挨着它的两个子也是。
corners_1_slip_1 = 这是角的旁边，不是角。角在棋盘的最角落，再过去一格。
corners_2_tell = 占角的机会可能只有一步。
corners_2_ask = 找到能占的角。
corners_2_right = 对。再晚一步就来不及了。
corners_2_slip_1 = 白方下 D8，翻掉你在 C8 的子，进角的路就断了。

## Guard your corners

lesson_guard = 守角
guard_1_tell = 每一步之前都要问：白方能不能进角？现在白方就能跳过你边上的子进角。
guard_1_ask = 封住圈出的角。
guard_1_right = 你翻掉了白方要借用的子，角封住了。
guard_1_slip_1 = 白方占角，你边上的四个子也跟着丢了。
guard_2_tell = 白方刚下的这个子另有所图。顺着它往角上看。
guard_2_ask = 看出威胁，化解它。
guard_2_right = 对。E1 被翻掉，白方就没有落脚点了。
guard_2_slip_1 = 威胁还在。白方沿着上边跳进 A1。

## X-squares

lesson_x_squares = 星位（X 位）
x_squares_1_tell = 圈出的格子叫星位。角还空着时，下在这里就是给对方搭了进角的跳板。
x_squares_1_ask = 走一步避开星位的棋。
x_squares_1_right = 好。只要还有别处可下，就不要碰星位。
x_squares_1_slip_1 = 这是星位。黑方只要在大斜线上有一个子，就能占角。
x_squares_2_tell = 白方过早地下在了星位上（圈出）。
x_squares_2_ask = 利用它。
x_squares_2_right = 你借着它，从棋盘中央一路跳进了角。

## C-squares

lesson_c_squares = 角旁（C 位）
c_squares_1_tell = C 位（圈出）是边上紧挨着角的格子。对方在这条边上有子时，下在那里很危险。
c_squares_1_ask = 走一步不会丢角的棋。
c_squares_1_right = 好。整条边都是自己的子时，C 位的风险才比较小。
c_squares_1_slip_1 = 黑方有 H6，可以从那里跳过你的子进角。
c_squares_1_slip_2 = 这是星位，同样有丢角的危险。
c_squares_2_tell = C 位上的孤子（圈出）是个靶子。贴着它下一子，就威胁到角了。
c_squares_2_ask = 攻击它。
c_squares_2_right = 现在你威胁要占 H8，白方不得不花一手来应。
c_squares_2_slip_1 = 边是找对了，但中间有空格。要紧贴着圈出的子下。

## Stable discs

lesson_stable = 稳定子
stable_1_tell = 永远不会被翻的子叫稳定子。稳定子从角（圈出）开始，沿着边向外长。
stable_1_ask = 在边上增加四个稳定子。
stable_1_right = 不管后面怎么下，边上这四个子到终局都是你的。
stable_1_slip_1 = 这没有增加边上的子，黑方还能抢先占 H4。
stable_2_tell = 一个稳定子胜过许多会被翻回去的子。这里双方都想要同一格。
stable_2_ask = 从自己的角向外扩展。
stable_2_right = 左边的六个子永远是你的了。
stable_2_slip_1 = 白方可以先占 A4，保住边上的那些子。

## Fewer is better

lesson_few_discs = 少翻为妙
few_discs_1_tell = 只有终局的子数才算数。在那之前，你每个挨着空格的子都是黑方落子的机会。
few_discs_1_ask = 尽量少翻子。
few_discs_1_right = 只翻一个。外围多是黑子，它们都是你的靶子。
few_discs_1_slip_1 = 六个子，这里最多就能翻这么多！可现在子多没有用。有一步只翻一个。
few_discs_1_slip_2 = 这翻了好几个子，黑方借它们多了新的落点。有一步只翻一个。

## Quiet moves

lesson_quiet_moves = 静着
quiet_moves_1_tell = 翻哪些子比翻几个更重要。内部的子（圈出）在你落子后不再挨着空格。
quiet_moves_1_ask = 只翻圈出的那个子。
quiet_moves_1_right = 这叫静着。白方可下的地方并没有变多。
quiet_moves_1_slip_1 = 这翻了外围的子，让白方在棋盘上方多了落点。
quiet_moves_2_tell = 留意棋子之间的空洞。对你是静着的格子，对白方往往也是，所以要先占。
quiet_moves_2_ask = 抢占双方都想下的那步静着。
quiet_moves_2_right = 对。它只翻一个内部的子，而且白方也想下这里。
quiet_moves_2_slip_1 = 这翻了外围的子，还把 E3 留给了白方。
quiet_moves_2_slip_2 = 这也是静着，但白方下不到这里，可以留着。现在却把 E3 留给了白方。

## Leave the wall alone

lesson_walls = 不要破墙
walls_1_tell = 黑方外围的子（圈出）是一堵墙。那一侧没有白子可翻，黑方就下不过去。
walls_1_ask = 走一步不破墙的棋。
walls_1_right = 墙还在，黑方只剩一处可下了。
walls_1_slip_1 = 这一步穿透了墙，黑方在你的子周围多出许多可下的地方。
walls_1_slip_2 = 墙是没破，但这是星位，有丢角的危险。
walls_1_slip_3 = 墙是没破，但黑方多了两个落点。有一步一个也不给。

## Gain a tempo

lesson_tempo = 找闲棋
tempo_1_tell = 谁先没有安全步，谁就可能丢角。什么都不让给对方的一步叫闲棋，边上常有。
tempo_1_ask = 不给黑方新的落点。
tempo_1_right = 什么都没有让出，现在轮到黑方为难了。
tempo_1_slip_1 = 这给了黑方新的落点。看看下面那条边。
tempo_2_tell = 白方右边有一堵长墙，安全步很少。保持下去，白方就只好自己露出破绽。
tempo_2_ask = 找出这步闲棋。
tempo_2_right = 对。你毫无损失地把难题交给了白方。
tempo_2_slip_1 = 这破了白方的墙，白方又缓过气来了。

## The long diagonal

lesson_diagonal = 控制大斜线
diagonal_1_tell = 整条大斜线（圈出）都是你的子时，星位也可以下，因为白方没有落脚点。
diagonal_1_ask = 占住圈出的整条大斜线。
diagonal_1_right = 白方现在占不到 H1。不过每一步都要看白方能不能切入这条斜线。
diagonal_1_slip_1 = 这是紧挨白子的 C 位，白方会占角。
diagonal_2_tell = 这里有两个星位可下。其中一个下完后，那条斜线上没有白子。
diagonal_2_ask = 找出可以下的那个星位。
diagonal_2_right = 整条斜线都是黑子，你多得了一步棋。
diagonal_2_slip_1 = 不是这个。白方在这条斜线上有子，马上就能占角。

## Wedges

lesson_wedges = 楔入
wedges_1_tell = 下在边上两个白子（圈出）之间叫楔入。这个子翻不掉，还能攻角。
wedges_1_ask = 楔进去。
wedges_1_right = 白方翻不掉楔子，也就挡不住你占 A1。
wedges_1_slip_1 = 白方可以补上 C1，机会就没了。
wedges_2_tell = 所以自己边上的两个子之间不要只空一格。黑方刚刚就犯了这个错。
wedges_2_ask = 抓住这个错误。
wedges_2_right = 好。你占了这个空格，还翻掉了 A5。
wedges_2_slip_1 = 黑方可以补上 A4，机会就没了。

## The unbalanced edge

lesson_unbalanced = 不平衡边
unbalanced_1_tell = 五个子连到一侧的 C 位（圈出），叫不平衡边。可以从空着那头的星位攻击它。
unbalanced_1_ask = 把 H8 角送给白方。
unbalanced_1_right = 看着像是大错。下一步就会看到白方为什么不敢占角。
unbalanced_1_slip_1 = 白方可以下 H7，这条边就平衡了：六个子，没有可楔入的空格。
unbalanced_2_tell = 白方占了角，可是圈出的两个子之间正好空出一格。
unbalanced_2_ask = 完成这个计划。
unbalanced_2_right = 楔入之后，你能得到 H1，这条边除了 H8 都是你的。
unbalanced_2_slip_1 = 白方可以补上 H7，你的角就白送了。

## Parity

lesson_parity = 奇偶
parity_1_tell = 每块空区里的最后一步，翻到的子多半不会再被翻回。所以要下在空格数是奇数的地方。
parity_1_right = 两块空区的最后一步都是你的，这就是奇偶。
parity_1_slip_1 = 这块空区有两格，最后一步就归了黑方。先占单独的那一格。
parity_2_tell = 数一数每块空区有几格，再想想谁得先下进去。
parity_2_right = 数得好。势均力敌的对局，多半由奇偶决定胜负。
parity_2_slip_1 = 这是先下进了两格的空区，白方在角上收尾。

## Moves that can wait

lesson_waiting = 留着不走
waiting_1_tell = 黑方下不到圈出的角，所以它以后还在。先抢双方都想要的地方。
waiting_1_right = 对。F8 是黑方也想要的，而 H8 可以等。
waiting_1_slip_1 = 这个角可以等。现在就占，黑方就能下到它旁边。
waiting_2_tell = 只有你能下的地方也是一步闲棋。把它留到需要的时候，哪怕它是个角。
waiting_2_right = 对。A8 只有你能下，所以应该先走别处。
waiting_2_slip_1 = 闲棋用掉了。白方下 B8 就赢了。

## Safe moves

lesson_safe_moves = 安全步
safe_moves_1_tell = 不挨着空角、也不把角送给对方的棋，叫安全步。每一步之前这两点都要检查。
safe_moves_1_right = 对。其他每一步都有丢角的危险。
safe_moves_1_slip_1 = 这一格挨着空角。
safe_moves_2_tell = 离角很远的格子也可能不安全。你翻过来的子，也许正好成了对方的跳板。
safe_moves_2_right = 对。其他每一步都有丢角的危险。
safe_moves_2_slip_1 = 落点本身没问题，可是翻的子把角让出来了。

## Stay in the middle

lesson_centre = 守住中间
centre_1_tell = 开局时尽量下在 C3 到 F6 的中间十六格。谁先走出去，谁就先让对方靠近边。
centre_1_right = 好。你的子离每个角都很远。
centre_1_slip_1 = 中间还有棋可下，这一步却走到外面去了。
centre_2_tell = 中间的格子很快就会用完。能下的要抢在对方前面下。
centre_2_right = 对。对方能用的中间格子又少了一个。
centre_2_slip_1 = 中间还有棋可下，这一步却走到外面去了。

## Inside and outside

lesson_frontier = 内部与外围
frontier_1_tell = 挨着空格的子叫外围子。对方只能下在你的外围子旁边，所以外围子越少越好。
frontier_1_right = 好。没有哪一步能让你的子藏得更深。
frontier_1_slip_1 = 这样你的外围子至少多了三个。
frontier_2_tell = 沿着外围翻一长串最糟糕，它把对方的外围子都变成了你的。
frontier_2_right = 对。没有哪一步能让你的子藏得更深。
frontier_2_slip_1 = 这样你的外围子至少多了三个。

## The first openings

lesson_first_openings = 常见开局
first_openings_1_tell = 黑方的四种第一手其实都一样。白方有三种应法：垂直、对角、平行，其中一种不好。
first_openings_1_ask = 应一手，但不要排成和黑子平行的一排。
first_openings_1_right = 好。D6 是垂直开局，F6 是对角开局，高手两种都用。
first_openings_1_slip_1 = 这是平行开局。你的子排成一排，黑方很容易从中间切入。
first_openings_2_tell = 这是对角开局。不必死记定式，在中间少翻子，自然就会走进好的变化。
first_openings_2_right = 好。有名字的开局，大多是由这样的棋组成的。
first_openings_2_slip_1 = 中间还有棋可下，这一步却走到外面去了。

## The squeeze

lesson_squeeze = 限制对手
squeeze_1_tell = 没有人愿意送角。让对方可下的地方越来越少，很快就只剩坏棋了。
squeeze_1_right = 对。对方最多只剩三处可下。
squeeze_1_slip_1 = 比起最好的一步，这样对方至少多了三处可下。
squeeze_2_tell = 一步棋还能拿走对方的落点：或者占住那一格，或者翻掉对方要靠的子。
squeeze_2_right = 对。对方最多只剩三处可下。
squeeze_2_slip_1 = 比起最好的一步，这样对方至少多了三处可下。

## Mind the gap

lesson_own_gap = 补好空当
own_gap_1_tell = 你边上的两个子之间空一格，就是在请对方楔入。如果对方能下在那里，就要抢先补上。
own_gap_1_right = 好。你的子连成一片，对方楔不进来了。
own_gap_1_slip_1 = 对方还是能楔入那个空格。
own_gap_2_tell = 对方每下一步，都看看你的边。也许刚好有个空格变得能下了。
own_gap_2_right = 对。你的子连成一片，对方楔不进来了。
own_gap_2_slip_1 = 对方还是能楔入那个空格。

## Cut your way in

lesson_cut_in = 切入夺角
cut_in_1_tell = 对方占了星位，不过整条大斜线都是对方的。翻过其中一个子，你就有了占角的落脚点。
cut_in_1_right = 不管对方怎么下，你下一步都能占角。
cut_in_1_slip_1 = 这样你还是占不到角。
cut_in_2_tell = 光切进去还不够，要挑一个对方翻不回去的子。
cut_in_2_right = 对。不管对方怎么下，你下一步都能占角。
cut_in_2_slip_1 = 角是打开了，可对方还能再堵上。

## Count it out

lesson_counting = 算清收官
counting_1_tell = 只剩两三个空格时就不要猜了。把每种次序在心里摆一遍，数一数会翻多少子。
counting_1_right = 你算对了，这盘你赢了。
counting_1_slip_1 = 这个次序会输。再算算另一种。
counting_2_tell = 翻得最多的不一定最好，还要数对方会翻回去多少。
counting_2_right = 算得好，你赢了。
counting_2_slip_1 = 眼下是翻得多，可最后会输。

## The chapters of the course

reversi_chapter_1 = 翻子与占角
reversi_chapter_2 = 稳扎稳打
reversi_chapter_3 = 以少胜多
reversi_chapter_4 = 争夺落点
reversi_chapter_5 = 边与斜线
reversi_chapter_6 = 走向终局

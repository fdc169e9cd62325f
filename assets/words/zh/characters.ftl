## Each rung's creature: its name, of 8 letters at most, and its words when it has won and lost

chick = 小黄
chick_won = 叽！我赢了？我只是随便摆摆呀。
chick_lost = 叽！你赢啦！再玩一盘好不好？

piglet = 嘟嘟
piglet_won = 哼哼！赢棋比吃饭还香。
piglet_lost = 哼哼！我光想着吃饭了。你下得真好！

rabbit = 雪球
rabbit_won = 呀！我紧张了半天，居然赢了。
rabbit_lost = 哎呀！这一步我一点都没看到。

frog = 呱呱
frog_won = 呱！这回我比你快了一跳。
frog_lost = 扑通！还是你先到了。

panda = 墨墨
panda_won = 慢慢来，稳稳下。再来一盘？
panda_lost = 好棋！来，请你吃竹子。

cat = 灰灰
cat_won = 喵，这都在我的意料之中。大概吧。
cat_lost = 哼，是我让你的。好吧，其实没让。

fox = 阿火
fox_won = 我可没那么好对付。复盘看看吧。
fox_lost = 居然被你算计了！这可不常见。

monkey = 毛毛
monkey_won = 嘿嘿！奖励自己一根香蕉！
monkey_lost = 哇！这一招你是从哪儿学来的？

owl = 博士
owl_won = 这盘棋很有教益，建议你复盘看看。
owl_lost = 了不起。我要把这盘棋记到书里。

crane = 丹丹
crane_won = 静静地看，看准了再出手。
crane_lost = 下得漂亮，我向你行个礼。

wolf = 霜牙
wolf_won = 痛快！你让我追了好久。
wolf_lost = 从今天起，你就是我们狼群的朋友。

tortoise = 龟爷
tortoise_won = 一百年前，我也这样输过一盘。
tortoise_lost = 三百年来，这么好的棋我没见过几盘。

tiger = 雷虎
tiger_won = 吼！把爪子磨利了再来吧。
tiger_lost = 吼！今天这座山头归你了。

phoenix = 朝霞
phoenix_won = 每输一盘，都是一次新生。
phoenix_lost = 你的光芒胜过了我。我还会再来的。

dragon = 玉龙
dragon_won = 敢登上这里，已是勇士。欢迎再来。
dragon_lost = 你登上了最高的一关。我向你致敬。

## How each plays Gomoku, by its rung. The card holds 3 lines of 22 letters

gomoku_style_1 = 很少看你的棋，斜线更是看不见。
gomoku_style_2 = 常常只顾自己连线，看不见你的活三。
gomoku_style_3 = 活三多半会挡，却防不住双杀。
gomoku_style_4 = 会找双杀，也很少漏看。
gomoku_style_5 = 活三、冲四从不漏看，但不会往后算。
gomoku_style_6 = 懂得好形，全凭感觉下。
gomoku_style_7 = 看得出连续冲四，但不太会做棋。
gomoku_style_8 = 每一步都会想想你怎么应。
gomoku_style_9 = 会算主要的变化，做棋时偶尔走软。
gomoku_style_10 = 每一步要算一千多个局面。
gomoku_style_11 = 每一步要算三千多个局面。
gomoku_style_12 = 每步算一万二千个局面，很少随手。
gomoku_style_13 = 开局之后，没有一步随手棋。
gomoku_style_14 = 每一步要算二十四万个局面。
gomoku_style_15 = 全力以赴，每步最多想两秒。

## How each plays Reversi, by its rung. The card holds 3 lines of 22 letters

reversi_style_1 = 见子就吃，从不管会不会送角。
reversi_style_2 = 爱吃子，也爱占角，有时会送角。
reversi_style_3 = 尽量少翻子，不爱下星位。
reversi_style_4 = 知道哪些格子好，能往后看三步。
reversi_style_5 = 当年 DOS 版的棋手，能往后看五步。
reversi_style_6 = 全凭感觉，但最后 8 格算得分毫不差。
reversi_style_7 = 每一步都会想想你怎么应。
reversi_style_8 = 往后看三步，最后 10 格算得精确。
reversi_style_9 = 往后看四步，最后 10 格算得精确。
reversi_style_10 = 往后看五步，最后 12 格算得精确。
reversi_style_11 = 每步算四千个局面，最后 13 格精确。
reversi_style_12 = 每步算两万个局面，最后 14 格精确。
reversi_style_13 = 算得很深，最后 16 格分毫不差。
reversi_style_14 = 每一步要算一百多万个局面。
reversi_style_15 = 全力以赴，每步最多想两秒。

## After a game

creature_drew = 和棋！我们真是棋逢对手。
lesson_offer = 这一局该学的课：
you_win = 你赢了！

## The way in

friend_elsewhere = 隔屏对弈
invite = 邀请
invite_tip = 邀请另一块屏幕前的朋友来下这局棋。
join = 加入
join_tip = 朋友给了你房间号或链接，就从这里加入。
invitation_title = 邀请朋友
join_title = 加入朋友的房间
your_name_label = 你的名字
code_label = 房间号或链接
server_label = 服务器
where_label = 朋友在哪里
on_this_network = 同一个网络
on_this_network_tip = 在家里或教室里。房间开在这台电脑上。
through_server = 更远的地方
through_server_tip = 通过你认识的人开的服务器。
knock = 敲门
door_at_home = 你会得到一个房间号和一个链接，把它交给朋友。如果系统问是否允许本游戏使用网络，请允许。
door_on_server = 请输入你自己、学校或棋社用 bww-cli serve 开的服务器的地址。本游戏没有自己的服务器。
door_to_join = 请输入朋友屏幕上的房间号，或粘贴他们的链接。朋友看到你的名字后会让你进去。
door_to_follow = 有人邀请你下棋。朋友看到你的名字后会让你进去。用小名或昵称就可以。
door_status = 按 Enter 继续，按 Esc 取消。
    .touch = 点一下输入框就可以输入。
joining_leaves = 你还在另一个房间里。在这里敲门，就会离开那个房间和那局棋。
not_a_code = 这不是房间号，也不是房间的链接。请再看一遍：房间号有 6 位、8 位或 11 位字母和数字。
not_a_server = 请输入服务器的地址，例如 games.example.org 或 192.168.1.5:8640。

## The card of links

links_button = 链接
links_tip = 显示给朋友和观众的链接。
watchers_title = 邀请观战
advice_at_home = 朋友连上同一个网络后，扫描二维码或打开链接即可。如果朋友也有本游戏，可以点“加入”，再输入房间号。
advice_at_home_without_page = 朋友连上同一个网络后，打开自己的本游戏，选五子棋或黑白棋，点“加入”，再输入房间号。本程序旁边没有安装网页版，所以不能用浏览器加入。
advice_on_server = 朋友扫描二维码或打开链接即可。如果朋友也有本游戏，可以点“加入”，再粘贴链接。
advice_on_server_without_page = 请朋友在自己的本游戏里点“加入”，再粘贴链接，或输入房间号和服务器地址。这个服务器没有网页版。
advice_link_only = 朋友可以扫描二维码、打开链接，或把链接粘贴到自己的本游戏里。
advice_paste_only = 把这个链接发给对方，粘贴到他们自己的本游戏里即可。
advice_for_watchers = 有这个链接的人都可以观战，但不能落子、发言或入座。
on_no_network = 这台电脑没有连上网络。请连上和朋友相同的无线网络，房间号就会出现在这里。
copy_room_link = 复制链接
copy_room_link_tip = 把链接复制到剪贴板，好发给别人。
room_link_copied = 链接已复制到剪贴板。
link_for_watchers = 观众的链接
link_for_watchers_tip = 显示让别人观战的链接。
link_for_friend = 朋友的链接
link_for_friend_tip = 显示让朋友入座的链接。
other_address = 换一个地址
other_address_tip = 这台电脑有几个地址。连不上就换一个试试。
close_room = 关闭房间

## On the way

calling_title = 请稍等
calling = 正在连接 { $place }
opening_room = 正在开房间……
cut_title = 还没有连上
cannot_reach =
    连不上 { $place }
    原因：{ $why }。

    游戏会继续尝试。请检查房间号或地址。在家里下棋时，双方要连同一个网络，房间要开着，房主的防火墙也要允许本游戏。
cannot_host =
    房间开不了：{ $why }。

    游戏会继续尝试。
knocking_title = 正在敲门
knocking = 正在等朋友让你进去。
knock_title = 有人敲门
knock_question = { $name } 想和你下棋。
knock_again_question = 你的朋友暂时离开了，{ $name } 想坐那个位子。如果这就是你的朋友，请让他们进来。
let_in = 请进
turn_away = 拒绝
refused_title = 没有进入房间
retype = 重新输入
play_here = 在这里下
room_is_newer = 这个房间用的是更新版本的游戏。请先更新，再试一次。
    .browser = 这个房间用的是更新版本的游戏。请打开房间自己的链接，并刷新页面。
room_is_older = 这个房间用的是较旧版本的游戏。请房间的主人更新，或者用浏览器打开它的链接。
no_such_room = 没有这个房间。可能是房间号输错了，也可能房间已经关闭。
room_is_full = 这个房间已经有两位棋手了。可以向他们要观众的链接。
turned_away = 对方没有让你进去。
too_many_guesses = 从这里输错的房间号太多了。请等一分钟再试。
server_is_busy = 现在没有空位。请稍后再试。
server_is_private = 那个地址是别人自己的游戏，不能给其他人开房间。请让对方邀请你。
name_refused = 房间不接受这个名字。
terms_refused = 服务器不能从这个局面或按这些条件开局。
talk_garbled = 游戏和房间没能听懂对方的话。
seat_elsewhere = 你现在正在另一个窗口里下这局棋。
room_closed = 房间已经关闭。

## Why a link is down, each as a clause

link_unanswered = 没有回应
link_silent = 好一阵没有收到消息
link_busy = 服务器正忙或已停止
link_no_rooms = 那个地址没有房间
link_untrusted = 它的证书不受信任
link_insecure = HTTPS 出错（{ $why }）
link_barred = 本页面不能连接它，请直接打开链接
port_taken = 端口被别的程序占用了
house_stopped = 对局无法保存
rooms_in_use = 另一个服务器正在使用那个文件夹
rooms_newer = 它们是更新的版本保存的
no_page_here = 这个房间没有网页版。请把链接粘贴到你自己的《黑白世界》里。

## In the room

your_friend = 你的朋友
card_friend = 朋友
card_away = 暂时离开
card_left = 已离开
card_invited = 已邀请
watching = { $count } 人观战
cut_banner = 连接断了：{ $why }。正在重试……
is_away = { $who } 暂时离开了，还可以回来。
is_away_timed = { $who } 暂时离开了，还可以回来。棋钟照常走。
has_left_room = { $who } 离开了房间。
your_turn_status = 轮到你了（{ $side }）。点右键可以请求悔棋。
    .touch = 轮到你了（{ $side }）。请点要落子的地方。
friends_turn_status = 轮到 { $who }（{ $side }）。
room_waiting_status = 正在等第二位棋手。
room_cut_status = 连接断了。恢复以后可以接着下。
room_unfinished_status = 这局棋没有下完。
room_looking_back_status = 第 { $number } 手，共 { $length } 手。点棋盘回到对局。
room_game_over = 对局已经结束。
click_as_watcher = 你正在观战。
click_on_friends_turn = 请稍等，现在轮到 { $who }。
leave_room_first = 请先下完这局棋，或点“离开”退出房间。

## Asking, and leaving

take_back_asking_tip = 请求悔棋（右键）。
    .touch = 请求悔棋。
rematch_button = 再来
rematch_tip = 请对方再下一局。
yes_button = 同意
yes_tip = 同意对方的请求。
no_button = 不行
no_tip = 拒绝。直接落子也算拒绝。
asks_take_back = { $who } 想悔一步棋。
asks_draw = { $who } 提和。
asks_rematch = { $who } 想再下一局。
asked_take_back = 你已请求悔棋，正在等对方回答。
asked_draw = 你已提和，正在等对方回答。
asked_rematch = 你已请对方再下一局，正在等回答。
take_back_declined = 对方不同意悔棋。
friend_declined_draw = 对方不同意和棋。
rematch_declined = 对方现在不想再下了。
no_move_of_yours = 你没有可以悔的棋。
already_declined = 对方已经拒绝过了。
already_asked = 还有一个请求没有得到回答。
leave_tip = 离开房间。
leave_title = 要离开房间吗？
leave = 离开
stay = 留下
close_room_question = 房间会关闭，房间号和链接也就不能用了。
leave_early_question = 对局还没有开始，不分胜负。
leave_resigns_question = 现在离开就是认输。
leave_or_adjourn_question = 现在离开就是认输。如果想改天接着下，直接关闭游戏即可：下次打开时会回到这个房间。
leave_unfinished_question = 这局棋会以未下完的状态存入“我的对局”，你也不能再回到这个房间。

## All that can be said. A button holds 12 letters

say_heading = 说话
say_tip = 对方会看到自己语言的这句话。
says = { $who }：{ $words }
too_talkative = 请过一会儿再说。
say_hello = 你好！
say_good_luck = 请多指教！
say_nice_move = 好棋！
say_oops = 哎呀！
say_one_moment = 请等一下
say_thanks = 谢谢！
say_good_game = 下得痛快！

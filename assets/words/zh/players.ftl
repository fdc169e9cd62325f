## The list

players_row = 棋手...
players_title = 棋手
players_status = 每位棋手有自己的对局、等级分和星星。
unnamed_player = 棋手{ $number }
choose_player_tip = 换成{ $name }来下。
new_player = 新棋手
new_player_tip = 添加一位共用这台电脑的人。
players_full = 最多可以有 { $most } 位棋手。
change_player = 名字和头像
change_player_tip = 修改当前棋手的名字和头像。
cannot_switch = 这位棋手的记录还没保存好，暂时不能换人。{ $cause }

## One player

player_name = 名字
player_picture = 头像
player_status = 输入名字，选一个头像，再点“确定”。
    .touch = 点输入框写名字，选一个头像，再点“确定”。
name_wanted = 请先输入名字。
name_too_long = 名字最多 { $most } 个字。
name_taken = 已经有棋手叫这个名字了。
remove_player = 移除
remove_question = 把{ $name }从名单里移除吗？记录不会删除，用同一个名字新建棋手就能全部找回。

## Two at one board

guest = 客人
next_friend = 换一位对手
next_friend_tip = 和另一位棋手对下，会记下你们的比分。
rivals_score =
    { $first }：{ $first_wins }
    { $second }：{ $second_wins }
scored_result =
    { $text }

    { $score }

## To another computer

export_player = 导出
export_player_tip = 把这位棋手存成文件，带到别的电脑或浏览器。
export_title = 保存这位棋手的对局和进度
import_player = 导入
import_player_tip = 从这样的文件添加一位棋手。
player_imported = 已导入{ $name }，对局和星星都在。
player_renamed = 这个名字已经有人用了，所以导入的棋手叫“{ $name }”。原来那位没有改动，可以在“棋手”里移除。
cannot_transfer = 无法转移这位棋手：{ $why }。没有做任何改动。
player_file_newer = 这位棋手来自更新版本的游戏
player_file_damaged = 棋手文件已损坏（{ $reason }）
player_file_stray = 棋手不会有名为 { $name } 的文件

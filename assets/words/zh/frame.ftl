## Words that many screens share

ok = 确定
message_box_status = 点击“确定”，或者按回车。
    .touch = 请点“确定”。
ctrl_key = Ctrl+{ $letter }
f11_key = F11
close = 关闭
cancel = 取消
play_again = 再来一局
quit = 离开
quit_button = 离开
quit_tip = 回到封面，进度会保留。
new_button = 新局
undo_button = 悔棋
undo_tip = 退回一步（鼠标右键或退格键）。
    .touch = 退回一步。
redo_button = 重做
redo_tip = 恢复退回的那一步（Ctrl+Y）。
    .touch = 恢复退回的那一步。
hint_button = 提示

## The frame, the menus and the home screen

program_title = 黑白世界
game_menu = 游戏
help_menu = 帮助
exit_menu = 退出
my_games_row = 我的对局...
open_row = 打开...
save_as_row = 另存为...
copy_row = 复制着法
paste_row = 粘贴着法
options_row = 选项...
mute_row = 开关声音
sound_is_on = 声音已打开。
sound_is_off = 声音已关闭。按 Ctrl+M 重新打开。
    .browser = 声音已关闭。
full_screen_row = 全屏
topics_row = 帮助主题
about_row = 关于...
home_invitation = 点击一个游戏即可开始。按 F1 查看规则。
    .touch = 点一个游戏即可开始。规则在“帮助”里。
new_to_games = 第一次玩？从这里学起
new_to_games_tip = 边下边学规则，只要几分钟。
home_status = 欢迎！请选择一个游戏。

## Options

options_title = 选项
option_animations = 动画
option_animations_tip = 翻子和滑行是否显示过程。
option_legal_moves = 可落子标记
option_legal_moves_tip = 在黑白棋里用小圆环标出可以落子的位置。
option_coordinates = 坐标
option_coordinates_tip = 棋盘边上的字母和数字。
option_sound = 声音
option_sound_tip = 落子和终局时的提示音。随时可按 Ctrl+M 开关。
    .browser = 落子和终局时的提示音。
option_coach_watches = 教练提醒
option_coach_watches_tip = 下出恶手时，教练会叫停并让你悔棋。
# So that someone who has come here by mistake finds the way back.
option_language = 语言 Language
option_on = 开
option_off = 关
options_status = 修改立即生效，并会自动保存。

## About

about_version = 版本 { $version }
about_fonts = 字体
font_small = font8x8
font_small_makers = Daniel Hepper
font_small_chinese = 精品点阵体
font_small_chinese_makers = Cen-cyun Liu
font_tall = GNU Unifont
font_tall_makers = Roman Czyborra,
font_tall_more_makers = Paul Hardy 等
font_stroked = Hershey
font_stroked_makers = Dr. A. V. Hershey
about_status = 点击鼠标或按任意键返回。
    .touch = 点一下即可返回。
licences = 许可证
licences_tip = 游戏所含字体和程序库的许可条款。
licence_part_column = 组件
licence_terms_column = 许可条款
licence_read = 阅读
licences_status = 选择一个组件，再点“阅读”。按 Esc 关闭。
    .touch = 选择一个组件，再点“阅读”。

## The window for a long text

reader_status = 用滚轮或方向键滚动，按 Esc 关闭。
    .touch = 拖动文字即可滚动。

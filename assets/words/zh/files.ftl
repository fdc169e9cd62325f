## Lists of games

game_list_status = 双击一局即可打开。
    .touch = 先点一局，再点“打开”。
open = 打开
game_count = 共 { $count } 局
number_column = 序号
black_column = 黑方
white_column = 白方
date_column = 日期
result_column = 结果
unnamed_game = { $game }，{ $count } 手
picker_title = { $source } 中的对局
games_in_guessed = { $games }，编码猜测为 { $encoding }
unreadable_game = （{ $fault }）

## Opening, saving, copying and pasting

cannot_open = 无法打开“{ $source }”：{ $why }。
which_game = 这些着法既像黑白棋，也像五子棋。是哪一种？
which_game_status = 请选择这些着法属于哪种棋。
pasted_text = 粘贴的文字
paste = 粘贴
copy = 复制
errand_failed = 操作没有成功，对局保持原样。
copied = 着法已复制到剪贴板。
copied_part = 已复制到当前局面，即 { $length } 手中的前 { $count } 手。
copied_without = 已复制着法，不含{ $what }。
copied_part_without = 已复制 { $length } 手中的前 { $count } 手，不含{ $what }。
cannot_copy = 无法复制：{ $why }。
cannot_save_file = 无法保存“{ $name }”：{ $why }。
saved_one_line = 已存一路（.sgf 才含变化）：{ $name }。
saved_no_comments = 已保存，不含评注（.sgf 才含）：{ $name }。
saved_bare_line = 已保存，不含变化和评注：{ $name }。
saved_among = 已存为第 { $number } 局：{ $name }。
saved_in_utf8 = { $encoding } 无法保存这一局的文字，所以“{ $name }”已改用 UTF-8 编码。其他对局的内容不变。
one_above_another =
    { $first }
    { $second }
saved_as = 已存为 { $name }。
clipboard_empty = 剪贴板里没有文字。
clipboard_silent = 剪贴板没有响应，请再试一次。

## The file dialog

open_dialog_title = 打开棋谱、题目或棋手
save_dialog_title = 保存棋谱
open_status = 双击文件即可打开，也可以输入文件名的一部分。
    .browser = 点“选择文件”，或者把文件拖到这里。
    .touch = 点“选择文件”即可打开文件。
save_status = 输入文件名后按回车。按 Tab 切换格式。
    .browser = 点“保存”即可按这个名字下载。
disk_wait = 正在读写磁盘……
no_file_chosen = 请选择一个文件，或者输入文件名。
save = 保存
folder_label = 文件夹
name_label = 文件名
filter_label = 显示
format_label = 格式
name_column = 名称
size_column = 大小
kilobytes = { $size } kB
megabytes = { $size } MB
parent_folder = （上一级文件夹）
place_documents = 文档
place_desktop = 桌面
place_downloads = 下载
place_home = 主文件夹
place_computer = 此电脑
game_files = 棋谱
game_files_tip = 只显示棋谱和谜题文件。
all_files = 所有文件
all_files_tip = 显示所有文件。棋谱不论叫什么名字都能打开。
sgf_tip = SGF 能保存整局棋，包括变化和评注。
ggf_tip = GGF 供其他黑白棋程序使用，只保存一路着法。
psq_tip = 供 Piskvork 和 Gomocup 使用，只保存一路着法。
text_tip = 纯文本，便于阅读和发送，只保存一路着法。
replace_question =
    已经有一个名为“{ $name }”的文件。
    要替换它吗？
replace = 替换
unread_question =
    无法读取“{ $name }”：{ $why }。
    替换后，里面原有的对局都会丢失。要替换吗？
update_question =
    这是“{ $name }”的第 { $number } 局（共 { $count } 局）。
    要更新这一局吗？其他对局保持不变。
add_question =
    “{ $name }”里已有 { $count } 局。
    要把这一局添加到最后吗？
changed_in_file = 打开之后，文件里的这一局已被改动或删除。
more_in_file = 文件里的这一局还有没读入的内容。
format_leaves_out = .{ $extension } 文件只保存棋盘上的这一路，不含{ $what }。
update_game = 更新
add_game = 添加

## Encodings

encoding = 编码
encoding_button = 编码…
encoding_tip = 名字或评注有乱码时，在这里选择编码（Ctrl+E）。
    .browser = 名字或评注有乱码时，在这里选择编码。
encoding_title = 选择文件的编码
encoding_status = 请按名字和评注所用的语言来选择。
encoding_doubt = 在这个文件里，{ $doubt }。如果有乱码，请在“打开”对话框里点“编码”另选一种。
encoding_use_column = 适用于
automatic_encoding = 自动
declared_or_guessed = 按文件声明，否则猜测
for_simplified_chinese = 简体中文
for_traditional_chinese = 繁体中文
for_japanese = 日文
for_korean = 韩文
for_western_europe = 西欧文字
for_central_europe = 中欧文字
for_baltic = 波罗的海文字
for_cyrillic = 西里尔文字
for_any_language = 任何语言

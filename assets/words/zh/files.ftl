## Lists of games

game_list_status = 双击一局即可打开。
open = 打开
game_count = 共 { $count } 局
number_column = 序号
black_column = 黑方
white_column = 白方
date_column = 日期
result_column = 结果
unnamed_game = { $game }，{ $count } 手
picker_title = { $source } 中的对局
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
cannot_copy = 无法复制：{ $why }。
cannot_save_file = 无法保存“{ $name }”：{ $why }。
saved_one_line = 已存一路（.sgf 才含变化）：{ $name }。
saved_as = 已存为 { $name }。
clipboard_empty = 剪贴板里没有文字。
clipboard_silent = 剪贴板没有响应，请再试一次。

## The file dialog

open_dialog_title = 打开棋谱或谜题
save_dialog_title = 保存棋谱
open_status = 双击文件即可打开，也可以输入文件名的一部分。
save_status = 输入文件名后按回车。按 Tab 切换格式。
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

## In a browser

browser_full = 浏览器留给本页的空间已满
browser_denies = 这个浏览器不允许本页保存数据
close_the_tab = 现在可以关闭这个标签页了。
worker_failed = 浏览器没能完成电脑的思考。棋局没有变动，你可以接着玩。
page_crashed = 黑白世界出了故障。棋局已经保存，刷新页面即可继续。
clipboard_refused = 浏览器不允许游戏使用剪贴板。仍然可以按 Ctrl+V 粘贴，或者使用文件。
    .touch = 浏览器不允许游戏使用剪贴板。仍然可以使用“打开”和“另存为”。
file_unread = 浏览器无法读取它
place_visit = 本次文件
pick_files = 选择文件
copy_link_row = 复制链接
link_copied = 这局棋的链接已复制到剪贴板。
link_opened = 这局棋来自链接。你自己的对局仍然保留。
this_link = 这个链接

## Under a finger

turn_sideways = 把屏幕横过来，棋盘会更大。
take_back_button = 退回一步
aiming_status = 再点一次同一个位置即可落子。

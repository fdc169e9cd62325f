## When the window cannot open, or the program fails

no_display = 没有可以打开窗口的显示器：请在带有 X11 或 XWayland 的桌面上启动游戏。
no_library = 游戏需要 { $name } 库：请安装它（在 Debian 和 Ubuntu 上是软件包 { $package }），然后重新启动。
no_opengl =
    { $system ->
        [windows] 游戏需要 OpenGL 2.1：请安装显卡驱动，然后重新启动。
        [macos] 游戏无法打开 OpenGL 窗口：请在 Mac 自己的桌面上启动。
       *[linux] 游戏需要 OpenGL 2.1，但这台显示器不支持：请安装显卡驱动（或软件包 libgl1-mesa-dri），然后重新启动。
    }
details_in_log = 详细信息见 { $path }
no_log = 日志没能写入（{ $panic }）
task_failed = 一项后台任务出错了。你可以继续玩，{ $details }
must_close = 黑白世界遇到故障，必须关闭。对局已经保存，{ $details }
failure_title = 出错了

## What the system says of a file, by the name of Rust's `ErrorKind`

system_error =
    { $kind ->
        [NotFound] 找不到这个文件或文件夹
        [PermissionDenied] 没有权限
        [IsADirectory] 这是一个文件夹
        [NotADirectory] 路径中有一段不是文件夹
        [InvalidFilename] 文件名太长，或者含有不允许的字符
        [InvalidInput] 文件名无效
        [ReadOnlyFilesystem] 磁盘是只读的
        [StorageFull] 磁盘已满
        [QuotaExceeded] 磁盘配额已用完
        [FileTooLarge] 文件太大
        [ResourceBusy] 文件正被其他程序使用
        [TimedOut] 等待超时
       *[Other] 系统报错：{ $text }
    }

## Trouble with stored files

damaged_at_line = 在第 { $line } 行
no_version = 缺少版本号
no_home_folder = 找不到主文件夹
folder_held = 文件夹被另一个窗口占用
program_fault = 程序出了故障
disk_full = 磁盘已满
folder_read_only = 文件夹是只读的
cannot_store = 无法保存：{ $cause }。你可以继续玩，但新的着法和设置在退出后可能丢失。
file_set_aside = { $name } 已损坏（{ $reason }），已改名保留为 { $aside }
file_left_damaged = 无法读取 { $path }（{ $reason }）。文件没有被改动。
file_is_newer = { $path } 来自更新版本的游戏。这类文件不会被改动。
entries_damaged = 有 { $count } 局棋已损坏，仍原样留在 { $path }
entries_newer = 有 { $count } 局棋来自更新的版本，仍原样留在 { $path }
changed_in_two_windows = 有一局棋同时在两个窗口里被改动。两个版本都存在“我的对局”里。
not_saved_flag = 尚未保存
exit_unsaved =
    最近的着法或设置还没有保存：{ $cause }。
    请解决后重试，或者先取消，用“另存为”把棋谱存到别处。
try_saving_again = 重试
exit_anyway = 仍然退出
store_notice_title = 存档

## Why a stored game makes no sense

unmatched_brackets = 括号不配对
stored_move_is_none = 第 { $number } 手 { $mv } 不是着法
note_without_move = 有一条评注不属于任何着法

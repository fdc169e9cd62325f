## What Curling and One Stroke share

difficulty_easy = 简单
difficulty_medium = 中等
difficulty_hard = 困难
difficulty_expert = 高手
fault_in_line = 第 { $line } 行：{ $fault }
no_such_level = 没有第 { $number } 关
fault_in_board = 题面有误，{ $error }
illegal_puzzle_move = 第 { $number } 步不合规则
endless = 无尽
endless_tip = 同一难度的新题，想玩多少就有多少。
special_challenge = 特别挑战
special_challenge_tip = 一道有名的 5x5 难题。它到底有没有解？
opened_file = 打开的文件
opened_file_tip = 上次打开的文件里的题目。
chooser_status = 可以任选一关。带圆点的是还没做完的。
chooser_title = { $title }：已得 { $earned } 颗星，共 { $most } 颗
endless_solved = 已解 { $count } 题
levels_button = 选关
levels_tip = 选择关卡，或者玩无尽新题。
step_back_button = 退回
reset_button = 重来
reset_tip = 这一题从头再来。
puzzle_hint_tip = 提示接下来怎么走。用提示会少得星。
previous_button = 上题
next_button = 下题
result_levels = 选关
result_again = 再玩一次
result_next = 下一题
result_failed = 差一点
result_undo = 退回一步
result_solved = 成功了
result_level_solved = 第 { $number } 关通过
board_damaged = 这道题已损坏
puzzle_hint_failed = 没能算出提示。
new_board_failed = 没能生成新题。
level_label = 关卡
solved_label = 已解
board_label = 题号
challenge_caption = 特别挑战
endless_caption = 无尽模式
file_caption = 来自文件
making_board = 正在生成新题……
puzzle_hint_wait = 正在寻找走法……
board_of_file = { $number }/{ $count }
boards_adopted = 另一个窗口留下的题目已经接过来了，见“选关”。

## Curling

curling = 冰壶
# Five lines of 6 characters at most.
curling_tips =
    点击某一侧
    或按方向键

    右键退回
    .touch =
        滑动手指
        或点某一侧
curling_summary = 冰壶：在十次投掷之内，把冰壶滑到圆环上。
curling_aim = 想让冰壶往哪边滑，就点击它的哪一侧。
curling_blocked = 不能朝紧挨着的冰块投掷。
throws_label = 已投
fewest_label = 最少
curling_hopeless = 这一题无法在十次之内完成。
curling_won = 进了！可以做下一题，也可以再来一次。
curling_lost = 点右键可以退回这一投。
    .touch = 这一投可以退回。
curling_status = 把冰壶滑到圆环上。只有冰块能挡住它。
curling_off_ice = 冰壶滑出了冰面。
curling_out_of_throws = 十次投掷已经用完。
throw_count = { $count } 次
throws_left = 还剩 { $count } 次
best_throws = 最佳 { $throws } 次
way_up = 上
way_down = 下
way_left = 左
way_right = 右
curling_hint = 提示：向{ $way }投。再投 { $throws }就能到达。
curling_hint_back = 从这里已经无路可走，请退回 { $throws }。
curling_goal = 投了 { $throws }。最少只要 { $fewest } 次。
curling_best_goal = 投了 { $throws }，已是最少！

## Why a file of Curling boards is refused

no_board = 里面没有题目
second_start = 出现了第二个起点（2），每题只能有一个
second_goal = 出现了第二个终点（3），每题只能有一个
no_start = 这一题没有起点（2）
no_goal = 这一题没有终点（3）
not_a_size = 这里应是宽度和高度，例如 6 4，而不是“{ $found }”
bad_width = 宽度应为 2 到 { $max }，而不是 { $width }
bad_height = 高度应为 1 到 { $max }，而不是 { $height }
unknown_curling_symbol = 不认识符号 { $symbol }：0 是空地，1 是冰块，2 是起点，3 是终点
rows_missing = 这一题应有 { $height } 行，但文件在第 { $row } 行之后就结束了
row_unlike_board = 这一行有 { $length } 格，但这一题的宽度是 { $width }
too_many_boards = 冰壶题目超过了 { $limit } 道的上限

## One Stroke

stroke = 一笔画
# Five lines of 6 characters at most.
stroke_tips =
    点击、拖动
    或按方向键

    右键退回
    .touch = 点击或拖动
stroke_summary = 一笔画：用一条线连起所有圆圈。
impossible_caption =
    确信画不成？
    那就点这里
stroke_hint_back = 提示：要退回 { $back } 步，请点击标出的圆圈。
impossible_button = 无解
claim_wrong = 不对，这一题有解。点“提示”就能看到。
claim_failed = 没能验证是否无解。
claim_wait = 正在检查每一种走法……
to_go_label = 还剩
stroke_solved = 成功了！“选关”里还有更多题目。
stroke_hint_impossible = 提示：这一题画不成。点“无解”看看为什么。
stroke_hint_one_back = 提示：退回一步，到标出的圆圈。
stroke_hint_restart = 提示：不能从那里起笔。点“重来”看好的起点。
stroke_hint = 提示：按数字的顺序走。
stroke_stuck = 走不通了！点右键，或点线上的圆点退回去。
    .touch = 走不通了！点线上的圆点退回去。
stroke_status = 连起所有白色圆圈，每个只能经过一次。
stroke_choose = 用方向键选一个圆圈，再按回车。
stroke_start = 从任意一个白色圆圈起笔，把它们全连起来。
proof_split = 答对了！有些圆圈被隔开了。
proof_exhausted =
    答对了！无论怎样连，
    总会漏掉一个圆圈。
proof_colours_status = 线必须两色交替，{ $more } 个对 { $fewer } 个是做不到的。
proof_colours =
    答对了！像国际象棋棋盘那样涂色后，
    一种颜色有 { $more } 个圆圈，另一种有 { $fewer } 个，
    而线必须两色交替。
proof_dead_ends =
    答对了！有 { $ends } 个圆圈是死胡同，
    而一条线只有两个端点。
stroke_won = { $count } 个圆圈，一笔连成！
stroke_not_white = 线只能走到白色的圆圈上。
stroke_blocked = 那一格被挡住了。
stroke_out_of_reach = 请从线的末端接着画：向上、下、左或右。

## Why a One Stroke file is refused

no_free_circle = 题面上没有可走的圆圈
unknown_stroke_symbol = 不认识符号 { $symbol }：o 表示可走，X 表示挡住
row_unlike_first = 这一行有 { $width } 格，但第一行有 { $first } 格
row_too_wide = 这一行有 { $width } 格，而上限是 { $limit } 格
too_many_rows = 题面超过了 { $limit } 行的上限

## The screen

snake = 贪吃蛇
# Five lines of 6 characters at most.
snake_tips =
    用方向键或
    WASD 转向

    空格暂停
    .touch =
        在任意位置
        滑动转向
snake_summary = 贪吃蛇：吃苹果，长身体，别撞墙也别咬到自己。
snake_hit_wall = 撞到墙了
snake_bit_itself = 咬到自己了
snake_filled_field = 填满了场地，你赢了！
pace_fixed_tip = 速度要在开始之前选择，请先点“新局”。
play_button = 开始
pause_button = 暂停
snake_new_tip = 重新开始一局（Ctrl+N）。
    .browser = 重新开始一局。
snake_quit_tip = 回到封面，游戏会暂停并保留。
lively_button = 轻快
lively_tip = 从每秒 6 步加快到 14 步。
classic_button = 经典
classic_tip = 从每秒 1 步加快到 4 步。
pace_caption = 速度
score_label = 得分
best_label = 最高
top_speed = 已是最快
next_level = 下一关
snake_paused_notice = 已暂停。按空格继续。
    .touch = 已暂停。滑动手指继续。
snake_start_notice = 按方向键开始。
    .touch = 滑动手指开始。
snake_paused = 已暂停。按空格、方向键或点击鼠标继续。
    .touch = 已暂停。滑动或点一下继续。
snake_over = 游戏结束。按回车再来一局。
    .touch = 游戏结束。
snake_status = 去吃苹果。别撞墙，也别咬到自己。
snake_record = 得了 { $score } 分，创了新纪录！
snake_score = 得了 { $score } 分。最高纪录是 { $best } 分。
other_button = 换局
other_tip = 换到另一个窗口留下的那一局。两局都会保留。

## Why a stored game makes no sense

snake_off_field = 有一格在场地之外
snake_broken = 蛇身断开了，或者压在自己或食物上
snake_step_in_future = 最后一步的时间在将来
snake_bad_seed = 随机种子不是数字
snake_bad_heading = 方向不是 U、D、L、R 之一

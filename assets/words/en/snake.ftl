## The screen

snake = Snake
# Lines of 12 letters at most.
snake_tips =
    Steer with
    the arrows
    or W A S D.

    Pause with
    Space.
    .touch =
        Swipe
        anywhere
        to steer.
snake_summary = Snake: eat, grow, and keep off the walls and yourself.
snake_hit_wall = The snake hit the wall
snake_bit_itself = The snake bit itself
snake_filled_field = You filled the field, and win!
pace_fixed_tip = The pace is chosen before a game: click NEW first.
play_button = PLAY
pause_button = PAUSE
snake_new_tip = Start a new game (Ctrl+N).
    .browser = Start a new game.
snake_quit_tip = Back to the cover. The game is kept, paused.
lively_button = LIVELY
lively_tip = From 6 steps a second up to 14.
classic_button = CLASSIC
classic_tip = From 1 step a second up to 4.
pace_caption = Pace
score_label = SCORE
best_label = BEST
top_speed = Top speed
next_level = Next level
snake_paused_notice = Paused. Press Space to go on.
    .touch = Paused. Swipe to go on.
snake_start_notice = Press an arrow key to start.
    .touch = Swipe to start.
snake_paused = Paused. Space, an arrow or a click goes on.
    .touch = Paused. A swipe or a tap goes on.
snake_over = Game over. Enter plays again.
    .touch = Game over.
snake_status = Eat the apples. Keep off the walls and yourself.
snake_record = Score { $score }: your best yet!
snake_score = Score { $score }. Your best is { $best }.
other_button = OTHER
other_tip = Go to a game left in another window. Both are kept.

## Why a stored game makes no sense

snake_off_field = a cell is off the field
snake_broken = the snake is broken, or lies on itself or on the food
snake_step_in_future = the last step lies in the future
snake_bad_seed = the seed is not a number
snake_bad_heading = the heading is not one of U, D, L and R

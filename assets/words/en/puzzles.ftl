## What Curling and One Stroke share

difficulty_easy = Easy
difficulty_medium = Medium
difficulty_hard = Hard
difficulty_expert = Expert
fault_in_line = line { $line }: { $fault }
no_such_level = there is no level { $number }
fault_in_board = in its board, { $error }
illegal_puzzle_move = move { $number } is illegal
endless = Endless
endless_tip = New boards of this difficulty, as many as you like.
special_challenge = Special challenge
special_challenge_tip = A well-known 5x5. Can it be done at all?
opened_file = Opened file
opened_file_tip = The boards of the file that you opened last.
chooser_status = Choose any level. A dot marks an unfinished one.
chooser_title = { $title }: { $earned } of { $most } stars
endless_solved = { $count } solved
levels_button = LEVELS
levels_tip = Choose a level, or endless new boards.
step_back_button = UNDO
reset_button = RESET
reset_tip = Start this board again.
puzzle_hint_tip = Show a way on from here. Hints cost stars.
previous_button = PREV
next_button = NEXT
result_levels = Levels
result_again = Play again
result_next = Next
result_failed = Not this time
result_undo = Undo
result_solved = Solved
result_level_solved = Level { $number } solved
board_damaged = This board is damaged
puzzle_hint_failed = The hint could not be worked out.
new_board_failed = The new board could not be made.
level_label = LEVEL
solved_label = SOLVED
board_label = BOARD
challenge_caption = Challenge
endless_caption = endless
file_caption = in the file
making_board = Making a new board...
puzzle_hint_wait = Looking for a way...
board_of_file = { $number } of { $count }
boards_adopted = Boards left in another window are here. See LEVELS.

## Curling

curling = Curling
# Lines of 12 letters at most.
curling_tips =
    Click on one
    side, or use
    the arrows.

    Right click
    takes back.
    .touch =
        Swipe, or
        tap on one
        side.

        UNDO takes
        back.
curling_summary = Curling: slide the stone to the goal in ten throws.
curling_aim = Click on the side that you want the stone to go.
curling_blocked = The stone cannot be thrown at a block that touches it.
throws_label = THROWS
fewest_label = FEWEST
curling_hopeless = There is no way to win this board in ten throws.
curling_won = Goal! NEXT goes on, and RESET plays it again.
curling_lost = Right click takes the throw back.
    .touch = UNDO takes the throw back.
curling_status = Slide the stone to the rings. Only blocks stop it.
curling_off_ice = The stone slid off the ice.
curling_out_of_throws = All ten throws are used.
throw_count =
    { $count ->
        [one] 1 throw
       *[other] { $count } throws
    }
throws_left = { $count } left
best_throws = Best: { $throws }
way_up = up
way_down = down
way_left = left
way_right = right
curling_hint = Hint: throw { $way }. The goal is { $throws } away.
curling_hint_back = There is no way from here. Take back { $throws }.
curling_goal = Goal in { $throws }. It can be done in { $fewest }.
curling_best_goal = Goal in { $throws }, the fewest possible!

## Why a file of Curling boards is refused

no_board = there is no board
second_start = a second start (2): a board has only one
second_goal = a second goal (3): a board has only one
no_start = this board has no start (2)
no_goal = this board has no goal (3)
not_a_size = expected a board's width and height, such as 6 4, not "{ $found }"
bad_width = the width must be 2 to { $max }, not { $width }
bad_height = the height must be 1 to { $max }, not { $height }
unknown_curling_symbol = unknown symbol { $symbol }: use 0 empty, 1 block, 2 start, 3 goal
rows_missing = this board is { $height } high, but the file ends after { $row } of its rows
row_unlike_board = this row is { $length } wide, but the board is { $width } wide
too_many_boards = it has more than the limit of { $limit } Curling boards

## One Stroke

stroke = One Stroke
# Lines of 12 letters at most.
stroke_tips =
    Click, drag
    or use the
    arrow keys.

    Right click
    takes back.
    .touch =
        Tap or drag.

        UNDO takes
        back.
stroke_summary = One Stroke: join every circle with a single line.
impossible_caption =
    Sure that no
    line can do
    it? Say so:
stroke_hint_back = Hint: go back { $back } steps: click the marked circle.
impossible_button = IMPOSSIBLE
claim_wrong = Not so: this board has a line. HINT shows it.
claim_failed = The claim could not be checked.
claim_wait = Checking every way...
to_go_label = TO GO
stroke_solved = Solved! LEVELS has more boards.
stroke_hint_impossible = Hint: no line can do it. IMPOSSIBLE shows why.
stroke_hint_one_back = Hint: go back 1 step, to the marked circle.
stroke_hint_restart = Hint: no line starts there. RESET shows a good start.
stroke_hint = Hint: follow the numbers.
stroke_stuck = Stuck! Right click, or click a bead to go back to it.
    .touch = Stuck! Tap a bead to go back to it.
stroke_status = Join every white circle, and each only once.
stroke_choose = Choose a circle with the arrows, then press Enter.
stroke_start = Start on any white circle, and join them all.
proof_split = Right! Some circles are cut off.
proof_exhausted =
    Right! Every way of linking the
    circles leaves one out.
proof_colours_status = A line must alternate colours, and { $more } to { $fewer } cannot.
proof_colours =
    Right! Coloured like a chessboard, it has
    { $more } circles of one colour and { $fewer } of the
    other, and a line must alternate.
proof_dead_ends =
    Right! { $ends } circles are dead ends,
    and a line has only two ends.
stroke_won = All { $count } in one stroke!
stroke_not_white = The line can only go to a white circle.
stroke_blocked = That circle is blocked.
stroke_out_of_reach = Go on from the end of the line: up, down or sideways.

## Why a One Stroke file is refused

no_free_circle = the board has no free circle
unknown_stroke_symbol = unknown symbol { $symbol }: use o for free and X for blocked
row_unlike_first = this row is { $width } wide, but the first is { $first } wide
row_too_wide = this row is { $width } wide, and the limit is { $limit }
too_many_rows = the board has more than the limit of { $limit } rows

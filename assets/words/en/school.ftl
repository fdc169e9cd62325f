## The ladder

rung = Rung { $number }

## Themes. A button holds 12 letters

theme_finish = Finish
theme_block = Block
theme_double = Two threats
theme_fours = Fours (VCF)
theme_threats = Threes (VCT)
theme_defence = Defence
theme_quiet_win = Quiet wins
theme_foul = Foul traps
theme_corner = Corners
theme_guard = Safety first
theme_quiet_move = Quiet moves
theme_squeeze = Squeeze
theme_wedge = Wedges
theme_pass = Passes
theme_parity = Parity
theme_sacrifice = Sacrifices
theme_ending = Endings
rung_down_tip = A slightly weaker opponent. There are 15 rungs.
rung_up_tip = A slightly stronger opponent. There are 15 rungs.
rated_result =
    { $text }
    Your rating: { $points } { $change }
provisional_result =
    { $text }
    provisional
try_opponent = Try { $level }

## The way in

school = School
school_row = School
school_summary = School: lessons, problems, and an opponent your size.
which_school = Which game would you like to learn?
lesson_link = Lesson
mistakes_kept =
    { $count ->
        [one] One of these positions
       *[other] { $count } of these positions
    } will come back in the School.

## The progress page

school_status = Click Go, or choose an opponent, lesson or theme.
go = Go
go_tip = Do what is suggested.
school_play = Play
school_play_tip = A rated game against { $level }.
lessons_button = Lessons
lessons_tip = Learn on the board, from the rules up.
problems_button = Problems
problems_tip = Problems of every theme, chosen to suit you.
daily_button = Today's
daily_tip = The problem of the day, the same for everyone.
mistakes_button =
    { $due ->
        [0] Mistakes
       *[other] Mistakes { $due }
    }
mistakes_tip = Try again where you went wrong in your own games.
no_mistakes_tip = None is due. Review a game, and they gather here.
school_quit_tip = Back to the cover. Your progress is kept.
other_school_tip = Go to the other game's school.
theme_tip = Practise this theme. The figures are your last tries.
rung_tip = Play { $level }, rated { $rating }. You: { $won } won, { $lost } lost.
days_running =
    { $days } days
    in a row
ladder_heading = Opponents
next_heading = What to do next
advise_first_game = Play { $level }. A few games will find an opponent of your own size.
advise_game = Play { $level }, who should give you a good game.
advise_lesson = Take lesson { $number }: { $title }.
advise_theme = Practise a weak theme: { $theme }.
advise_problems = Solve a few problems.
advise_daily = Solve the problem of the day.
advise_mistakes =
    { $due ->
        [one] A mistake from your own games is
       *[other] { $due } mistakes from your own games are
    } due for another try.
rating_heading = Your rating
provisional_rating = { $points } (provisional)
rating_figure =
    { $points }, from { $count ->
        [one] 1 game
       *[other] { $count } games
    }
no_rating = Finish a game against the computer without hints or undo, and your rating starts here.
rating_is_ours = This rating is ours alone, and no federation's.
lessons_heading = Lessons
lessons_done = { $done } of { $count } done
lesson_row = { $number }. { $title }
lessons_status = Choose any lesson. Each takes a minute or two.
problems_heading = Problems
problems_solved = { $solved } of { $count } solved
strong_theme = { $solved }/{ $tried } good
weak_theme = { $solved }/{ $tried } weak
fair_theme = { $solved }/{ $tried }

## An exercise

two_paragraphs =
    { $first }

    { $second }
lesson_title = Lesson { $number }. { $title }
problem_title = Problem
daily_title = Today's
own_mistake_title = Your game
step_of = Step { $step } of { $count }
problem_rating = Rated { $rating }
goal_win = { $side } to play and win. Play it to the end.
goal_defend = { $side } is in danger. Find a move that saves the game.
goal_best = { $side } has a move that is clearly best. Find it.
problem_card = Take your time, and click your move. It counts as solved if you need no clue and no second try.
own_mistake_card = You went wrong here in a game of your own. It will come back, less and less often, until you find it easy.
go_on = Right so far. { $other } defends to the end, so go on and finish it.
wrong_title = Not that
right_title = Right!
beside_the_lesson = { $mv } can be played, but it is not what this step asks for. Read the card on the right, and try again.
another_win = You found another way to win. The lesson's way begins with { $mv }.
cost_lost = After { $mv }, { $side } loses by force.
cost_draw = { $mv } only draws.
cost_margin = After { $mv }, { $side } loses by { $discs } discs.
cost_win = { $mv } lets the win slip.
cost_discs = { $mv } costs about { $discs } discs.
lesson_done = Lesson done!
solved_alone = Solved at the first try!
solved_with_help = Now you have it.
next_lesson = Next lesson
next_exercise = Next
skip_exercise = Next one
next_exercise_tip = Go on to the next position.
close_exercise_tip = Go back. Your progress is kept.
exercise_again_tip = Put the position back, and try again.
study_exercise_tip = Look into this position on the study board.
exercise_status = You are { $side }. Click your move.
defending_status = { $other } defends...
refuted_status = Watch why not, or click another move.
solved_status = Well done! Click Next, or press Enter.
ask_win = Win the game. Play it to the end.

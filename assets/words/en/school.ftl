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

school_status = Click Go for today's practice, or any stop on the map.
go = Go
go_tip = Do the next part of today's ten minutes.
school_play = Play
school_play_tip = A rated game against { $level }.
problems_button = Problems
problems_tip = Problems by theme and difficulty, and the run.
daily_button = Daily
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
advise_game = Today: a game with { $level }
advise_lesson = Today's lesson: { $title }
advise_problems = Today: a few problems
advise_mistakes = Today: another try where you went wrong
rating_heading = Your rating
provisional_rating = { $points } (provisional)
rating_figure =
    { $points }, from { $count ->
        [one] 1 game
       *[other] { $count } games
    }
no_rating = Finish a game against the computer without hints or undo, and your rating starts here.
rating_is_ours = This rating is ours alone, and no federation's.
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
daily_title = Daily problem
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
beside_the_lesson = { $mv } can be played, but it is not what is asked. Read the card above, and try again.
another_win = You found another way to win. The lesson's way begins with { $mv }.
cost_lost = After { $mv }, { $side } loses by force.
cost_draw = { $mv } only draws.
cost_margin = After { $mv }, { $side } loses by { $discs } discs.
cost_win = { $mv } lets the win slip.
cost_discs = { $mv } costs about { $discs } discs.
lesson_done = Lesson done!
solved_alone = Solved at the first try!
solved_with_help = Now you have it.
next_exercise = Next
skip_exercise = Next one
next_exercise_tip = Go on to the next position.
close_exercise_tip = Go back. Your progress is kept.
exercise_again_tip = Put the position back, and try again.
study_exercise_tip = Look into this position on the study board.
exercise_status = You are { $side }. Click your move.
defending_status = { $other } defends...
refuted_status = Watch why not, or click another move.
solved_status = Well done! Press Enter to go on.
    .touch = Well done!
ask_win = Win the game. Play it to the end.
theme_renju = Renju
theme_only_win = One way

## Today, and the course

map_status = Click any stop on the map, or an opponent.
today_done = That is all for today. Well done!
advise_drill = Today's drill: { $title }
chore_mistakes = Retry { $done }/{ $due }
chore_stop = Lesson
chore_problems = Problems { $done }/{ $due }
chore_game = Game
course_button = Course
course_tip = The map of lessons, and today's practice.
stars_earned = { $stars } of { $count }
stop_tip = A short lesson, and then a drill for stars.
stop_drill_tip = Do this drill. With no slip it earns three stars.
chapter_opponent_tip = Try what you have learned against { $level }.
test_out = Test out
test_out_tip = Know these already? Eight questions will show it.
map_on = Onward
map_back = Back
map_tip = See another part of the map.

## The pages of problems and of opponents

problems_status = Choose a difficulty, and then Mixed or a theme.
problem_rating_heading = Your rating at problems
no_problem_rating = None yet
mixed_button = Mixed
mixed_tip = Problems of every theme.
mixed_note = All themes, on the lessons you have had.
run_button = Run
run_tip = Each problem is harder. The first miss ends it.
run_note = Harder until you miss. Your best: { $best }
daily_note = One a day, the same for everyone.
difficulty_heading = How hard
difficulty_mine = To suit me
difficulty_mine_tip = You should solve about two in three.
difficulty_easy_tip = Rated up to 600.
difficulty_medium_tip = Rated from 600 to 1,500.
difficulty_hard_tip = Rated over 1,500. A club player has to think.
themes_heading = One theme
empty_theme_tip = This theme has none of that difficulty.
opponents_button = Opponents
opponents_tip = Your rating, and all fifteen opponents.
opponents_status = Click an opponent for a rated game.
suggested_note = { $level } should give you a good game.

## Drills, tests and runs

to_drill = Next: drill
finish_series = Finish
new_run = New run
back_to_lesson_tip = Take the lesson again. The drill keeps its place.
drill_of = Drill: { $number } of { $count }
test_of = Test: { $number } of { $count }
run_title = Run: { $length } solved
drill_right = That is it.
drill_done = Drill done!
test_card = There are two questions on each stop. Get both right at the first try, and that stop is passed.
test_done = You passed { $passed } of 4 stops.
run_card = Each problem is harder than the last. A wrong move or a clue ends the run.
run_over = Your run ends at { $length }. Your best is { $best }.
best_run_over = Your run ends at { $length }. That is your best!
problem_rating_moved = Your rating: { $points } { $change }
finding_level = Finding your level: { $tries }/{ $count }

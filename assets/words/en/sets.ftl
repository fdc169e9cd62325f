## Adding a position to a set

add_to_set = To set
add_to_set_tip = Add this position to a set of problems for pupils.
collect_title = Add to a set of problems
collect_status = Type a caption. A new title begins a new set.
caption = Caption
set_label = Set
answer_label = Answer
new_set_title = Homework { $date }
other_set_tip = Another set, or a new one.
answer_lines = Its lines
answer_lines_tip = The pupil plays out a line. Moves marked ? are wrong.
answer_next = Next move
answer_next_tip = The pupil finds only the next move.
answer_solver = The solver
answer_solver_tip = Any move is right that the solver finds as good.
solver_judges = The solver will judge the pupil's move.
begins_set = This begins a new set.
joins_set = It will be problem { $number }.
replaces_problem = This position is there already, as problem { $number }.
add_problem = Add
problem_added = Kept as problem { $number }. See Sets, in the School.
cannot_collect = This cannot be kept as a problem: { $why }.
problem_is_over = the game is over, so there is no move to find
too_many_lines = its lines pass the limit of { $limit } moves
set_too_large = a set holds at most { $limit } problems and { $megabytes } MB

## Opening a file as a set

set_question =
    { $count ->
        [one] This file holds a problem.
       *[other] This file holds { $count } positions.
    }
    Problems hides the answers, and keeps your results.
    Games shows all that the file holds.
open_as_games = Games
set_rule_question = This file names no rule. Which are its problems for?
against_rule = { $rule } does not allow its stones or its lines
no_problems = it holds no problem ({ $why })
other_kind_of_problem = it is not { $game }
problems_left_out =
    Games that make no problem, and were left out: { $count }. The first is { $why }.
damaged_problems = Problems of this set that are damaged, and are not shown: { $count }.

## The list of sets

sets = Sets
sets_tip = Homework: sets of problems to solve, save or print.
sets_status = Double-click a set. File opens one that you were sent.
    .touch = Tap a set, then Open. File opens one that was sent.
no_sets_status = Click File to open homework, or collect some in Study.
open_set_file = File...
done_column = Done
solved_column = Solved
set_title = The set's title
naming_status = Type the text and press Enter.
    .touch = Tap the box to type.
delete_set_question =
    { $title }
    Delete this set and your results in it?
    A file that it was saved in stays.

## One set

solve_set = Solve
solve_set_tip = Solve the problems, from the one that is chosen.
results_button = Results...
results_tip = Save your results in a file, for your teacher.
edit_set = Edit
edit_set_tip = See the answers, and change captions and the order.
save_set = Save...
save_set_tip = Save the set as an SGF file, to give to pupils.
print_set = Print...
print_set_tip = Save a sheet to print from a browser, answers last.
move_up = Up
move_up_tip = Put this problem earlier.
move_down = Down
move_down_tip = Put this problem later.
caption_tip = Change what the pupil is told.
study_problem_tip = Change its lines in Study, and then add it again.
remove_problem = Remove
remove_problem_tip = Take this problem out of the set.
remove_problem_question = Take problem { $number } out of the set?
stop_editing = Done
stop_editing_tip = Hide the answers again. All changes are kept.
workbook_status = Problem { $number }: { $standing }.
set_answer_status = Answer: { $line }
printing_status = Finding the answer to problem { $number } of { $count }...
side_to_move = { $side } to move
side_to_move_under = { $side } to move ({ $rule })
save_set_title = Save the set
save_results_title = Save the results
save_sheet_title = Save the sheet, to print from a browser
paper_tip = The kind of file that is saved.
paper_status = Type a name and press Enter.
    .browser = Save downloads the file under this name.
sheet_name = Name: ______________________________
sheet_answers = Answers

## Solving

problem_of = Problem { $number } of { $count }
set_problem_card = Take your time, and click your move. Each wrong try is noted in your results.
right_so_far = Right so far. Go on.
answer_is = The answer is { $mv }.
not_the_answer = { $mv } is not the answer.
no_win_found = There is a forced win here, but none was found after { $mv }.
show_answer = Answer
show_answer_tip = See the answer. The problem then counts as not solved.
read_all = Read all
read_all_tip = Read the whole of the text.
replying_status = { $other } moves...
wrong_status = Try again, or see the answer.
next_problem_status = Step through the line, or go on to the next.

## Results

go_untried = not tried
go_clean = solved at the first try
go_mended = solved after a wrong try
go_shown = the answer was shown
go_unfinished = tried, and not solved
results_by = { $name }, { $date }
set_score = Solved at the first try: { $solved } of { $count }
wrong_try = Wrong try: { $line }

## Guess the move

guess_button = Guess
guess_tip = Guess the move: play this game through, move by move.
guess_title = Guess the move
whose_moves = Whose moves will you guess?
both_sides = Both
nothing_to_guess = This game has no moves to guess.
guess_of = Move { $number }: { $side }
guess_card = Click the move that you think was played. If you choose another, the engine compares the two.
guess_same = Yes, { $mv } was played.
guess_as_good = { $played } was played. The engine finds your { $mv } about as good, or better.
guess_worse = { $played } was played. { $why }
as_good_title = Also good
guess_over = The end of the game
guess_score =
    The same: { $same } of { $count }
    As good: { $good }
    Worse: { $worse }
    Shown: { $skipped }
next_guess_tip = Make the game's move, and go on.
skip_guess_tip = Make the game's move, with no guess.
close_guess_tip = Stop guessing. Save the results first to keep them.
guess_status = What did { $side } play? Click your guess.
guess_told_status = The game's move is in brackets. Click to go on.
guess_over_status = That was the last move. Results saves your guesses.
guess_line = { $number }. { $side } { $played }: { $verdict }
guessed_same = guessed
guessed_as_good = guessed { $mv }, which is as good
guessed_worse = guessed { $mv }, which is worse
guessed_nothing = shown

## Grades

slip = Slip
mistake = Mistake
blunder = Blunder
good_move = A good move

## Stages

beginner_stage = Beginner
improver_stage = Improver
club_stage = Club
stage_tip = Explain the game for this stage: { $stage }.

## Sentences for both games. A card has 8 lines of 25 letters, and the banner 3 of 55

two_sentences = { $first } { $second }
meets_reply = { $other }'s best answer to { $mv } is { $reply }. Step on to see what follows.
loses_to_reply = After { $mv }, { $other } plays { $reply } and can force a win. Step on to see how.
has_no_reply = Step on to see what follows { $mv }.
plain_advice = The coach would play { $mv }.
lost_but_advice = Best play beats { $side }. { $advice }
probably_lost = { $side } is probably lost. { $advice }
most_stubborn = Best play beats { $side }. { $mv } is the most stubborn defence.
imposed_stone = { $mv } belongs to the set opening. Nobody chose it.
praise = Good. { $why }
excused_move = { $mv } breaks none of the rules that you are learning. There was a stronger move, but it is hard to see.
best_move = { $mv } is as good a move as the coach can find.
small_cost = { $mv } is playable. It changes little.
try_best = Yes! { $why }
try_good = Good! { $mv } is about as strong as the coach's move.
try_sound = Yes! { $mv } avoids that trouble.
try_loses_too = { $mv } is a fair try, though nothing saves this game against best play.
try_bad = No. { $fault }

## The card and its buttons

fault_title = The trouble
remedy_title = Better move
clue_title = The idea
answer_title = The move
try_title = Your try
warning_title = Careful!
side_moves = { $side } moves
find_better = { $side } played { $mv }. Find a better move, and click it.
find_best = Find the best move for { $side }, and click it.
judging_try = Looking at { $mv }...
still_to_judge = This move is still to be judged.
never_judged = The engine failed before it reached this move.
step_button = Step { $done }/{ $count }
step_tip = Play the line out, a move at a time.
clue_button = Clue
clue_tip = Show the idea, but not the move.
show_fault = Show me
show_fault_tip = Show what is wrong with the move that was played.
show_played = Move played
show_remedy = Better move
show_remedy_tip = Show the better move, and what it does.
show_move = Show move
show_move_tip = Show the move itself, and why it is good.
close_hint_tip = Put the hint away.
take_back = Take back
take_back_tip = Take the move back, and find another.
keep_move = Keep it
keep_move_tip = Let the move stand, and play on.
idea_status = Hint: find the move, or press H to see it.
    .touch = Hint: find the move, or tap Show move.
answer_status = Hint: { $mv }. Click it to play it.
line_status = This is only a line. Right click steps back.
    .touch = This is only a line, and not the game.
warning_status = The coach has stopped the game. Right click undoes.
    .touch = The coach has stopped the game. You may undo.

## The review

previous_mistake = < Previous
previous_mistake_tip = The mistake before this one.
next_mistake = Next >
next_mistake_tip = The next mistake.
try_again = Try again
try_again_tip = Look for the better move yourself.
play_on = Play on
play_on_review_tip = Play the computer from here, in a new game.
close_review_tip = Back to the game, as it was.
playing_on = A new game from here. The old one is in My games.
try_too_soon = This move is still to be judged. Try in a moment.
imposed_status = This stone was laid down, so there is nothing to try.
try_failed = The engine failed. Try the move again.
reviewing = Reviewing { $done } of { $length }
turning_move = Move { $number } turned the game
reviewed_move = Move { $number }, { $side }
no_mistakes = No mistakes found.
reviewing_status = The coach is going through the game. Esc cancels.
    .touch = The coach is going through the game.
trying_status = Click a move, or ask the coach to show you.
stepping_status = Space plays the line out. Right click steps back.
    .touch = Step plays the line out, and Take back goes back.
review_status = Click the graph, or use the arrows.
    .touch = Tap the graph, or the buttons under the words.
review_heading = Your { $game } review
looking_deeper = Looking deeper: { $done } of { $length }
side_ahead = { $side } is ahead
ahead_by = { $side } by { $discs }
discs_lost = lost { $discs }
discs_key = Discs ahead with best play, and all that was lost.

## The summary

summary = Summary
summary_tip = The moments that mattered, and what to work on.
summary_status = Click a moment, or Start to go through them in turn.
summary_wait = The coach is going through the game. Mistakes appear on the left as they are found.
moments_heading = The moments that mattered
good_heading = Well played
habit_heading = To work on
side_habit_heading = For { $side } to work on
pupil_tip = Show the advice for { $side }.
clean_game = The coach found nothing to correct.
moment_row = Move { $number }, { $mv }: { $headline }
start_tour = Start
start_tour_tip = Go through these moments in turn.
all_moves = All moves
all_moves_tip = Look at any move of the game.
look_deeper = Look deeper
look_deeper_tip = Review again with far longer searches.
stop_looking = Stop
stop_looking_tip = Stop, and keep what has been found.
study_notes_tip = Take the game to Study, with the coach's notes.
my_habits = My habits
habits_tip = The faults that come back in your latest games.

## Habits across games

habits_button = Habits
habits_title = The faults that come back
habits_page_title = { $game }: the faults that come back
habits_status = Each bar is a game, with the latest on the right.
habits_wait = The coach is going through the latest games.
habits_sample =
    { $count } { $count ->
        [one] game
       *[other] games
    }, { $stage }
habit_games = in { $count } of { $total }
trend_gone = Gone lately
trend_rarer = Less often
trend_steady = No change
trend_commoner = More often
no_habits = No fault keeps coming back in these games.
no_games_for_habits = You have played no game of { $game } against the computer yet. For games with names, type one and click Find.
no_games_of_player = No game of { $game } here has a player of that name.
no_names_in_file = These games do not name their players.
find_games = Find
find_games_tip = Review the latest games of the player named.
retry_button = Retry { $count }
retry_tip = Try these positions again.
close_retry_tip = Back to the list of faults.
example_heading = Example { $place } of { $count }: move { $number }

## The review as text

report_title =
    Game { $number }: { $kind }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
report_pupil = For { $side } ({ $stage })
report_move = { $number }. { $side } { $mv }: { $grade }
report_heading = { $heading }: { $text }
report_good = Well played, at move { $number }: { $why }
report_discs =
    { $discs ->
        [one] 1 disc
       *[other] { $discs } discs
    }
report_marks = Ringed
report_reply = What follows
report_line = Better line

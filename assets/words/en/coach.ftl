## Grades

slip = Slip
mistake = Mistake
blunder = Blunder
good_move = A good move

## Sentences for both games. The card has 15 lines of 12 letters

two_sentences = { $first } { $second }
meets_reply = { $other }'s best answer to { $mv } is { $reply }. Step through the line to see how play goes on.
loses_to_reply = After { $mv }, { $other } plays { $reply } and can force a win. Step through the line to see how.
has_no_reply = Step through the line to see what follows { $mv }.
plain_advice = The move is { $mv }. Step through the line to see how play goes on.
plain_clue = No simple rule decides here. For each move you like, work out the best answer to it.
lost_but_advice = { $side } is lost against best play, but can still resist. { $advice }
probably_lost = { $side } is probably lost against best play. { $advice }
most_stubborn = { $side } is lost against best play. { $mv } is the most stubborn defence.
stubborn_clue = { $side } is lost against best play. Look for the move that makes the win hardest.
imposed_stone = { $mv } belongs to the set opening. Nobody chose it.
praise = Good. { $why }
best_move = { $mv } is as good a move as the coach can find.
small_cost = { $mv } is playable. It changes little.
try_best = Yes! { $why }
try_good = Good! { $mv } is nearly as strong as the coach's move.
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
answer_status = Hint: { $mv }. Click it to play it.
line_status = This is only a line. Right click steps back.
warning_status = The coach has stopped the game. Right click undoes.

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
trying_status = Click a move, or ask the coach to show you.
stepping_status = Space plays the line out. Right click steps back.
review_status = Click the graph or a mistake, or use the arrows.
graph_heading = Who was ahead

## The summary

summary = Summary
summary_tip = The moments that mattered, and what to work on.
summary_status = Click a moment, or Start to go through them in turn.
summary_wait = The coach is going through the game. Mistakes appear on the right as they are found.
moments_heading = The moments that mattered
good_heading = Well played
habit_heading = For { $side } to work on
clean_game = The coach found nothing to correct.
moment_row = Move { $number }, { $mv }: { $headline }
start_tour = Start
start_tour_tip = Go through these moments in turn.
all_moves = All moves
all_moves_tip = Look at any move of the game.

## The review as text

report_title =
    Game { $number }: { $kind }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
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

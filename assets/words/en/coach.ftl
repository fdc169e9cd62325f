## Grades

slip = Slip
mistake = Mistake
blunder = Blunder

## Verdicts. A worth is a figure, or one of these

worth_draw = a draw
worth_win = a sure win
worth_loss = a sure loss
fault_with_reason = { $mv } { $reason }.
fault_in_figures = { $mv } cuts { $side }'s chance from { $due } to { $got }.
verdict_best = { $mv } is the best move ({ $got }).
verdict_same_winner = { $mv } costs discs, but the winner is the same ({ $got }). Best was { $better } ({ $due }).
verdict_costs_little = { $mv } costs little ({ $got }). Best was { $better } ({ $due }).
verdict_bad = { $fault } Better was { $better }.
verdict_bad_in_figures = { $fault } Better was { $better } ({ $due } instead of { $got }).
try_best = Yes! { $mv } is the best move ({ $got }).
try_good = Good: { $mv } ({ $got }) keeps the chances, though it is not the very best.
try_bad = No: { $fault } Try another.

## The review. The card has lines of 12 letters

previous_mistake = < Previous
previous_mistake_tip = The mistake before this one.
next_mistake = Next >
next_mistake_tip = The next mistake.
try_again = Try again
try_again_tip = Look for the better move yourself.
answer = Answer
answer_tip = Show the better move.
play_on = Play on
play_on_review_tip = Play the computer from here, in a new game.
close_review_tip = Back to the game, as it was.
playing_on = A new game from here. The old one is in My games.
try_too_soon = Wait for the review to finish, then try a move.
try_failed = The engine failed. Try the move again.
reviewing = Reviewing { $done } of { $length }
turning_move = Move { $number } turned the game
reviewed_move = Move { $number }, { $side }
no_mistakes = No mistakes found.
side_moves = { $side } moves
still_to_judge = This move is still to be judged.
never_judged = The engine failed before it reached this move.
find_best = Find the best move for { $side }, and click it.
judging_try = Looking at { $mv }...
reviewing_status = The coach is going through the game. Esc cancels.
trying_status = Click a move. Play on continues against the computer.
mistake_status = X was played. 1, 2, 3... show the better line.
review_status = Click the graph or a mistake, or use the arrows.
graph_heading = Who was ahead

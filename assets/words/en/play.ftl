## Sides, levels and results

black = Black
white = White
side_wins = { $side } wins
a_draw = A draw
novice = Novice
classic = Classic
club = Club
expert = Expert
master = Master

## The dialog before a game

first_player = 1P
second_player = 2P
versus = vs
computer_player = CPU
side_tip = Your colour, with the computer or an invited friend.
watch = Watch
watch_tip = Watch the computer play both colours.
novice_tip = Novice: for a first game. It makes human mistakes.
classic_level_tip = Classic: a steady opponent.
suggested = Suggested
suggested_tip = Whoever suits you best, which now is { $level }.
goal_title = Your goal
club_tip = Club: for those who know the game well.
expert_tip = Expert: very strong.
master_tip = Master: full strength, up to two seconds a move.
friends_tip = Play a friend at this computer.
computer_tip = Play the computer, at the level below.
continue_tip = Or start afresh: this game stays in My games.
level_choice = Level
side_choice = You
setup_status = Click 1P vs 2P for a friend, or 1P vs CPU.
continue_at = Continue at move { $number }
play_on_at = Play on at move { $number }

## The buttons of the play screen. A label holds the letter of its key

new_game_tip = Start another game (Ctrl+N).
    .browser = Start another game.
hint_tip = Show the idea, and then the best move.
scores_button = SCORES
scores_tip = Show what each move is worth.
review_button = REVIEW
review_tip = Find where the game was won and lost.
watch_button = WATCH
numbers_button = NUMBERS
numbers_tip = Number the stones in the order played.
play_on_button = PLAY ON
play_on_tip = Play from here, against a friend or the computer.
resign_button = RESIGN
resign_tip = Give up this game.

## Variations and comments

start_row = Start
main_line_tip = The main line. Click it, or press Tab, to follow it.
    .touch = The main line. Tap it to follow it.
variation_tip = Another line. Click it, or press Tab, to follow it.
    .touch = Another line. Tap it to follow it.
main_button = MAIN
main_tip = Make this line the main one.
made_main = This is now the main line.
delete_button = DELETE
delete_tip = Delete this line, from its last fork on.
delete_title = Delete a line
delete_question =
    { $count ->
        [0] Delete move { $number }, { $mv }?
        [one] Delete move { $number }, { $mv }, and the move after it?
       *[other] Delete move { $number }, { $mv }, and the { $count } moves after it?
    }
    This cannot be taken back.
delete = Delete
comments_button = COMMENTS
comments_tip = Show the comments above the board, or hide them.
more = More
comment_title =
    { $number ->
        [0] Comment on the game
       *[other] Comment on move { $number }
    }

## The end of a game

review = Review
resign_title = Resign this game?
resign_question = { $side } will win.
resign = Resign
resigned = { $side } resigned
lost_on_time = { $side } ran out of time
lost_by_foul = { $side } lost by a foul
record_ends = The record ends here
sentence = { $clause }.

## The status line and the panels in play. The status line holds 54 letters

nothing_to_undo = There is no move to take back.
click_after_the_end = The game is over. Right click takes a move back.
    .touch = The game is over. UNDO takes a move back.
click_while_thinking = Wait a moment: it is the computer's turn.
click_while_warned = First take the move back, or keep it.
click_on_computers_turn = This was the computer's turn. Step on, or back.
cannot_play = You cannot play { $mv }: { $why }.
scores_deepening = { $key } Depth { $depth }...
scores_settled = { $key } Depth { $depth }.
advice_failed = The engine failed, so there is no advice.
hint_wait = Looking for the best move...
reply_failed = The engine failed. Click the board to try again.
thinking_at_depth = { $level } is thinking... depth { $depth }
thinking = { $level } is thinking...
coach_heading = Coach
pass_banner = PASS
has_no_move = { $side } has no move.
card_thinking = thinking
card_to_move = to move
card_winner = winner
you = You
question_status = Click your answer. Esc cancels.
    .touch = Tap your answer.
off_board_status = { $cause }, with the result: { $outcome }.
ending_status = { $outcome }. { $cause }
record_status = Move { $number } of { $length }. The wheel or the list steps.
    .touch = Move { $number } of { $length }. UNDO, REDO or the list steps.
variation_status = Move { $number } of { $length }, in a variation. Tab changes lines.
    .touch = Move { $number } of { $length }, in a variation.
looking_back_status = Move { $number } of { $length }. End returns to the game.
    .touch = Move { $number } of { $length }. REDO leads back to the game.
pass_status = PASS: { $side } has no move, so { $other } moves again.
turn_status = { $side } to move. Left click places, right click undoes.
    .touch = { $side } to move. Tap where the stone should go.

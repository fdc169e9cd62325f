## The choices behind More

more_choices = More
more_choices_tip = Clocks, fair openings and handicaps.
usual_choices = Back
usual_choices_tip = Back to the level and the colour.
none = None
clock_choice = Clock
no_clock_tip = No clock: take all the time you like.
minutes = { $minutes } min
sudden_death_tip = { $minutes } min each for the whole game. At 0:00 you lose.
increment_tip = { $minutes } min each, and every move adds { $seconds } seconds.
opening_choice = Opening
usual_opening = Usual
usual_opening_tip = The players choose every move.
balanced = Balanced
balanced_tip = A random even opening, played with each colour.
swap2 = Swap2
swap2_tip = Swap2: one lays three stones, the other picks a side.
opener = Open
opener_tip = You lay the three stones, and the computer chooses.
chooser = Choose
chooser_tip = The computer lays three stones, and you choose.
handicap_choice = Extra
no_handicap_tip = No handicap: both start alike.
extra_stones_tip = A handicap: this many stones, set near the centre.
corners_tip = A handicap: this many corners from the start.
helped_choice = For
opponent = Opponent
helped_tip = Who gets the handicap. Between friends, You is Black.
first_choice = First
first_tip = { $side } makes the first move.
clock_reminder = Clock { $clock }
handicap_reminder = Handicap of { $stones }
white_first_reminder = White first
two_items = { $first }, { $second }

## Balanced openings

balanced_game = An even opening. Next game, you swap colours in it.
return_game = The same opening again, with the colours swapped.
click_in_opening = The opening is set. End returns to the game.

## Draws and passes

draw_button = DRAW
draw_tip = Offer a draw.
draw_title = A draw?
draw_question = { $side } offers a draw. Does { $other } accept?
accept = Accept
decline = Decline
weighing_draw = { $level } is weighing your offer...
draw_too_early = { $level } declines: it is too early for a draw.
draw_declined = { $level } declines: the game is not even.
draw_agreed = Both sides agreed
draw_agreed_cell = Agreed
you_won_on_time = Won, time
you_lost_on_time = Lost, time
pass_button = PASS
pass_tip = Give up this turn. Two passes in a row draw.
pass_row = pass
side_passes = { $side } passes.
passed_status = { $side } passed. Another pass now draws the game.
both_passed = Both sides passed.
pass_in_psq = a .psq file cannot hold a pass; use .sgf or .txt

## Swap2. Its card holds 12 letters a line

lay_three_card = Lay three stones. Make it even: the other player picks a colour next.
lay_two_card = Lay two more. Keep it even: the other player picks a colour next.
choose_card = Which side is better? White moves next.
choose_last_card = Two stones were added. Pick a side. White moves next.
others_stones_card = { $who } lays stones for both sides. Then a colour is picked.
others_choice_card = { $who } is judging which side is better.
lay_status = { $who }: lay stone { $number } of { $count }, for { $side }. Keep it even.
choose_status = { $who }: take a colour on the right, or add two stones.
choose_last_status = { $who }: take a colour on the right. White moves next.
click_before_choice = First choose, with the buttons on the right.
take_colour = Be { $side }
take_black_tip = Play Black. The other player moves now, as White.
take_white_tip = Play White, and make the next move.
add_two = Add two
add_two_tip = Lay two more stones, and let the other player choose.
take_row = taken
add_two_row = +2
you_are_white_status = { $level } has Black, and you White. It is your move.
has_white_status = { $who } has White, and moves now.
laying_clue = The other player will take the better side. So leave neither better: Black needs a poor stone.
free_stone = This stone may go anywhere, such as { $mv }. The last one evens things up.
evening_stone = { $mv } leaves the game as even as the coach can find.
choosing_clue = White moves next. Do Black's stones work together, or are they spread out or near the edge?
show_choice = Show which
better_colour = { $side } looks better, with a chance of about { $percent }%.

## Whether a game is rated

rated_badge = Rated game
only_a_loss_badge =
    Only a loss
    is rated
unrated_badge = Not rated
rated_tip = This game counts for your rating.
only_a_loss_tip = { $cause }, so only a loss is rated.
unrated_tip = { $cause }, so it is not rated.
unfair_handicap = It has a handicap
unfair_start = It began from a set position
unfair_hints = You had the coach's help
unfair_undo = You took a move back
draw_after_help = { $level } takes no draw after help or going back.
walking_away = A new game counts your unfinished one as lost.
walked_away = Your last game counts as lost until you finish it.
unrated_result =
    { $text }
    Not rated.

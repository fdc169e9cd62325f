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
opener_tip = You lay the first stone, and the computer may swap.
chooser = Choose
chooser_tip = The computer lays the first stone, and you may swap.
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
    .touch = The opening is set. REDO leads back to the game.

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

## Opening rules. Their card holds 12 letters a line

lay_three_card = Lay three stones. Make it even: the other player picks a colour next.
lay_two_card = Lay two more. Keep it even: the other player picks a colour next.
choose_card = Which side is better? { $side } moves next.
others_choice_card = { $who } is judging which side is better.
lay_status = { $who }: lay stone { $number }, for { $side }. Keep it even.
choose_status = { $who }: take a colour on the right, or add two stones.
choose_last_status = { $who }: take a colour on the right. { $side } moves next.
click_before_choice = First choose, with the buttons on the right.
take_colour = Be { $side }
add_two = Add two
add_two_tip = Lay two more stones, and let the other player choose.
take_row = taken
add_two_row = +2
you_are_white_status = { $level } has Black, and you White. It is your move.
has_white_status = { $who } has White, and moves now.
laying_clue = The other player will take the better side. So leave neither better: Black needs a poor stone.
free_stone = This stone is free, such as { $mv }. A later step evens things up.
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

## The other opening rules, and their steps

other_rules = Others
other_rules_tip = Pro, Swap, and the opening rules of renju.
rule_swap = Swap
rule_swap_tip = One lays three stones, and the other picks a side.
rule_pro = Pro
rule_pro_tip = Black's second stone lies outside the central 5x5.
rule_long_pro = Long Pro
rule_long_pro_tip = Black's second stone lies outside the central 7x7.
rule_rif = RIF
rule_rif_tip = Three stones, a swap, and two fifth stones offered.
rule_yamaguchi = Yamaguchi
rule_yamaguchi_tip = As RIF, but the opener says how many are offered.
rule_soosorv_8 = Soosorv-8
rule_soosorv_8_tip = Two swaps. White says how many fifths, up to eight.
rule_taraguchi_10 = Taraguchi-10
rule_taraguchi_10_tip = A swap after every stone, or ten fifths offered.
others_step_card = It is { $who }'s turn in the opening.
lay_centre_card = The first stone goes on the centre.
lay_inside_card = Lay a stone for { $side } in the lit square. The other may swap later.
lay_outside_card = Lay your stone outside the dark square.
lay_own_card = Lay your stone anywhere. Your colour is settled.
lay_fourth_card = Lay White's stone anywhere. Keep it even: the other may swap.
choose_before_offers_card = Black will offer { $count } fifth stones, and White keeps one. Pick a side.
choose_or_offer_card = Black lays one stone and risks a swap, or offers ten.
declare_card = How many fifth stones must Black offer? More help White.
offer_card = Offer { $left } more. White keeps the one that is worst for you.
pick_card = Click the lettered stone that Black must play. You move next.
lay_own_status = { $who }: lay stone { $number }, for { $side }.
choose_or_offer_status = { $who }: take a colour on the right, or offer ten.
declare_status = { $who }: name the number of offers, on the right.
offer_status = { $who }: offer a fifth stone. { $left } to go.
pick_status = { $who }: keep one of the lettered stones.
take_mover_tip = Play { $side }, which has the next stone.
take_other_tip = Play { $side }. The other player has the next stone.
offer_ten = Offer ten
offer_ten_tip = Stay Black for good, and let White pick from ten.
declare_tip = Black must offer { $count }, and White keeps one.
offer_ten_row = ten
declare_row = N={ $count }
click_outside_zone = This stone may not go there. See the shaded square.
click_on_mirror = { $mv } is an offer already, or mirrors one.
click_on_no_offer = Click one of the lettered stones.
own_stone_clue = No swap is left, so this stone is your own. Make it as strong as you can.
strong_stone = The coach would play { $mv }.
declaring_clue = White keeps the worst offer, so each one more hurts Black. How many good fifth stones has Black?
even_number = With { $count }, the game is as even as the coach can make it.
offers_ahead_clue = Count Black's good fifth stones. Black must be content with the worst of the offers.
coach_takes = The coach would take { $side }.
coach_offers_ten = Black has ten good fifth stones, so the coach would offer them.
offering_clue = White will keep the worst of your offers, so each must be good. No two may mirror each other.
best_offer = { $mv } is the best that is not yet offered.
picking_clue = Keep the stone that does least for Black. You move next.
best_pick = { $mv } does least for Black.

## Any clock

other_time = Time
other_time_tip = Set any time and increment.
minutes_choice = Minutes
increment_choice = + secs

## The review of an opening's choices

choices_title = Opening choices
choices_tip = What the coach thinks of the swaps, offers and pick.
choice_heading = After stone { $number }: { $who }
choice_fine = To { $choice } was fine, with a chance of about { $percent }%.
choice_poor = To { $choice } left a chance of about { $percent }%. To { $better } gives about { $best }%.
taking = take { $side }
offering_ten = offer ten
adding_two = add two stones
asking_for = ask for { $count }
offering_down_to = offer these, of which { $mv } is the weakest,
offering = offer { $moves }
keeping = keep { $mv }
clean_after_opening = The coach found nothing to correct after the opening. For that, see Opening choices.

## What a stone makes

open_three = an open three
four = a four
two_threes = two open threes
four_and_three = a four and a three
two_fours = two fours
open_four = an open four
five = five in a row

## Terms: how each is spelt, and a meaning of one line

four_term = four|fours
four_meaning = A four: one more stone makes five in a row.
open_four_term = open four
open_four_meaning = Open four: four in a row with both ends free.
open_three_term = open three
open_three_meaning = Open three: one more stone makes an open four.
closed_three_term = closed three
closed_three_meaning = Closed three: it can never become an open four.
open_two_term = open two|open twos
open_two_meaning = Open two: one more stone makes an open three.
initiative_term = initiative
initiative_meaning = The initiative: you threaten, and they must answer.
two_threes_term = two open threes
two_threes_meaning = Two open threes: one stone can block only one.
four_and_three_term = a four and a three
four_and_three_meaning = The four must be blocked, and then the three wins.
forced_win_term = forced win|force a win|by force
forced_win_meaning = A forced win: no defence can stop it.
quiet_stone_term = quiet stone|quietly
quiet_stone_meaning = A quiet stone makes no three and no four, yet.
foul_term = forbidden|double three|double four|foul
foul_meaning = In renju, Black may not make two threes or two fours.
overline_term = overline
overline_meaning = Overline: six or more in a row, a foul for Black.

## Topics, and the habit that cures each

five_missed = A five missed
five_missed_habit = Before anything else, look along your own rows. If you have a four, make five and win.
four_unblocked = A four not blocked
four_unblocked_habit = Before you attack, look for your opponent's four. It may have a gap, or lie on a slant.
three_unblocked = A three not blocked
three_unblocked_habit = After each of your opponent's moves, look along every line through it. Block an open three at once.
open_four_missed = An open four missed
open_four_missed_habit = If your open three was not blocked, make it an open four. That wins.
far_away = Far from the fight
far_away_habit = Play close to the other stones. A stone on its own builds nothing, and blocks nothing.
four_spent = A four wasted
four_spent_habit = A four alone is simply blocked. Keep it until it comes with a second threat.
double_missed = Two threats missed
double_missed_habit = Look for a point where two of your lines cross. One stone there makes two threats, and wins.
double_allowed = Two threats allowed
double_allowed_habit = Ask where your opponent would play next. Where two of their lines cross, get there first.
block_ends = The wrong block
block_ends_habit = A three can be blocked in more than one place. Pick the one that also spoils another line, or builds one of yours.
attacking = An attack missed
attacking_habit = List your fours and threes before you play one. Look for an order that ends in two threats at once.
defending = An attack allowed
defending_habit = Before a move of your own, play out your opponent's fours and threes in your head. If they end in two threats, defend first.
foul_points = A forbidden point
foul_points_habit = Watch Black's forbidden points. A white four that can only be blocked on one of them wins.
twos = The initiative lost
twos_habit = Watch the open twos of both sides. Whoever turns one into an open three first has the initiative.
placing = A weak point
placing_habit = Build on lines that are free at both ends, and choose points that get in your opponent's way too.

## Faults. None names the better move, since each also answers a wrong try

missed_five = { $side } has a four (ringed), and can make five at once. { $mv } misses it.
ignored_four = { $other } has a four (ringed), and it must be blocked. After { $mv }, { $other } plays { $five } and has five.
ignored_three = { $other } has an open three (ringed). After { $mv }, { $other } plays { $four } for an open four, and then it is too late to block.
missed_open_four = { $side } has an open three (ringed), and can make it an open four, which wins. { $mv } misses that.
allows_foul = After { $mv }, White can make a four that only { $point } blocks. Black may not play there: it is { $foul }.
missed_foul = White can win with a four that Black may not block: the ringed point would be { $foul }. { $mv } misses it.
plays_foul = { $mv } is { $foul }, which Black may not play. It loses at once.
missed_double = With the ringed stones, { $side } can make { $shape } in one move, and win. { $mv } misses it.
spent_four = { $mv } makes a four, but { $other } just blocks it at { $reply }. Then it is gone, and it has gained nothing.
four_before_three = { $mv } makes a four, but { $other } can block it at { $reply }, and { $other }'s open three (ringed) is still there.
wrong_end = { $mv } blocks the three in the wrong place. { $other } makes { $shape } at { $reply } with the ringed stones, and wins.
allows_double = { $mv } lets { $other } play { $reply }, making { $shape } with the ringed stones. One stone cannot block both.
missed_fours = { $side } can win by fours alone, starting from the ringed stones. { $mv } misses it.
allows_fours = After { $mv }, { $other } wins by fours alone, starting at { $reply } with the ringed stones. Each has only one block.
missed_threats = { $side } can force a win, starting with { $shape } from the ringed stones. { $mv } makes no threat.
wrong_threat = { $mv } is the wrong threat to start with. { $side } can force a win, starting with { $shape } from the ringed stones.
allows_threats = After { $mv }, { $other } makes { $shape } at { $reply } with the ringed stones, and attacks on to a forced win.
missed_build_up = One quiet stone near the ringed ones would set up { $shape }, and win for { $side }. { $mv } misses it.
allows_build_up = After { $mv }, { $other } plays { $reply }. With the ringed stones it sets up { $shape } at { $point }, and wins.
missed_quiet_win = { $side } can force a win, by first adding a quiet stone to the ringed lines. { $mv } misses it.
allows_quiet_win = After { $mv }, { $other } has time to add { $reply } to the ringed lines, and can then force a win.
far_with_threat = { $mv } is far from the fight. { $other } is free to make { $shape } at { $reply }, with the ringed stones.
far_from_fight = { $mv } is far from the fight. It is as if { $other } had two moves in a row.
block_leaves_threat = { $mv } blocks the three, but { $other } goes on with { $shape } at { $reply }, using the ringed stones. Another block stops both.
gives_initiative = { $mv } makes no threat, so { $other } takes the initiative: { $reply } makes { $shape } with the ringed stones.
free_two = { $mv } leaves { $other }'s open two (ringed) free. { $other } plays { $reply } for an open three, which must be answered.
leaves_double = { $mv } leaves { $other } a dangerous point: { $point } makes { $shape } with the ringed stones.
missed_plan = One quiet stone near the ringed ones would set up { $shape }. { $mv } sets up nothing of the kind.
key_point = { $mv } leaves { $other } the point { $reply }. Both sides need it: their ringed lines meet there.
crossing_point = { $mv } leaves { $other } the point { $reply }, where the lines of the ringed stones cross.
does_nothing = { $mv } builds no line of { $side }'s, and blocks no pair. Each ringed stone is there to build on.
only_defends = { $mv } only defends: it builds no line of { $side }'s. Each ringed stone is there to build on.

## Merits, each after its clue

five_clue = { $side } has a four (ringed). Finish it!
makes_five = { $mv } makes five in a row.
four_clue = { $other } has a four (ringed). Block it.
blocks_four = { $mv } blocks { $other }'s four.
open_four_clue = { $side } has an open three (ringed). Make it an open four.
makes_open_four = { $mv } makes an open four. Only one end can be blocked.
foul_clue = Make Black need the ringed point, which will be forbidden.
forces_foul = { $mv } wins: Black will have to block a four at { $point }, which would be { $foul }.
double_clue = One move makes { $shape } with the ringed stones.
makes_double = { $mv } makes { $shape } at once, and wins. One stone cannot block both.
fours_clue = { $side } can win by fours alone. Start from the ringed stones.
wins_by_fours = { $mv } starts a win by fours alone. Each has only one block.
threats_clue = { $side } can force a win. Start with { $shape } from the ringed stones.
wins_by_threats = { $mv } makes { $shape }, and starts an attack that wins by force.
build_up_clue = Make no threat yet. Add a quiet stone to the ringed ones that sets up { $shape }.
builds_up = { $mv } quietly sets up { $shape } at { $point }, and wins by force.
quiet_win_clue = { $side } can force a win. Make no threat of your own yet: add a quiet stone to the ringed lines.
wins_quietly = { $mv } adds to the ringed lines, and wins by force.
three_clue = { $other } has an open three (ringed). Block it.
blocks_three = { $mv } blocks { $other }'s open three.
stop_clue = { $other } is about to make { $shape } with the ringed stones. Stop it.
stops_shape = { $mv } stops { $other } making { $shape } with the ringed stones.
initiative_clue = Attack first: make { $shape } with the ringed stones.
keeps_initiative = { $mv } makes { $shape } with the ringed stones, so { $other } has a threat to meet.
centre_clue = Start in the middle, where there is most room for a row of five.
takes_centre = { $mv } is the middle point. Rows can grow from it in every direction.
beside_clue = Play next to { $other }'s stone (ringed). From there you shut one of its lines, and are close enough to block the rest.
plays_beside = { $mv } stays next to { $other }'s stone (ringed), and shuts one of its lines.
block_clue = Get in the way of { $other }'s ringed stones before they grow.
blocks_lines = { $mv } gets in the way of { $other }'s ringed stones before they grow.
twos_clue =
    { $count ->
        [one] Make an open two with the ringed stone.
       *[other] One point makes an open two with each ringed stone.
    }
makes_twos =
    { $mv } makes an open two with { $count ->
        [one] the ringed stone. It
       *[other] each ringed stone. Any of them
    } can grow into an open three.
build_clue = Build a line from what is ringed.
builds_lines = { $mv } builds on { $side }'s ringed stones.
both_clue = Find a point that builds { $side }'s line and gets in the way of { $other }'s. Both are ringed.
does_both = { $mv } builds { $side }'s line, and gets in the way of { $other }'s. Both are ringed.
near_clue = Look for a point near the ringed stone.
takes_point_first = { $mv } takes that point before { $other } can.
spoils_shape = { $mv } spoils the ringed stones first, so { $other } no longer makes { $shape } at { $reply }.
block_spoils = { $mv } blocks the three, and also stops { $other } making { $shape } at { $reply }.
block_builds = { $mv } blocks the three, and also builds a line for { $side } (ringed).

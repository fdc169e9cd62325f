## A card holds 8 lines of 25 letters, and what is asked must take no more than 3


## Five in a row

lesson_five = Five in a row
five_1_tell = Take turns to place a stone. Five of yours in a row win the game. You have 4 already (ringed).
five_1_ask = Make five in a row.
five_1_right = Five in a row! That wins the game.
five_1_slip_1 = The five stones must touch, with no gap and no white stone between them.
five_2_tell = A row can also run up and down, or on a slant. Its last stone may go in the middle.
five_2_ask = Make five on a slant.
five_2_right = Yes. Slanting rows are the easiest to miss, so look for them on every move.
five_2_slip_1 = That makes three and two, with a gap. Fill the gap instead.

## Stop a four

lesson_block_four = Stop a four
block_four_1_tell = A four needs only one more stone to be five. Black has one (ringed), and you are White.
block_four_1_ask = Stop Black's five.
block_four_1_right = Blocked. That row is dead now: both its ends are shut.
block_four_1_slip_1 = Your own three is too slow. Black makes five at once.
block_four_2_tell = A four can have a gap, and lie on a slant. Look along all four lines through the last stone.
block_four_2_ask = Find the four, and stop it.
block_four_2_right = Yes, the gap is the only point that makes five.
block_four_2_slip_1 = The danger is in the gap, and not at the end of the row.
block_four_3_tell = Now each side has a four. Before you block, always look at your own rows.
block_four_3_ask = Find the best move.
block_four_3_right = Right. The first five wins, so there was no need to block.
block_four_3_slip_1 = That blocks, but you had a five of your own to make.

## The open four

lesson_open_four = The open four
open_four_1_tell = A four with both ends free is an open four. It has two ways to make five, and only one can be blocked.
open_four_1_ask = Make an open four.
open_four_1_right = White can block one end, but you make five at the other.
open_four_1_slip_1 = That four has a gap, so one stone blocks it. Keep the four stones together.
open_four_2_tell = An open three is one that can become an open four. It may have a gap, as yours has (ringed).
open_four_2_ask = Make an open four.
open_four_2_right = Yes. An open four always wins, unless the other side can make five first.
open_four_2_slip_1 = That is only a plain four. White blocks it in the gap.

## Stop a three

lesson_block_three = Stop a three
block_three_1_tell = Once an open four is made, it is too late. So an open three (ringed) must be blocked at once.
block_three_1_ask = Block the three.
block_three_1_right = Good. Now it is only a closed three. Black can still make a four of it, but one stone will block that.
block_three_1_slip_1 = Your three is a move behind. Black makes an open four first.
block_three_1_slip_2 = That is too far away. Black makes an open four at the other end.
block_three_2_tell = Most games between beginners are lost to a three that nobody saw. There is one here.
block_three_2_ask = Find the three, and block it.
block_three_2_right = Well seen. A three with a gap can be blocked in the gap, or at either end.
block_three_2_slip_1 = Your three comes too late. Black's slanting three becomes an open four.

## Which end to block

lesson_which_end = Which end to block
which_end_1_tell = This three (ringed) can be blocked in three places. Pick one that spoils Black's other lines too.
which_end_1_ask = Block it in the best place.
which_end_1_right = Yes. That point also lay above Black's two stones in the H column.
which_end_1_slip_1 = That stops the three, but Black plays in the gap with a four, and attacks on from there.
which_end_2_tell = The best block often does a second job: it makes a line of your own.
which_end_2_ask = Block the three, and build too.
which_end_2_right = Right. It blocks, and lines up with your stone on H9.
which_end_2_slip_1 = That only blocks. White takes the gap with a four, and keeps attacking.

## Make each stone count

lesson_two_jobs = Make each stone count
two_jobs_1_tell = Stones work only when they are close, on a line that has room for five. The middle has most room.
two_jobs_1_ask = Start a row that is free at both ends.
two_jobs_1_right = Good. That is an open two, the seed of every attack.
two_jobs_1_slip_1 = White already shuts one end of that line. Choose one that is free.
two_jobs_1_slip_2 = A corner is far from the fight, and has hardly any room.
two_jobs_2_tell = The best stones do two jobs. They spoil a line of your opponent's, and build one of yours.
two_jobs_2_ask = Spoil a two, and make a two.
two_jobs_2_right = Yes. It splits Black's pair, and makes a pair of yours.
two_jobs_2_slip_1 = That hinders Black, but builds nothing for you.

## Open twos

lesson_twos = Open twos
twos_1_tell = Each open two is a threat that you can make later. Whoever has more of them will be the one to attack.
twos_1_ask = Make two open twos with one stone.
twos_1_right = Good. It lines up with both your stones, and each line can become an open three.
twos_1_slip_1 = That makes only one open two. Find a point that is in line with both ringed stones, with room on each line.
twos_2_tell = Your opponent's twos count just as much. Leave one free, and it becomes a three that you must answer.
twos_2_ask = Block White's two.
twos_2_right = Right, and your stone makes a two of its own. Now White has nothing to attack with.
twos_2_slip_1 = White is free to make an open three, and you will have to follow.

## Save your threats

lesson_save_threats = Save your threats
save_threats_1_tell = You could make a four now, but it would be blocked and gone. Keep it until it comes with a second threat.
save_threats_1_ask = Threaten nothing yet. Prepare a four and a three.
save_threats_1_right = Good. Your next stone can make two threats at once, and the four is still in hand.
save_threats_1_slip_1 = White blocks, and your row is dead. The four gained nothing, and you cannot use it again.
save_threats_2_tell = A three is spent in the same way. Each block gives White another stone, just where it hurts.
save_threats_2_ask = Make no three. Prepare two at once.
save_threats_2_right = Yes. Now one more stone makes two open threes.
save_threats_2_slip_1 = One three alone is easily blocked. Build a second line first, so that they cross.

## Two threes at once

lesson_two_threes = Two threes at once
two_threes_1_tell = A careful player blocks one threat. To win, make two with one stone, where two of your lines cross.
two_threes_1_ask = Make two open threes.
two_threes_1_right = White blocks one, and the other becomes an open four.
two_threes_1_slip_1 = That is a single three. Find the point that lies on both ringed lines.
two_threes_2_tell = Your opponent may gain time with a four. Block it, and then go on with your own attack.
two_threes_2_right = Well done. Your stone made two open threes, and a four could only put off the end.

## A four and a three

lesson_four_three = A four and a three
four_three_1_tell = A four with an open three is stronger still. The four must be blocked, so White has no time for anything else.
four_three_1_ask = Make a four and a three.
four_three_1_right = White had an open three too, but never got a free move.
four_three_1_slip_1 = That is a four alone, and the block lands on the very point that you needed.
four_three_1_slip_2 = There is no need to block. Fours come before threes, and you can win first.
four_three_2_tell = Black has a three with a gap. Look for a stone that makes a four, with a gap or without, and a three as well.
four_three_2_right = One stone blocked a three, and made a four and a three of your own.

## See it coming

lesson_crossings = See it coming
crossings_1_tell = Two threats cannot be blocked, so stop them a move before. Ask where Black would play, with another turn.
crossings_1_ask = Take the point where Black's lines cross.
crossings_1_right = Yes. Black would have made a four and a three there.
crossings_1_slip_1 = That threatens too little. Black makes a four and a three, and wins.
crossings_2_tell = Black has no three yet, and the board looks calm. Follow each pair of black stones, and see where they meet.
crossings_2_ask = Take the crossing point.
crossings_2_right = Right. One stone has spoiled both lines.
crossings_2_slip_1 = Black is left the point where two open twos cross, and makes two threes there.

## Winning by fours (VCF)

lesson_fours = Winning by fours (VCF)
fours_1_tell = Each four has one answer, so you can see far ahead. Look for a four whose stone gives you another four.
fours_1_right = A run of fours leaves Black no choice, so it is a forced win. Players call it VCF: victory by continuous fours.
fours_2_tell = List all your fours first. Then find the order in which each one makes the next.
fours_2_right = Well read. Look for such a run on every move, for both sides.

## Winning by threes (VCT)

lesson_threats = Winning by threes (VCT)
threats_1_tell = Open threes force too. Mix them with fours, and never give a free move, until two threats come at once.
threats_1_right = That is VCT: victory by continuous threats. A three has several answers, so check each.
threats_2_tell = This one is longer, since White has fours to play. Start with a three that also makes a new two.
threats_2_right = Well done. You kept the attack through all of White's fours.

## The quiet winner

lesson_quiet_win = The quiet winner
quiet_win_1_tell = Sometimes no three or four is good enough yet. Then add a quiet stone that sets up more wins than one move can stop.
quiet_win_1_right = The hardest moves to see are those that do not look like threats.

## Renju: Black's fouls

lesson_fouls = Renju: Black's fouls
fouls_1_tell = Black moves first, so renju holds Black back: no two open threes and no two fours with one stone. White is free.
fouls_1_ask = Make a double threat that is allowed.
fouls_1_right = A four and a three is always allowed. It is how Black wins at renju.
fouls_1_slip_1 = That would make two open threes, which is a foul. The red sign marks such points.
fouls_2_tell = Black needs exactly five. Six or more in a row is an overline, and is a foul too.
fouls_2_ask = Make exactly five.
fouls_2_right = Yes. A five always wins, whatever else its stone makes.
fouls_2_slip_1 = That would make six in a row. For White it would win, but Black may not.

## Renju: foul traps

lesson_foul_traps = Renju: foul traps
foul_traps_1_tell = Black may not play on the ringed point: it would make two threes. That holds even if it is the only block.
foul_traps_1_ask = Make a four that Black may not block.
foul_traps_1_right = Only H6 stops your five, and Black may not play there. You win.
foul_traps_1_slip_1 = That is a four, but Black blocks it at G5. Leave the ringed point as the gap.
foul_traps_2_tell = You can work toward a forbidden point. Use your fours to bring a line of yours across it.
foul_traps_2_right = Well done. As Black, keep an eye on white lines that pass through your forbidden points.

## Room for five

lesson_room = Room for five
room_1_tell = A row needs five points to grow in. Between two stones of the other colour there may be fewer. Such a row is dead.
room_1_right = Good. That three has room at both ends.
room_1_slip_1 = That row is dead. It can never be five, however many stones you add.
room_2_tell = Count before you build. Three stones in a dead row threaten nothing at all.
room_2_right = Yes. That is a real threat, and it must be answered.
room_2_slip_1 = Three in a row, but with no room for five.

## The closed three

lesson_closed_three = The closed three
closed_three_1_tell = A three that is shut at one end is a closed three. It can become a four, but one stone blocks that. So it can wait.
closed_three_1_right = Right. The open three could not wait, and the closed one can.
closed_three_1_slip_1 = That three was closed already. The other one now becomes an open four.
closed_three_2_tell = Your opponent has only a closed three. To block it would waste your turn.
closed_three_2_ask = Leave it, and make an open three of your own.
closed_three_2_right = Good. Now it is your opponent who has something to answer.
closed_three_2_slip_1 = There was no need to block that, and your stone threatens nothing.

## Two fours at once

lesson_two_fours = Two fours at once
two_fours_1_tell = Keep your closed threes. Where two of them cross, one stone makes two fours, and only one can be blocked.
two_fours_1_right = You have two ways to make five, so you win.
two_fours_1_slip_1 = That is one four alone, and one stone blocks it.
two_fours_2_tell = A four may have a gap. Those are the ones that your opponent overlooks.
two_fours_2_right = Well seen. You have two ways to make five again.
two_fours_2_slip_1 = That is one four alone. Find the point that lies on both lines.

## The initiative

lesson_initiative = The initiative
initiative_1_tell = The side that makes threats has the initiative: the other can only answer. Keep it with threats that build as well.
initiative_1_right = The three must be answered, and you have a two for the next one.
initiative_1_slip_1 = That three builds nothing new. Once it is blocked, you have less than before.
initiative_2_tell = Both sides have an open two. Whoever attacks first, and keeps building, stays in charge.
initiative_2_right = Yes. Your opponent has to follow, and you have another two in hand.
initiative_2_slip_1 = That only blocks, and hands your opponent the initiative.

## Block and strike back

lesson_counter = Block and strike back
counter_1_tell = The attacker needs every move. If your block is a threat too, it must be answered, and the attack has to stop.
counter_1_right = That blocks, and makes a threat of your own.
counter_1_slip_1 = That blocks, but threatens nothing. Your opponent moves freely again.
counter_2_tell = Before you block, look at your own twos and closed threes. One may pass through a blocking point.
counter_2_right = Right. That blocks, and makes a threat of your own.
counter_2_slip_1 = That blocks, but threatens nothing. Another block does both.

## Stop a run of fours

lesson_stop_fours = Stop a run of fours
stop_fours_1_tell = Your opponent has no open three, yet a run of fours would win. An open three of yours would be too slow.
stop_fours_1_right = Yes. The run of fours no longer works.
stop_fours_1_slip_1 = Your three is too slow. The fours come first, and they win.
stop_fours_2_tell = When your opponent has closed threes, read their fours before each quiet move of yours.
stop_fours_2_right = Well read. The run of fours no longer works.
stop_fours_2_slip_1 = Your three is too slow. The fours come first, and they win.

## Direct openings

lesson_direct = Direct openings
direct_1_tell = When White's first stone is straight beside Black's, the opening is direct. Each third move has a name. One of the strongest is Kagetsu.
direct_1_ask = Touch both stones, and make a two on a slant.
direct_1_right = That is Kagetsu, the flower moon.
direct_1_slip_1 = That stone lies behind White's, and makes no two.
direct_2_tell = White has blocked. Do not chase. Stay close, and make more twos than White can block.
direct_2_right = Good. White can block only one of them.
direct_2_slip_1 = That makes only one open two, and White can keep up with that.

## Indirect openings

lesson_indirect = Indirect openings
indirect_1_tell = When White's first stone is on a slant from Black's, the opening is indirect. One of the strongest third moves is Hogetsu.
indirect_1_ask = Touch your stone on a slant, in line with White's.
indirect_1_right = That is Hogetsu, the bay moon. Your stones form an open two.
indirect_1_slip_1 = White's stone lies on that line, so this is no open two.
indirect_2_tell = Now you are White, against Hogetsu. Black is a stone ahead, so each of yours must do two jobs.
indirect_2_right = Yes. That blocks, and gives Black a two to think about.
indirect_2_slip_1 = That hinders Black, but builds nothing for you.

## The chapters of the course

gomoku_chapter_1 = Fives and blocks
gomoku_chapter_2 = Building lines
gomoku_chapter_3 = Two threats at once
gomoku_chapter_4 = Taking charge
gomoku_chapter_5 = Reading ahead
gomoku_chapter_6 = Openings and renju

## Swap2

lesson_swap2 = Swap2
swap2_1_tell = In Swap2 you lay three stones, and then your opponent picks a colour. If Black looks strong, your opponent takes Black.
swap2_2_tell = The one who picks has a third choice: to lay two more stones, and hand the choice back. So nobody gains by a lopsided start.
swap2_ask = Of the ringed points, choose the one that makes no open two.
swap2_right = Good. Black has no open two, so Black is less tempting to take.

## Fifth stones

lesson_offers = Fifth stones
offers_1_tell = In tournament renju, Black offers several fifth stones, and White keeps one. Two offers may not be mirror images.
offers_2_tell = Under RIF's rule there are two offers. Under Yamaguchi the opener says how many. A mirror image never counts as another.
offers_ask = Black has offered the ringed point. Click its mirror image.
offers_right = Yes. That would be the same position, so it may not be offered too.

## Soosorv-8

lesson_soosorv = Soosorv-8
soosorv_1_tell = Soosorv-8: one lays three stones, and the other may swap. White lays the fourth and asks for 1 to 8 offers. Black may swap again.
soosorv_2_tell = White keeps the worst offer. So the more that White asks for, the worse for Black. Ask for too many, and Black will swap.
soosorv_ask = Of the ringed offers, make Black play the one with no open two.
soosorv_right = Good. Black has no open two, and White moves next.

## Taraguchi-10

lesson_taraguchi = Taraguchi-10
taraguchi_1_tell = Taraguchi-10: the other player may swap after each of five stones. Stone 2 touches the centre, and each later one may lie a point further out.
taraguchi_2_tell = After stone 4, Black may skip the last swap by offering ten fifth stones. White keeps one, and play goes on.
taraguchi_ask = Only one ringed point is near enough the centre for this stone. Click it.
taraguchi_right = Right. The other two lie outside the square for this stone.
gomoku_chapter_7 = Tournament openings

## Each rung's creature: its name, of 8 letters at most, and its words when it has won and lost

chick = Pip
chick_won = Cheep! I won? I was only making a pattern.
chick_lost = Cheep! You beat me! Can we play again?

piglet = Truffle
piglet_won = Oink! That was even better than lunch.
piglet_lost = Oink! I was thinking about lunch. Well played!

rabbit = Clover
rabbit_won = Oh! I was so nervous, and it came out right.
rabbit_lost = Eek! I never saw that coming.

frog = Puddle
frog_won = Ribbit! One hop ahead of you this time.
frog_lost = Splash! You got there first.

panda = Bao
panda_won = Slow and steady does it. Shall we have another?
panda_lost = A fine game. Have some bamboo, you have earned it.

cat = Misty
cat_won = Purr. I had that planned all along. Probably.
cat_lost = Hmph. I let you win. Well, no, I did not.

fox = Ember
fox_won = A little cunning goes a long way.
fox_lost = Outfoxed! That does not happen often.

monkey = Mango
monkey_won = Ooh ooh! A banana for me!
monkey_lost = Ooh! Where did you learn that trick?

owl = Quill
owl_won = Most instructive. Do look at the review.
owl_lost = Remarkable. I shall write this game in my book.

crane = Reed
crane_won = Stand still, watch the water, and then strike.
crane_lost = Gracefully done. I bow to you.

wolf = Frost
wolf_won = A good hunt. You made me run for it.
wolf_lost = You have a place in my pack.

tortoise = Moss
tortoise_won = I lost just such a game myself, a century ago.
tortoise_lost = In three hundred years I have seen few better games.

tiger = Thunder
tiger_won = Roar! Come back when your claws are sharper.
tiger_lost = Roar! The mountain is yours today.

phoenix = Aurora
phoenix_won = Every loss is the start of a stronger player.
phoenix_lost = You burned brighter. I shall rise again.

dragon = Jade
dragon_won = It takes courage to come this high. Come again.
dragon_lost = You have climbed the whole ladder. I salute you.

## How each plays Gomoku, by its rung. The card holds 3 lines of 22 letters

gomoku_style_1 = Hardly looks at your stones, least of all on a slant.
gomoku_style_2 = Often too busy with its own rows to see your three.
gomoku_style_3 = Blocks most threes, but never sees two threats coming.
gomoku_style_4 = Looks for two threats at once, and seldom misses one.
gomoku_style_5 = Never misses a three or a four, but reads no further.
gomoku_style_6 = Knows good shape, and plays it without looking ahead.
gomoku_style_7 = Spots a win by fours, but misjudges quiet moves.
gomoku_style_8 = Thinks about your answer before each move.
gomoku_style_9 = Reads the likeliest lines, and slips on quiet moves.
gomoku_style_10 = Reads over a thousand positions a move.
gomoku_style_11 = Reads over three thousand positions a move.
gomoku_style_12 = Reads twelve thousand, and is seldom careless.
gomoku_style_13 = After the opening, never plays on a whim.
gomoku_style_14 = Reads a quarter of a million positions a move.
gomoku_style_15 = Full strength. Thinks for up to two seconds.

## How each plays Reversi, by its rung. The card holds 3 lines of 22 letters

reversi_style_1 = Grabs discs, and never checks what that gives you.
reversi_style_2 = Loves discs and corners, but may give a corner away.
reversi_style_3 = Flips few discs, and shies away from the X-squares.
reversi_style_4 = Knows the good squares, and looks three moves ahead.
reversi_style_5 = The old DOS player, who looks five moves ahead.
reversi_style_6 = Plays by feel, but counts the last 8 squares exactly.
reversi_style_7 = Thinks about your answer before each move.
reversi_style_8 = Looks three moves ahead. Exact for the last 10.
reversi_style_9 = Looks four moves ahead. Exact for the last 10.
reversi_style_10 = Looks five moves ahead. Exact for the last 12.
reversi_style_11 = Reads four thousand positions. Exact for the last 13.
reversi_style_12 = Reads twenty thousand positions. Exact for the last 14.
reversi_style_13 = Reads deeply, and counts the last 16 squares exactly.
reversi_style_14 = Reads over a million positions a move.
reversi_style_15 = Full strength. Thinks for up to two seconds.

## After a game

creature_drew = A draw! We are well matched.
lesson_offer = A lesson for this game:
you_win = You win!

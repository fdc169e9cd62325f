## Any file

file_too_large = it is larger than the limit of { $megabytes } MB
not_boards = more than the limit of 8 MB of it is not plain letters and digits
guessed_encoding = the encoding was guessed as { $encoding }
malformed_text = some bytes are not valid { $encoding }
line_too_long = the line is longer than the limit of 1 MB

## Why a record is refused. Each is a clause that follows the name of the file

no_games = it holds no Reversi or Gomoku moves
not_text = it holds no Reversi or Gomoku moves, or is UTF-16 with no byte-order mark and needs that encoding chosen
link_without_moves = this link holds no moves, and nothing is ever fetched; save the game as a file and open that
starts_with_junk = most of its first megabyte is not games ({ $fault })
game_too_long = the game is longer than the limit of 1 MB
gap_too_long = more than the limit of 1 MB of text holds no move
too_many_games = it holds more than the limit of { $limit } games or lines of moves
too_many_names = it holds more than the limit of { $limit } names
missing_move = move { $number } is missing
psq_cut_short = the last line, { $line }, is cut short
swallowed_move = read as { $encoding }, the text of { $property } runs on over a move; choose another encoding
caro_rule = the Caro rule is not played here
rule_too_late = this rule comes after moves that are answered already; put it first, or use --rule
not_gomoku = these are moves of Reversi, not of Gomoku
bad_xml = the XML is broken: { $why }
no_such_game = there is no game { $number }: the last is { $count }
either_game = these moves could be Reversi or Gomoku
illegal_move = move { $number }, { $mv }, is illegal: { $why }
unexpected = { $found } is not { $expected }
cut_short = the record breaks off before the game's end
too_deep = variations are nested more than { $limit } deep
unknown_extension = the name must end in .sgf, .ggf, .psq, .txt or .png
fault_in_game_and_line = game { $game }, line { $line }: { $fault }
fault_in_game = game { $game }: { $fault }
square_off_board = the square is off the board
no_pass_in_gomoku = only the renju rule allows a pass
point_off_this_board = the point is off the board of { $size }
other_sides_turn = it is { $side }'s turn
reversi_size = Reversi is played here on 8x8, not on { $size }x{ $size }
stones_set_in_mid_game = stones are set or removed in mid-game
row_of_other_length = this row of the board is { $count } long, and the others are { $width }
board_not_square = the board has { $count } rows of { $width } points, and must be square
rows_of_sheet = the score sheet has { $count } rows, and must have 8
move_twice = two squares have the number { $number }
too_many_stones = more stones are set than a board holds
game_of_go = this looks like a game of Go
anti_reversi = this is anti-Reversi, where fewer discs win
fault_in_ggf_board = in BO, { $reason }
wthor_puzzles = this WTHOR file holds puzzles, not games
wthor_names = this WTHOR file holds only names; open the .wtb file beside it
wthor_size = this WTHOR file is not for a board of 8x8
code_off_board = it is off the board
other_game = GM[{ $number }] is neither Reversi nor Gomoku

## What was expected, to end "... is not"

expected_property_part = part of a property
expected_property = a property
expected_within_brackets = within the game's brackets
expected_on_board = on the board
expected_square = a square
expected_board = a board of 8x8
expected_othello = Othello
expected_psq_header = a header with a square board
expected_psq_move = a move such as 8,8,0
expected_size = the size of a square board
expected_colour = a colour, B or W
expected_point = a point
expected_rectangle = a rectangle of points
expected_closed = closed
expected_move = a move
expected_move_or_number = a move, or the next move's number
expected_position = a Reversi position
expected_rows = the start of a board with 8 rows of 8 squares
expected_offer = one of the two fifth moves that were offered
expected_c5_move = a move such as B(H,8)
expected_bdt_game = a game such as 2020,Club=[Ann,Bob,+,8899,,,]
expected_bdt_result = a result: +, - or =
expected_hex_move = a move of two hex digits
expected_line_name = a move, or the name of the line
expected_yixin_move = a row and a column, such as 7 7
expected_yixin_end = among the moves, of which the third line counts { $count }

## What a game does not hold as its file did

too_many_variations = The game passes the limit of { $moves } moves or { $marks } marks, so only the main line was read.
other_encoding = This game declares { $declared }, but its file was read as { $used }. If its text looks wrong, choose that encoding.
moves_in_remark = Moves after a semicolon were taken as a remark. Number them if they belong to the game.
moves_beside_board = The moves that stand beside this board were not read.
annotations_not_read = The comments and variations among these moves were not read. Only SGF keeps them.
unplayable_variations =
    { $count ->
        [one] A variation breaks the rules. From there on it is kept as text, in a comment.
       *[other] { $count } variations break the rules. From there on each is kept as text, in a comment.
    }
unplayable_variation = Not playable ({ $fault }): ({ $sgf })

## Why a game is not written

gomoku_in_ggf = a .ggf file cannot hold Gomoku; use .sgf, .psq or .txt
reversi_in_psq = a .psq file cannot hold Reversi; use .sgf, .ggf or .txt
many_in_psq = a .psq file holds only one game
position_in_psq = a .psq file cannot hold a set position; use .sgf or .txt
would_not_open = it would not open again whole, since { $why }
tree_too_large = the game passes the limit of { $moves } moves or { $marks } marks
reads_otherwise = it would be read as another game
takes_no_more = the games in it are in a format that cannot take this one; choose another name
would_disturb_others = that would change how its other games are read; choose another name
tags_would_be_lost = this game's tags there would be lost or untrue; save it as .sgf
encoding_lacks_letters = { $encoding } cannot hold this game's text, and the file has bytes that cannot be converted; choose another name

## What one line leaves out

omitted_variations = variations
omitted_comments = comments
omitted_both = variations and comments
unclaimed_foul = This move is a foul. White did not claim it, so play went on.

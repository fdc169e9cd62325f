## The study board

study = Study
study_row = Study
study_summary = Study: analyse positions, openings and masters' games.
which_study = Which game will you study?
study_status = { $side } to move. Play both sides, or click a line.
games_status = { $side } to move. Listed: move, games, { $scorer }'s score.
set_up_button = SET UP
set_up_tip = Place any stones, or start on an empty board.
openings_button = OPENINGS
openings_tip = See the named openings, and drill them or your own.
search_button = SEARCH
search_tip = Open a database, and list its games of this position.
play_here_button = PLAY HERE
comment_button = COMMENT
comment_tip = Read or type the comment, and mark the move ! or ?.
good_sign_tip = Mark the move !, then !! and !?.
bad_sign_tip = Mark the move ?, then ?? and ?!.
mark_button = MARK
mark_tip = Put shapes and letters on points.
marking_status = Click a point for its next mark. MARK again to stop.
turn_button = TURN
turn_tip = Rotate the board, with every line and mark (T).
flip_button = FLIP
flip_tip = Mirror the board, with every line and mark (F).
notepad_status = Type the comment. It is kept as you type. Esc ends.
    .touch = Tap the box to type. It is kept as you type.
done = Done
png_tip = A picture of the board, with the moves numbered.
more_button = MORE
more_study_tip = Analysis, names, numbers, turning and teaching.
back_button = BACK
back_tip = Back to the first buttons (Esc).
cut_button = CUT HERE
cut_tip = Delete this move, and all that follows it.
names_button = NAMES
names_tip = Type the players, the event and the date (W).
names_title = Players, event and date
names_status = Tab goes to the next. A date is like 2021-06-26.
    .touch = Tap a box to type. A date is like 2021-06-26.
teach_heading = Teach
to_set_button = TO SET
guess_study_button = GUESS
other_orders = By other move orders
other_moves = { $count } more
other_moves_tip = Show the other moves at this fork, or hide them.
analysis_button = ANALYSIS
analysis_tip = Choose the lines, the cores and how SOLVE works.
lines_heading = Lines
lines_tip = How many of the best lines are listed.
cores_heading = Cores
cores_tip = The cores that analysis uses, of { $count }.
forcing_heading = Solve by
by_any_move = Any move
by_any_move_tip = SOLVE looks for any forced win.
by_fours = Fours
by_fours_tip = Search for a win by fours alone (VCF).
by_threes = And threes
by_threes_tip = Search for a win by fours and open threes (VCT).

## Its pane

engine_tab = ENGINE
engine_tab_tip = The best lines. Click one, or press its number (E).
games_tab = GAMES
games_tab_tip = The moves played here in a database (G).
short_seconds = { $seconds } s
short_minutes = { $minutes } m
longer_tip = The engine's time for a position. Click for more (L).
solve_button = SOLVE
stop_button = STOP
solve_gomoku_tip = Search for a forced win, until you stop it (V).
solve_reversi_tip = Find the exact score with best play (V).
depth_rising = Depth { $depth }...
depth_reached = Depth { $depth }
win_in = Win { $count }
loss_in = Loss { $count }
line_tip = Click to add: { $moves }
solving_status = Solving: depth { $depth }, { $seconds } s. Esc stops.
    .touch = Solving: depth { $depth }, { $seconds } s.
not_solved = Nothing proved, by depth { $depth } in { $seconds } s.
solved_win = Solved: { $side } wins in at most { $count }, starting with { $mv }.
solved_loss = Solved: { $side } loses, in at most { $count }.
solved_draw = Solved: a draw with best play, starting with { $mv }.
solved_margin = Solved: { $side } wins by { $count }. The best move is { $mv }.
solve_fours_button = VCF
solve_threes_button = VCT
no_win_by_fours = Solved: { $side } has no win by fours alone.
no_win_by_threes = Solved: { $side } has no win by fours and threes.
defences_button = DEFENCES
defences_tip = Show which points hold, and which lose (X).
defences_status = { $side }: { $held } may hold (green), { $lost } lose (red).
no_defence = { $side } has no defence, and loses in at most { $count }.
no_database = No database is open. Click SEARCH to open one.
games_here = { $count } games
games_filtered = { $count } matches
played_tip = { $mv }: { $games }, won { $won }, drawn { $drawn }, lost { $lost }.

## Libraries

library_too_large = the library has { $moves } moves, and the limit is { $most }
library_ends_early = The library ends in the middle of a line, so its file may have been cut short. All that it holds was read.
bad_library = the file of its library has been changed
unread_library = the file of its library cannot be read: { $why }
stray_change = a change belongs to no move of its library

## Setting up a position

set_up_title = Set up
brush_heading = Place
to_move_heading = To move
brush_tip = Clicks place stones for { $side }, or lift them.
clear_button = Clear
clear_tip = Go back to the usual start.
editor_done_tip = Study this position.
editor_cancel_tip = Go back to the study as it was.
editor_status = Click to place or lift a stone. Ctrl+V pastes a board.
    .touch = Tap to place or lift a stone.
impossible_status = Not possible: { $why }.
impossible_position = No game can reach this position: { $why }.
winner_to_move = { $side } has five in a row already, so it cannot be { $side }'s turn
overline_on_board = renju forbids Black's six in a row from { $point }
centre_empty = { $square } is empty, and the four centre squares never are
disc_adrift = the disc on { $square } is cut off from the others, and every disc is played beside one

## Openings and drills

openings_title = Openings
line_column = Moves
openings_status = Choose an opening, then show it or drill it.
own_tree = (Your own lines)
own_tree_moves = Those on the study board
show_opening = Show
show_opening_tip = Put this opening on the study board.
drill_as = Drill as { $side }
drill_tip = Play { $side }'s moves. The computer varies its replies.
opening_verdict = The engine gives { $side } { $score }, with { $mv } (depth { $depth }).
drill_title = Drill
drill_card = 
    { $opening }

    { $text }
drill_prompt = Play { $side }'s moves of the line.
drill_past_names = The named line ends here. Find good moves for { $side }: the engine judges.
drill_find_better = Your move here is marked as bad. Find a better one for { $side }.
marked_bad = { $mv } is marked { $sign } in your lines. Try again.
left_line = { $mv } leaves the line. Try again.
left_engine_line = { $mv } is not among the engine's best. Try again.
drill_over = 
    { $slips ->
        [0] The end of the line, with no slip. Well done!
        [one] The end of the line, with one slip.
       *[other] The end of the line, with { $slips } slips.
    }
drill_over_status = Again tries another line. Play on starts a game.
drill_reply_status = The computer is choosing a reply...
drill_show_tip = Show the moves that stay in the line.
again_button = Again
drill_again_tip = Start again. The replies may differ.

## Searching a database

search_title = Search
event_column = Event
year_column = Year
player_field = Player
open_database = Database...
open_database_tip = Open a file of games, or a folder of them (Ctrl+D).
    .browser = Open a file of games, or several.
search_my_games_tip = Search the games that you have played (Ctrl+G).
    .browser = Search the games that you have played.
database_dialog_title = Open a database
whole_folder = Folder
whole_folder_tip = Search all the games in this folder (Ctrl+D).
    .browser = Search all the games in this folder.
no_database_yet = No database is open.
open_database_status = Open a database, such as WTHOR or RIF, or My games.
bad_years = A year is 1997, or a range such as 1990-1999.
games_reaching = { $count } of { $total } games reach this position
reading_games = Reading games
no_games_of_kind = it holds no games of { $game }
none_of_my_games = My games has no games of { $game } yet.
database_changed = { $file } has changed, and that game is no longer as it was listed. The list is being brought up to date.
some_left_out = 
    Games or files that could not be read, and were left out: { $count }. The first:
    { $why }

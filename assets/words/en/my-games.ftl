## What became of an opened game

record_opened = Step through it with the wheel, or click REVIEW.
unknown_game = this version has no game called { $name }

## My games

opponent_computer = { $level } ({ $side })
opponent_watched = { $level } (both)
opponent_record = A record
opponent_friend = A friend
unfinished = Unfinished
you_won = You won
you_resigned = Resigned
you_lost = You lost
used_both = hints, undo
used_hints = hints
used_undo = undo
game_column = Game
opponent_column = Opponent
moves_column = Moves
help_column = Helped by
tally_heading = Won-lost
tally_key = In brackets: how many of the wins used hints or undo.
my_games = My games
my_games_failed = The list could not be read.
my_games_loading = Reading...
my_games_empty = Games come here when they end, or are replaced.
delete_game_question =
    Delete the { $game } game of { $date }?
    This cannot be taken back.
cannot_open_entry = This game cannot be opened: { $why }.

## What became of an opened game

record_opened = Step through it with the wheel, or click REVIEW.
    .touch = Step through it with UNDO and REDO, or tap REVIEW.
unknown_game = this version has no game called { $name }

## My games

opponent_computer = { $level } ({ $side })
opponent_watched = { $level } (both)
opponent_record = A record
opponent_friend = A friend
unfinished = Unfinished
you_won = You won
you_resigned = Resigned
you_won_by = Won { $own }-{ $other }
you_lost_by = Lost { $own }-{ $other }
you_lost = You lost
used_both = both
used_hints = hints
used_undo = undo
game_column = Game
title_column = Title or opponent
moves_column = Moves
help_column = Help
tally_heading = Won-lost
tally_key = In brackets: how many of the wins used hints or undo.
my_games = My games
my_games_failed = The list could not be read.
my_games_loading = Reading...
my_games_empty = Every game and study that you begin is kept here.
delete_game_question =
    Delete the { $game } game of { $date }?
    This cannot be taken back.
cannot_open_entry = This game cannot be opened: { $why }.
delete_rated_question =
    { $question }
    It is rated and unfinished, so it will count as lost.
a_study = A study
other_rungs = Others
rename = Rename
rename_title = The game's title
rename_status = Type a title and press Enter.
    .touch = Tap the box to type a title.
taken_by_other_window = This game is now open in another window. My games will bring it back here.
deleted_in_other_window = This game has been deleted in another window.
deleted_since_listed = This game has been deleted since the list was made.

## The rule of a record

rule_assumed = No rule is named, so it is read as { $rule }.
assumed_rule = { $rule }?
assumed_rule_tip = The record names no rule. Click to choose one.
change_rule_tip = Change the rule. The moves and notes stay.
assumed_rule_question =
    This record names no rule, so it is read as { $rule }.
    Which rule was it played under?
change_rule_question =
    The rule is { $rule }.
    The moves and notes stay if you choose another.
rule_refuses_start = { $rule } does not allow the first position, so the rule is as it was.
rule_refuses_pass = { $rule } does not allow the pass after move { $number }, so the rule is as it was.
rule_refuses_move = Under { $rule }, a line is over before its move { $number }, { $mv }. So the rule is as it was.
comment_too_long = That is too long for a comment. Nothing was pasted.

## Preparing against a player

swap_names_tip = The same player, with the other colour (Ctrl+W).
filter_status = Type to filter. Click a heading to sort. Enter opens.
side_score = { $who }: { $score }% (won { $won }, drawn { $drawn }, lost { $lost })
player_as = { $name } as { $side }
players_as = { $count } players as { $side }
sorting = Sorting: { $share }%

## Looking at one game

about_game =
    Black: { $black }
    White: { $white }
    { $event }
    { $date }
move_of_game = Move { $number } of { $count }
next_played = { $side } played { $mv } next.
found_position = Position
found_position_tip = Go back to the position that you searched for.
study_found_tip = Put this game on the study board.
close_viewer_tip = Back to the list. Your study is as you left it.
viewer_status = Step through the game with the arrows or the wheel.
shown_from_index = The file cannot be read now, so this has no comments.

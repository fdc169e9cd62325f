## The list

players_row = Players...
players_title = Players
players_status = Each player has their own games, ratings and stars.
unnamed_player = Player { $number }
choose_player_tip = Play as { $name }.
new_player = New player
new_player_tip = Add someone who shares this computer.
players_full = There is room for { $most } players.
change_player = Name and picture
change_player_tip = Change those of the player who is chosen.
cannot_switch = This player's work is not saved yet, so it stays open. { $cause }

## One player

player_name = Name
player_picture = Picture
player_status = Type a name, click a picture, and then OK.
name_wanted = Type a name first.
name_too_long = A name can have { $most } letters at most.
name_taken = Another player has that name.
remove_player = Remove
remove_question = Remove { $name } from the list? Nothing is deleted: a new player of the same name gets it all back.

## Two at one board

guest = A guest
next_friend = Change 2P
next_friend_tip = Seat another player, and your score is kept.
rivals_score =
    { $first }: { $first_wins }
    { $second }: { $second_wins }
scored_result =
    { $text }

    { $score }

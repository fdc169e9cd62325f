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
    .touch = Tap the box to type a name, then a picture, then OK.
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

## To another computer

export_player = Export
export_player_tip = Save this player in a file, to take anywhere.
export_title = Save the player, with every game and star
import_player = Import
import_player_tip = Add a player from such a file.
player_imported = { $name } is here now, with every game and star.
player_renamed = That name was taken, so this player is here as { $name }. The other is unchanged, and can be removed under Players.
cannot_transfer = The player could not be moved: { $why }. Nothing was changed.
player_file_newer = this player is from a newer version of the game
player_file_damaged = this player's file is damaged ({ $reason })
player_file_stray = no player has a file called { $name }

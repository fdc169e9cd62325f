## Lists of games

game_list_status = Double-click a game to open it.
    .touch = Tap a game, and then Open.
open = Open
game_count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
number_column = No.
black_column = Black
white_column = White
date_column = Date
result_column = Result
unnamed_game = { $game }, { $count } moves
picker_title = Games in { $source }
games_in_guessed = { $games }, guessed to be in { $encoding }
unreadable_game = ({ $fault })

## Opening, saving, copying and pasting

cannot_open = Cannot open { $source }: { $why }.
which_game = These moves could be Reversi or Gomoku. Which game is it?
which_game_status = Choose the game that these moves belong to.
pasted_text = the pasted text
paste = Paste
copy = Copy
errand_failed = That did not work. The game is as it was.
copied = The moves are on the clipboard.
copied_part = Copied { $count } of the { $length } moves, up to the one shown.
copied_without = Copied the moves, without { $what }.
copied_part_without = Copied { $count } of { $length }, without { $what }.
cannot_copy = Cannot copy: { $why }.
cannot_save_file = Cannot save { $name }: { $why }.
saved_one_line = Saved one line (.sgf holds all) as { $name }.
saved_no_comments = Saved without comments (.sgf holds all) as { $name }.
saved_bare_line = Saved without variations and comments as { $name }.
saved_among = Saved as game { $number } of { $name }.
saved_in_utf8 = { $name } is now in UTF-8, since this game's text cannot be kept in { $encoding }. The other games say what they did before.
one_above_another =
    { $first }
    { $second }
saved_as = Saved as { $name }.
clipboard_empty = There is no text on the clipboard.
clipboard_silent = The clipboard does not answer. Try again.

## The file dialog

open_dialog_title = Open a game, a puzzle or a player
save_dialog_title = Save the game
open_status = Double-click a file, or type a part of its name.
    .browser = Click Choose..., or drop a file here.
    .touch = Tap Choose... to pick a file.
save_status = Type a name and press Enter. Tab changes the format.
    .browser = Save downloads the file under this name.
disk_wait = Waiting for the disk...
no_file_chosen = Choose a file, or type its name.
save = Save
folder_label = Folder
name_label = Name
filter_label = Show
format_label = Format
name_column = Name
size_column = Size
kilobytes = { $size } kB
megabytes = { $size } MB
parent_folder = (the folder above)
place_documents = Documents
place_desktop = Desktop
place_downloads = Downloads
place_home = Home
place_computer = Computer
game_files = Games
game_files_tip = Only the kinds of file that hold games and puzzles.
all_files = All files
all_files_tip = Every file. A game opens whatever its name.
sgf_tip = SGF holds the whole game, with lines and comments.
ggf_tip = GGF, for other Reversi programs. It holds one line.
psq_tip = For Piskvork and Gomocup. It holds one line.
text_tip = Plain text, to read or to send. It holds one line.
replace_question =
    There is already a file called { $name }.
    Replace it?
replace = Replace
unread_question =
    { $name } cannot be read: { $why }.
    Replace it, and lose any games that it holds?
update_question =
    This is game { $number } of the { $count } in { $name }.
    Update it there? The others stay as they are.
add_question =
    { $name } holds { $count } games.
    Add this one after them?
changed_in_file = The file no longer holds this game as it was opened.
more_in_file = The file holds more of this game than was opened.
format_leaves_out = A .{ $extension } file holds only the line on the board, without { $what }.
update_game = Update
add_game = Add to it

## Encodings

encoding = Encoding
encoding_button = Encoding...
encoding_tip = If names or comments look wrong, choose here (Ctrl+E).
    .browser = If names or comments look wrong, choose here.
encoding_title = Read the file as
encoding_status = Choose by the language of the names and comments.
encoding_doubt = In this file, { $doubt }. If its text looks wrong, choose another with the Encoding button in Open.
encoding_use_column = For
automatic_encoding = Automatic
declared_or_guessed = As declared, or a guess
for_simplified_chinese = Simplified Chinese
for_traditional_chinese = Traditional Chinese
for_japanese = Japanese
for_korean = Korean
for_western_europe = Western European
for_central_europe = Central European
for_baltic = Baltic
for_cyrillic = Cyrillic
for_any_language = Any language

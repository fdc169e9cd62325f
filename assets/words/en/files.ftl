## Lists of games

game_list_status = Double-click a game to open it.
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
cannot_copy = Cannot copy: { $why }.
cannot_save_file = Cannot save { $name }: { $why }.
saved_one_line = Saved one line (.sgf holds all) as { $name }.
saved_as = Saved as { $name }.
clipboard_empty = There is no text on the clipboard.
clipboard_silent = The clipboard does not answer. Try again.

## The file dialog

open_dialog_title = Open a game or a puzzle
save_dialog_title = Save the game
open_status = Double-click a file, or type a part of its name.
save_status = Type a name and press Enter. Tab changes the format.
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

## Words that many screens share

ok = OK
message_box_status = Click OK, or press Enter.
    .touch = Tap OK.
ctrl_key = Ctrl+{ $letter }
f11_key = F11
close = Close
cancel = Cancel
play_again = Play again
quit = Quit
quit_button = QUIT
quit_tip = Back to the cover. The game is kept.
new_button = NEW
undo_button = UNDO
undo_tip = Take a move back (right click, or Backspace).
    .touch = Take a move back.
redo_button = REDO
redo_tip = Make the move again (Ctrl+Y).
    .touch = Make the move again.
hint_button = HINT

## The frame, the menus and the home screen

program_title = Black and White World
game_menu = Game
help_menu = Help
exit_menu = Exit
my_games_row = My games...
open_row = Open...
save_as_row = Save As...
copy_row = Copy moves
paste_row = Paste moves
options_row = Options...
mute_row = Sound on/off
sound_is_on = Sound is on.
sound_is_off = Sound is off. Ctrl+M turns it on again.
    .browser = Sound is off.
full_screen_row = Full screen
topics_row = Topics
about_row = About...
home_invitation = Click a game to play. F1 shows the rules.
    .touch = Tap a game to play. Help has the rules.
new_to_games = New to these games?
new_to_games_tip = Learn the rules by playing them, in a few minutes.
home_status = Welcome! Choose a game to begin.

## Options

options_title = Options
option_animations = Animations
option_animations_tip = Discs flip and stones slide, or change at once.
option_legal_moves = Legal-move marks
option_legal_moves_tip = Dots show where you may play in Reversi.
option_coordinates = Coordinates
option_coordinates_tip = Letters and numbers around the board.
option_sound = Sound
option_sound_tip = Beeps for moves and results. Ctrl+M works at any time.
    .browser = Beeps for moves and results.
option_coach_watches = Coach watches
option_coach_watches_tip = After a bad move, the coach offers it back.
option_language = Language
option_on = On
option_off = Off
options_status = Changes take effect at once, and are kept.

## About

about_version = Version { $version }
about_fonts = Fonts
font_small = font8x8
font_small_makers = Daniel Hepper
font_small_chinese = Boutique 9x9
font_small_chinese_makers = Cen-cyun Liu
font_tall = GNU Unifont
font_tall_makers = Roman Czyborra,
font_tall_more_makers = Paul Hardy and others
font_stroked = Hershey
font_stroked_makers = Dr. A. V. Hershey
about_status = Click or press a key to go back.
    .touch = Tap to go back.
licences = Licences
licences_tip = The terms of the fonts and libraries in the game.
licence_part_column = Part
licence_terms_column = Terms
licence_read = Read
licences_status = Choose a part and click Read. Esc closes.
    .touch = Choose a part and tap Read.

## The window for a long text

reader_status = The wheel or the arrows scroll. Esc closes.
    .touch = Drag the text to scroll.

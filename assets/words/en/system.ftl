## When the window cannot open, or the program fails

no_display = There is no display to open a window on: start the game from a desktop that has X11 or XWayland.
no_library = The game needs the library { $name }: install it (the package { $package } on Debian and Ubuntu) and start again.
no_opengl =
    { $system ->
        [windows] The game needs OpenGL 2.1: install the driver for your graphics card and start again.
        [macos] The game could not open an OpenGL window: start it from the Mac's own desktop.
       *[linux] The game needs OpenGL 2.1, which this display does not offer: install your graphics driver (or the package libgl1-mesa-dri) and start again.
    }
details_in_log = the details are in { $path }
no_log = no log could be written ({ $panic })
task_failed = A task in the background failed. You can play on, and { $details }
must_close = Black and White World has met a fault and must close. Your game is saved, and { $details }
failure_title = Something went wrong

## What the system says of a file. Other languages choose by the name of Rust's `ErrorKind`

system_error =
    { $kind ->
       *[Other] { $text }
    }

## Trouble with stored files

damaged_at_line = at line { $line }
no_version = it has no version
no_home_folder = there is no home folder
folder_held = another window holds the folder
program_fault = the program has a fault
disk_full = the disk is full
folder_read_only = the folder is read-only
cannot_store = Cannot save: { $cause }. You can play on, but new moves and settings may be gone after you exit.
file_set_aside = { $name } is damaged ({ $reason }). It was set aside as { $aside }
file_left_damaged = { $path } cannot be read ({ $reason }). It was left untouched.
file_is_newer = { $path } is from a newer version of the game. Such files are left untouched.
entries_damaged =
    { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } damaged, and left untouched in { $path }
entries_newer =
    { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } from a newer version, and left untouched in { $path }
changed_in_two_windows = A game was changed in two windows at once. My games has both versions.
not_saved_flag = NOT SAVED
exit_unsaved =
    Your latest moves or settings are not saved: { $cause }.
    Mend that and try again, or cancel and use Save As to keep the game elsewhere.
try_saving_again = Try again
exit_anyway = Exit anyway
store_notice_title = Saved games

## Why a stored game makes no sense

unmatched_brackets = its brackets do not match
stored_move_is_none = move { $number }, { $mv }, is no move
note_without_move = a comment belongs to no move

## In a browser

browser_full = the browser has no more room for this page
browser_denies = this browser stores nothing for the page
close_the_tab = You can close this tab now.
worker_failed = The browser could not finish the computer's thinking. Your game is as it was, and you can play on.
page_crashed = Black and White World has met a fault. Your game is saved: reload the page to go on.
clipboard_refused = The browser did not let the game use the clipboard. Ctrl+V still pastes, and so do files.
    .touch = The browser did not let the game use the clipboard. Open and Save As still work.
file_unread = the browser could not read it
place_visit = This visit
pick_files = Choose...
copy_link_row = Copy link
link_copied = A link to this game is on the clipboard.
link_opened = This game came in a link. Your own is kept.
this_link = this link

## Under a finger

turn_sideways = Turn the screen sideways, for a larger board.
take_back_button = Take back
aiming_status = Tap the same point again to place the stone.

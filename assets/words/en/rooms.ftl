## The way in

friend_elsewhere = At another screen
invite = Invite
invite_tip = Invite a friend at another screen to this game.
join = Join
join_tip = Join a friend who has sent you a code or a link.
invitation_title = Invite a friend
join_title = Join a friend
your_name_label = Your name
code_label = Code or link
server_label = Server
where_label = Your friend
on_this_network = On this network
on_this_network_tip = At home or in a classroom. This computer is the host.
through_server = Further away
through_server_tip = Through a server that somebody you know runs.
knock = Knock
door_at_home = You get a code and a link to give your friend. If the system asks whether this game may use the network, allow it.
door_on_server = Type the address of a server that you, your school or your club runs with bww-cli serve. The game has no server of its own.
door_to_join = Type the code on your friend's screen, or paste their link. They see your name, and let you in.
door_to_follow = You are invited to a game. Your friend sees your name, and lets you in. A first name or a nickname is enough.
door_status = Enter goes on, and Esc cancels.
    .touch = Tap a field to type in it.
joining_leaves = You are in another room. To knock here is to leave that one, and its game.
not_a_code = That is not a room's code or link. Look at it again: a code has 6, 8 or 11 letters and digits.
not_a_server = Type the server's address, such as games.example.org or 192.168.1.5:8640.

## The card of links

links_button = LINK
links_tip = Show the links for your friend and for watchers.
watchers_title = For watchers
advice_at_home = On this network, your friend scans the square or opens the link. In their own copy of the game, they click Join and type the code.
advice_at_home_without_page = On this network, your friend starts their own copy of the game, chooses Gomoku or Reversi, clicks Join and types the code. A browser cannot join, since the page is not installed beside this program.
advice_on_server = Your friend scans the square or opens the link. In their own copy of the game, they click Join and paste the link.
advice_on_server_without_page = In their own copy of the game, your friend clicks Join and pastes the link, or types the code and the server's address. This server has no page for a browser.
advice_link_only = Your friend scans the square or opens the link, or pastes it into their own copy of the game.
advice_paste_only = Send them this link, to paste into their own copy of the game.
advice_for_watchers = Anyone with this link can watch. They cannot move, speak or take a seat.
on_no_network = This computer is on no network. Connect it to the same Wi-Fi as your friend, and the code will appear here.
copy_room_link = Copy link
copy_room_link_tip = Put the link on the clipboard, to send in a message.
room_link_copied = The link is on the clipboard.
link_for_watchers = For watchers
link_for_watchers_tip = Show the link that lets others watch.
link_for_friend = For my friend
link_for_friend_tip = Show the link that leads to the other seat.
other_address = Other address
other_address_tip = This computer has several. Try another if one fails.
close_room = Close the room

## On the way

calling_title = One moment
calling = Calling { $place }
opening_room = Opening the room...
cut_title = No connection yet
cannot_reach =
    Cannot reach { $place }
    The cause: { $why }.

    The game keeps trying. Check the code or the address. At home, both must be on the same network, with the room open and the host's firewall allowing the game.
cannot_host =
    The room cannot be opened: { $why }.

    The game keeps trying.
knocking_title = Knock, knock
knocking = Waiting for your friend to let you in.
knock_title = Somebody knocks
knock_question = { $name } would like to play.
knock_again_question = { $name } would like the seat of your friend, who is away. If this is your friend again, let them in.
let_in = Let in
turn_away = Turn away
refused_title = Not in the room
retype = Change it
play_here = Play here
room_is_newer = This room is of a newer version of the game. Get the latest version, and then try again.
    .browser = This room is of a newer version of the game. Open its own link, and reload the page.
room_is_older = This room is of an older version of the game. Ask whoever runs it to update it, or open its link in a browser.
no_such_room = There is no such room. Its code may be mistyped, or it may have closed.
room_is_full = This room has its two players. Ask them for the link for watchers.
turned_away = You were not let in.
too_many_guesses = Too many wrong codes have come from here. Wait a minute, and then try again.
server_is_busy = There is no space just now. Try again later.
server_is_private = That address is somebody's own game, and opens no rooms for others. Ask them to invite you.
name_refused = The room does not take that name.
terms_refused = The server does not run a game from this position, or on these terms.
talk_garbled = The game and the room did not understand each other.
seat_elsewhere = You are playing this game in another window now.
room_closed = The room has closed.

## Why a link is down, each as a clause

link_unanswered = nothing answers
link_silent = nothing has come for a while
link_busy = the server is busy or down
link_no_rooms = that address has no rooms
link_untrusted = its certificate is not trusted
link_insecure = HTTPS failed ({ $why })
link_barred = this page may not call it, so open the link itself
port_taken = another program has its port
house_stopped = the game cannot be stored
rooms_in_use = another server is using that folder
rooms_newer = a newer version has stored them
no_page_here = This room has no page for a browser. Paste the link into your own copy of Black and White World.

## In the room

your_friend = Your friend
card_friend = Friend
card_away = away
card_left = has left
card_invited = invited
watching = { $count } watching
cut_banner = No connection: { $why }. Trying again...
is_away = { $who } is away, and can come back.
is_away_timed = { $who } is away, and can come back. The clocks run on.
has_left_room = { $who } has left the room.
your_turn_status = Your move, as { $side }. Right click asks to take back.
    .touch = Your move, as { $side }. Tap where the stone should go.
friends_turn_status = { $who } is to move, as { $side }.
room_waiting_status = Waiting for the second player.
room_cut_status = No connection. The game goes on when it is back.
room_unfinished_status = The game has ended with no result.
room_looking_back_status = Move { $number } of { $length }. The board leads back to the game.
room_game_over = The game is over.
click_as_watcher = You are watching this game.
click_on_friends_turn = Wait a moment: { $who } is to move.
leave_room_first = First finish this game, or leave the room with QUIT.

## Asking, and leaving

take_back_asking_tip = Ask to take your move back (right click).
    .touch = Ask to take your move back.
rematch_button = AGAIN
rematch_tip = Ask for another game.
yes_button = Yes
yes_tip = Agree to it.
no_button = No
no_tip = Say no. To make a move says no too.
asks_take_back = { $who } asks to take a move back.
asks_draw = { $who } offers a draw.
asks_rematch = { $who } would like another game.
asked_take_back = You have asked to take your move back.
asked_draw = You have offered a draw.
asked_rematch = You have asked for another game.
take_back_declined = Your friend says no: the move stands.
friend_declined_draw = Your friend would rather play on.
rematch_declined = Your friend does not want another game now.
no_move_of_yours = There is no move of yours to take back.
already_declined = Your friend has already said no to that.
already_asked = One question is still waiting for its answer.
leave_tip = Leave the room.
leave_title = Leave the room?
leave = Leave
stay = Stay
close_room_question = The room will close, and its code and link will stop working.
leave_early_question = The game has not begun, and ends with no result.
leave_resigns_question = To leave now is to resign.
leave_or_adjourn_question = To leave now is to resign. To go on another day instead, just close the game: it opens in this room again.
leave_unfinished_question = The game will go to My games unfinished, and you cannot come back to this room.

## All that can be said. A button holds 12 letters

say_heading = Say
say_tip = Your friend reads it in their own language.
says = { $who }: { $words }
too_talkative = Wait a little before you say more.
say_hello = Hello!
say_good_luck = Good luck!
say_nice_move = Nice move!
say_oops = Oops!
say_one_moment = One moment
say_thanks = Thank you!
say_good_game = Good game!

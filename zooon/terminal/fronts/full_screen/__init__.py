"""The full-screen front: the table above, and a prompt and a footer below. Begin at `front.py`.

A flow calls the front, which runs a screen. A screen is a coroutine. It shows a `Frame` in the
window, awaits an `Input`, and repeats until it has an answer.

front             `FullScreenFront` is all that a flow sees. It picks the screen for each call.

move_screen       `MoveScreen` passes inputs to one `Decision`, which owns the cursor.
menu_screens      Screens for choosing from a list, entering names and reading a page.
waiting_screens   Screens for showing the last move, waiting for a bot and passing the keyboard.

screen_state      `ScreenState` holds what screens share: the window, the settings, and texts for
                  the caption, such as an error or a tutorial's instruction.
frame             A `Frame` is what a screen asks the window to show.
input_events      An `Input` is what the window passes back: a key, a click or a timeout.

window            `Window` owns the terminal, the input line and the running flow.
scrolling         `Scroller` holds the scroll position of a frame that is taller than the window.
sprite_container  `SpriteContainer` copies rows to prompt_toolkit, and finds what the mouse is on.
key_input         `WholeKeys` reassembles escape sequences that arrive in pieces.
key_bindings      Which keys become inputs, and which edit the input line.
"""

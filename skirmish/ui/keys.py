"""Every key, as the help lists it."""

from skirmish.rules.rulebook import every_verb
from skirmish.ui.edit.tools import TOOLS

PLAYING = {
    "Click": "Select a model, move to a spot or attack an enemy",
    "Tab": "The next model that can act",
    "Arrows": "Move the pointer; with Shift, finely",
    ", and .": "Point at the last or the next enemy",
    "Enter": "Click at the pointer; with Shift, go by way of it",
    "1 to 9": "Choose from an open list",
    "Right click, Esc": "Cancel, as Ctrl and a click does; then leave",
    "E": "End the turn",
    "H": "A hint; again, to take it",
    "Z, Y": "Undo, redo",
    "P": "Tape measure: drag to measure",
    "F2 to F7": "Overlays, for the selected model",
    "'": "The overlay of what the sentries watch",
    "/": "The mission: every goal, and your own briefing",
    "Wheel, + and -": "Zoom, as Ctrl and two fingers do",
    "Drag, two fingers": "Pan, once zoomed in",
    "Home, 0": "The whole table",
    "Space": "Skip the animation, as any key does",
}
ANYWHERE = {
    "Tab, then Space": "Reach and press any button of a menu or a page",
    "F1": "This help",
    "F8": "Mute",
    "F9": "Lift the darks, for a washed-out projector",
    "F10": "Preferences, with a button for each of these",
    "F11": "Full screen",
    "F12": "Open or close the projector view",
}
TREKKING = {
    "Enter": "Set out, march, sleep or fight",
    "M, H": "The map; advice",
    "1 to 5, Backspace": "Script a journey's action; take it back",
}
HEROES = {"N, Enter": "A new hero; create, or level up", "F, J": "Take the party to a fight, on a journey"}
LEARNING = {"Page Down, Up": "Skip a lesson, start it again"}
MENU = {
    "Up, Down, Enter": "Choose a scenario",
    "C, L, X, H, D, R": "Continue, learn to play, expeditions, heroes, the demo, replays",
    "Enter, R, P": "At the set-up: begin, referee, playtest",
}
REPLAY = {
    "Space": "Play or pause",
    "Left, Right": "One action back or on",
    "Page Up, Down": "One turn back or on",
    "Home, End": "The start, the end",
    "[ and ]": "Slower, faster",
    "T": "Take over from here",
    "G, R": "Save an animation, a report",
    "+ and -, 0": "Zoom; the whole table",
    "Esc": "Leave",
}
REFEREE = {
    "Drag": "Put a model, a light or an objective anywhere",
    "G": "Put the selected model at the pointer",
    "Q": "Overrule: stances, wounds, lights, doors, the alarm, the turn",
    "Digits": "The die that was rolled",
    "Space": "Roll that die for me",
}
PROJECTOR = {
    "C": "Calibrate, or finish",
    "Drag; Tab, arrows": "Move a corner; choose one and nudge it",
    "R": "Turn the table by a quarter",
    "Backspace": "Start the calibration again",
    "G": "The painted table, or only its light",
    "F, Esc": "Full screen; close",
}
DEMO = {
    "Any key": "Take a side, or learn to play",
    "Page Down": "The next scenario",
    "Esc": "Leave, unless it is a kiosk",
}
EDITOR = {
    "Ctrl+S, Ctrl+O": "Save (with Shift, under a new name), open",
    "Ctrl+P": "Print",
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
    "Ctrl+A, Ctrl+D": "Select everything, duplicate",
    "Delete": "Delete",
    "R, Shift+R": "Turn by 15 degrees",
    "Enter, Esc": "Finish a line, abandon it",
    "[ and ]": "Step through the light levels",
    "G, U, K": "Snap, units, work light",
    "P": "Play this table",
    "Arrows, Ctrl+drag": "Pan",
    "F2 to F7, '": "Overlays",
}
# By tab, its columns.
PAGES: dict[str, list[dict[str, dict[str, str]]]] = {
    "Keys for playing": [
        {"At the table": PLAYING},
        {"Orders": {verb.key: f"{verb.name}: {verb.help}" for verb in every_verb() if verb.key}},
    ],
    "Keys for club night": [
        {"Anywhere": ANYWHERE, "The menu": MENU, "The demo": DEMO, "Refereeing": REFEREE},
        {
            "A replay": REPLAY,
            "In the projector's window": PROJECTOR,
            "The tutorial": LEARNING,
            "An expedition": TREKKING,
            "Heroes": HEROES,
        },
    ],
    "Keys for the editor": [{"Editing": EDITOR}, {"Tools": {tool.key: tool.name for tool in TOOLS if tool.key}}],
}

"""Any keyboard's keys, as the ones that the help lists."""

import string
import sys

import pygame

LETTERS = {pygame.KSCAN_A + number: ord(letter) for number, letter in enumerate(string.ascii_lowercase)}
DIGITS = {pygame.KSCAN_1 + number: ord(digit) for number, digit in enumerate("1234567890")}
KEYPAD = {pygame.KSCAN_KP_1 + number: digit for number, digit in enumerate("1234567890")}
SIGNS = {
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
}
# Outside a text field SDL does not say what AltGr types. These are where European layouts put the two brackets.
WITH_ALT_GR = {
    **dict.fromkeys([pygame.KSCAN_8, pygame.KSCAN_5, pygame.KSCAN_F, pygame.KSCAN_LEFTBRACKET], pygame.K_LEFTBRACKET),
    **dict.fromkeys(
        [pygame.KSCAN_9, pygame.KSCAN_6, pygame.KSCAN_MINUS, pygame.KSCAN_G, pygame.KSCAN_RIGHTBRACKET],
        pygame.K_RIGHTBRACKET,
    ),
}
ALT_GR = pygame.KMOD_MODE | (pygame.KMOD_ALT if sys.platform == "darwin" else pygame.KMOD_RALT)


def as_listed(event: pygame.Event) -> None:
    """A Latin letter goes by what is printed on its key. A digit, or a letter of another script, by where it is."""
    place = getattr(event, "scancode", None)
    is_ascii = 0 < event.key < 128
    if place in WITH_ALT_GR and event.mod & ALT_GR:
        event.key = WITH_ALT_GR[place]
        event.mod = pygame.KMOD_NONE
        event.unicode = ""
    elif place in DIGITS:
        event.key = DIGITS[place]
        event.unicode = chr(DIGITS[place])
    elif place in KEYPAD:
        event.unicode = KEYPAD[place]
    elif place in LETTERS and not (is_ascii and (chr(event.key).isalpha() or chr(event.key) in ",.")):
        event.key = LETTERS[place]
    elif place in SIGNS and not is_ascii:
        event.key = SIGNS[place]

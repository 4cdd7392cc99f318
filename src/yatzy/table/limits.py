"""The bounds that keep every stored event small."""

SEATS = 6
SEATS_A_DEVICE = 4
# Players and spectators together: room for a school class.
PEOPLE = 40
NAME_LENGTH = 24
DEVICES_A_MEMBER = 4
REMEMBERED_COMMANDS = 8
REMEMBERED_DEPARTURES = 6
COMMAND_ID_LENGTH = 128
MOVE_LENGTH = 100
SETTINGS_BYTES = 2048
CONTRIBUTION_BYTES = 32
CLOCK_SECONDS = range(5, 86_401)
# A game that runs longer than this is ended, so that its record can always be read.
EVENTS_A_GAME = 20_000

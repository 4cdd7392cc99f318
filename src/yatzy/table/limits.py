"""The bounds that keep every stored event small, and their number in step with the play."""

SEATS = 6
SEATS_A_DEVICE = 4
# Players and spectators together: room for a school class.
PEOPLE = 40
NAME_LENGTH = 24
PASSWORD_CHARACTERS = 128
DEVICES_A_MEMBER = 4
REMEMBERED_COMMANDS = 8
REMEMBERED_DEPARTURES = 6
COMMAND_ID_LENGTH = 128
MOVE_LENGTH = 100
SETTINGS_BYTES = 2048
CONTRIBUTION_BYTES = 32
CLOCK_SECONDS = range(5, 86_401)
# A game ends after this many moves; no other event counts. With its changes of rules, that makes
# as many steps as a record may have.
EVENTS_A_GAME = 19_800
RULE_CHANGES_A_GAME = 200

# Changes that are not moves, less one for each move since: see allowances.py.
CHANGES_A_GUEST = 200
# Of all guests together. Newcomers stop first, so coming and going leaves the others their share.
CHANGES_BEFORE_SLOW_JOINS = 500
SLOW_JOIN_SECONDS = 60
CHANGES_BEFORE_A_JOIN = 800
CHANGES_OF_GUESTS = 1_000
# Of all who have been host. The role passes on long after the host can change nothing more.
CHANGES_OF_HOSTS = 1_000
CHANGES_BEFORE_A_NEW_HOST = 2_500

"""The bounds that keep every stored event small, and their number in step with the play."""

# In milliseconds, as all of a table's times.
HOUR = 3_600_000
DAY = 24 * HOUR

SEATS = 6
# With real dice, all of them can be on one.
SEATS_A_DEVICE = 4
# Players and spectators together: room for a school class.
PEOPLE = 40
NAME_LENGTH = 24
TABLE_NAME_LENGTH = 40
# Between the ends of two games.
RENAMINGS = 12
PASSWORD_CHARACTERS = 128
DEVICES_A_MEMBER = 4
REMEMBERED_COMMANDS = 8
REMEMBERED_DEPARTURES = 6
COMMAND_ID_LENGTH = 128
MOVE_LENGTH = 100
SETTINGS_BYTES = 2048
CONTRIBUTION_BYTES = 32
CLOCK_SECONDS = range(5, 7 * 86_400 + 1)
# A clock of this length or more belongs at a leisurely table.
LEISURELY_CLOCK_SECONDS = 3600
# After this long without a sign of a leisurely table's host, a player may take the role.
HOST_SILENT_DAYS = 14
# A longer pause between the ends of two games begins a new evening.
EVENING_PAUSE_HOURS = 6
# A game ends after this many moves and undos; no other event counts. With its changes of rules,
# that makes as many steps as a record may have.
EVENTS_A_GAME = 19_800
RULE_CHANGES_A_GAME = 200
# Otherwise one player could bring a game to that end.
UNDOS_A_ROLL = 5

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

CHAT_LINE_LENGTH = 200
# The chat keeps its latest lines, as far as both of these allow.
CHAT_LINES = 100
CHAT_BYTES = 16 * 1024
GAMES_A_PAGE = 20
# Of one rule set. Room is made by forgetting whoever has played least.
NAMES_IN_STANDINGS = 40
TABLES_A_TRANSFER = 60
TRANSFER_MINUTES = 10
# A day's histogram has a place for each whole point up to this, which also takes all above.
HIGHEST_COUNTED_LOSS = 400
# A day's secret and figures.
DAYS_KEPT = 400
PUSH_ENDPOINT_LENGTH = 2048
# Between two nudges to one member.
NUDGE_PAUSE_HOURS = 24

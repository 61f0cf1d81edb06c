"""The native host's limits, beside the service's own. docs/hosting.md lists the main ones."""

BODY_BYTES = 2_000_000
MESSAGE_BYTES = 32_768

# Requests and socket messages: so many a second, and so many at once. A household shares an address.
VISITOR_RATE = (50, 400)
ADDRESS_RATE = (250, 2_000)
BYTES_COUNTED_AS_A_REQUEST = 20_000

WORKERS = 4
"""The most that one visitor may use in each lane. A lane has one more, which is then free for others."""

SECONDS_BETWEEN_PINGS = 4
SECONDS_TO_ANSWER_A_PING = 6

CODE_LENGTHS = (8, 100)
"""The shortest access code, and the longest."""
# Tries at the access code: so many a second, and so many at once.
CODE_TRIES_AN_ADDRESS = (1 / 30, 10)
CODE_TRIES_IN_ALL = (1 / 5, 100)

SECONDS_BETWEEN_EXPIRIES = 3600

PUSH_SERVICES = (
    r"https://(?:fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
"""The origins that the server may post to: Chrome's, Chromium's, Firefox's, Safari's and Edge's."""
PUSH_ENDPOINT_LENGTH = 2_000
PUSH_SUBSCRIPTIONS = 10_000
PUSH_DEVICES_A_SEAT = 8
PUSH_THREADS = 4
PUSH_MESSAGES_WAITING = 500
SECONDS_TO_PUSH = 10
SECONDS_A_PUSH_WAITS = 24 * 3600
"""How long a push service keeps a message for a device that is off."""
SECONDS_BEFORE_A_PUSH = 2
SECONDS_BEFORE_A_PUSH_IF_HERE = SECONDS_BETWEEN_PINGS + SECONDS_TO_ANSWER_A_PING + 1
"""A phone that has just gone to sleep seems to be at the table until it misses a ping."""
SECONDS_BETWEEN_REMINDERS = 3600
"""A seat that has not moved since it was notified is left alone for this long."""

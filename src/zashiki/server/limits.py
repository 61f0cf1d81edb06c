"""The native host's limits, beside the service's own. docs/hosting.md lists them."""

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

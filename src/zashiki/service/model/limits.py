"""The service's limits, of which docs/hosting.md lists the main ones."""

MOVES_AT_ONCE = 500
MOVES_IN_SETUP = 5_000
NAME_LENGTH = 24
SEATS = 8
TABLES_IN_A_LIST = 50

REQUESTS_IN_A_QR_CODE = 20
REQUESTS_IN_A_TRANSFER = 20

OPEN_TABLES_A_VISITOR = 100
TABLES_IN_PLAY = 1_000
IDLE_TABLES_IN_MEMORY = 100
IDLE_TABLE_BYTES = 2_000_000
"""Of their packs and deals. The more objects there are, the longer the garbage collector pauses every table."""
VISITORS_A_TABLE = 100
SOCKETS_A_VISITOR = 16
"""At one table."""
SOCKETS = 5_000
SOCKETS_BEFORE_GATHERING = 1_200
SECONDS_TO_GATHER_MOVES = 2
"""How long rivals' moves may wait to share a frame. It is 0 at that many sockets, and this at twice as many."""
NOTICES_KEPT = 50

REMARK_LENGTH = 200
REMARKS_KEPT = 100
"""At one table."""
REMARKS_AT_ONCE = 5
SECONDS_A_REMARK = 3

SECONDS_ON_A_CLOCK = 14 * 86_400
SECONDS_BETWEEN_UPTIME_SAVES = 15

PACKS_A_VISITOR = 50
PACK_BYTES = 1_500_000
PACK_BYTES_IN_ALL = 1_000_000_000

QUEUED_JOBS = 200
"""In each lane."""
QUEUED_JOBS_A_VISITOR = 16
SECONDS_FOR_A_JOB = {"bots": 120, "packs": 120, "reviews": 900}
"""By lane. The clock only aborts a job, and never shapes its answer."""
LONG_JOBS_IN_MEMORY = 200

SECONDS_UNTIL_HOST_IS_GONE = 120

TRANSFER_BYTES = 100_000_000
TRANSFER_LINES = 200_000
TRANSFER_LINE_BYTES = 6_000_000
TRANSFERS_AT_ONCE = 3
SECONDS_TO_UPLOAD = 600
VERSIONS_OF_AN_ITEM = 10
"""Of a game, result or pack that was changed in several places."""

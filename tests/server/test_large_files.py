"""A file of everything may be larger than any other request."""

import http.client
from contextlib import closing

from tests.server.process import PATIENCE
from tests.service.routes.test_transfer import SAMPLE, bring
from zashiki.service.model.limits import TRANSFER_BYTES
from zashiki.service.routes.transfer import IMPORT_PATH


def test_a_file_past_the_usual_limit_is_taken(visitor):
    padded = SAMPLE.read_bytes().replace(b"\n", b" " * 800_000 + b"\n")
    assert len(padded) > 10_000_000
    assert bring(visitor, padded) == {"added games": 4, "added packs": 2, "added results": 4}


def test_a_file_past_its_own_limit_is_refused_before_it_is_sent(visitor):
    with closing(http.client.HTTPConnection(visitor.base_url.netloc.decode(), timeout=PATIENCE)) as connection:
        connection.request("POST", IMPORT_PATH, headers={"Content-Length": str(TRANSFER_BYTES + 1)})
        response = connection.getresponse()
        assert response.status == 413
        assert b"100,000,000 bytes" in response.read()

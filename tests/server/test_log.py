import logging
from asyncio import CancelledError

from palpite.server.log import Sparing, is_news


def test_only_the_traceback_of_a_request_that_was_cut_short_is_left_out():
    faults = [(CancelledError, CancelledError(), None), (KeyError, KeyError(), None), None]
    records = [logging.makeLogRecord({"exc_info": fault}) for fault in faults]
    assert list(map(is_news, records)) == [False, True, True]


def test_each_place_gets_five_lines_a_minute_and_the_last_says_so():
    sparing = Sparing()

    def written(line, second):
        record = logging.makeLogRecord({"lineno": line, "created": second, "msg": "Full"})
        return record.getMessage() if sparing.filter(record) else None

    flood = [written(1, second) for second in range(60)]
    assert (flood[:4], flood[5:]) == (["Full"] * 4, [None] * 55)
    assert "left out" in flood[4]
    assert (written(2, 59), written(1, 60)) == ("Full", "Full")

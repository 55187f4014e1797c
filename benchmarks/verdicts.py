"""Times a verdict with its next card, and the pages of review and training, with a short queue and with a long one.

Two real sites run side by side and are asked in turn over HTTP, so that both meet the same noise.
Each has decided as many pairs as it has waiting.
"""

import argparse
import re
from contextlib import ExitStack

from benchmarks.harness import new_site, p50, p99, report, seconds_of
from benchmarks.pages import signed_in
from tests.support.site import Api

PAGES = [
    *("/review/", "/review/?order=score", "/review/?order=old", "/review/?min_score=90", "/review/?max_score=60"),
    *("/review/?merchant=Seller+1", "/review/?category=category+7", "/review/?kind=same_merchant"),
    *("/review/?match_kind=same-product", "/review/dashboard/merchants/", "/review/dashboard/team/"),
    *("/review/grid/?min_score=50", "/review/groups/", "/review/groups/?q=mug", "/review/groups/1002/"),
    *("/review/history/", "/review/history/?q=mug", "/review/history/?decision=different"),
    *("/review/history/1/", "/review/dashboard/", "/api/v1/pairs/?status=pending", "/api/v1/verdicts/"),
    *("/api/v1/groups/?page_size=50", "/api/v1/hidden-listings/?page_size=50"),
    *("/training/", "/training/threshold/", "/training/models/1/", "/api/v1/training/"),
]


class Moderator:
    def __init__(self, session: Api) -> None:
        self.session = session
        self.deck = session.get("/review/").text

    def press_duplicate(self) -> None:
        first, second = re.findall(r'data-pair="(\d+)"', self.deck)
        headers = {"HX-Request": "true", "X-CSRFToken": self.session.cookies["csrftoken"]}
        form = {"pairs": first, "next": second, "decision": "duplicate"}
        response = self.session.post("/review/decide/", data=form, headers=headers)
        response.raise_for_status()
        self.deck = response.text
        if f'data-pair="{first}"' in self.deck:
            raise RuntimeError("the verdict was not saved")

    def open(self, url: str) -> None:
        self.session.get(url).raise_for_status()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pending", type=int, nargs=2, default=[100, 100_000], metavar=("SHORT", "LONG"))
    parser.add_argument("--verdicts", type=int, default=60, help="half of them are added to each queue beforehand")
    parser.add_argument("--repeats", type=int, default=9, help="of each page")
    arguments = parser.parse_args()
    sizes = f"{arguments.pending[1]:,} against {arguments.pending[0]:,} pending pairs"

    with ExitStack() as stack:
        moderators, queries = [], []
        for pending in arguments.pending:
            site = stack.enter_context(new_site())
            site.add_user("moderator", "admin")
            filler = "from benchmarks.queue_filler import *; fill({}, {}); print_query_count()"
            queries.append(int(site.python(filler.format(pending + arguments.verdicts // 2, pending))))
            moderators.append(Moderator(signed_in(site, "moderator")))

        turns = [[seconds_of(one.press_duplicate) for one in moderators] for _ in range(arguments.verdicts)]
        short, long = zip(*turns, strict=True)
        ratio = p50(long) / p50(short)
        p50s, p99s = (f"{measure(long) * 1000:.0f} and {measure(short) * 1000:.0f} ms" for measure in (p50, p99))
        report(f"Verdict with its next card, {sizes}", f"{ratio:.2f}× (p50 {p50s}, p99 {p99s})", ratio <= 1.5)
        report("Its queries", f"{queries[1]} and {queries[0]}", queries[0] == queries[1])

        for url in PAGES:
            turns = [[seconds_of(one.open, url) for one in moderators] for _ in range(arguments.repeats)]
            short, long = map(p50, zip(*turns, strict=True))
            report(url, f"{long / short:.2f}× ({long * 1000:.0f} and {short * 1000:.0f} ms)", long / short <= 2)


if __name__ == "__main__":
    main()

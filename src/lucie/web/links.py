"""Links that open a game in the page. static/js/play/links.js reads them."""

import json
from typing import Any
from urllib.parse import quote, urlencode


def game_link(root: str, record: dict[str, Any]) -> str:
    """The address of a record's last position, on the site whose root is given."""
    fragment: dict[str, str]
    fragment = {key: json.dumps(record[key]) for key in ("ruleset", "position") if key in record}
    if record["moves"]:
        # Unless the link asks something of the last position, the page shows the first.
        fragment |= {"ask": "solve", "moves": ",".join(record["moves"])}
    deal = f"?deal={record['deal']}" if "deal" in record else ""
    link = f"{root}{quote(record['game'], safe='')}{deal}#{urlencode(fragment, safe=',')}"
    return link.removesuffix("#")

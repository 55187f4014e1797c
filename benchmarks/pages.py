"""Finds every page and API list of a site by following its links, so that a new one cannot escape being timed."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

from tests.support.site import Api, Site

LINK = re.compile(r'(?:<a [^>]*?href|<img [^>]*?src|hx-get)="([/?][^"#]*)"')
DEPTH = 3

# What only a form or a client would ask for.
QUERIES = ("status=in_review", "status=failed", "q=nowhere", "q=real", "q=men&page_size=10")
LISTS = [f"/api/v1/products/?{query}" for query in QUERIES]
TYPED = {"merchant": LISTS, "admin": [*LISTS, "/api/v1/pairs/?status=pending"]}


def signed_in(site: Site, name: str) -> Api:
    session = site.api()
    session.get("/")
    form = {"username": name, "password": site.passwords[name], "csrfmiddlewaretoken": session.cookies["csrftoken"]}
    session.post("/", data=form).raise_for_status()
    return session


def discover(session: Api, role: str) -> dict[str, str]:
    """One URL of each shape that the role may open, by shape."""
    schema = session.get("/api/v1/schema/", params={"format": "json"}).json()
    lists = [path for path, methods in schema["paths"].items() if "get" in methods and "{" not in path]
    found: dict[str, str] = {}
    tried = set()
    level = ["/", *lists, *TYPED[role]]
    for _ in range(DEPTH + 1):
        links = []
        for url in level:
            if (key := shape(url)) in tried:
                continue
            tried.add(key)
            with session.get(url, stream=True) as response:
                kind = response.headers.get("Content-Type", "")
                if response.status_code >= 500:
                    response.raise_for_status()
                if not response.ok or not kind.startswith(("text/html", "application/json", "image/jpeg")):
                    continue  # Not for this role, or a download.
                found[key] = url
                if kind.startswith("text/html"):
                    here = urlsplit(response.url).path
                    links += [here * link.startswith("?") + html.unescape(link) for link in LINK.findall(response.text)]
                elif kind.startswith("application") and isinstance(body := response.json(), dict) and body.get("next"):
                    links.append(body["next"].removeprefix(session.site.url))
        level = links
    return found


def shape(url: str) -> str:
    parts = urlsplit(url)
    query = sorted(
        f"{name}={value if re.fullmatch('[a-z_]+', value) else '…'}" for name, value in parse_qsl(parts.query)
    )
    return re.sub(r"(?<=/)(\d+(?=/)|[0-9a-f]{64})", "N", parts.path) + ("?" + "&".join(query) if query else "")

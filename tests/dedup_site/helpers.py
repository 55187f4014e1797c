import re


def secret_on(page):
    """What a page shows once: a token, a password link or a key."""
    found = re.search(r'id="secret">([^<]+)<', page.text)
    return found and found[1]


def is_signed_in(client):
    return client.get("/api/v1/tokens/").status_code == 200

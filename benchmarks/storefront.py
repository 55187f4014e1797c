"""A check of a three-photo listing against a search by one photo, through the API of a real site.

The photos that are asked about are not in the catalogue. Each listing's three show one product.
"""

import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks import harness, photos
from ml.photos.decoding import decode, encode_jpeg
from tests.support.site import Api


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--count", type=int, default=2000, help="photos in the catalogue")
    parser.add_argument("--queries", type=int, default=60)
    arguments = harness.parse(parser)
    albums = defaultdict(list)
    for path, product in photos.scenario(arguments.shared, "train").items():
        albums[product].append(path)
    asked = [album[:3] for album in albums.values() if len(album) >= 3][: arguments.queries]
    listed = [path for album in albums.values() if album[:3] not in asked for path in album][: arguments.count]

    with harness.new_site() as site, tempfile.TemporaryDirectory() as folder:
        for number, path in enumerate(listed):
            Path(folder, f"photo{number}x.jpg").write_bytes(path.read_bytes())
        admin = site.add_user("operator", "admin")
        site.run("import", folder, "--merchant=shop", "--folders=photos")
        harness.wait_for_checks(admin)
        compare(
            admin, f"{len(listed):,} listings, new photos", [[path.read_bytes() for path in album] for album in asked]
        )
        copies = [encode_jpeg(decode(path), 70) for path in listed[:: len(listed) // len(asked)]]
        compare(
            admin,
            f"{len(listed):,} listings, a copied cover",
            [[copy, *(path.read_bytes() for path in album[1:])] for copy, album in zip(copies, asked, strict=False)],
        )


def compare(admin: Api, case: str, listings: list[list[bytes]]) -> None:
    def search(album: list[bytes]) -> None:
        admin.post("/api/v1/search/", files={"image": album[0]}).raise_for_status()

    def check(album: list[bytes]) -> None:
        files = [("images", photo) for photo in album]
        admin.post("/api/v1/checks/", {"merchant": "other", "title": "New listing"}, files=files).raise_for_status()

    for album in listings[:12]:  # Each thread of the web server sets the model up once.
        check(album)
    times = [(harness.seconds_of(search, album), harness.seconds_of(check, album)) for album in listings]
    searching, checking = (harness.p50(column) for column in zip(*times, strict=True))
    figures = f"{checking / searching:.2f}×; p50 {checking * 1000:.0f} ms against {searching * 1000:.0f} ms"
    harness.report(f"A three-photo check against a one-photo search, {case}", figures, checking <= 2 * searching)


if __name__ == "__main__":
    main()

"""A photo on a thing: what is kept of it, who sees it, and where it goes."""

import json
import random
import struct
import subprocess
import sys
import zlib
from base64 import b64encode
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile
from sqlalchemy import func, select

from games.guess.core.models import PhotoRow
from games.guess.core.store import capacity
from games.guess.core.store.trees import tree_label
from games.guess.files.engine import read_tree, write_tree
from games.guess.files.engine.refusals import BadSave
from games.guess.files.store.loading import export_tree, import_tree
from games.guess.files.store.uploads import Upload
from games.guess.photos import engine
from games.shared.family import store as family_store
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.photos import SECRET, colour_at, encoded, plain, snapshot
from tests.support.tree_files import PETS

DISPLAY_P3 = {  # Its red, green and blue. The rest of its profile is as sRGB's.
    b"rXYZ": (0.5151, 0.2412, -0.0011),
    b"gXYZ": (0.2920, 0.6922, 0.0419),
    b"bXYZ": (0.1571, 0.0666, 0.7841),
}


@pytest.fixture
def tab(small_family):
    plant(small_family, PETS)
    return small_family.browser(GuessPlayer)


def give(tab, name, data):
    return tab.visit("pets", name).click("Use this photo", photo=(BytesIO(data), "IMG_1.jpg"))


def address(tab):
    return tab.page.select_one("main img")["src"]


def seen(tab):
    """Return the colour of the page's first photo."""
    return colour_at(tab.client.get(address(tab)).data) if tab.page.select("main img") else None


def put_back(tab, change):
    return tab.open("/guess/pets/history").click(f"Put back: {change}")


def png_claiming(width, height):
    data = bytearray(plain("red", format="PNG"))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def jpeg_claiming(width, height, progressive=False):
    data = bytearray(encoded(Image.new("RGB", (60, 40), "red"), progressive=progressive))
    start_of_frame = data.index(b"\xff\xc2" if progressive else b"\xff\xc0")
    struct.pack_into(">HH", data, start_of_frame + 5, height, width)
    return bytes(data)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_shrunk_turned_upright_and_stripped(format):
    photo = engine.from_camera(snapshot(format=format))
    image = Image.open(BytesIO(photo))
    assert image.size == (480, 640)
    assert (colour_at(photo, down=0.1), colour_at(photo, down=0.9)) == ("red", "blue")
    assert [name for name, _ in image.applist] == ["APP0"]
    assert SECRET not in photo


@pytest.mark.parametrize(
    ("image", "format", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", "white"),
        (Image.new("I;16", (9, 9), 9000), "PNG", (35, 35, 35)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", "red"),
        (Image.new("RGB", (5000, 1), "blue"), "GIF", "blue"),
    ],
)
def test_any_kind_of_colour_comes_out_right(image, format, colour):
    assert colour_at(engine.from_camera(encoded(image, format))) == colour


@pytest.mark.parametrize(
    ("data", "megapixels"),
    [
        (png_claiming(5001, 5000), 25),
        (png_claiming(60_000, 1000), 25),
        (png_claiming(60_000, 60_000), 25),
        (jpeg_claiming(15_000, 14_001), 210),
        (jpeg_claiming(8400, 8400, progressive=True), 70),
    ],
    ids=["png", "strip", "bomb", "jpeg", "progressive"],
)
def test_too_many_pixels_are_refused_before_any_is_decoded(data, megapixels, monkeypatch):
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    with pytest.raises(engine.TooManyPixels) as refusal:
        engine.from_camera(data)
    assert refusal.value.most == megapixels * 1_000_000


@pytest.mark.parametrize(
    ("size", "kept"),
    [((12_000, 9000), (640, 480)), ((16_320, 12_240), (640, 480)), ((60_000, 1000), (640, 11))],
)
def test_the_biggest_phones_photos_and_long_panoramas_are_taken(size, kept):
    assert Image.open(BytesIO(engine.from_camera(jpeg_claiming(*size)))).size == kept


def with_odd_tags():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 7.0)
    tags = exif.tobytes()
    unsigned, signed = (struct.pack(">HHI", ExifTags.GPS.GPSLatitude, kind, 3) for kind in (5, 10))
    negative = tags.replace(unsigned, signed).replace(struct.pack(">i", 51), struct.pack(">i", -51))
    return [({"exif": negative}, (40, 60)), ({"exif": b"Exif\0\0nonsense"}, (60, 40))]


@pytest.mark.parametrize(("tags", "size"), [*with_odd_tags(), ({"icc_profile": b"?"}, (60, 40))])
def test_an_odd_tag_does_not_spoil_a_good_photo(tags, size):
    photo = engine.from_camera(encoded(Image.new("RGB", (60, 40), "red"), **tags))
    assert (Image.open(BytesIO(photo)).size, colour_at(photo)) == (size, "red")


def test_display_p3_comes_out_as_bright_as_it_looked():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, xyz in DISPLAY_P3.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(part * 65536) for part in xyz))
    photo = encoded(Image.new("RGB", (16, 16), (234, 51, 35)), icc_profile=bytes(profile))
    pixel = Image.open(BytesIO(engine.from_camera(photo))).getpixel((8, 8))
    assert pixel == pytest.approx((255, 0, 0), abs=8)


SHORT_OF_MEMORY = """
import resource, sys
from PIL import Image
from games.guess.photos import engine
Image.init()
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 30_000_000,) * 2)
engine.from_camera(sys.stdin.buffer.read())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this limit")
@pytest.mark.parametrize("options", [{"format": "PNG"}, {"progressive": True}])
def test_low_memory_is_refused_like_damage_and_is_no_crash(options):
    photo = encoded(Image.new("L", (5000, 5000)), **options)
    run = subprocess.run([sys.executable, "-c", SHORT_OF_MEMORY], input=photo, capture_output=True)
    assert run.stderr.strip().endswith(b"DamagedPhoto")


def test_a_mangled_picture_is_read_or_refused():
    chance, refused = random.Random(1), 0
    for format in ("JPEG", "PNG", "WEBP", "GIF") * 40:
        data = bytearray(snapshot((24, 16), format))
        for _ in range(6):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert SECRET not in engine.from_camera(bytes(data))
        except engine.BadPhoto:
            refused += 1
    assert 0 < refused < 160


def test_what_is_no_photo_is_refused_by_its_cause_and_the_old_one_stays(tab):
    give(tab, "Rex", plain("red"))
    for data, cause in [
        (b"", "not a photo"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a photo"),
        (plain("red", format="TIFF"), "not a photo"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photo, which I cannot read. Save it as"),
        (snapshot()[:20_000], "damaged"),
        (png_claiming(9000, 9000), "The most for its kind is 25 megapixels"),
        (bytes(engine.MAX_PHOTO_BYTES + 1), "The most is 60 MB"),
        (plain("red"), "has that photo already"),
    ]:
        assert cause in give(tab, "Rex", data).text("#problem")
        assert seen(tab) == "red"


def test_the_game_ends_on_grandmas_face(kitchen):
    kitchen.become("Ada")
    kitchen.play("pets", "No", "No", "No").teach("Grandma", "Does she knit?")
    kitchen.click("Use this photo", photo=(BytesIO(b"a shopping list"), "gran.txt"))
    assert "not a photo" in kitchen.text("#problem")
    assert kitchen.prompt == "Thank you! Now I know Grandma."
    kitchen.click("Use this photo", photo=(BytesIO(plain("lime")), "gran.jpg"))
    assert (kitchen.prompt, seen(kitchen)) == ("Thank you! Now I know Grandma.", "lime")
    photo = address(kitchen)
    kitchen.play("pets", "No", "No", "Yes")
    assert (kitchen.prompt, address(kitchen)) == ("Is it Grandma?", photo)
    assert address(kitchen.click("Yes")) == photo
    assert not kitchen.can("Use this photo")
    album = "/players/1"
    for page in ("/guess/pets/tree", "/guess/pets/poster", "/guess/pets/ask", "/", album):
        assert photo in kitchen.open(page).response.text


def test_only_the_family_sees_a_photo_and_nothing_caches_it(tab, small_family):
    photo = address(give(tab, "Rex", plain("red")))
    stranger = small_family.another_app(share=True).test_client()
    assert stranger.get(photo).status_code == 403
    stranger.get(f"/?code={family_store.code(small_family.db)}")
    response = stranger.get(photo)
    assert (response.mimetype, response.headers["Cache-Control"]) == ("image/jpeg", "no-store")
    assert response.headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert stranger.get(photo.replace("pets", "animals")).status_code == 404


def test_a_photo_goes_and_comes_back_with_a_put_back(kitchen):
    photo = address(give(kitchen, "Rex", plain("red")))
    for button, change in [("Take the photo off", "took the photo off"), ("Forget", "made me")]:
        assert seen(kitchen.visit("pets", "Rex").click(button)) is None
        assert kitchen.client.get(photo).status_code == 404
        assert seen(put_back(kitchen, change).visit("pets", "Rex")) == "red"
    give(kitchen, "Rex", plain("blue")).click("Put back")
    assert seen(kitchen.visit("pets", "Rex")) == "red"


def test_only_the_last_three_are_kept(tab, small_family):
    for colour in ("red", "lime", "blue", "white"):
        give(tab, "Rex", plain(colour))
    with small_family.db.read() as session:
        assert session.scalar(select(func.count()).select_from(PhotoRow)) == 3
    lines = tab.open("/guess/pets/history").page.select("form[action$=put-back]")
    for line in lines[:2]:
        tab.post(line["action"])
    assert seen(tab.visit("pets", "Rex")) == "lime"
    assert not tab.post(lines[2]["action"]).visit("pets", "Rex").page.select(".frame img")


def test_a_stale_page_does_not_take_off_a_newer_photo(kitchen, sofa):
    give(kitchen, "Rex", plain("red"))
    give(sofa, "Rex", plain("blue"))
    assert "just been changed" in kitchen.click("Take the photo off").text("#problem")
    assert seen(kitchen) == "blue"


@pytest.mark.parametrize("cats_own", [None, "blue"])
def test_a_merge_brings_a_photo_to_a_thing_that_has_none(tab, cats_own):
    give(tab, "Rex", plain("red"))
    if cats_own:
        give(tab, "cat", plain(cats_own))
    tab.visit("pets", "Rex").click("Look", merge="cat").click("Merge into a cat")
    assert seen(tab) == (cats_own or "red")
    tab.click("Put back")
    assert [seen(tab.visit("pets", name)) for name in ("Rex", "cat")] == ["red", cats_own]


def test_saved_json_carries_the_shown_photos_byte_for_byte(family, kitchen):
    noise = Image.frombytes("RGB", (300, 200), random.Random(1).randbytes(180_000))
    give(kitchen, "owl", plain("red")).click("Take the photo off")
    give(kitchen, "Rex", encoded(noise, "PNG"))
    saved = export_tree(family.db, "pets", "json").data
    slug = import_tree(family.db, None, Upload(saved, "")).slug
    assert stored(family, slug).photos == {3: kitchen.client.get(address(kitchen)).data}
    with family.db.read() as session:
        most = capacity.size_when_saved(session, tree_label(session, slug).id)
    assert 30_000 < len(saved) <= most


def loaded_with(photo):
    document = json.loads(write_tree(PETS, "json"))
    things = document["things"]
    things["rows"][0][things["columns"].index("photo")] = b64encode(photo).decode()
    return read_tree(json.dumps(document).encode(), "Pets").tree.photos[1]


def test_a_photo_in_a_file_is_checked_like_any_other():
    ours = engine.from_camera(plain("red"))
    comment = b"\xff\xfe" + struct.pack(">H", len(SECRET) + 2) + SECRET
    for photo in (snapshot((60, 40)), ours + SECRET, ours[:-2] + comment + ours[-2:]):
        assert SECRET not in loaded_with(photo)
    for photo in (b"<script>", snapshot(), ours[:300]):
        with pytest.raises(BadSave, match="photo"):
            loaded_with(photo)


def test_a_full_tree_refuses_a_photo(small_family, monkeypatch):
    monkeypatch.setattr(capacity, "MAX_TREE_BYTES", 15_000)
    plant(small_family, replace(PETS, history=()))
    tab = give(small_family.browser(GuessPlayer), "Rex", snapshot())
    assert "too big to save" in tab.text("#problem")
    assert stored(small_family, "pets").photos == {}

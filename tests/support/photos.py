"""Pictures as cameras make them."""

from io import BytesIO

from PIL import ExifTags, Image, ImageCms

SECRET = b"12 Acacia Avenue"


def encoded(image, format="JPEG", **options):
    image.save(output := BytesIO(), format, **options)
    return output.getvalue()


def plain(colour, size=(60, 40), format="JPEG"):
    return encoded(Image.new("RGB", size, colour), format)


def snapshot(size=(1600, 1200), format="JPEG"):
    """Taken sideways, with a location. The right way up, it is red above and blue below."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = SECRET.decode()
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    tags = {"exif": exif, "comment": SECRET, "xmp": SECRET, "icc_profile": profile}
    return encoded(image, format, **tags) + SECRET


def colour_at(data, across=0.5, down=0.5):
    image = Image.open(BytesIO(data))
    pixel = image.getpixel((int(image.width * across), int(image.height * down)))
    names = {(1, 0, 0): "red", (0, 1, 0): "lime", (0, 0, 1): "blue", (1, 1, 1): "white"}
    return names.get(tuple(round(part / 255) for part in pixel), pixel)

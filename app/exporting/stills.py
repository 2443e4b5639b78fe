"""A figure as pixels, SVG or PDF. For the window's thread, since views are widgets."""

import re
from collections.abc import Callable
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPainterPath, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator

from ...engine.base.messages import InputError, say
from ...widgets.drawing.theme import font
from ...widgets.panels.figure import Figure

MOST_PIXELS = 200_000_000
_ILLEGAL_IN_XML = re.compile(rb"[\0-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")
DOTS_PER_INCH = 96
SVG = "http://www.w3.org/2000/svg"


def _draw(figure: Figure, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)  # or a PDF stores heat maps as JPEG
        figure.draw(painter)


def image_maker(figure: Figure, scale: float) -> Callable[[], QImage]:
    """Records the strokes, which is quick. The call that it returns fills the pixels, on any thread."""
    size, strokes = (figure.size * scale).toSize(), QPicture()
    if not 0 < size.width() * size.height() <= MOST_PIXELS:
        raise InputError(
            say(
                "{width} × {height} pixels is outside the limit of 200 million.",
                width=size.width(),
                height=size.height(),
            )
        )
    _draw(figure, strokes)
    scale = max(size.width() / figure.size.width(), size.height() / figure.size.height())

    def make() -> QImage:
        image = QImage(size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            strokes.play(painter)
        return image

    return make


def as_png(image: QImage) -> bytes:
    """On any thread."""
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _outline(words: ElementTree.Element) -> ElementTree.Element:
    path, keys = QPainterPath(), words.attrib
    typeface = font(float(keys["font-size"]), bold=int(keys.get("font-weight", 400)) > 500)
    path.addText(float(keys["x"]), float(keys["y"]), typeface, words.text or "")
    kinds = QPainterPath.ElementType
    letters = {kinds.MoveToElement: "M", kinds.LineToElement: "L", kinds.CurveToElement: "C"}
    points = (path.elementAt(index) for index in range(path.elementCount()))
    shape = "".join(f"{letters.get(point.type, ' ')}{point.x:.2f} {point.y:.2f}" for point in points)
    paint = {key: keys[key] for key in ("fill", "fill-opacity", "stroke") if key in keys}
    return ElementTree.Element(f"{{{SVG}}}path", paint | {"d": shape, "fill-rule": "nonzero"})


def as_svg(figure: Figure) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(DOTS_PER_INCH)
    generator.setSize(figure.size.toSize())
    generator.setViewBox(QRectF(0, 0, figure.size.width(), figure.size.height()))
    generator.setTitle(figure.caption.heading if figure.caption else "ELBO Room")
    _draw(figure, generator)
    return _ILLEGAL_IN_XML.sub(b" ", bytes(buffer.data().data()))


def outlined(svg: bytes) -> bytes:
    """Words become outlines, since readers lack the typeface, and lie invisibly on top to be found. On any thread."""
    root = ElementTree.fromstring(svg)
    for group in list(root.iter(f"{{{SVG}}}g")):
        for words in group.findall(f"{{{SVG}}}text"):
            group.insert(list(group).index(words), _outline(words))
            words.set("fill-opacity", "0")
    for prefix, space in (("", SVG), ("xlink", "http://www.w3.org/1999/xlink")):
        ElementTree.register_namespace(prefix, space)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def as_pdf(figure: Figure) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, points = QPdfWriter(buffer), QSizeF(figure.size * 72 / DOTS_PER_INCH)
    writer.setResolution(DOTS_PER_INCH)
    writer.setCreator("ELBO Room")
    writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    _draw(figure, writer)
    return bytes(buffer.data().data())


def file_maker(figure: Figure, kind: str, scale: float) -> Callable[[], bytes]:
    """Draws now, and leaves the slow part to the call that it returns, which is for any thread."""
    if kind == "png":
        make = image_maker(figure, scale)
        return lambda: as_png(make())
    content = as_svg(figure) if kind == "svg" else as_pdf(figure)
    return lambda: outlined(content) if kind == "svg" else content

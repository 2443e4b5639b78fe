"""Images to a GIF or an MP4, one at a time, so that a long film takes no more memory than a short one."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from typing import IO, Any

import av
import av.filter
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from PySide6.QtGui import QImage

LAST_FRAME_SECONDS = 1.5


def _frame(image: QImage) -> av.VideoFrame:
    """H.264 needs even sides."""
    pixels = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(pixels.constBits(), np.uint8).reshape(pixels.height(), -1, 4)
    return av.VideoFrame.from_ndarray(rows[: len(rows) & ~1, : pixels.width() & ~1, :3].copy(), format="rgb24")


def _with_palette(frames: Iterator[av.VideoFrame], samples: list[av.VideoFrame], tick: Fraction) -> Iterator[Any]:
    """One palette for the whole film, so that what holds still is stored once."""
    graph = av.filter.Graph()
    film, sampled = (graph.add_buffer(samples[0], time_base=tick) for _ in range(2))
    palette, use = graph.add("palettegen"), graph.add("paletteuse", "dither=none")
    sampled.link_to(palette)
    film.link_to(use)
    palette.link_to(use, 0, 1)
    use.link_to(sink := graph.add("buffersink"))
    graph.configure()
    for index, sample in enumerate(samples):
        sample.pts = index
        sampled.push(sample)
    sampled.push(None)
    for frame in chain(frames, [None]):
        film.push(frame)
        while True:
            try:
                yield sink.pull()
            except (av.BlockingIOError, av.EOFError):
                break


def _tagged(frames: Iterator[av.VideoFrame], codec: av.VideoCodecContext) -> Iterator[av.VideoFrame]:
    """Players guess how to read untagged colours from the picture's size, and so shift them."""
    codec.colorspace = Colorspace.ITU709
    codec.color_range = ColorRange.MPEG
    codec.color_primaries = ColorPrimaries.BT709
    codec.color_trc = ColorTrc.IEC61966_2_1  # sRGB, as on screen
    return (
        frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)
        for frame in frames
    )


def write_film(file: IO[bytes], kind: str, images: Iterable[QImage], samples: list[QImage], rate: float) -> None:
    """`samples` are a few of the images, from which a GIF takes its colours. The last image is held for a moment."""
    speed = Fraction(rate).limit_denominator(100)

    def numbered() -> Iterator[av.VideoFrame]:
        for index, image in enumerate(chain(images, [samples[-1]] * round(LAST_FRAME_SECONDS * rate))):
            frame = _frame(image)
            frame.pts, frame.time_base = index, 1 / speed
            yield frame

    with av.open(file, "w", format=kind) as container:
        stream: Any = container.add_stream(
            "gif" if kind == "gif" else "libx264", speed, {"crf": "18"} if kind == "mp4" else {}
        )
        first = _frame(samples[0])
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = first.width, first.height, "pal8" if kind == "gif" else "yuv420p"
        if kind == "gif":
            frames = _with_palette(numbered(), [*map(_frame, samples)], 1 / speed)
        else:
            frames = _tagged(numbered(), codec)
        for frame in chain(frames, [None]):
            container.mux(stream.encode(frame))

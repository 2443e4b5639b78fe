"""Figures and films, read back by programs other than Qt."""

from dataclasses import replace
from xml.etree import ElementTree

import av
import numpy as np
import pypdfium2
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from elboroom import engine
from elboroom.app import cli
from elboroom.app.system.languages import missing_font
from elboroom.engine.boltzmann import templates
from elboroom.engine.catalogue import family_of
from elboroom.resources import COURSE, EXAMPLES, FIRST_EXAMPLE

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def render(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")

    def rendered(name, source=FIRST_EXAMPLE, *flags):
        assert cli.main(["render", str(source), "--output", str(tmp_path / name), *flags]) == 0
        return tmp_path / name

    return rendered


def words_in(path):
    if path.suffix == ".svg":
        return " ".join(text.text or "" for text in ElementTree.parse(path).iter(f"{SVG}text"))
    return pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range()


def test_vectors_are_vectors_and_look_like_the_pixels(render):
    png, svg, pdf = (render(f"out.{kind}", FIRST_EXAMPLE, "--at", "9") for kind in ("png", "svg", "pdf"))
    page = pypdfium2.PdfDocument(pdf)[0]
    assert not list(ElementTree.parse(svg).iter(f"{SVG}image"))
    assert not [each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage)]
    assert all(figure in words_in(path) for figure in ("0.009408", "1.094", "umbrella") for path in (svg, pdf))
    ours, theirs = Image.open(png), page.render(scale=96 / 72).to_pil()
    assert ours.size == theirs.size == (1280, 720)
    small = [np.asarray(image.convert("L").resize((160, 90)), float) for image in (ours, theirs)]
    assert np.abs(small[0] - small[1]).mean() < 1.5


@pytest.mark.parametrize(("example", "panel"), [("casino.json", "trellis"), ("digits.json", "weights")])
def test_a_pdf_keeps_every_pixel_of_a_heat_map(render, example, panel):
    flags = (EXAMPLES / example, "--algorithm", "exact", "--panel", panel)
    page = pypdfium2.PdfDocument(render("out.pdf", *flags))[0]
    images = [each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage)]
    assert images
    assert all(image.get_filters() == ["FlateDecode"] for image in images)


def test_a_film_says_how_to_read_its_colours_and_they_are_those_on_screen(render):
    flags = (FIRST_EXAMPLE, "--from", "9", "--at", "9")
    still = np.asarray(Image.open(render("out.png", *flags)).convert("RGB"), float)
    with av.open(render("out.mp4", *flags)) as film:
        codec = film.streams.video[0].codec_context
        assert (codec.colorspace, codec.color_range, codec.color_primaries, codec.color_trc) == (1, 1, 1, 13)
        decoded = next(film.decode(video=0)).to_ndarray(format="rgb24", src_colorspace="ITU709")
    flat = (still[:-8, :-8] == still[8:, 8:]).all(axis=2) & (still[:-8, :-8] == still[4:-4, 4:-4]).all(axis=2)
    vivid = flat & (np.ptp(still[4:-4, 4:-4], axis=2) > 100)
    assert vivid.sum() > 500
    assert np.median(np.abs(decoded - still)[4:-4, 4:-4][vivid].max(axis=1)) <= 3


def test_a_panel_at_any_scale(render):
    path = render("out.png", FIRST_EXAMPLE, "--panel", "evidence", "--size", "600x200", "--scale", "3.5")
    assert Image.open(path).size == (2100, 700)
    assert "impossible" in words_in(
        render("out.svg", FIRST_EXAMPLE, "--algorithm", "by-hand", "--steps", "0", "--panel", "derivation")
    )
    assert "Transition" in words_in(render("out.svg", FIRST_EXAMPLE, "--panel", "parameters"))
    assert "walk" in words_in(render("out.svg", FIRST_EXAMPLE, "--panel", "data"))


def test_render_shows_what_run_reports(render):
    flags = ["--algorithm", "em", "--steps", "3", "--set", "e_step=viterbi", "--panel", "evidence"]
    result = engine.run(engine.load(EXAMPLES / "em-staircase.json"), "em", steps=3, e_step="viterbi")
    assert f"KL {result.kl:.3f}" in words_in(render("out.svg", EXAMPLES / "em-staircase.json", *flags))
    assert "holds 35.4% of the posterior" in words_in(render("out.svg", COURSE, "--scene", "3"))


def test_an_estimate_stays_labelled(render, tmp_path):
    machine = templates.full(2, 32)
    engine.save(replace(machine, algorithm="mean-field"), tmp_path / "large.json")
    words = words_in(render("out.pdf", tmp_path / "large.json", "--panel", "evidence"))
    assert "estimate" in words
    assert "≈" in words


@pytest.mark.parametrize("kind", ["svg", "pdf"])
def test_names_stay_text(render, tmp_path, kind):
    if kind == "pdf" and (advice := missing_font("zh")):
        pytest.skip(advice)  # .ci/run installs one
    document = engine.load(FIRST_EXAMPLE)
    for index, name in enumerate(("晴天", "<b>&x", "=1+1")):
        document = family_of(document).drawn.rename(document, index, name)
    engine.save(document, tmp_path / "named.json")
    words = words_in(render(f"out.{kind}", tmp_path / "named.json", "--panel", "trellis"))
    assert all(name in words for name in ("晴天", "<b>&x", "=1+1"))


def test_a_gif_has_a_frame_for_each_position(render):
    flags = ("--from", "2", "--at", "9", "--rate", "2", "--panel", "trellis")
    film, still = (
        Image.open(render("out.gif", FIRST_EXAMPLE, *flags)),
        Image.open(render("out.png", FIRST_EXAMPLE, *flags)),
    )
    assert (film.n_frames, film.info["duration"], film.info["loop"]) == (8 + 3, 500, 0)
    first = np.asarray(film.convert("RGB"), float)
    film.seek(7)
    errors = [
        np.abs(np.asarray(image, float) - np.asarray(still, float)).mean() for image in (film.convert("RGB"), first)
    ]
    assert errors[0] < 0.5 < errors[1]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--output", "x.jpg"], "must end in one of"),
        (["--output", "x.png", "--panel", "trelis"], "Did you mean “trellis”"),
        (["--output", "x.png", "--scale", "60"], "outside the limit"),
        (["--output", "nowhere/x.mp4", "--at", "1"], "could not be saved"),
    ],
)
def test_what_cannot_be_rendered_says_why(qapp, capsys, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["render", str(FIRST_EXAMPLE), *flags]) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def export(user, path, panel="The whole scene"):
    user.keys("Ctrl+Shift+E")
    dialog = QApplication.activeModalWidget()
    user.choose(dialog.panel, panel)
    user.choose(dialog.kind, path.suffix[1:].upper())
    user.click(dialog.export)
    user.name_file(path)


def test_the_window_exports_what_is_on_screen(user, tmp_path):
    user.keys("Home", *["Right"] * 9)
    export(user, tmp_path / "stage.pdf", "Stage")
    assert "0.009408" in words_in(tmp_path / "stage.pdf")
    assert "Transition" not in words_in(tmp_path / "stage.pdf")
    user.right_click(user.window.evidence, user.window.evidence.headline.geometry().center())
    user.pick("Copy this panel")
    assert QApplication.clipboard().image().size() == user.window.evidence.size() * 2
    QApplication.clipboard().clear()


def test_a_film_is_made_beside_the_window_and_can_be_cancelled(user, tmp_path, monkeypatch):
    user.keys("Home", *["Right"] * 4)
    export(user, tmp_path / "run.mp4", "Stage")
    with av.open(tmp_path / "run.mp4") as film:
        assert len(list(film.decode(video=0))) == 5 + 3
    monkeypatch.setattr(user, "settle", QApplication.processEvents)
    export(user, tmp_path / "never.gif")
    user.controller.open(engine.load(EXAMPLES / "nile.json"))
    user.wait(lambda: user.window.status.activity.text() == "Exporting never.gif…")
    user.press_button("Cancel")
    user.leave()
    assert sorted(path.name for path in tmp_path.glob("*.[gm]*")) == ["run.mp4"]

"""Reading aloud, sounds and confetti. The voices are stand-ins: a test machine has none."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.fingers import settle, tap
from tests.support.guess import plant
from tests.support.tree_files import PETS

VOICES = [
    {"name": "cloud", "lang": "en-GB", "localService": False, "default": True},
    {"name": "american", "lang": "en-US", "localService": True},
    {"name": "british", "lang": "en-GB", "localService": True},
    {"name": "german", "lang": "de_DE", "localService": True},
    {"name": "french cloud", "lang": "fr-FR", "localService": False},
]

LISTEN = """{
    Object.assign(window, { said: [], notes: 0, wins: 0 });
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    speechSynthesis.getVoices = () => VOICES;
    speechSynthesis.speak = ({ text, voice, onstart, onend }) => {
        onstart?.();
        const isChoice = Boolean(document.querySelector(".being-said"));
        if (text) said.push([`${voice.name}: ${text}`, isChoice]);
        onend?.();
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) };
    document.addEventListener("win", () => wins++);
}"""

X_WINS = [f"#square-{square}" for square in ("0-0", "1-0", "0-1", "1-1", "0-2")]


@pytest.fixture
def listener(device, sqlite_family):
    def open_page(path="/guess/pets", voices=VOICES, language="en", **options):
        plant(sqlite_family, replace(PETS, language=language))
        page = device("/healthz", **options)
        page.add_init_script(LISTEN.replace("VOICES", json.dumps(voices)))
        page.goto(path)
        return page

    return open_page


def heard(page, with_choices=False):
    said = page.evaluate("said.splice(0)")
    return [line for line, is_choice in said if with_choices or not is_choice]


@pytest.mark.still
def test_it_starts_silent_then_reads_each_turn_and_is_remembered(listener):
    page = listener()
    tap(page, "#no")
    assert (heard(page), page.evaluate("notes")) == ([], 0)
    tap(page, "#speaker", "#yes", "#prompt", "#yes")
    lines = ["Does it purr?", "Is it a cat?", "Is it a cat?", "I got it! It’s a cat."]
    assert heard(page) == [f"british: {line}" for line in lines]
    page.goto("/guess/pets")
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    assert heard(page) == ["british: Pets: think of one!", "british: Can it fly?"]
    tap(page, "#speaker", "#yes")
    page.reload()
    assert (heard(page), page.evaluate("notes")) == ([], 0)


def own(*voices, **shared):
    return [{"name": name, "lang": lang, "localService": True, **shared} for name, lang in voices]


JOKES = own(("Albert", "en-US"), ("Eddy (English (UK))", "en-GB"), default=True)
DEVICES = {
    "Daniel": [*JOKES, *own(("Arthur", "en-GB"), ("Daniel", "en-GB"), default=True)],
    "Samantha": own(("Bulles", "en-US"), ("Samantha", "en-US")),
    "Nicky": own(("Cloches", "en-US"), voiceURI="com.apple.speech.synthesis.voice.Bells")
    + own(("Nicky", "en-US")),
    "Chrome OS US English": own(("eSpeak English", "en-GB"), ("Chrome OS US English", "en-US")),
    "british": own(("german", "deu-DEU-f00"), ("us", "eng-US-f000"), ("british", "eng-GBR-f00")),
}


@pytest.mark.still
def test_each_kind_of_device_reads_with_a_proper_voice(listener):
    page = listener()
    tap(page, "#speaker")
    for name, voices in DEVICES.items():
        heard(page)
        page.evaluate("(voices) => { speechSynthesis.getVoices = () => voices }", voices)
        tap(page, "#prompt")
        assert heard(page)[0] == f"{name}: Can it fly?"


@pytest.mark.still
def test_the_choices_are_read_after_the_question_and_an_iphone_is_told_of_its_switch(listener):
    page = listener("/", user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)")
    tap(page, "#speaker")
    assert "silent mode" in page.text_content("#no-voice")
    assert heard(page, with_choices=True)[:2] == ["british: What shall we play?", "british: Guess"]


@pytest.mark.still
def test_a_trees_words_are_read_in_its_language(listener):
    page = listener(language="de")
    tap(page, "#yes", "#speaker", "#yes")
    assert heard(page) == ["german: Ist es an owl?", "british: I got it! It’s", "german: an owl"]


@pytest.mark.parametrize(
    ("voices", "notice"), [(VOICES, "no voice for this language"), ([], "no voice to read with")]
)
@pytest.mark.still
def test_it_says_when_the_device_has_no_voice_of_its_own(listener, voices, notice):
    page = listener(voices=voices, language="fr")
    # The notice goes by itself, which a busy computer might not look in time to see.
    page.locator("#no-voice").evaluate(
        """(line) => {
            window.notices = [];
            const note = () => notices.push(line.innerText);
            new MutationObserver(note).observe(line, { childList: true });
        }"""
    )
    tap(page, "#speaker")
    page.wait_for_function("(text) => notices.join().includes(text)", arg=notice)
    assert not any("Can it fly?" in line for line in heard(page))


@pytest.mark.still
def test_without_javascript_there_is_no_speaker_and_the_symbols_are_no_part_of_a_name(device):
    page = device("/guess", java_script_enabled=False)
    expect(page.locator("#speaker")).to_be_hidden()
    for name in "Yes", "No", "Not sure":
        expect(page.get_by_role("button", name=name, exact=True)).to_have_text(name)


@pytest.mark.parametrize(
    ("path", "moves"),
    [
        ("/guess/pets", ["#yes", "#yes"]),
        ("/oxo?opponent=together", X_WINS),
        ("/knight/puzzle?level=1", ["#board .target"]),
    ],
)
def test_each_move_sounds_and_a_win_is_celebrated_once(listener, path, moves):
    page = listener(path)
    tap(page, "#speaker")
    page.evaluate(
        "new MutationObserver(() => window.threw = true).observe(document.body, {childList: true})"
    )
    for move in moves:
        before = page.evaluate("notes")
        assert page.evaluate("wins") == 0
        tap(page, move)
        assert page.evaluate("notes") > before
    assert page.evaluate("[wins, window.threw]") == [1, True]
    result = page.locator("[data-celebrate]").text_content()
    page.locator("main .tabs a").last.click()
    expect(page.locator("[data-celebrate]")).to_have_count(0)
    page.go_back()
    expect(page.locator("[data-announce]", has_text=result)).to_have_count(1)
    settle(page)
    assert page.evaluate("wins") <= 1  # None, if Back loaded the page afresh.
    page.reload()
    assert page.evaluate("wins") == 0


def test_a_lesson_is_celebrated_once_and_reduced_motion_gets_no_confetti(listener):
    page = listener(reduced_motion="reduce")
    tap(page, "#yes", "#no", "#teach")
    page.fill("#name", "a bat")
    tap(page, "main .primary")
    page.fill("#question", "Is it furry?")
    page.get_by_label("Yes").check()
    tap(page, ".onward .primary", ".onward .primary")
    assert page.evaluate("[wins, document.querySelector('.confetti')]") == [1, None]
    while page.locator("#skip").count():
        tap(page, "#yes")
    expect(page.locator("#prompt")).to_have_text("Thank you! Now I know a bat.")
    assert page.evaluate("wins") == 1


@pytest.mark.still
def test_the_album_says_what_has_been_won(listener):
    page = listener()
    for _ in range(2):
        tap(page, "#yes")
    page.goto("/players/me")
    page.locator("#speaker").click()
    page.wait_for_function("said.length")
    said = [line.partition(": ")[2] for line in heard(page, with_choices=True)]
    assert {"My stars and stickers", "1 sticker", "an owl"} <= set(said)


def test_the_thing_that_is_being_hidden_is_not_read_out(listener):
    page = listener("/guess/hide?tree=pets")
    tap(page, "#speaker")
    assert "british: an owl" in heard(page, with_choices=True)
    tap(page, "#things button:has-text('an owl')")
    expect(page.locator("h1")).to_contain_text("an owl")
    assert heard(page) == ["british: Who is it for?"]
    tap(page, "#hide")
    assert heard(page) == ["british: It’s hidden! They will find it waiting on the home page."]

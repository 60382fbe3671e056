import pytest

from tests.support.guess import GuessPlayer, stored
from tests.support.pages import words
from tests.support.tree_files import outline


def miss_on_the_owl(tab):
    return tab.play("pets", "Yes", "No")


def suggested(tab, address):
    tab.open(address, headers={"HX-Request": "true"})
    return [words(link) for link in tab.page.select("a")]


def test_a_lesson_is_previewed_and_then_known_everywhere_even_after_a_restart(family, kitchen):
    miss_on_the_owl(kitchen.become("Mum")).draft("eagle", "does it hunt by day??")
    assert kitchen.text("#preview") == (
        "I will ask “Does it hunt by day?” For an eagle the answer is Yes. For an owl it is No."
    )
    assert len(stored(family, "pets").things) == 3
    assert kitchen.click("Remember it").prompt == "Thank you! Now I know an eagle."

    restarted = GuessPlayer(family.another_app())
    assert restarted.play("pets", "Yes").prompt == "Does it hunt by day?"
    assert restarted.click("Yes").prompt == "Is it an eagle?"
    assert restarted.visit("pets", "eagle").text("#story") == (
        "Taught by 🦊 Mum just now. Played once."
    )


def test_the_words_can_be_changed_in_the_preview(kitchen):
    miss_on_the_owl(kitchen).draft("Tweety", "Is it yellow")
    kitchen.click("Remember it", name="Tweety", emoji="🐤", question="Is it brown", answer="no")
    assert kitchen.play("pets", "Yes").prompt == "Is it brown?"
    assert kitchen.click("No").prompt == "Is it Tweety?"
    assert kitchen.text(".token") == "🐤"


def test_back_from_the_preview_keeps_the_question_and_its_answer(kitchen):
    miss_on_the_owl(kitchen).draft("bat", "Has it feathers", "no").click("Back")
    assert kitchen.field("question") == "Has it feathers?"
    assert "For a bat the answer is No" in kitchen.click("Next").text("#preview")


def test_any_script_and_markup_stay_text(kitchen):
    miss_on_the_owl(kitchen).teach("鶴 <b>{{7*7}}</b>", "هل هو أبيض 🤍")
    assert kitchen.play("pets", "Yes").prompt.startswith("هل هو أبيض 🤍")
    assert kitchen.click("Yes").prompt == "Is it 鶴 <b>{{7*7}}</b>?"


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("  ", "The name is blank"),
        ("x" * 301, "too long"),
    ],
    ids=["blank", "long"],
)
def test_a_bad_name_is_refused_and_kept(kitchen, name, problem):
    miss_on_the_owl(kitchen).click("Teach me").click("Next", name=name)
    assert problem in kitchen.text("#problem")
    assert kitchen.field("name") == name


@pytest.mark.parametrize(
    ("question", "problem"),
    [
        ("??", "The question is blank"),
        ("can it FLY", "I already ask “Can it fly?” on the way"),
        ("is it an owl", "You told me it is not an owl"),
    ],
)
def test_a_bad_question_is_refused_and_kept(kitchen, question, problem):
    miss_on_the_owl(kitchen).draft("bat", question)
    assert problem in kitchen.text("#problem")
    assert (kitchen.field("name"), kitchen.field("question")) == ("a bat", question)
    assert "Is it furry?" in kitchen.click("Next", question="Is it furry").text("#preview")


def test_a_name_spoilt_in_the_preview_does_not_lose_the_question(kitchen):
    miss_on_the_owl(kitchen).draft("bat", "Is it furry?").click("Remember it", name="b\0t")
    assert "control character" in kitchen.text("#problem")
    assert "Is it furry?" in kitchen.name_it("bat").text("#preview")


def test_known_things_are_suggested_while_a_name_is_typed(kitchen):
    names = miss_on_the_owl(kitchen).click("Teach me").page.select_one("#name")["hx-get"]
    assert suggested(kitchen, f"{names}&name=CA") == ["🐈 a cat"]
    for typed in ("owl", "%25", "_", "%00", ""):
        assert suggested(kitchen, f"{names}&name={typed}") == []


@pytest.mark.starters
def test_a_near_miss_is_offered_and_never_forced(family):
    tab = family.browser(GuessPlayer).open("/guess")
    while not tab.can("Teach me"):
        tab.click("No")
    offer = tab.click("Teach me").click("Next", name="elefant").url
    assert tab.ways_to_say[0] == "Is it an elefant?"
    assert "I know 🐘 an elephant!" in tab.click("an elephant").text("#partings")
    tab.open(offer).click("Is it an elefant?").click(
        "Next", question="Is it misspelt?", answer="yes"
    )
    assert "Thank you! Now I know an elefant." in tab.click("Remember it").text()


def test_a_known_thing_shows_where_the_paths_parted_and_is_not_made_twice(family, kitchen):
    miss_on_the_owl(kitchen).click("Teach me").name_it(" A CAT ")
    assert "Can it fly?You said Yes and I thought No" in kitchen.text("#partings")
    kitchen.click("Does it purr? Yes").click("Remember it")
    tree = stored(family, "pets")
    assert outline(tree)[1] == ("Does it purr?", "a cat", "an owl")
    assert (len(tree.things), len(tree.questions)) == (3, 2)


def test_paths_can_part_at_a_not_sure(kitchen):
    kitchen.play("pets", "Not sure", "Not sure", "No", "Teach me").name_it("cat")
    partings = [words(line) for line in kitchen.page.select("#partings li")]
    assert partings == ["Does it purr?You said Not sure and I thought Yes"]


def test_questions_are_suggested_from_the_tree_but_not_from_the_way_here(kitchen):
    miss_on_the_owl(kitchen).click("Teach me").name_it("bat")
    ideas = kitchen.page.select_one("#question")["hx-get"]
    assert suggested(kitchen, f"{ideas}&question=PUR it") == ["Does it purr? Yes"]
    assert suggested(kitchen, f"{ideas}&question=fly") == []


def test_a_suggested_question_has_the_answer_that_the_player_gave(kitchen):
    kitchen.open("/guess/pets/teach?round=0123456789ab-1.1y-1x-k-2n&name=a+bat&exact=1")
    ideas = kitchen.page.select_one("#question")["hx-get"]
    assert suggested(kitchen, f"{ideas}&question=purr") == ["Does it purr? No"]


def test_the_preview_warns_of_a_question_that_fits_both_things(kitchen):
    miss_on_the_owl(kitchen).draft("bat", "Does it purr?", "no")
    assert "I thought the answer for an owl was No too" in kitchen.text(".problem")


def test_a_lesson_sent_twice_is_learnt_once(family, kitchen):
    form = miss_on_the_owl(kitchen).draft("bat", "Is it furry?").page
    for _ in range(2):
        kitchen.page = form
        kitchen.as_second_tab()
        assert kitchen.click("Remember it").prompt == "Thank you! Now I know a bat."
    tree = stored(family, "pets")
    assert outline(tree)[1] == ("Is it furry?", "a bat", "an owl")
    assert [thing.plays for thing in tree.things.values() if thing.name == "a bat"] == [1]


def test_the_browsers_back_after_a_lesson_does_not_blame_someone_else(kitchen):
    preview = miss_on_the_owl(kitchen).draft("bat", "Is it furry?").url
    kitchen.click("Remember it")
    assert kitchen.open(preview).prompt == "Your answers now lead to a bat!"


def test_two_lessons_at_one_leaf_both_survive(family, kitchen, sofa):
    miss_on_the_owl(kitchen).draft("bat", "Is it furry?")
    miss_on_the_owl(sofa).draft("bee", "Does it buzz?")
    kitchen.click("Remember it")
    assert sofa.click("Remember it").prompt == "Is it furry?"
    assert "For a bee the answer is Yes. For an owl it is No." in sofa.click("No").text("#preview")
    sofa.click("Remember it")
    furry = ("Is it furry?", "a bat", ("Does it buzz?", "a bee", "an owl"))
    assert outline(stored(family, "pets"))[1] == furry


def test_the_second_teacher_checks_their_question_against_a_new_rival(kitchen, sofa):
    miss_on_the_owl(sofa).draft("bee", "Does it buzz?")
    miss_on_the_owl(kitchen).teach("bat", "Is it furry?")
    sofa.click("Remember it").click("Yes")
    assert "Now I would guess a bat" in sofa.text("#problem")
    assert sofa.field("question") == "Does it buzz?"
    assert "For a bat it is No" in sofa.click("Next").text("#preview")


def test_two_people_who_teach_the_same_thing_make_one(family, kitchen, sofa):
    miss_on_the_owl(sofa).draft("bat", "Does it hang upside down?")
    miss_on_the_owl(kitchen).teach("bat", "Is it furry?")
    assert sofa.click("Remember it").prompt == "Is it one that I know?"
    assert sofa.click("Is it a bat?").click("Yes").prompt == "Your answers now lead to a bat!"
    sofa.click("That’s the one")
    assert len(stored(family, "pets").things) == 4


def test_an_empty_tree_learns_its_first_thing_even_from_two_people(family, kitchen, sofa):
    kitchen.open("/guess/trees").click("Start", subject="Our family")
    assert kitchen.prompt == "I don’t know anything yet."
    kitchen.click("Teach me").name_it("Grandma")
    sofa.play("our-family", "Teach me").name_it("Grandpa")
    assert kitchen.click("Remember it").prompt == "Thank you! Now I know Grandma."
    assert sofa.click("Remember it").prompt == "What can I ask to tell Grandpa from Grandma?"
    sofa.click("Next", question="Has a beard", answer="yes").click("Remember it")
    assert outline(stored(family, "our-family")) == ("Has a beard?", "Grandpa", "Grandma")


def test_a_full_tree_refuses_a_lesson_and_keeps_its_words(family, kitchen, monkeypatch):
    monkeypatch.setattr("games.guess.core.store.editor.MAX_NODES", 6)
    miss_on_the_owl(kitchen).teach("bat", "Is it furry?")
    assert "This tree is full" in kitchen.text("#problem")
    assert kitchen.field("question") == "Is it furry?"
    assert len(stored(family, "pets").things) == 3

import pytest

from printkit.base.errors import PrintkitError
from printkit.base.output import heard_notices
from printkit.play.roll import read_roll

THREE = ["Ann Lee", "Tom Reed", "Zoë O'Neil"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\r\n\r\n  Tom   Reed \r\nZoe\u0308 O’Neil",
        "1. Ann Lee\n2) Tom Reed\n10 - Zoë O'Neil",
        "1\tAnn Lee\n2\tTom Reed\n3\tZoë O'Neil",
        "- [x] Ann Lee\n• Tom Reed\n* Zoë O'Neil 🎉\n# Bo is away",
        "Lee, Ann\nReed, Tom\nZoë O'Neil",
        "1. Lee, Ann\n2. Reed, Tom\n3. O'Neil, Zoë",
        '"Lee, Ann",5B\n"Reed, Tom",5B\n"O\'Neil, Zoë",5A',
        "Ann Lee, 5B\nTom Reed, 5B\nZoë O'Neil, 5A",
        "Ann Lee, Tom Reed, Zoë O'Neil",
        "Ann Lee,\nTom Reed,\nZoë O'Neil",
        "Ann Lee <ann@example.org>; Tom Reed <tom@example.org>; Zoë O'Neil",
        "Name\nAnn Lee\nTom Reed\nZoë O'Neil",
        "Class,Pupil's name,Parent name\n5B,Ann Lee,Al Lee\n5B,Tom Reed,Jo Reed\n5B,Zoë O'Neil,\n,,",
        "Surname;First name;Paid\nLee;Ann;yes\nReed;Tom;no\nO'Neil;Zoë;yes",
        "Nr.\tName\tVorname\n1\tLee\tAnn\n2\tReed\tTom\n3\tO'Neil\tZoë",
        "Surname, First name\nLee, Ann\nReed, Tom\nO'Neil, Zoë",
        "First name, Last name\nAnn, Lee\nTom, Reed\nZoë, O'Neil",
        "Ann,Lee,9\nTom,Reed,10\nZoë,O'Neil,9",
        "red\tAnn Lee\ta@example.org\nred\tTom Reed\t\nred\tZoë O'Neil\tz@example.org",
    ],
)
def test_a_list_is_read_however_it_is_kept(text):
    with heard_notices() as notices:
        assert read_roll(text) == THREE
    assert notices == []


def test_titles_and_struck_names_are_passed_over_aloud():
    with heard_notices() as notices:
        assert read_roll("Chess club\nYear 5\nAnna List\n~~Bo~~\nLate:\n李明") == ["Anna List", "李明"]
    assert [each.split("'")[1] for each in notices] == ["Chess club", "Year 5", "Late:", "Bo"]


def test_people_who_share_a_first_name_stay_apart():
    names = ["Sam", "Sam K", "Sam (5B)", "Zoe", "Zoë"]
    assert read_roll("\n".join(names)) == names


def test_namesakes_are_told_apart_by_their_surnames_column():
    assert read_roll("Sam,Lee\nSam,Reed\nBo,Li") == ["Sam Lee", "Sam Reed", "Bo Li"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sam\nBo\nsam", "'sam' is on the list twice"),
        ("", "this list has 0"),
        ("Ann", "this list has 1"),
        ("1,2\n3,4", "which column"),
        ("Ann, Bo, Cy\nDi, Ed, Flo", "which column"),
        ("Ann\n" + "x" * 51, "too long"),
        ("\n".join(f"Pupil {number}" for number in range(301)), "this list has 301"),
    ],
    ids=range(7),
)
def test_a_list_that_leaves_a_doubt_is_refused(text, cause):
    with pytest.raises(PrintkitError, match=cause):
        read_roll(text)

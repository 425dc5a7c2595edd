"""An event on a phone, in both ways of running."""

from collections import Counter

from tests.pdf_reading import page_texts


def test_an_event_runs_from_pasted_names_to_its_table(studio):
    page, points = studio.page, Counter()
    studio.open("club.html")
    page.fill("#players", "1. Lee, Ann\n2. Sam\n3. Sam K\n4. Zoë\n5. Bo")
    studio.wait()
    for round in (1, 2):
        page.dblclick(f"#pair-{round}")
        studio.wait()
        points[page.inner_text("#byes bdi")] += 1
        for table in (1, 2):
            winner = f"#result-{round}-{table}-{table - 1}"
            points[page.inner_text(winner)] += 1
            page.click(winner)
        studio.wait()
    page.reload()
    studio.wait()
    rows = [row.split("\t") for row in page.locator(".league tr").all_inner_texts()[1:]]
    assert Counter({row[1]: int(row[4]) for row in rows}) == points and len(rows) == 5
    assert "Round 2" in page_texts(studio.download("#print-round"))[0]
    assert studio.download("#save-event").startswith(b"PK")

"""A newcomer's first night, by the menu and in their own words, with no syntax."""

from gm import GM


def lines(*answers):
    return "".join(f"{answer}<enter>" for answer in answers)


def job(words):
    return f"<enter>{words}<enter>"


def test_a_first_night(save):
    gm = GM(save, "rule heat_interval off")  # Hourly heat would use dice that are not the table's.

    def calories():
        return [gm[name]["calories"] for name in ("Mira", "Xerxes")]

    # The party is made one after another.
    assert "Who else is in the party?" in gm.press("c" + lines("Mira", 12, "", 20))
    gm.press(lines("Xerxes", "") + "<down><enter>" + lines("", 14, ""))
    assert gm.commands[1:] == ["add Mira con=12 hp=20", "add Xerxes hp=14 reptile"]
    assert calories() == [48, 40]

    # They march, eat and sleep, on real dice.
    gm.press(job("real dice"))
    assert "March" in gm.press(job("march"))
    assert "Roll 2d4 for the Calories that Mira uses up:" in gm.press("<tab><enter>")
    gm.press(lines(8, 6) + job("eat") + lines("", 3, 2) + job("sleep") + lines(4, 5))
    assert calories() == [48 - 8 + 3 - 4, 40 - 6 + 2 - 5]

    # Only Xerxes goes into the freezer: three dice, from Moderate to Freezing.
    assert "Only for one character" in gm.press(job("freezer"))
    gm.press("<down><enter><enter>0<enter>")
    assert (gm["Mira"]["ambient"], gm["Xerxes"]["ambient"]) == (3, 0)
    gm.press("n" + lines(2))
    assert gm["Xerxes"]["heat"]["points"] == 5 - 2
    gm.press(job("bring back"))
    assert gm["Xerxes"]["ambient"] == 3

    # Three bandits. Mira's 20 goes first, as she is listed before anyone who could tie.
    assert "Hit points of each bandit:" in gm.press("f" + lines("three bandits"))
    assert "Roll 1d20 for Mira's initiative:" in gm.press(lines(6, ""))
    gm.press(lines(20, 19))
    assert gm.commands[-2:] == ["add Bandit x3 hp=6 extra", "fight all roll"]
    assert "6 of 6 hit points" in gm.press("!")
    assert "Bandit 1 takes 7 damage: hit points 6 → 0" in gm.press(lines("", 7))
    assert "Bandit 1 is Down" in gm.screen and gm.commands[-1] == 'hurt "Bandit 1" 7'
    assert "Is the fight over?" not in gm.press("!" + lines("", 6))
    assert "No enemy is left standing. Is the fight over?" in gm.press("!" + lines("", 9))
    assert "Clear away Bandit 1, Bandit 2 and Bandit 3?" in gm.press(lines("", 2, 2))
    gm.press("<enter>")
    assert gm.commands[-1] == 'remove "bandit"'
    assert calories() == [37, 29]

    # Xerxes picks a lock as the article has it: two things help, two hinder, and he taps a point.
    gm.press("<end>" + job("pick a lock") + lines(2, 2) + "y")
    assert gm.commands[-1] == "rank Xerxes +2 -2 tap"
    assert gm["Xerxes"]["heat"]["points"] == 2
    gm.press(job("oops"))
    assert gm["Xerxes"]["heat"]["points"] == 3

    # Stores and rations.
    assert "How filling is one ration?" in gm.press(job("buy") + lines("20 rations"))
    gm.press(lines("", "") + job("daily rations") + lines("", "march, 2 rations"))
    assert gm.commands[-2:] == ["stock rations 20", "routine all march rations*2"]
    assert "No routine includes Water yet" in gm.press(job("thirst"))
    assert "Only add Water" in gm.press("<enter>" + job("daily rations") + "<enter>")
    gm.press(lines("", "", 2) + "q")
    assert gm.commands[-1] == "routine all march rations*2 water*2"

    again = GM(save)
    assert again["Mira"]["needs"]["water"]
    assert "16 left" in again.press("d<tab>e")


def test_naming_only_the_water_keeps_each_routines_work_and_food(save):
    gm = GM(save, "rulebook thirst", "add Bo and Al", "routine bo chop apple and al meal*2")
    gm.press("2e" + lines("2 water"))
    assert gm.commands[-1] == "routine Bo chop apple water*2 and Al meal*2 water*2"


def test_a_change_of_rules_can_be_declined(save):
    gm = GM(save, "add Bo")
    assert "Hard work (run, climb, chop) would also cost 1d4 Water." in gm.press(job("thirst"))
    gm.press("n")
    assert (gm.commands, gm.asking) == (["add Bo"], False)


def test_words_with_no_job_of_their_own_find_the_nearest(save):
    gm = GM(save, "add Bo")
    for word, nearest in (("xp", "Write a note"), ("gold", "supply"), ("darkness", "supply")):
        assert nearest in gm.press(f"<enter>{word}")
        gm.press("<escape>")

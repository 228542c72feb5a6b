import pytest

from countersign.terms.findings import find_mentions


@pytest.mark.parametrize(
    ("text", "key", "status"),
    [
        ("Had an MI in 2019.", "mi", "present"),
        ("no h/o MI", "mi", "denied"),
        ("Denies angina, claudication or TIA.", "symptomatic_pad", "denied"),
        ("No chest pain since his MI.", "mi", "present"),
        ("No chest pain, MI in 2020.", "mi", "present"),
        ("No angina but has diabetes.", "diabetes", "present"),
        ("Non-smoker, diabetic.", "diabetes", "present"),
        ("no MI, diabetes", "diabetes", "uncertain"),
        ("MI was ruled out.", "mi", "denied"),
        ("Diabetes: no", "diabetes", "denied"),
        ("Her brother had a heart attack at 48.", "mi", "family"),
        ("FHx: diabetes, stroke.", "stroke", "family"),
        ("Stroke in his mother.", "stroke", "family"),
        ("Mother had diabetes, and she has gout.", "gout", "present"),
        ("Attends with his wife and has angina.", "coronary_disease", "present"),
        ("Pregnancy test negative.", "pregnancy", "denied"),
        ("Pregnancy cannot be excluded.", "pregnancy", "uncertain"),
        ("Advised to stop if she becomes pregnant.", "pregnancy", "hypothetical"),
        ("She is trying to conceive.", "planning_pregnancy", "present"),
        ("Pregnant, stopped alcohol.", "pregnancy", "present"),
        ("Was told she is 7 weeks pregnant.", "pregnancy", "present"),
        ("No coil as she hopes to conceive.", "planning_pregnancy", "present"),
        ("She and her partner want a baby.", "planning_pregnancy", "present"),
        ("Daughter worried by his unbearable myalgia.", "intolerable_muscle_symptoms", "present"),
        ("Stopped Zocor because of myalgia.", "muscle_symptoms", "past"),
        ("No known IHD/TIA.", "tia", "denied"),
        ("Warfarin for stroke prevention.", "stroke", "hypothetical"),
        ("Smokes, told to quit.", "smoking", "present"),
        ("Smoking status: former", "smoking", "past"),
        ("Both parents are Japanese.", "asian_ancestry", "present"),
        ("Not on dialysis.", "dialysis", "denied"),
        ("Ex-smoker.", "smoking", "past"),
        ("No improvement in myalgia.", "muscle_symptoms", "present"),
        ("Myalgia has resolved.", "muscle_symptoms", "past"),
        ("A 2-week history of myalgia.", "muscle_symptoms", "present"),
        ("The muscle pain is unbearable.", "intolerable_muscle_symptoms", "present"),
        ("Never misses a dose.", "missed_doses", "denied"),
        ("Not adherent.", "missed_doses", "present"),
        ("否認糖尿病", "diabetes", "denied"),
        ("陳舊性心肌梗塞", "mi", "present"),
    ],
)
def test_a_mention_is_read_in_its_context(text, key, status):
    assert {mention.status for mention in find_mentions(text) if mention.key == key} == {status}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("prediabetes", "diabetes"),
        ("gestational diabetes", "diabetes"),
        ("pulmonary hypertension", "hypertension"),
        ("haemorrhagic stroke", "stroke"),
        ("FH of heart disease", "fh"),
        ("Non-adherent to his diet.", "missed_doses"),
        ("On maximum tolerated ramipril.", "highest_tolerated_dose"),
        ("uses a heating pad", "pad"),
        ("ASCVD risk 8%", "ascvd"),
        ("Myalgia is not intolerable.", "intolerable_muscle_symptoms"),
    ],
)
def test_a_shared_word_is_not_the_finding(text, key):
    assert key not in [mention.key for mention in find_mentions(text)]

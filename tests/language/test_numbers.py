import pytest

from memory_ledger.language.numbers import numbers_in


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("I am twenty-one", 21),
        ("five hundred and twelve", 512),
        ("a thousand", 1000),
        ("two hundred thousand", 200_000),
        ("about 5k", 5000),
        ("1.5 million", 1_500_000),
        ("1,200.50", 1200.5),
        ("三十五歳です", 35),
        ("二〇二四年", 2024),
        ("予算は3万5千円", 35_000),
        ("两百萬", 2_000_000),
        ("스물다섯 살", 25),
        ("5만 원", 50_000),
        ("Ich bin einundzwanzig", 21),
        ("Tengo treinta y dos años", 32),
        ("J'ai quatre-vingt-dix ans", 90),
        ("Мне сорок два", 42),
        ("two three-room flats", 3),
    ],
)
def test_a_number_however_it_is_spelt(text, number):
    assert str(number) in numbers_in(text)


@pytest.mark.parametrize("text", ["I was there once", "someone often", "5kg"])
def test_what_only_looks_like_a_number_word(text):
    assert numbers_in(text) <= {"5"}

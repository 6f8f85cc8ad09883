"""What each signal of the ranking counts for. docs/benchmarks.md shows what they are worth."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """The defaults are for ranking by shared words: round numbers, chosen on the development sets."""

    own_words: float = 3.0
    near_words: float = 2.0
    wide_words: float = 2.5
    session_words: float = 0.7
    answers_a_match: float = 1.0
    named_speaker: float = 2.4
    assistant: float = -4.0
    question: float = -0.4
    first_person: float = 0.5
    tells_a_wish: float = 0.0
    continues: float = 0.0
    new_words: float = 0.0
    opens_session: float = 0.5
    says_when: float = 1.0
    in_period: float = 2.8
    just_after_period: float = 0.8
    log_length: float = -0.6
    newer: float = 0.05
    second_hop: float = 7.0
    # With the table of word vectors.
    related_words: float = 0.0
    related_words_near: float = 0.0
    like_the_best: float = 0.0
    # With an embedding model.
    meaning: float = 0.6
    near_meaning: float = 0.35
    answers_meaning: float = 0.2
    lent_fact_meaning: float = 0.4
    meaning_log_length: float = 0.3  # short texts get high cosines too easily
    # For facts and other memories, which are ranked without neighbours.
    memory: float = 0.0
    recent_fact: float = 2.0
    own_fact_meaning: float = 1.0

    @property
    def of_words(self) -> float:
        return self.own_words + self.near_words + self.wide_words

    @property
    def of_related_words(self) -> float:
        return self.related_words + self.related_words_near


WITH_WORD_VECTORS = Weights(
    own_words=2.0,
    near_words=0.9,
    wide_words=0.6,
    session_words=0.6,
    assistant=-5.0,
    question=-0.4,
    first_person=0.7,
    new_words=0.6,
    log_length=-1.6,
    related_words=3.0,
    related_words_near=1.6,
    like_the_best=0.4,
    # The rest are set by hand, as LongMemEval has too few cases of them.
    named_speaker=3.0,
    answers_a_match=1.5,
    tells_a_wish=1.5,
    continues=-1.5,
    opens_session=0,
    meaning=0.3,  # related words do part of an embedding model's work
    lent_fact_meaning=0.2,
    memory=1.5,
    recent_fact=1.0,
)
"""For English questions. `bench/fitting.py` fits the first twelve."""

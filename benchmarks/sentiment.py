"""Train assignment 6's classifiers on one CSV of labelled reviews and measure their accuracy on another.

The classifiers are the notebook's own: its solutions, and its cells tagged `method`. Each method's settings are chosen
on a validation split of TRAIN, and it is then trained on all of TRAIN. The columns are text,label or texto,rotulo.
"""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
ASSIGNMENT = ROOT / "source" / "06-analise-de-sentimentos"
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT), str(ASSIGNMENT)]

import avaliacoes  # noqa: E402
from apoio import DadosInvalidos  # noqa: E402

from gabarito.notebooks.solutions import load_methods  # noqa: E402

Dataset = tuple[list[str], list[int]]
Candidates = dict[str, Callable[[], Any]]
"""A classifier factory for each setting of a method."""


class ScikitClassifier:
    """scikit-learn's logistic regression, with the assignment's method names."""

    def __init__(self, vectorizer: Any, inverse_regularization: float) -> None:
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline

        pipeline = make_pipeline(vectorizer, LogisticRegression(C=inverse_regularization, max_iter=1000))
        self.ajustar, self.prever = pipeline.fit, pipeline.predict


def load_course_methods() -> dict[str, Candidates]:
    course = load_methods(ASSIGNMENT, vars(avaliacoes))

    def create_classifier(extractor: str, model: str, setting: float) -> Any:
        return course["ClassificadorDeTextos"](course["EXTRATORES"][extractor], course[model](setting))

    def list_candidates(extractors: list[str], model: str, name: str, values: list[float]) -> Candidates:
        return {
            f"{e}, {name}={v}": partial(create_classifier, e, model, v) for e in extractors for v in values
        }

    bigrams = ["bigramas", "negação e bigramas"]
    return {
        "naive_bayes_words": list_candidates(["palavras"], "NaiveBayes", "alfa", [0.1, 0.3, 1]),
        "naive_bayes_ngrams": list_candidates(bigrams, "NaiveBayes", "alfa", [0.1, 0.3, 1]),
        "logistic_regression": list_candidates(bigrams, "RegressaoLogistica", "epocas", [5, 20]),
        "weighted_logistic_regression": {"criar_classificador": course["criar_classificador"]},
    }


def load_scikit_methods() -> dict[str, Candidates]:
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

    vectorizers = {
        "scikit_learn_counts": CountVectorizer(),
        "scikit_learn_bigrams": CountVectorizer(ngram_range=(1, 2), binary=True),
        "scikit_learn_characters": TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
    }
    return {
        name: {f"C={value}": partial(ScikitClassifier, vectorizer, value) for value in (1, 10, 100)}
        for name, vectorizer in vectorizers.items()
    }


def measure_accuracy(create_classifier: Callable[[], Any], train: Dataset, test: Dataset) -> float:
    classifier = create_classifier()
    classifier.ajustar(*train)
    return float(np.mean(np.asarray(classifier.prever(test[0])) == test[1]))


def select_setting(candidates: Candidates, train: Dataset) -> str:
    """Return the setting with the highest accuracy on a fifth of `train`, when trained on the rest."""
    if len(candidates) == 1:
        return next(iter(candidates))
    first, validation, second = avaliacoes.dividir_avaliacoes(*train)
    remainder = first[0] + second[0], first[1] + second[1]
    return max(candidates, key=lambda setting: measure_accuracy(candidates[setting], remainder, validation))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path, metavar="TRAIN")
    parser.add_argument("test", type=Path, metavar="TEST")
    parser.add_argument("--json", action="store_true", help="print {method: accuracy}, without scikit-learn")
    options = parser.parse_args()
    try:
        train, test = map(avaliacoes.ler_avaliacoes, (options.train, options.test))
    except DadosInvalidos as error:
        sys.exit(str(error))
    if min(map(train[1].count, (0, 1))) < avaliacoes.MINIMO_POR_CLASSE:
        sys.exit(f"{options.train} needs at least {avaliacoes.MINIMO_POR_CLASSE} reviews of each class.")
    methods = load_course_methods() | ({} if options.json else load_scikit_methods())
    accuracies = {}
    for method, candidates in methods.items():
        setting = select_setting(candidates, train)
        accuracies[method] = measure_accuracy(candidates[setting], train, test)
        if not options.json:
            print(f"{method:30}{accuracies[method]:.3f}  {setting}", flush=True)
    if options.json:
        print(json.dumps(accuracies, indent=2))


if __name__ == "__main__":
    main()

"""Measure assignment 5's search methods on a directory with perguntas.csv and consultas.csv.

The methods are the notebook's own: its solutions, and its cells tagged `method`.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "support")]

import apoio  # noqa: E402
import modelo  # noqa: E402

from gabarito.notebooks.solutions import load_methods  # noqa: E402

ASSIGNMENT = ROOT / "source" / "05-busca-semantica"
NAMES = {
    "palavras-chave, com vazias": "keywords",
    "palavras-chave": "content_keywords",
    "TF-IDF": "tfidf",
    "n-gramas": "char_ngrams",
    "média, log": "mean_log",
    "média, PPMI": "mean_ppmi",
    "média ponderada": "weighted_mean",
    "controle aleatório": "random_control",
    "modelo": "model",
    "modelo branqueado": "whitened_model",
    "n-gramas + média ponderada": "hybrid_weighted_mean",
    "n-gramas + modelo branqueado": "hybrid_model",
    "média ponderada + modelo": "hybrid_mean_and_model",
}
MEASURES = {"R@1": "recall_at_1", "MRR": "mrr", "tema": "right_theme"}


def load_model_vectors(directory: Path, sentences: list[str], model: str | None) -> np.ndarray | None:
    if model:
        return modelo.codificar(sentences, usar_modelo=True, modelo=model)
    stored = directory / "embeddings.npz"
    return modelo.vetores_prontos(sentences, str(stored)) if stored.exists() else None


def measure_methods(
    directory: Path, model: str | None = None, corpus: Path | None = None
) -> dict[str, pd.DataFrame]:
    """For each group of queries, a table with a row per method."""
    course = load_methods(ASSIGNMENT, vars(apoio))
    bank = apoio.ler_perguntas(str(directory / "perguntas.csv"))
    labelled = apoio.ler_consultas(str(directory / "consultas.csv"))
    questions, themes, queries = list(bank["pergunta"]), list(bank["tema"]), list(labelled["consulta"])
    right = apoio.posicoes_corretas(bank, labelled)
    paragraphs = questions
    if corpus or (directory / "corpus").exists():
        paragraphs = apoio.ler_corpus(str(corpus or directory / "corpus"))
    embeddings = load_model_vectors(directory, questions + queries, model)
    batch = course["pontuar_em_lote"](questions, queries, course["treinar"](paragraphs))
    scores = course["todos_os_metodos"](questions, queries, batch, embeddings)
    groups = {
        "all": range(len(queries)),
        "odd rows (validation)": range(0, len(queries), 2),
        "even rows (test)": range(1, len(queries), 2),
        "no content word in common": course["consultas_dificeis"](questions, queries, right),
    }
    rows: dict[str, dict[str, Any]] = {group: {} for group in groups}
    for method, matrix in scores.items():
        rankings = course["ranquear_todas"](matrix, len(questions))
        for group, numbers in groups.items():
            rows[group][NAMES.get(method, method)] = course["medir"](rankings, right, themes, numbers)
    tables = {group: pd.DataFrame(rows[group]).T.rename(columns=MEASURES) for group in groups}
    return {group: table.assign(queries=len(groups[group])) for group, table in tables.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, metavar="DIR")
    parser.add_argument("--model", action="store_true", help=f"run {modelo.MODELO_MAIOR} (the `model` extra)")
    parser.add_argument(
        "--model-name", metavar="NAME", help="another hub name or a directory; implies --model"
    )
    parser.add_argument(
        "--corpus", type=Path, help="text to train on (default: DIR/corpus, else the questions)"
    )
    parser.add_argument("--json", action="store_true", help="print only recall@1 and MRR on all queries")
    options = parser.parse_args()
    model = options.model_name or (modelo.MODELO_MAIOR if options.model else None)
    try:
        tables = measure_methods(options.directory, model, options.corpus)
    except (apoio.DadosInvalidos, modelo.ModeloIndisponivel) as error:
        sys.exit(str(error))
    if options.json:
        print(json.dumps(tables["all"][["recall_at_1", "mrr"]].to_dict("index"), indent=2))
        return
    for group, table in tables.items():
        if count := table.pop("queries").iloc[0]:
            print(f"{group}: {count} queries", table.dropna(axis=1).round(3).to_string(), "", sep="\n")


if __name__ == "__main__":
    main()

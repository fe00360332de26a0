"""Write the word vectors on which assignment 5's project tasks are graded.

They are the notebook's own training, stored so that a grade does not depend on the machine's linear algebra library.
"""

import sys
from pathlib import Path

import numpy as np

from gabarito.notebooks.solutions import load_methods

DATA = Path(__file__).resolve().parent
ASSIGNMENT = DATA.parent / "source" / "05-busca-semantica"
sys.path.insert(0, str(DATA.parent / "support"))

import apoio  # noqa: E402


def write_project_vectors() -> None:
    namespace = load_methods(ASSIGNMENT, vars(apoio))
    words, rows, idf = namespace["fatorar"](apoio.ler_corpus(DATA / "corpus"))
    np.savez_compressed(
        DATA / "vetores-do-projeto.npz", palavras=words, vetores=(idf * rows).astype(np.float32)
    )


if __name__ == "__main__":
    write_project_vectors()

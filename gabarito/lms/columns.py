"""The columns that rosters and LMS sheets have in common."""

import re

from gabarito.errors import Translatable
from gabarito.lms.tables import Row, Table
from gabarito.models.collect_notices import CollectNotice
from gabarito.models.notice import Notice
from gabarito.models.person import Person, normalize_name, normalize_number, split_words

PERSON_TITLES = {
    "name": "nomecompleto fullname nombrecompleto nomedoaluno nomedoalunoa nomedoestudante nomedodiscente "
    "studentname nombreyapellidos aluno alunoa estudante discente student alumno estudiante",
    "first_name": "nome name firstname primeironome nomeproprio nombre",
    "last_name": "sobrenome lastname surname apelido apellidos apellido",
    "enrolment": "matricula numerodematricula numerodamatricula nodematricula nomatricula ndematricula "
    "numerodeidentificacao numerodeid numerodeidentificacion idnumber sisuserid enrolment enrollment ra "
    "registroacademico nusp nousp numerousp dre studentid numerodealuno nodealuno",
    "id": "id",
    "email": "email enderecodeemail emailaddress emailinstitucional direcciondecorreo correoelectronico correo",
    "login": "identificacaodeusuario nomedeutilizador nombredeusuario username sisloginid loginid",
    "group": "grupo group groupname nomedogrupo equipe equipa equipo team dupla",
}
_NO_GROUP = re.compile(
    r"0*|n[aod]|nao|sim|yes|none|nenhuma?|individual|sozinh[oa]|(sem|no|sin)(grupo|group|equipe|dupla)"
)


def list_student_rows(table: Table) -> list[Row]:
    """Return the rows that are neither blank nor a total."""
    return [row for row in table.rows if split_words(" ".join(row.cells)[:200])[:1] not in [(), ("total",)]]


def read_name(row: Row) -> str:
    """Some rosters have the enrolment number under `Aluno` and the name under `Nome`."""
    joined_name = f"{row['first_name']} {row['last_name']}".strip()
    return joined_name if joined_name and not re.search(r"[^\W\d]", row["name"]) else row["name"]


def read_group_name(row: Row) -> str | None:
    if "group" not in row.columns:
        return None
    return "" if _NO_GROUP.fullmatch(normalize_name(row["group"])) else row["group"]


def read_person(
    table: Table, row: Row, name: str, number: str, notices: list[Notice] | None, email: str = ""
) -> Person:
    """A `number` that a spreadsheet rounded is added to `notices`, or is an error if `notices` is `None`."""
    number = re.sub(r"^(\d{5,})[.,]00?$", r"\1", number)
    scientific = re.fullmatch(r"(\d)(?:[.,](\d+))?E\+(\d+)", number, re.IGNORECASE)
    if scientific and len(scientific[2] or "") == int(scientific[3]):  # No digit was lost.
        number = scientific[1] + (scientific[2] or "")
    elif scientific:
        if notices is None:
            raise table.build_error(
                row,
                Translatable("Excel cut the number to {number}; format that column as text", number=number),
            )
        location = {"file": table.path.name, "line": str(row.line_number)}
        notices.append(Notice(CollectNotice.TRUNCATED_NUMBER, location | {"number": number}))
        number = ""
    if re.fullmatch(r"(?i)n/?[ad]|null|none|nan|#[a-z].*", number) or not normalize_number(number):
        number = ""
    email = next((text for text in (email, row["email"], row["login"]) if "@" in text), "")
    mailbox, _, domain = email.lower().partition("@")
    keys = {
        "enrolment": normalize_number(number),
        f"@{domain}": mailbox,
        "login": normalize_number(row["login"]),
    }
    return Person(name, number, email, {kind: key for kind, key in keys.items() if key}, is_listed=True)


def read_lms_id(table: Table, row: Row, text: str) -> str:
    if not (match := re.fullmatch(r"(\d+)(?:[.,]0+)?", text)):
        raise table.build_error(
            row, Translatable("{text!r} is not an id of the LMS; download the sheet again", text=text)
        )
    return match[1]


def read_maximum(table: Table, row: Row, text: str, decimal_mark: str = "") -> float:
    """Parse a maximum grade. `decimal_mark` is the LMS's own, if known; a spreadsheet may save the other."""
    match = re.fullmatch(r"(\d+|\d{1,3}(?:[.,]\d{3})+(?=[.,]))(?:([.,])(\d+))?", text.strip())
    if match and not (len(match[3] or "") == 3 and match[2] != decimal_mark):
        maximum = float(f"{re.sub('[.,]', '', match[1])}.{match[3] or 0}")
        if maximum > 0:
            return maximum
    raise table.build_error(
        row, Translatable("the maximum grade {text!r} is not one clear positive number", text=text)
    )

"""Dates in a sheet, in English, Portuguese or Spanish."""

import re
from collections.abc import Sequence
from datetime import datetime, tzinfo

from dateutil import parser

from gabarito.errors import Translatable
from gabarito.lms.tables import Row, Table
from gabarito.models.person import normalize_name

_PORTUGUESE_MONTHS = (
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
)
_SPANISH_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
_NUMERIC_DATE = re.compile(r"\s*(\d\d?)[-/.](\d\d?)[-/.]\d")


class _ParserInfo(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "de", "del", "às", "as"]
    MONTHS = [
        (*english, portuguese, portuguese[:3], spanish, spanish[:3])  # type: ignore[misc, unused-ignore]
        for english, portuguese, spanish in zip(
            parser.parserinfo.MONTHS, _PORTUGUESE_MONTHS.split(), _SPANISH_MONTHS.split(), strict=True
        )
    ]


_PARSER = parser.parser(_ParserInfo())


def parse_date_column(
    table: Table, cells: Sequence[tuple[Row, str]], timezone: tzinfo, prefers_day_first: bool
) -> list[datetime | None]:
    """Parse the text of each of `cells` with one order of day and month. A blank or `-` gives `None`.

    A value above 12 in any cell decides the order. Without one, the day comes first if `prefers_day_first`;
    otherwise a date that could be either is an error.
    """
    texts = [_normalize_date(text) for _, text in cells]
    orders = [True] if prefers_day_first else [True, False]
    deciding_row = None
    for (row, original), text in zip(cells, texts, strict=True):
        match = _NUMERIC_DATE.match(text)
        if match and (int(match[1]) > 12) != (int(match[2]) > 12):
            is_day_first = int(match[1]) > 12
            if deciding_row and orders != [is_day_first]:
                raise table.build_error(
                    row,
                    Translatable(
                        "{original!r} and line {line} order day and month differently; write dates as 2027-03-11 "
                        "21:51",
                        original=original,
                        line=deciding_row.line_number,
                    ),
                )
            orders, deciding_row = [is_day_first], row
    dates: dict[str, datetime | None] = {"": None}
    for (row, original), text in zip(cells, texts, strict=True):
        try:
            if text not in dates:
                dates[text] = _parse_date(text, orders, timezone)
        except (ValueError, OverflowError):
            raise table.build_error(
                row,
                Translatable(
                    "{original!r} is not one clear date and time; write it as 2027-03-11 21:51",
                    original=original,
                ),
            ) from None
    return [dates[text] for text in texts]


def _normalize_date(text: str) -> str:
    """Remove the weekday, and spell `p. m.` and `a las` as dateutil reads them."""
    if not normalize_name(text):
        return ""
    text = re.sub(r"^[^\d,]+,", "", text).lower().replace("marco", "março").replace("a las", "")
    return re.sub(r"\b([ap])\.\s?m\b\.?", r"\1m", text)


def _parse_date(text: str, orders: list[bool], timezone: tzinfo) -> datetime:
    """Raise `ValueError` if the readings differ, which shows a missing part or an ambiguous order."""
    (date,) = {
        _PARSER.parse(text, dayfirst=is_day_first, default=datetime(2000 + n, n, n, n))
        for is_day_first in (orders if _NUMERIC_DATE.match(text) else [not re.match(r"\s*\d{4}", text)])
        for n in (1, 3)
    }
    return date if date.tzinfo else date.replace(tzinfo=timezone)

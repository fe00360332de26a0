"""Writing an .xlsx file."""

import io
from collections.abc import Sequence


def build_workbook(rows: Sequence[Sequence[str | float]]) -> bytes:
    """The first of `rows` is the header. A string is always stored as text, never as a formula or a number."""
    from xlsxwriter import Workbook

    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        header_format = workbook.add_format({"bold": True})
        text_format = workbook.add_format({"num_format": "@"})
        for row_index, row in enumerate(rows):
            for column_index, value in enumerate(row):
                if not isinstance(value, str):
                    sheet.write_number(row_index, column_index, value)
                elif value:
                    sheet.write_string(
                        row_index, column_index, value, text_format if row_index else header_format
                    )
        sheet.freeze_panes(1, 2)
        sheet.autofit()
    return buffer.getvalue()

"""Messages about any table: its size, and what in it was not used."""

TEXTS = {
    "which_sheet": "Several sheets or lists of this file look alike: {text}. Which is to be read?",
    "these_sheets": "{text}",
    "archive_too_many": "An archive may hold at most {limit} files.",
    "table_too_many_values": "The table holds too much to read at once. Delete the "
    "columns that are not needed, or split the file.",
    "table_too_wide": "A table may have at most {limit} columns.",
    "table_too_large": "A table may have at most {rows} rows and {cells} cells. Split the file, or "
    "delete the columns that are not needed.",
    "table_line_too_long": "Line {line} is longer than {limit} characters. Put each row on a line "
    "of its own.",
    "file_unreadable": "The file “{text}” cannot be opened.",
    "not_base64": "The file's content is not valid base64.",
    "text_too_large": "The limit for pasted text or a file is {limit} MB.",
    "workbook_too_large": "The limit for a workbook is {limit} MB unpacked. Save the sheet that you"
    " need as CSV.",
    "workbook": "This file is damaged, or is a kind of workbook that cannot be read here. Save it "
    "as .xlsx or CSV, and use that file.",
    "binary_file": "This file is not text. Save the table as CSV and use that file.",
    "bad_json": "This looks like JSON, but breaks at line {line}.",
    "json_without_rows": "This JSON holds no list of rows.",
    "bad_table": "The table breaks at line {line}. Look there for a quote that is never closed.",
    "empty_table": "There are no rows to read.",
}

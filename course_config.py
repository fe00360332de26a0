"""Every setting of the course. `gabarito` and plain `nbgrader` both read this file."""

from gabarito.doors import connect

c = connect(get_config())  # nbgrader's commands and formgrader's buttons use the same grader

c.CourseDirectory.course_id = "gabarito"

# What a student finds in place of each solution.
c.ClearSolutions.code_stub = {
    "python": '# ESCREVA SEU CÓDIGO AQUI\nraise NotImplementedError("ainda não implementada")'
}
c.ClearSolutions.text_stub = "ESCREVA SUA RESPOSTA AQUI"

# The language of feedback, the report and the web pages: "pt_BR" or "en".
c.Gabarito.language = "pt_BR"

# Dates are YYYY-MM-DD or YYYY-MM-DD HH:MM. A due date with no time means the end of that day.
# Later releases carry earlier solutions: `gabarito release --check` fails if one goes out too soon.
c.Gabarito.timezone = "America/Sao_Paulo"
c.Gabarito.release_dates = {
    "01-bag-of-words": "2027-03-01",
    "02-tf-idf": "2027-03-22",
    "03-glove-svd": "2027-04-12",
    "04-vetores-de-frase": "2027-05-03",
    "05-busca-semantica": "2027-05-24",
    "06-analise-de-sentimentos": "2027-06-14",
    "07-word2vec": "2027-06-28",
    "08-codificador-de-frases": "2027-07-12",
}
c.Gabarito.due_dates = {
    "01-bag-of-words": "2027-03-11",
    "02-tf-idf": "2027-04-01",
    "03-glove-svd": "2027-04-22",
    "04-vetores-de-frase": "2027-05-13",
    "05-busca-semantica": "2027-06-10",
    "06-analise-de-sentimentos": "2027-06-24",
    "07-word2vec": "2027-07-08",
    "08-codificador-de-frases": "2027-07-22",
}

# A later due date for one student, by the name of their directory in submitted/:
# {"20270001": {"01-bag-of-words": "2027-03-15"}}
c.Gabarito.extensions = {}

# Each day or part of a day after the grace period costs this share of the assignment's points.
c.Gabarito.late_percent_per_day = 10
c.Gabarito.late_grace_minutes = 15

# The final grade of `gabarito export --final`: a weighted mean, on a scale from 0 to final_scale.
c.Gabarito.weights = {}  # by assignment; if it is empty, all weigh the same
c.Gabarito.drop_lowest = 0
c.Gabarito.excused = {}  # a list of assignments by student
c.Gabarito.final_scale = 10
c.Gabarito.final_rounding = 0.1
c.Gabarito.pass_mark = 6

# Limits for one submission. Changing one regrades the class.
c.Gabarito.cell_seconds = 10  # processor time for one cell or test, so a busy machine costs nothing
c.Gabarito.notebook_seconds = 600  # the same, for the whole notebook
c.Gabarito.memory_mb = 1024
c.Gabarito.disk_mb = 64
c.Gabarito.output_kb = 32  # printed text kept for one cell
c.Gabarito.result_mb = 16  # one returned value
c.Gabarito.submission_mb = 25

# The most that `gabarito collect` unpacks from one download.
c.Gabarito.zip_mb = 2048

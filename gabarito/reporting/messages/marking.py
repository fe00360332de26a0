"""Why a change to a mark or a rubric was refused."""

from gabarito.models.marking import MarkingNotice
from gabarito.reporting.i18n import N_

TEMPLATES = {
    MarkingNotice.INVALID_SCORE: N_('"{text}" is not a number from {minimum} to {maximum}'),
    MarkingNotice.EMPTY_CRITERION: N_("a rubric item needs a criterion"),
    MarkingNotice.EMPTY_REASON: N_("an override or an adjustment needs a reason"),
    MarkingNotice.INVALID_NAME: N_('the name "{name}" is empty, too long or already in use'),
    MarkingNotice.TEXT_TOO_LONG: N_("the text has more than {limit} characters"),
    MarkingNotice.OWNER_ONLY: N_("only the course's owner can do this"),
    MarkingNotice.NOT_GRADED: N_("this assignment must be graded first"),
    MarkingNotice.STALE_MARK: N_("somebody else changed this mark after you opened it"),
    MarkingNotice.STALE_ANSWER: N_("the answer changed after you opened it"),
    MarkingNotice.STALE_RUBRIC: N_("the rubric changed after you opened it"),
    MarkingNotice.UNCONFIRMED_RESCORE: N_("answers that have this item and will be rescored: {count}"),
}

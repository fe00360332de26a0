"""The settings of the final grade."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gabarito.config.values import SettingError, parse_dict, parse_names, parse_number
from gabarito.errors import Translatable


@dataclass(frozen=True)
class FinalGradePolicy:
    """Each field is the `c.Gabarito` setting of the same name."""

    weights: Mapping[str, float] = field(default_factory=dict)
    """By assignment name. If it is empty, every assignment has weight 1."""
    drop_lowest: int = 0
    never_drop: frozenset[str] = frozenset()
    excused: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """Assignment names by student id."""
    final_scale: float = 10
    final_rounding: float = 0.1
    """The final grade is a multiple of this step."""
    pass_mark: float | None = None


def parse_final_policy(values: Mapping[str, Any]) -> FinalGradePolicy:
    def parse_finite(name: str, value: Any, allows_zero: bool = False) -> float:
        if math.isinf(parse_number(name, value, allows_zero=allows_zero)):
            raise SettingError(name, Translatable("{value!r} is not a finite number", value=value))
        return float(value)

    drop_lowest, pass_mark = values.get("drop_lowest", 0), values.get("pass_mark")
    if type(drop_lowest) is not int or drop_lowest < 0:
        raise SettingError(
            "drop_lowest",
            Translatable(
                "{drop_lowest!r} is not a number of assignments, such as 1", drop_lowest=drop_lowest
            ),
        )
    weights, excused = (parse_dict(name, values.get(name, {})) for name in ("weights", "excused"))
    policy = FinalGradePolicy(
        weights={name: parse_finite(f"weights[{name!r}]", value, True) for name, value in weights.items()},
        drop_lowest=drop_lowest,
        never_drop=parse_names("never_drop", values.get("never_drop", [])),
        excused={key: parse_names(f"excused[{key!r}]", names) for key, names in excused.items()},
        final_scale=parse_finite("final_scale", values.get("final_scale", FinalGradePolicy.final_scale)),
        final_rounding=parse_finite(
            "final_rounding", values.get("final_rounding", FinalGradePolicy.final_rounding)
        ),
        pass_mark=None if pass_mark is None else parse_finite("pass_mark", pass_mark, True),
    )
    if not math.isclose(policy.final_rounding * 100, round(policy.final_rounding * 100)):
        raise SettingError(
            "final_rounding",
            Translatable(
                "{final_rounding!r} is not a step such as 0.01, 0.1, 0.5 or 1",
                final_rounding=policy.final_rounding,
            ),
        )
    for name in ("pass_mark", "final_rounding"):
        if (getattr(policy, name) or 0) > policy.final_scale:
            raise SettingError(
                name,
                Translatable(
                    "{value:g} is above final_scale ({final_scale:g})",
                    value=getattr(policy, name),
                    final_scale=policy.final_scale,
                ),
            )
    return policy

"""A survey as a picture: the rate with its interval, and the time to decide."""

from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter, StrMethodFormatter

from lucie.lab.tally import BINS_A_DECADE, Tally
from lucie.rules.errors import InputError, quote

_COLOURS = {"won": "#1b7f5c", "lost": "#c2603a", "unknown": "#b5b5b5"}
_EARLY_SHARE = 0.01
"""The first deals' intervals are so wide that showing them would flatten the rest."""


def check_path(path: Path) -> None:
    """Refuse before the survey what could only fail after it."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise InputError("bad-plot", f"Name the plot .png, .svg or .pdf, not {quote(path.name)}.")
    if not path.parent.is_dir():
        raise InputError("no-file", f"There is no folder {quote(str(path.parent))} for the plot.")


def draw(tally: Tally, title: str, path: Path) -> None:
    figure = Figure(figsize=(11, 4.2), layout="constrained")
    figure.suptitle(title)
    panels: Iterable[Axes] = figure.subplots(1, 2)
    for axes, fill in zip(panels, (_draw_rate, _draw_times), strict=True):
        fill(axes, tally)
        axes.set_xscale("log")
        axes.margins(x=0)
        axes.legend(frameon=False, ncols=3, loc="upper center", bbox_to_anchor=(0.5, -0.16))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.xaxis.set_major_formatter(
            StrMethodFormatter("{x:,.0f}") if fill is _draw_rate else EngFormatter("s")
        )
    try:
        figure.savefig(path, dpi=120)
    except OSError as error:
        raise InputError("no-file", f"Cannot write {quote(str(path))}: {error.strerror}.") from None


def _draw_rate(axes: Axes, tally: Tally) -> None:
    rates = [r for r in (*tally.history, tally.rate) if r.deals >= _EARLY_SHARE * tally.deals]
    deals = [rate.deals for rate in rates]
    lows, highs = zip(*(rate.interval for rate in rates), strict=True)
    band = "95% interval, unknowns counted against each end"
    axes.fill_between(deals, lows, highs, color=_COLOURS["won"], alpha=0.18, lw=0, label=band)
    axes.plot(deals, [rate.won / rate.deals for rate in rates], color=_COLOURS["won"], label="won")
    axes.set(title="Share of deals won", xlabel="deals played")


def _draw_times(axes: Axes, tally: Tally) -> None:
    used = [place for _, place in tally.times]
    places = range(min(used) - 1, max(used) + 2)
    shares = [
        [count / tally.deals for count in accumulate(tally.times[result, p] for p in places)]
        for result in _COLOURS
    ]
    seconds = [10 ** (place / BINS_A_DECADE) for place in places]
    axes.stackplot(seconds, shares, labels=list(_COLOURS), colors=list(_COLOURS.values()))
    axes.set(title="Share of deals finished within a time", xlabel="time for one deal", ylim=(0, 1))

"""Grey images for a machine, whose units are on or off."""

import math

import numpy as np

from ...base.arrays import Floats
from ...base.messages import say
from ...model.editing.text import read_number
from ..choices import Unclear
from .account import Account

FEWEST_PIXELS, FEWEST_NEW_PIXELS = 16, 49
WHITE, LEAST_BACKGROUND, LEAST_GREY = 255, 0.2, 0.01
SAMPLED_ROWS = 1000


def could_be_pixels(account: Account, count: int) -> bool:
    if account.target is None:
        return count >= FEWEST_NEW_PIXELS and math.isqrt(count) ** 2 == count
    return bool(account.needs.support(0).only) and count == len(account.needs.names) >= FEWEST_PIXELS


def look_like_images(account: Account, values: Floats) -> bool:
    """Without a model to say so, images are known by their plain background."""
    seen = values[~np.isnan(values)]
    if not could_be_pixels(account, values.shape[1]) or not len(seen) or seen.min() < 0 or seen.max() > WHITE:
        return False
    return account.target is not None or np.isin(seen, (0, seen.max())).mean() >= LEAST_BACKGROUND


def on_or_off(account: Account, values: Floats) -> Floats:
    """Rows × pixels, through the user's threshold. It is asked for if they are grey."""
    said, levels = account.choices.threshold, account.needs.support(0).only
    if said == "none" or (account.target and not levels):
        return values
    if said is None:
        some = values[:: 1 + len(values) // SAMPLED_ROWS]
        if look_like_images(account, some) and ((some > 0) & (some != 1)).mean() > LEAST_GREY:
            top = float(np.nanmax(values))
            half = f"{top / 2:g}" if top > 1 else "0.5"
            answers = {half: say("On above {level}", level=half)}
            if account.target is None:
                answers["none"] = say("Keep the numbers")
            cause = say("These look like grey images, from 0 to {top}, and a machine's units are on or off.", top=top)
            raise Unclear(cause, "threshold", answers)
        return values
    on = values > (level := read_number(said))
    account.notes.append(
        say("Values above {level} are on: {share:share} of them.", level=level, share=float(on.mean()))
    )
    return np.where(np.isnan(values), np.nan, np.where(on, 1.0, levels[0] if levels else 0.0))

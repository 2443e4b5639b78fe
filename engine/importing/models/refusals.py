"""Other tools' models that look like one of ours, and are not."""

from ...base.messages import InputError, joined, listed, quoted, say
from .named import Named, uneven


def multinomial() -> InputError:
    return InputError(
        say(
            "This is a MultinomialHMM, which emits counts of several draws at each step. That is another model: "
            "ELBO Room opens it only with one trial at each step."
        )
    )


def unrecognised(named: Named) -> InputError:
    if named.ragged:
        return uneven(named.ragged[0])
    found = listed(f"{key} ({' × '.join(map(str, array.shape)) or '1'})" for key, array in named.items())
    cause = say(
        "These arrays are not a model that ELBO Room knows: {found}. It looks for the attribute names of hmmlearn "
        "or scikit-learn, or for an RBM's one matrix and two biases.",
        found=found,
    )
    if not named.pickled:
        return InputError(cause)
    unread = say(
        "Pickles are not read, which leaves out {keys}. Save each array under a key of its own.",
        keys=listed(map(quoted, named.pickled)),
    )
    return InputError(joined(cause, unread))

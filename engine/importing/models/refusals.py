"""Other tools' models that look like one of ours, and are not."""

from ...base.messages import InputError, listed, say
from .named import Named


def multinomial() -> InputError:
    return InputError(
        say(
            "This is a MultinomialHMM, which emits counts of several draws at each step. That is another model: "
            "ELBO Room opens CategoricalHMM, GaussianHMM and PoissonHMM."
        )
    )


def unrecognised(named: Named) -> InputError:
    found = listed(f"{key} ({' × '.join(map(str, array.shape)) or '1'})" for key, array in named.items())
    return InputError(
        say(
            "These arrays are not a model that ELBO Room knows: {found}. It looks for the attribute names of hmmlearn "
            "or scikit-learn, or for an RBM's one matrix and two biases.",
            found=found,
        )
    )

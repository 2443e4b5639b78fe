"""Each library's fastest way to do a task on a document's HMM, in float64, with its set-up done beforehand."""

import numpy as np
from racing import Entrant

ITERATIONS = 10


def log_joint(document, paths):
    """Best paths may tie, so they are compared by this."""
    model, total = document.model, 0.0
    for path, values in zip(paths, document.data.split(document.data.values), strict=True):
        path = np.asarray(path)
        terms = model.start[path[:1]], model.moves[path[:-1], path[1:]], model.emission.probabilities[path, values]
        total += np.log(np.concatenate(terms)).sum()
    return total


def hmmlearn(document, task, implementation="scaling"):
    from hmmlearn.hmm import CategoricalHMM

    model, data = document.model, document.data
    given = data.values[:, None], data.lengths
    options = {"n_iter": ITERATIONS, "tol": -np.inf, "init_params": "", "implementation": implementation}
    peer = CategoricalHMM(len(model.names), n_features=len(model.emission.symbols), **options)

    def ready():
        peer.startprob_, peer.transmat_, peer.emissionprob_ = model.start, model.moves, model.emission.probabilities
        return peer

    call, answer = {
        "forward": (lambda: ready().score(*given), float),
        "smoothing": (lambda: ready().predict_proba(*given), np.asarray),
        "Viterbi": (lambda: ready().decode(*given), lambda found: found[0]),
        "EM": (lambda: ready().fit(*given), lambda fitted: fitted.transmat_),
        "run exact": (lambda: ready().score_samples(*given), lambda found: np.append(found[1], found[0])),
        "run viterbi": (lambda: (ready().decode(*given)[0], peer.score(*given)), np.array),
    }[task]
    return Entrant("hmmlearn", call, answer)


def jax64():
    import jax

    jax.config.update("jax_enable_x64", True)
    return jax


def _iterated(update, numbers, values):
    for _ in range(ITERATIONS):
        numbers = update(numbers, values)
    return jax64().block_until_ready(numbers)


def dynamax(document, task, smoother="hmm_smoother"):
    """Its inference functions, with the look-up of likelihoods and the M-step compiled together with them."""
    jax = jax64()
    from dynamax import hidden_markov_model as library

    model, count, states = document.model, len(document.data), len(document.model.names)
    infer = getattr(library, {"forward": "hmm_filter", "Viterbi": "hmm_posterior_mode"}.get(task, smoother))
    numbers = jax.device_put((model.start, model.moves, model.emission.probabilities))
    values = jax.device_put(document.data.values.reshape(count, -1).squeeze())

    def compute(numbers, values):
        start, moves, emitted = numbers

        def one(sequence):
            return infer(start, moves, jax.numpy.log(emitted.T)[sequence])

        found = (jax.vmap(one) if count > 1 else one)(values)
        if task == "Viterbi":
            return found
        if task == "forward":
            return found.marginal_loglik
        if task != "EM":
            return found.smoothed_probs if task == "smoothing" else (found.smoothed_probs, found.marginal_loglik)
        counts = (
            found.initial_probs.reshape(-1, states).sum(0),
            found.trans_probs.reshape(-1, states, states).sum(0),
            jax.numpy.zeros(emitted.T.shape).at[values.ravel()].add(found.smoothed_probs.reshape(-1, states)).T,
        )
        return tuple(table / table.sum(-1, keepdims=True) for table in counts)

    compiled = jax.jit(compute)
    if task == "EM":
        return Entrant("dynamax", lambda: _iterated(compiled, numbers, values), lambda fitted: fitted[1])
    answer = {
        "forward": np.sum,
        "smoothing": lambda found: np.reshape(found, (-1, states)),
        "Viterbi": lambda paths: log_joint(document, np.reshape(paths, (count, -1))),
        "run exact": lambda found: np.append(found[0], found[1].sum()),
    }[task]
    return Entrant("dynamax", lambda: jax.block_until_ready(compiled(numbers, values)), answer)


def dynamax_two_filter(document, task):
    return dynamax(document, task, "hmm_two_filter_smoother")


def dynamax_gaussian(document, task):
    jax = jax64()
    from dynamax import hidden_markov_model as library

    model, emission = document.model, document.model.emission
    given = {"initial_probs": model.start, "transition_matrix": model.moves, "emission_means": emission.means}
    if emission.shape == "diagonal":
        peer = library.DiagonalGaussianHMM(*emission.means.shape)
        given["emission_scale_diags"] = np.sqrt(np.einsum("kii->ki", emission.covariances))
    else:
        peer = library.GaussianHMM(*emission.means.shape)
        given["emission_covariances"] = emission.covariances
    numbers, properties = peer.initialize(jax.random.key(0), **jax.device_put(given))
    values = jax.device_put(document.data.values)

    @jax.jit
    def update(numbers, values):
        statistics = jax.tree.map(lambda each: each[None], peer.e_step(numbers, values)[0])
        return peer.m_step(numbers, properties, statistics, peer.initialize_m_step_state(numbers, properties))[0]

    return Entrant(
        "dynamax", lambda: _iterated(update, numbers, values), lambda fitted: fitted.transitions.transition_matrix
    )


def pomegranate(document, task):
    import torch
    from pomegranate.distributions import Categorical
    from pomegranate.hmm import DenseHMM

    torch.set_default_dtype(torch.float64)
    model, states = document.model, len(document.model.names)
    emissions = [Categorical(torch.tensor(row[None]), check_data=False) for row in model.emission.probabilities]
    start, moves, ends = torch.tensor(model.start), torch.tensor(model.moves), torch.ones(states) / states
    peer = DenseHMM(emissions, edges=moves, starts=start, ends=ends, check_data=False)
    values = torch.tensor(document.data.values, dtype=torch.int64)[None, :, None]
    call, answer = {
        # It insists on an end state, which takes the same share from every path.
        "forward": (lambda: peer.log_probability(values), lambda found: float(found) + np.log(states)),
        "smoothing": (lambda: (peer.forward(values) + peer.backward(values)).softmax(-1), lambda found: found[0]),
    }[task]
    return Entrant("pomegranate", torch.inference_mode()(call), answer)

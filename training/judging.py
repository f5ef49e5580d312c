"""Fits the network that says who is winning to how games went, by temporal differences."""

from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
import optax

from skirmish.ai.network import WIDTH, Weights, verdicts
from skirmish.geometry.jit import Floats
from training.playing import Story

HIDDEN = 48, 24
HINDSIGHT = 0.7  # how much of a turn's result is what came later, and not the verdict as the next begins
DOUBT = 0.12  # about how large a weight is, before any game is seen
ROUNDS = 12  # in each, what is known of the ends of games reaches farther back
STEPS = 250
BATCH = 1024


def fitted(stories: Sequence[Story]) -> Weights:
    """From random weights."""
    random = np.random.default_rng(0)
    wide, narrow = HIDDEN
    shapes = {"judging": (WIDTH, wide), "judging bias": (wide,), "pondering": (wide, narrow)}
    shapes |= {"pondering bias": (narrow,), "verdict": (narrow,), "plain verdict": (WIDTH,)}
    weights = {name: random.normal(0, 0.05, shape).astype(np.float32) for name, shape in shapes.items()}
    tables = np.concatenate([story.tables for story in stories])
    optimiser = optax.adam(optax.linear_schedule(0.004, 0.0, ROUNDS * STEPS))
    state = optimiser.init(weights)

    def loss(weights: Weights, rows: Any, chances: Any) -> Any:
        size = sum((each**2).sum() for each in weights.values()) / (2 * DOUBT**2)
        return optax.sigmoid_binary_cross_entropy(verdicts(weights, rows), chances).mean() + size / len(tables)

    def one_step(weights: Weights, state: Any, rows: Any, chances: Any) -> Any:
        changes, state = optimiser.update(jax.grad(loss)(weights, rows, chances), state)
        return optax.apply_updates(weights, changes), state

    step = jax.jit(one_step)
    for _ in range(ROUNDS):
        leads = np.tanh(np.asarray(verdicts(weights, tables)) / 2)
        by_story = np.split(leads, np.cumsum([len(story.tables) for story in stories])[:-1])
        chances = np.concatenate([_hindsight(*each) for each in zip(stories, by_story, strict=True)])
        for some in random.integers(len(tables), size=(STEPS, BATCH)):
            weights, state = step(weights, state, tables[some], chances[some])
    return {name: np.asarray(array) for name, array in weights.items()}


def _hindsight(story: Story, leads: Floats) -> Floats:
    """At each turn: what the chance of the side to act proved to be."""
    proved = []
    later = story.result
    for lead in (leads * story.seats)[::-1].tolist():
        proved.append(later)
        later = HINDSIGHT * later + (1 - HINDSIGHT) * lead
    return np.asarray((1 + story.seats * proved[::-1]) / 2)
